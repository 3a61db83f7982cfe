package equity

import (
	"iter"
	"slices"

	"cardroom/engine/cards"
)

// Rules say which cards a variant has, and how they make a hand.
type Rules struct {
	Deck cards.Set
	Hole int // cards to a player
	// Omaha says that a hand is exactly two hole cards and three from the board.
	Omaha bool
	// Low gives half the pot to the best low of eight or under.
	Low bool
}

// ShortDeck is the cards from the sixes up. With it a flush beats a full house, and
// the lowest straight is A-6-7-8-9.
const ShortDeck cards.Set = cards.Pack &^ (eachLane<<cards.Six - eachLane)

// Holdem is the rules of Texas Hold'em.
var Holdem = Rules{Deck: cards.Pack, Hole: 2}

// Best returns the value of the best hand that hole cards make with a board, which need not be whole.
func (r Rules) Best(hole, board cards.Set) (best Value) {
	switch {
	case r.Deck == ShortDeck:
		return evaluateShort(hole | board)
	case !r.Omaha:
		return Evaluate(hole | board)
	}
	for own := range subsets(hole, min(2, hole.Len())) {
		// Two cards make no more than they would in Hold'em, which rules most of them out at once.
		most := Evaluate(own | board)
		for shared := range subsets(board, min(3, board.Len())) {
			if best >= most {
				break
			}
			best = max(best, Evaluate(own|shared))
		}
	}
	return best
}

// subsets yields every choice of so many of a few cards.
func subsets(set cards.Set, size int) iter.Seq[cards.Set] {
	return func(yield func(cards.Set) bool) {
		for some := set; ; some = (some - 1) & set {
			if some.Len() == size && !yield(some) || some == 0 {
				return
			}
		}
	}
}

// BestFive returns the five cards of that hand, or all of a smaller one, in the order
// of a showdown: sets before pairs before kickers, high before low, and the ace of the
// lowest straight last.
func (r Rules) BestFive(hole, board cards.Set) []cards.Card {
	best, hand := r.Best(hole, board), hole|board
	size := min(5, hand.Len())
	if r.Omaha {
		size = min(2, hole.Len()) + min(3, board.Len())
	}
	for card := range hand.All() {
		if rest := hand &^ cards.SetOf(card); rest.Len() >= size && r.Best(hole&rest, board&rest) == best {
			hand = rest
		}
	}
	list := hand.HighFirst()
	var copies [cards.Ace + 1]int
	for _, card := range list {
		copies[card.Rank()]++
	}
	slices.SortStableFunc(list, func(a, b cards.Card) int { return copies[b.Rank()] - copies[a.Rank()] })
	if class := best.Class(); (class == Straight || class == StraightFlush) && list[0].Rank() != best.made().rank() {
		return append(list[1:], list[0])
	}
	return list
}
