package tracker

import (
	"slices"

	"cardroom/engine/cards"
)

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
		if m.atSeat() && m.Gone == 0 && !r.Marks.movedOn(m) {
			if resting[m.Place.Seat]++; resting[m.Place.Seat] == 2 {
				pairs++
			}
		}
	}
	return pairs >= 2
}

// Dealt says that the betting has opened, so no read so far is of the next deal.
func (t Tracker) Dealt() Tracker {
	t.Round.Calm, t.Round.Moved = t.Clock, t.Clock
	return t
}

// Mucked returns the cards whose reads on the muck count as folds.
func (t Tracker) Mucked() (set cards.Set) {
	for _, m := range t.Round.Marks {
		if m.Fold != 0 && m.Struck == 0 && m.Deck == t.Round.Deck {
			set |= cards.SetOf(m.Card)
		}
	}
	return set
}

// Crossed returns the cards that have left the muck again, while their seats never lost them.
func (t Tracker) Crossed() (set cards.Set) {
	r := &t.Round
	for _, m := range r.Marks {
		if m.Place.Role == Muck && m.Deck == r.Deck && m.fleeting() && r.home(m.Card).Gone == 0 {
			set |= cards.SetOf(m.Card)
		}
	}
	return set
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
	return t
}

// Reshuffled reports whether the deal is from the same deck as the last, so that
// any seat may have an old card.
func (t Tracker) Reshuffled() bool {
	return t.Round.Left.any(func(m mark) bool { return m.Deck == t.Round.Deck })
}

// Provisional returns the hands that a late read may well change: those with a card
// that may be stale, and those whose seat has read a card that another has too.
func (t Tracker) Provisional() (set cards.Set) {
	r := &t.Round
	homes := r.homes(r.Deal.Hands...)
	// If a stale card fills a gap, the dealing is not over and any hand may change.
	unfinished := homes.any(r.stale) && !inOrder(homes)
	for _, h := range r.Deal.Hands {
		crossed := r.Marks.any(func(m mark) bool {
			return m.Place == seatAt(h.Seat) && m.Struck == 0 && m.Claim != final && r.Marks.any(func(other mark) bool { return other.rivals(m) })
		})
		if unfinished || crossed || r.homes(h).any(r.stale) {
			set |= h.Set()
		}
	}
	return set
}

// inOrder reports whether hole cards came as a dealer gives them out: in two like
// rounds, or in pairs.
func inOrder(homes marks) bool {
	slices.SortFunc(homes, byFirst)
	rounds, pairs, half := true, true, len(homes)/2
	for i := range half {
		rounds = rounds && homes[i].Place == homes[half+i].Place
		pairs = pairs && homes[2*i].Place == homes[2*i+1].Place
	}
	return rounds || pairs
}

// overruled reports whether an old card must not fill a gap at its place. Since it
// was last read there, it has turned up on the board, or the dealer has taken cards away.
func (r *round) overruled(left mark) bool {
	return r.Wary && left.Trust >= faint && left.Entered == 0 && r.Marks.any(func(m mark) bool {
		onBoard := m.sameCard(left) && m.Place.Role == Board && m.Claim != final && m.Last > left.Last && !r.isHome(left)
		return onBoard || m.Place == left.Place && m.Struck > left.Last
	})
}

// heardOnce reports whether old cards were read just once in their own deal and
// once since, so that their antenna is not one that repeats what lies on it.
func (r *round) heardOnce(left ...mark) bool {
	return r.Wary && marks(left).all(func(m mark) bool { return m.Reads == 2 && m.Last > r.Lull })
}

// predates reports whether a card of the last deal has not been read since this one began.
func (r *round) predates(m mark) bool {
	earlier := func(fresh mark) bool { return fresh.atSeat() && fresh.Trust == firm && fresh.First < m.Last }
	return m.Entered == 0 && (m.Early || m.Trust >= faint && !r.Marks.any(earlier))
}

// stale reports whether a hole card may be no part of this deal: it predates it,
// or was last read while the last deal's cards were still out.
func (r *round) stale(m mark) bool {
	return r.predates(m) || m.Entered == 0 && r.Left.any(func(old mark) bool { return old.Last > m.Last && !r.Marks.any(old.sameCard) })
}
