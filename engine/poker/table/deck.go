package table

import "cardroom/engine/cards"

// This file is the source of shuffled cards, as felt.go is of real ones. The rest
// of the table goes by what the hand awaits.

// dealHoles shuffles, and gives everyone in the new hand their cards.
func (s *step) dealHoles() error {
	s.Deck = cards.Pack.Shuffled(s.env.Rand)
	for position := range s.Hand.Players {
		if err := s.Hand.Play.DealHole(position, [2]cards.Card(s.draw(2))); err != nil {
			return err
		}
	}
	return nil
}

// dealStreet deals the flop, the turn or the river.
func (s *step) dealStreet() error { return s.layStreet(s.draw(s.Hand.Play.BoardDue())) }

func (s *step) draw(n int) (drawn []cards.Card) {
	drawn, s.Deck = s.Deck[:n], s.Deck[n:]
	return drawn
}
