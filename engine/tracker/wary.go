package tracker

import "slices"

// ForChips makes a tracker fit for a table with betting. There a deal ends the
// moment that it is decided, so its hands have yet to slide to the dealer, and a
// doubt costs less than a wrong guess.
func (t Tracker) ForChips() Tracker {
	t.Round.Wary = true
	return t
}

// wakesWary is [round.wakes] while any of the hands may be on its way to the
// dealer. It takes a card that is in none of them, or pairs at rest at two seats.
func (r *round) wakesWary(news marks) bool {
	var resting [MaxSeats + 1]int
	pairs := 0
	for _, m := range news {
		if _, held := r.holder(m); !held {
			return true
		}
		if m.atSeat() && r.Marks.resting(m) {
			if resting[m.Place.Seat]++; resting[m.Place.Seat] == 2 {
				pairs++
			}
		}
	}
	return pairs >= 2
}

// Dealt says that the betting has opened, so no read so far is of the next deal.
func (t Tracker) Dealt() Tracker {
	r := &t.Round
	r.Calm, r.Moved = t.Clock, t.Clock
	// An old board card that has gone is news if it comes back, however early.
	r.Left = r.Left.where(func(m mark) bool { return m.Place.Role != Board || m.Gone == 0 })
	return t
}

// Paid says that the deal has been paid, and is left open only for the sake of
// cards that may be the next one's. They may as well be strays.
func (t Tracker) Paid() Tracker {
	t.Round.Paid = t.Clock
	return t
}

// Paused says that no seat has read a card for longer than a dealer takes between
// two. Unless its seat reports removals, a card that was read before may have been
// gathered up since, and must not silently stand in for one that goes unread.
func (t Tracker) Paused(reportsRemovals func(seat int) bool) Tracker {
	r := &t.Round
	r.Marks = slices.Clone(r.Marks)
	for i, m := range r.Marks {
		r.Marks[i].Hushed = m.atSeat() && !reportsRemovals(m.Place.Seat)
	}
	return t
}

// BoardDue says that the betting has ended and a street is to come, so the board's
// next reads are news: even of a card that the dealer took back, or of one that
// lay there in the last deal and has been silent all through this one.
func (t Tracker) BoardDue() Tracker {
	r := &t.Round
	r.Marks = slices.Clone(r.Marks)
	for i, m := range r.Marks {
		if m.Place.Role == Board && m.Struck != 0 {
			r.Marks[i].Retry = true
		}
	}
	r.Left = r.Left.where(func(m mark) bool {
		return m.Place.Role != Board || m.Deck != r.Deck || m.Last > r.Began || r.Marks.any(m.sameCard)
	})
	for i, m := range r.Left { // what was not held back must not join the street
		r.Left[i].Hushed = m.Hushed || m.Place.Role == Board
	}
	return t
}
