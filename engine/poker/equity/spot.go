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

// deck fills in the rules, checks the spot, and returns the cards that can still come.
func (s *Spot) deck() (cards.Set, error) {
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
	if small := used & cards.Pack &^ s.Rules.Deck; small != 0 {
		return 0, fmt.Errorf("%v is not in the short deck, which starts at the sixes", small.Cards()[0])
	}
	if stray := used &^ cards.Pack; stray != 0 {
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
func (s *Spot) toCome() int { return boardSize - s.Board.Len() }

// handSet has bit i set for hand i of a spot.
type handSet uint16

// leaders returns the hands that are best on a board.
func (s *Spot) leaders(board cards.Set) (ahead handSet) {
	var best Value
	for i, hand := range s.Hands {
		switch v := s.Rules.Best(hand, board); {
		case v > best:
			best, ahead = v, 1<<i
		case v == best:
			ahead |= 1 << i
		}
	}
	return ahead
}

// Outs returns, for each hand on the flop or the turn, the next cards that would put
// it ahead or level where it trails: for the high, or in hi-lo for either half. Every
// hand of a spot that [Exact] refuses has none.
func Outs(spot Spot) []cards.Set {
	outs := make([]cards.Set, len(spot.Hands))
	deck, err := spot.deck()
	if n := spot.toCome(); err != nil || n < 1 || n > 2 {
		return outs
	}
	holes := spot.lowHoles()
	lowOn := func(board cards.Set) handSet { return lowLeaders(holes, patternOf(board).lowRanks()) }
	high, low := spot.leaders(spot.Board), lowOn(spot.Board)
	for card := range deck.All() {
		next := cards.SetOf(card)
		caughtUp := spot.leaders(spot.Board|next)&^high | lowOn(spot.Board|next)&^low
		for i := range outs {
			if caughtUp>>i&1 != 0 {
				outs[i] |= next
			}
		}
	}
	return outs
}
