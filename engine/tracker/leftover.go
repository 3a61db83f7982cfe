package tracker

import (
	"cmp"
	"slices"
)

// leadIn is how many reads before a deal's first new card a leftover's read may
// come, and still be the deal's real first card.
const leadIn = 8

// earliest returns the time after which a leftover's read may belong to this deal.
func (r *round) earliest() tick { return max(r.Lull, r.Began-leadIn-1) }

// heardAgain reports whether a leftover's last read may belong to this deal.
func (r *round) heardAgain(left mark) bool { return left.Last > r.earliest() && !left.Hushed }

// adoptLeftovers moves into the deal the leftovers that look dealt again. Such
// a read is the same as a repeat. What gives it away is that the cards which
// lay beside it have fallen silent. It reports whether it moved any.
func (r *round) adoptLeftovers() bool {
	if len(r.Left) == 0 {
		return false
	}
	var fresh, left layout
	for _, m := range r.Left {
		if m.Deck == r.Deck {
			left[m.Place.Seat] = append(left[m.Place.Seat], m)
		}
	}
	for _, m := range r.Marks {
		if m.Deck == r.Deck && m.Place.Role != Muck && m.Struck == 0 && len(left[m.Place.Seat]) > 0 {
			fresh[m.Place.Seat] = append(fresh[m.Place.Seat], m)
		}
	}
	adopted := r.boardAgain(left[boardSpot], fresh[boardSpot])
	for seat := 1; seat <= MaxSeats; seat++ {
		adopted = append(adopted, r.seatAgain(left[seat], fresh[seat])...)
	}
	for _, m := range adopted {
		r.Left = slices.DeleteFunc(r.Left, func(other mark) bool { return other.sameCard(m) && other.Place == m.Place })
		m.First, m.Came, m.Reads, m.Run = m.Last, m.Last, 1, 1
		r.Marks = append(r.Marks, m)
	}
	return len(adopted) > 0
}

// telling reports whether a read is the first of its kind for a leftover since
// the table last moved on: its first read, removal or return. The rest of its
// repeats and flicker can be forgotten.
func (r *round) telling(read Read) bool {
	m, since := r.Left.find(read.Deck, read.Card, read.Place), max(r.Began, r.Moved)
	if !r.Active {
		m, since = cmp.Or(r.Marks.find(read.Deck, read.Card, read.Place), m), r.Calm
	}
	switch {
	case m == nil || read.Place.Role == Muck || r.Active && read.Deck != r.Deck:
		return false
	case read.Gone:
		return m.Gone == 0 && m.Back <= since
	}
	return m.Last <= since || m.Gone != 0 && m.Back <= since
}

// amidNextDeal reports whether a read is a hole card's first since a seat read
// a card that is in no hand, so that it may be the next deal's too.
func (r *round) amidNextDeal(read Read) bool {
	m := r.Marks.find(read.Deck, read.Card, read.Place)
	if m == nil || read.Gone || !r.Active || len(r.Deal.Doubts) == 0 || !m.atSeat() || !r.isHome(*m) {
		return false
	}
	return r.Marks.any(func(fresh mark) bool {
		_, held := r.holder(fresh)
		return fresh.atSeat() && fresh.Deck == r.Deck && fresh.First > max(m.Last, r.Calm) && !held
	})
}

// forgetSilent drops the leftovers that have plainly been picked up, so that a
// later deal's card at the same place is news. The board's may yet be dealt again.
func (r *round) forgetSilent() {
	r.Left = r.Left.where(func(m mark) bool {
		return m.Last > r.Began && m.Gone == 0 || r.Active && m.Deck == r.Deck && m.Place.Role == Board
	})
}

func byFirst(a, b mark) int { return cmp.Compare(a.First, b.First) }

func byLast(a, b mark) int { return cmp.Compare(a.Last, b.Last) }

// seatAgain returns those of a seat's leftovers that look dealt again.
func (r *round) seatAgain(left, fresh marks) marks {
	if len(left) == 0 || r.Closed != 0 && r.Deal.Hand(left[0].Place.Seat).Complete() {
		return nil
	}
	slices.SortFunc(left, byLast)
	if heard := left.where(func(m mark) bool { return m.Gone == 0 && m.Last > r.Lull }); len(heard) == 2 && r.flopAlone() {
		return heard
	}
	again := left.where(func(m mark) bool {
		outlasted := fresh.any(func(other mark) bool { return other.Trust == leftover && other.Last > m.Last })
		dealtElsewhere := m.Last < r.Began && r.Marks.movedOn(m)
		return !outlasted && !dealtElsewhere && m.Gone == 0 && m.Reads > 1 && r.heardAgain(m)
	})
	if len(again) == 0 {
		return nil
	}
	if !fresh.any(func(m mark) bool { return m.Trust < faint && r.wants(m) }) {
		if len(again) == 2 && r.heardOnce(again...) && again[1].Last > r.Began {
			return again
		}
		if len(again) == 2 && r.pairAgain(again) {
			return r.admit(again)
		}
		if !fresh.any(func(m mark) bool { return m.Trust == faint }) {
			return nil
		}
	}
	return again.where(func(m mark) bool { return !left.any(func(other mark) bool { return r.inStep(m, other) }) })
}

// wants reports whether a mark's seat could use it: no other complete hand has its card.
func (r *round) wants(m mark) bool {
	hand, held := r.holder(m)
	return !held || hand.Seat == m.Place.Seat || r.Closed == 0
}

// inStep reports whether two leftovers are being repeated together, and so
// still lie where the last deal left them.
func (r *round) inStep(m, other mark) bool {
	dealtElsewhere := r.Marks.any(other.sameCard)
	together := m.Last-other.Last <= inStepGap || r.heardOnce(m, other) && m.Last < r.Began
	return other.Card != m.Card && other.Gone == 0 && other.Reads > 1 && other.Last > r.Lull && !dealtElsewhere &&
		(other.Last > m.Last || other.Reads == m.Reads && together && (other.Last > r.Began || m.Last < r.Began))
}

// inStepGap is how many reads apart the two cards of a hand may be repeated.
const inStepGap = 2

// boardAgain returns those of the old board's cards that look dealt again.
func (r *round) boardAgain(left, fresh marks) marks {
	fresh = fresh.where(func(m mark) bool { _, held := r.holder(m); return !held && m.Claim != final })
	left = left.where(func(m mark) bool {
		return !r.Marks.any(func(o mark) bool { return o.sameCard(m) && o.atSeat() && r.isHome(o) })
	})
	if len(left) == 0 || len(r.Deal.Board) == boardSize {
		return nil
	}
	since := r.Lull
	for _, h := range r.Deal.Hands {
		if dealt := r.completed(h); r.Closed == 0 || dealt < r.Closed {
			since = max(since, dealt)
		}
	}
	if heard := left.where(func(m mark) bool { return m.Last > since }); len(heard) > flopSize {
		left = heard // too many for chance, so the silent ones were only missed
	}
	quietest := slices.MinFunc(left, byLast)
	lay := len(left) >= flopSize && quietest.Last > since // the old board outlasted the dealing
	again := left.where(func(m mark) bool {
		return m.Gone == 0 && !m.Hushed && m.Last > since && (!lay || m.Reads > quietest.Reads && m.Last > quietest.Last)
	})
	removed := left.any(func(m mark) bool { return m.Gone != 0 }) || r.Closed != 0 && !lay
	if len(fresh)+len(again) < flopSize || len(fresh) == 0 && !removed || lay && len(fresh) > 0 && quietest.Last > fresh[0].First {
		return nil
	}
	return again
}
