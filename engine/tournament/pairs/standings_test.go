package pairs

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
)

func TestStandingsGoByWinsThenTheGameBetweenThenPoints(t *testing.T) {
	// A game such as "AB40" is one in which A beat B by 62 to 40.
	for name, story := range map[string]struct{ games, want string }{
		"wins before points":                {"AB61 AC61 DB0", "1A 2D 3C 4B"},
		"the game between, before points":   {"BA61 AC0 AD0 BC61 DB0 CD61", "1B 2A 3C 4D"},
		"points, if the two have not met":   {"AB50 CD10", "1C 2A 3B 4D"},
		"points, if three beat each other":  {"AB60 BC10 CA50 AD60 BD60 CD60", "1B 2A 3C 4D"},
		"nothing between them shares place": {"AB40 CD40", "1A 1C 3B 3D"},
	} {
		cup := &Tournament{Pairs: []Pair{{Name: "A"}, {Name: "B"}, {Name: "C"}, {Name: "D"}}}
		for game := range strings.FieldsSeq(story.games) {
			var lost int
			_, err := fmt.Sscan(game[2:], &lost)
			expect(t, "error", err, nil)
			result := match.Report{Won: true, Score: pidro.Score{62, lost}}
			cup.Matches = append(cup.Matches, Match{Round: 1, Table: 1, Pairs: meeting{int(game[0] - 'A'), int(game[1] - 'A')}, Typed: result})
		}
		var got []string
		for _, pair := range cup.View(host).(View).Standings {
			got = append(got, fmt.Sprint(pair.Rank, pair.Name))
		}
		expect(t, name, strings.Join(got, " "), story.want)
	}
}
