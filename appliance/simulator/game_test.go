package simulator

import (
	"fmt"
	"slices"
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

func TestEveryGameIsDealtFromItsOwnDeckToAFullTable(t *testing.T) {
	seen := map[string]bool{}
	for variant := range poker.Variant(len(poker.VariantNames)) {
		d := numberedDealer(t, 8, trial{noisy: true, mixed: true}) // ten seats
		for n := range 40 {
			d.game = Game{Variant: variant, Bomb: n%4 == 0, TwoBoards: n%4 == 0}
			hand, _ := d.play()
			dealt := slices.Concat(hand.Board, hand.Second)
			for _, p := range hand.Players {
				dealt = append(dealt, p.Cards...)
			}
			whole := len(hand.Second) == 0 && !hand.TwoBoards && !hand.RunTwice || len(hand.secondBoard()) == len(hand.Board)
			if (cards.SetOf(dealt...)&variant.Rules().Deck).Len() != len(dealt) || len(hand.Players[0].Cards) != variant.Rules().Hole || !whole {
				t.Fatalf("no hand of %v goes like this: %v", variant, hand)
			}
			seen[fmt.Sprint(hand.TwoBoards, hand.RunTwice)] = true
		}
	}
	if len(seen) != 3 {
		t.Errorf("the mixes of two boards and a second run were %v", seen)
	}
}

func TestMixedGamesPayTheRightPlayer(t *testing.T) {
	t.Parallel()
	counts, faults := audit(t, 6, 8, trial{mixed: true})
	if len(faults) > 1 || counts["corrected"] != len(faults) || counts["two boards"] == 0 || counts["run twice"] == 0 {
		t.Error(counts, faults)
	}
}
