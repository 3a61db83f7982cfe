package tracker

import "slices"

// A card that was a hole card in the last deal may only be sliding to the dealer,
// so it takes more reads to give it a home. A table that waited for those before
// it showed a card at the seat would tell everyone that the card is an old one.
// These counts treat old and new cards alike, and may have to be taken back.

// Counts is a number of cards for each seat.
type Counts [MaxSeats + 1]int

// At returns the number of cards at a seat, which need not exist.
func (c Counts) At(seat int) int {
	if seat < 0 || seat >= len(c) {
		return 0
	}
	return c[seat]
}

// Total returns the number of cards at all the seats.
func (c Counts) Total() (total int) {
	for _, n := range c {
		total += n
	}
	return total
}

// Arrivals counts the cards that have come to rest at each seat since the deal
// last moved on, and so may be the first of the next.
func (t Tracker) Arrivals() (counts Counts) {
	old := t.Round.asOfCalm()
	for _, m := range old.Marks {
		if old.returned(m) || old.arrived(m) && !old.passing(m) {
			counts[m.Place.Seat] = min(counts[m.Place.Seat]+1, 2)
		}
	}
	return counts
}

// Overlapped reports whether a seat holds a card that may be the next deal's,
// which [Tracker.End] would take for a leftover.
func (t Tracker) Overlapped() bool {
	old := t.Round.asOfCalm()
	return old.Active && old.Marks.any(old.arrived)
}

// Landed counts each seat's cards while they are being dealt. An old card counts
// before the deal has taken it in, if it is the only one at its seat.
func (t Tracker) Landed() (counts Counts) {
	r := &t.Round
	heard := r.Left.where(func(m mark) bool { return r.heardAgain(m) || max(m.Came, m.Back) > r.Lull })
	var loose Counts
	for _, m := range slices.Concat(r.Marks, heard) {
		if _, placed := r.Deal.Find(m.Card); !placed && m.Deck == r.Deck && m.atSeat() && r.Marks.resting(m) {
			loose[m.Place.Seat]++
		}
	}
	for seat := range counts {
		counts[seat] = len(r.Deal.Hand(seat).Cards)
		if counts[seat] == 0 && loose[seat] == 1 {
			counts[seat] = 1
		}
	}
	return counts
}

// arrived reports whether a card has come to rest since the calm, at a seat that
// is not its home.
func (r *round) arrived(m mark) bool {
	return m.atSeat() && m.Came > r.Calm && m.Reads > 0 && r.Marks.resting(m) && !r.isHome(m)
}

// passing reports whether a card's whole hand has come to the same seat, and so is
// still being passed around.
func (r *round) passing(m mark) bool {
	other := r.partner(m)
	return other != nil && other.Last > r.Calm && r.Marks.resting(*other)
}

// returned reports whether a hole card is at its seat again, after the whole
// table was seen to be cleared.
func (r *round) returned(m mark) bool {
	back := max(m.Came, m.Back)
	if !m.atSeat() || back <= r.Calm || !r.isHome(m) || !r.Marks.resting(m) {
		return false
	}
	return !r.Marks.any(func(other mark) bool {
		hand, _ := r.holder(other)
		return r.isHome(other) && !hand.Folded && r.Marks.resting(other) && max(other.Came, other.Back) < back
	})
}
