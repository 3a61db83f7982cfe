package table

import (
	"fmt"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// deck is the [cardSource] that the appliance shuffles. It holds the cards not yet dealt.
type deck []cards.Card

func (*deck) hasDealer() bool                          { return false }
func (*deck) pending() string                          { return "" }
func (*deck) holdsBots() bool                          { return false }
func (*deck) describe(*table, *View, engine.Viewer)    {}
func (*deck) faces(d *Deal, position int) []cards.Card { return d.Play.Hole(position) }
func (k *deck) putAway(*step, *Deal)                   { *k = nil }

func (k *deck) begin(s *step, line []seat) error {
	d := &Deal{Header: Header{ID: s.env.UUID(), Started: s.env.Now}}
	if err := s.postBlinds(d, line); err != nil {
		return err
	}
	rules := d.Play.Variant.Rules()
	*k = rules.Deck.Shuffled(s.env.Rand)
	for position := range d.Players {
		if err := d.Play.DealHole(position, k.draw(rules.Hole)...); err != nil {
			return err
		}
	}
	s.announce()
	return nil
}

func (*deck) advance(s *step) (moved bool, err error) {
	switch d := s.Hand; {
	case d == nil:
	case d.Play.Awaits == poker.AwaitBoard && !d.Play.Tabled:
		return true, s.dealStreet()
	case d.Play.Awaits == poker.AwaitShowdown:
		return true, s.settle()
	}
	s.tidy()
	return false, nil
}

// waits has a pause before a first hand, and before each street of an all-in.
func (*deck) waits(t *table) []engine.Wait {
	switch d := t.Hand; {
	case d == nil && !t.Resting && t.lineUp() != nil:
		return []engine.Wait{{Key: "deal", After: t.shortPause(), Then: timer((*step).nextHand)}}
	case d != nil && d.Play.Awaits == poker.AwaitBoard && !d.Offer.Open:
		return []engine.Wait{{Key: fmt.Sprint("street:", d.ID, d.Play.Street(), d.Play.SecondLen), After: t.shortPause(), Then: timer((*step).dealStreet)}}
	}
	return nil
}

// dealStreet deals the flop, the turn or the river.
func (s *step) dealStreet() error { return s.layStreet(s.Deck.draw(s.Hand.Play.BoardDue())) }

func (k *deck) draw(n int) (drawn []cards.Card) {
	drawn, *k = (*k)[:n], (*k)[n:]
	return drawn
}
