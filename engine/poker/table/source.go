package table

import (
	"cardroom/engine"
	"cardroom/engine/cards"
)

// cardSource is where a table's cards come from: the appliance's own shuffle
// (shuffled.go) or a dealer's hands (the real_ files). The betting asks for cards,
// and knows nothing of how they arrive.
type cardSource interface {
	// hasDealer reports whether a person deals, who may also seat guests and act for them.
	hasDealer() bool
	// pending returns the id of a deal whose betting has not opened yet, or "".
	pending() string
	// begin starts a hand among a line-up, unless that is up to a dealer.
	begin(s *step, line []seat) error
	// advance makes the one change that the cards call for, if there is any.
	advance(s *step) (moved bool, err error)
	// faces returns a position's hole cards for the log, even if the betting has not been told them.
	faces(d *Deal, position int) []cards.Card
	// holdsBots reports whether every bot must wait, because its cards may yet change.
	holdsBots() bool
	// putAway lets go of the cards of a hand that has ended.
	putAway(s *step, d *Deal)
	waits(t *table) []engine.Wait
	// describe adds to a view what is particular to the source.
	describe(t *table, view *View, viewer engine.Viewer)
}

// source returns that of the hand in progress, or else of the next. A table has
// real cards while it has antennas, but a hand ends as it began.
func (t *table) source() cardSource {
	if t.Hand != nil && t.Hand.ByHand || t.Hand == nil && t.Felt.Antennas != 0 {
		return &t.Felt
	}
	return &t.Deck
}

// readable reports whether the table would know the cards of a seat.
func (t *table) readable(number int) bool { return t.Felt.Antennas == 0 || t.Felt.Antennas.has(number) }

// followCards takes the table as far as its cards allow, which may be through the
// end of one hand and into the betting of the next. It ends every step.
func (s *step) followCards() (err error) {
	if s.Paused {
		s.tidy()
	}
	for moved := !s.Paused; moved && err == nil; {
		moved, err = s.source().advance(s)
	}
	if s.Felt.Antennas == 0 && !s.source().hasDealer() {
		s.Felt = realCards{}
	}
	return err
}
