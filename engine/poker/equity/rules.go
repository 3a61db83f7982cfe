package equity

import (
	"slices"

	"cardroom/engine/cards"
)

// Rules say which cards a variant has, and how they make a hand.
type Rules struct {
	Deck cards.Set
	Hole int // cards to a player
}

// Holdem is the rules of Texas Hold'em.
var Holdem = Rules{Deck: cards.Pack, Hole: 2}

// Best returns the value of the best hand that hole cards make with a board, which need not be whole.
func (r Rules) Best(hole, board cards.Set) Value { return Evaluate(hole | board) }

// BestFive returns the five cards of that hand, or all of a smaller one, in the order
// of a showdown: sets before pairs before kickers, high before low, and the ace of the
// lowest straight last.
func (r Rules) BestFive(hole, board cards.Set) []cards.Card {
	best, hand := r.Best(hole, board), hole|board
	for card := range hand.All() {
		if rest := hand &^ cards.SetOf(card); rest.Len() >= 5 && r.Best(hole&rest, board&rest) == best {
			hand = rest
		}
	}
	list := hand.HighFirst()
	var copies [cards.Ace + 1]int
	for _, card := range list {
		copies[card.Rank()]++
	}
	slices.SortStableFunc(list, func(a, b cards.Card) int { return copies[b.Rank()] - copies[a.Rank()] })
	if class := best.Class(); (class == Straight || class == StraightFlush) && best.made() == five {
		return append(list[1:], list[0])
	}
	return list
}
