package equity

import (
	"fmt"
	"slices"
	"testing"

	"cardroom/engine/cards"
)

func TestOuts(t *testing.T) {
	for _, story := range []struct {
		name        string
		hands, want []string
		board, dead string
	}{
		{name: "a flush draw loses the spade that pairs the board",
			hands: []string{"AsKs", "QhQd"}, board: "Qs7s2d", want: []string{"JsTs9s8s6s5s4s3s", ""}},
		{name: "dead cards are no outs",
			hands: []string{"AsKs", "QhQd"}, board: "Qs7s2d", dead: "JsTs9c", want: []string{"9s8s6s5s4s3s", ""}},
		{name: "a card that only splits the pot counts",
			hands: []string{"AsKd", "Ah3d"}, board: "AcQh7s7d", want: []string{"", "Ad7h7c"}},
		{name: "an out has to pass every hand",
			hands: []string{"AsAd", "KsKd", "QsJs"}, board: "Tc9h2d3c", want: []string{"", "", "KhKc8s8h8d8c"}},
		{name: "level hands have none, even on a freeroll",
			hands: []string{"AsKs", "AdKd"}, board: "Qs7s2h", want: []string{"", ""}},
		{name: "before the flop", hands: []string{"AsKs", "QhQd"}, want: []string{"", ""}},
		{name: "half a flop", hands: []string{"AsKs", "QhQd"}, board: "2c3c", want: []string{"", ""}},
		{name: "on the river", hands: []string{"AsKs", "QhQd"}, board: "2c3c7d8d9h", want: []string{"", ""}},
		{name: "an impossible spot", hands: []string{"AsKs", "QhQd"}, board: "Qh7s2s", want: []string{"", ""}},
	} {
		got := Outs(Spot{Hands: sets(story.hands...), Board: set(story.board), Dead: set(story.dead)})
		if !slices.Equal(got, sets(story.want...)) {
			t.Errorf("%s: got %v, want %v", story.name, got, story.want)
		}
	}
}

func TestImpossibleSpotsAreRefused(t *testing.T) {
	headsUp := sets("AsKs", "QhQd")
	for want, spot := range map[string]Spot{
		"equity needs 2 to 10 hands, not 1":      {Hands: sets("AsKs")},
		"equity needs 2 to 10 hands, not 11":     {Hands: make([]cards.Set, 11)},
		"hand 2 needs 2 cards, not 3":            {Hands: sets("AsKs", "QhQdQc")},
		"a board has at most 5 cards, not 6":     {Hands: headsUp, Board: set("2c3c4c5c6c7c")},
		"As appears twice":                       {Hands: sets("AsKs", "AsQd")},
		"Qh appears twice":                       {Hands: headsUp, Board: set("Qh")},
		"Ks appears twice":                       {Hands: headsUp, Dead: set("Ks")},
		"2c appears twice":                       {Hands: headsUp, Board: set("2c"), Dead: set("2c")},
		"the bits 0x1 are not cards of the pack": {Hands: headsUp, Board: cards.SetOf(0)},
		"too few cards are left: the board needs 5 more and the deck has 4": {
			Hands: headsUp, Dead: cards.Pack &^ set("AsKsQhQd2c3c4c5c")},
	} {
		if _, err := Exact(spot); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
