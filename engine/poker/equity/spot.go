package equity

import (
	"cmp"
	"fmt"

	"cardroom/engine/cards"
)

const (
	maxHands  = 10
	boardSize = 5
)

// Spot is a moment in a hand.
type Spot struct {
	Rules Rules       // if zero, Holdem
	Hands []cards.Set // the hole cards of each player still in
	Board cards.Set
	Dead  cards.Set // cards that cannot come, such as folded hands
}

// deck checks the spot and returns the cards that can still come.
func (s Spot) deck() (cards.Set, error) {
	s.Rules = cmp.Or(s.Rules, Holdem)
	if n := len(s.Hands); n < 2 || n > maxHands {
		return 0, fmt.Errorf("equity needs 2 to %d hands, not %d", maxHands, n)
	}
	if n := s.Board.Len(); n > boardSize {
		return 0, fmt.Errorf("a board has at most %d cards, not %d", boardSize, n)
	}
	if twice := s.Board & s.Dead; twice != 0 {
		return 0, usedTwice(twice)
	}
	used := s.Board | s.Dead
	for i, hand := range s.Hands {
		if hand.Len() != s.Rules.Hole {
			return 0, fmt.Errorf("hand %d needs %d cards, not %d", i+1, s.Rules.Hole, hand.Len())
		}
		if twice := used & hand; twice != 0 {
			return 0, usedTwice(twice)
		}
		used |= hand
	}
	if stray := used &^ s.Rules.Deck; stray != 0 {
		return 0, fmt.Errorf("the bits %#x are not cards of the pack", uint64(stray))
	}
	deck := s.Rules.Deck &^ used
	if deck.Len() < s.toCome() {
		return 0, fmt.Errorf("too few cards are left: the board needs %d more and the deck has %d", s.toCome(), deck.Len())
	}
	return deck, nil
}

func usedTwice(twice cards.Set) error { return fmt.Errorf("%v appears twice", twice.Cards()[0]) }

// toCome returns the number of cards that the board lacks.
func (s Spot) toCome() int { return boardSize - s.Board.Len() }

// handSet has bit i set for hand i of a spot.
type handSet uint16

// leaders returns the hands that are best on a board.
func leaders(hands []cards.Set, board cards.Set) handSet {
	var best Value
	var ahead handSet
	for i, hand := range hands {
		switch v := Evaluate(hand | board); {
		case v > best:
			best, ahead = v, 1<<i
		case v == best:
			ahead |= 1 << i
		}
	}
	return ahead
}

// Outs returns, for each hand that trails on the flop or the turn, the next
// cards that would put it ahead or level. Every other hand has none, and so
// has every hand of a spot that [Exact] refuses.
func Outs(spot Spot) []cards.Set {
	outs := make([]cards.Set, len(spot.Hands))
	deck, err := spot.deck()
	if n := spot.toCome(); err != nil || n < 1 || n > 2 {
		return outs
	}
	ahead := leaders(spot.Hands, spot.Board)
	for card := range deck.All() {
		next := cards.SetOf(card)
		caughtUp := leaders(spot.Hands, spot.Board|next) &^ ahead
		for i := range outs {
			if caughtUp>>i&1 != 0 {
				outs[i] |= next
			}
		}
	}
	return outs
}
