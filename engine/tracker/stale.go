package tracker

import (
	"slices"

	"cardroom/engine/cards"
)

// A card from another deal can fill the gap left by one that is late or unread.
// For chips, such a card is watched for, and gives way to any better one.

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
	homes = slices.SortedFunc(slices.Values(homes), byFirst)
	rounds, pairs, half := true, true, len(homes)/2
	for i := range half {
		rounds = rounds && homes[i].Place == homes[half+i].Place
		pairs = pairs && homes[2*i].Place == homes[2*i+1].Place
	}
	return rounds || pairs
}

// doubtPartner allows for a card that would complete a hand after the river being
// the next deal's first. The hand is sure only if its other card is plainly still there.
func (r *round) doubtPartner(late mark) {
	hand := r.Deal.Hand(late.Place.Seat)
	if !r.Wary || !r.Active || late.Deck != r.Deck || len(hand.Cards) != 1 || len(r.Deal.Board) < boardSize {
		return
	}
	if m := r.Marks.find(r.Deck, hand.Cards[0].Card, late.Place); m.Hushed || !r.Marks.resting(*m) {
		m.Apart = true
	}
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
	return m.apart() || m.Trust >= faint && m.Entered == 0 && !r.Marks.any(earlier)
}

// stale reports whether a hole card may be no part of this deal: it predates it,
// or was last read while the last deal's cards were still out.
func (r *round) stale(m mark) bool {
	return r.predates(m) || m.Entered == 0 && r.Left.any(func(old mark) bool { return old.Last > m.Last && !r.Marks.any(old.sameCard) })
}
