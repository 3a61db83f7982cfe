package league

import (
	"fmt"
	"strings"
	"testing"
)

// season makes tournaments from their orders of finishing, such as "Ana Ben=Cy Dee".
func season(orders ...string) (all []Tournament) {
	for _, order := range orders {
		var t Tournament
		for tied := range strings.FieldsSeq(order) {
			place := t.Entrants + 1
			for name := range strings.SplitSeq(tied, "=") {
				t.Placings = append(t.Placings, Placing{Player: name, Name: name, Place: place})
				t.Entrants++
			}
		}
		all = append(all, t)
	}
	return all
}

func expectTable(t *testing.T, standings []Standing, want string) {
	t.Helper()
	var rows []string
	for _, s := range standings {
		rows = append(rows, fmt.Sprintf("%d.%s:%d", s.Rank, s.Name, s.Points))
	}
	if got := strings.Join(rows, " "); got != want {
		t.Errorf("standings = %s, want %s", got, want)
	}
}

func TestEachSchemeGivesItsPoints(t *testing.T) {
	for want, scoring := range map[string]Scoring{
		"1.Ana:4 2.Ben:3 2.Cy:3 4.Dee:1":     {},
		"1.Ana:20 2.Ben:14 2.Cy:14 4.Dee:10": {Scheme: Root},
		"1.Ana:25 2.Ben:18 2.Cy:18 4.Dee:12": {Scheme: TopTen},
		"1.Ana:12 2.Ben:7 2.Cy:7 4.Dee:2":    {Scheme: List, Points: []int64{10, 5, 3}, ForPlaying: 2},
	} {
		expectTable(t, scoring.Standings(season("Ana Ben=Cy Dee")), want)
	}
}

func TestOnlyTheBestResultsCount(t *testing.T) {
	played := season("Ben Cy Ana", "Ana Ben Cy", "Cy Ben Ana", "Ana Ben Cy")
	expectTable(t, Scoring{}.Standings(played), "1.Ben:9 2.Ana:8 3.Cy:7")
	best := Scoring{Best: 2}.Standings(played)
	expectTable(t, best, "1.Ana:6 2.Ben:5 2.Cy:5")
	if ana := best[0]; ana.Played != 4 || ana.Scores[0].Counts || !ana.Scores[1].Counts || ana.Climbed != 2 {
		t.Errorf("Ana's season is %+v", ana)
	}
}

func TestWinsSeparateThoseLevelOnPoints(t *testing.T) {
	expectTable(t, Scoring{}.Standings(season("Zoe Ana Cy", "Cy Ana Zoe")), "1.Cy:4 1.Zoe:4 3.Ana:4")
}

func TestATournamentThatIsLeftOutEarnsNothing(t *testing.T) {
	played := season("Ana Ben", "Ben Cy Ana")
	played[1].LeftOut = true
	expectTable(t, Scoring{}.Standings(played), "1.Ana:2 2.Ben:1")
}

func TestABadScoringIsRefusedWithItsCause(t *testing.T) {
	for cause, scoring := range map[string]Scoring{
		"not a points scheme":     {Scheme: "golf"},
		"only with the scheme":    {Scheme: Root, Points: []int64{1}},
		"1 to 300 places":         {Scheme: List},
		"Place 2 has -1":          {Points: []int64{3, -1}},
		"Place 3 has more points": {Points: []int64{3, 1, 2}},
		"for playing":             {ForPlaying: -1},
		"cannot be negative":      {Best: -1},
	} {
		if _, err := scoring.Checked(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v gives %v, want %q", scoring, err, cause)
		}
	}
}
