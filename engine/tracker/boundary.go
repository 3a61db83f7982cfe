package tracker

import (
	"slices"

	"cardroom/engine/cards"
)

// How much a card in a fresh pair says for a new deal, and how much is enough.
const (
	heldWeight   = 1 // it is in a hand, which may be sliding about
	looseWeight  = 2 // it is in no hand
	enoughWeight = 3
)

// successor returns the next deal, if the reads since the calm show that it has begun.
func (r *round) successor(now tick) (round, bool) {
	if !r.Active && r.relaid() {
		return r.again(now), true
	}
	recent := r.Marks.where(func(m mark) bool {
		return m.Came > r.Calm && m.Struck == 0 && m.Reads > 0 && m.Place.Role != Muck
	})
	if len(recent) == 0 || r.Active && len(recent.where(mark.atSeat)) < 2 {
		return round{}, false
	}
	old := r.asOfCalm()
	recent = recent.where(func(m mark) bool { return !old.isHome(m) })
	var tried []string
	for _, m := range slices.Backward(recent) {
		if slices.Contains(tried, m.Deck) {
			continue
		}
		tried = append(tried, m.Deck)
		news := recent.where(func(other mark) bool { return other.Deck == m.Deck })
		if !r.Active && !old.wakes(news) {
			continue
		}
		if next := r.cut(old, news, now); !r.Active || next.displaces(old, r.Deal) {
			next.firmUp(carried)
			return next, true
		}
	}
	return round{}, false
}

// asOfCalm returns the round with the explanation that it had at the calm.
func (r *round) asOfCalm() *round {
	old := *r
	if r.Active {
		old.Marks = r.Marks.where(func(m mark) bool { return m.First <= r.Calm })
		old.Deal = old.explain()
		old.Marks = r.Marks
	}
	return &old
}

func (r *round) isHome(m mark) bool {
	place, _ := r.Deal.Find(m.Card)
	return m.Deck == r.Deck && place == m.Place
}

// holder returns the hand that a mark's card is in, if it is in a complete one.
func (r *round) holder(m mark) (Hand, bool) {
	place, _ := r.Deal.Find(m.Card)
	hand := r.Deal.Hand(place.Seat)
	return hand, m.Deck == r.Deck && hand.Complete()
}

// wakes reports whether reads after the end of a deal start another. Any do,
// except those of one unfolded hand that lay on and is now being gathered up.
func (r *round) wakes(news marks) bool {
	if r.Wary {
		return r.wakesWary(news)
	}
	gathered := 0
	for _, m := range news {
		hand, held := r.holder(m)
		switch {
		case held && !m.atSeat():
		case !held || hand.Folded || m.lingers() || !r.lay(hand):
			return true
		case !r.Marks.resting(m):
		case gathered != 0 && gathered != hand.Seat:
			return true
		default:
			gathered = hand.Seat
		}
	}
	return false
}

// lay reports whether a hand's seat has told of it since the deal ended.
func (r *round) lay(h Hand) bool {
	return r.Marks.any(func(m mark) bool { return r.isHome(m) && m.Place.Seat == h.Seat && max(m.Last, m.Gone) > r.Calm })
}

// cut returns the deal that the news make, if the old one is over.
func (r *round) cut(old *round, news marks, now tick) round {
	next := round{Active: true, Wary: r.Wary, Deck: news[0].Deck, Lull: r.Calm, Began: now}
	var overflow marks
	next.Marks, overflow = old.carry(news, now)
	for _, m := range next.Marks {
		if m.Trust != faint {
			next.Began = min(next.Began, m.First)
		}
	}
	next.Left = old.leavings(&next, news)
	next.reconsider(now)
	// The new board may have been reported ahead of the second pair. And a seat
	// that has its whole old pair again is adopted only beside another hand.
	since := now
	for _, h := range next.Deal.In() {
		since = min(since, next.completed(h))
	}
	next.Marks = append(next.Marks, overflow.where(func(m mark) bool { return m.First > since })...)
	next.reconsider(now)
	return next
}

// carry turns the news into marks of the next deal. It sets apart those on the
// board that this deal had no use for.
func (r *round) carry(news marks, now tick) (kept, overflow marks) {
	loose := now + 1 // when the first card came that cannot be a sliding hand
	for _, m := range news {
		if _, held := r.holder(m); !held && m.atSeat() {
			loose = min(loose, m.Came)
		}
	}
	for _, m := range news {
		_, held := r.holder(m)
		unused := m.Claim == final && !held || m.Deck != r.Deck
		m.Trust = r.trustIn(m, loose, now)
		m.Stray = r.Active && r.Closed == 0 && m.Came <= r.Moved // the old deal had taken it in
		m.First, m.Reads, m.Claim, m.Entered, m.Apart = m.Came, m.Run, unclaimed, 0, m.Hushed
		switch {
		case m.fleeting() && (held || m.Deck != r.Deck || r.Marks.movedOn(m)):
		case m.atSeat() && m.Last < loose && loose <= now && r.slidAway(m, loose):
		case m.atSeat(), !r.Active && !held:
			kept = append(kept, m)
		case unused && r.Active:
			overflow = append(overflow, m)
		}
	}
	return kept, overflow
}

// trustIn says how far the next deal may trust a mark made before it was known
// to have begun.
func (r *round) trustIn(m mark, loose, now tick) trust {
	_, held := r.holder(m)
	playWentOn := r.Marks.any(func(other mark) bool { return other.Last > m.Last && r.isHome(other) })
	switch {
	case !r.Active && !held:
		return firm
	case !r.Active && (m.lingers() || m.Last == now && r.partner(m) == nil):
		return carried
	case m.Gone != 0, m.Came <= max(r.Moved, r.Paid), held && (m.Came < loose || r.Marks.movedOn(m)), m.Deck != r.Deck && playWentOn:
		return faint
	}
	return carried
}

// partner returns the mark, at the same place, of the other card of a mark's hand.
func (r *round) partner(m mark) *mark {
	hand, held := r.holder(m)
	if !held {
		return nil
	}
	return r.Marks.find(m.Deck, (hand.Set() &^ cards.SetOf(m.Card)).Cards()[0], m.Place)
}

// slidAway reports whether a mark is of a hand that crossed a seat whole and went on.
func (r *round) slidAway(m mark, before tick) bool {
	other := r.partner(m)
	if other == nil || other.Came <= r.Calm || other.Came >= before {
		return false
	}
	whole := *other
	whole.Last = max(m.Last, other.Last) // when both cards had been read here
	return other.Gone != 0 && m.Gone != 0 || r.Marks.movedOn(whole)
}

// leavings returns where the cards of this deal, and of the deck that comes
// next, may still be lying.
func (r *round) leavings(next *round, news marks) marks {
	left := r.Marks.where(func(m mark) bool {
		resting := m.Gone == 0 && !r.Marks.movedOn(m) && news.find(m.Deck, m.Card, m.Place) == nil
		_, placed := r.Deal.Find(m.Card)
		return m.Place.Role != Muck && m.Deck == r.Deck && (r.isHome(m) || resting && !placed)
	})
	left = append(left, r.Left.where(func(m mark) bool { return m.Last > r.Calm && m.Gone == 0 })...)
	for i := range left {
		m := &left[i]
		m.Trust, m.Claim, m.Entered, m.Struck, m.Stray = leftover, unclaimed, 0, 0, false
		m.Idle, m.Run = m.Last > r.Calm && m.Last < next.Began && m.Gone == 0, 0
		if hand, held := r.holder(*m); held && hand.Folded && m.Gone == 0 && m.Last <= r.Calm {
			m.Gone = r.Calm
		}
	}
	return left
}

// displaces reports whether a deal is plainly a new one: two seats show fresh
// pairs that the old deal's hands cannot account for by sliding. asOne is the
// explanation that takes all the reads for one deal.
func (r *round) displaces(old *round, asOne Deal) bool {
	fresh, weight, swapped, same := 0, 0, 0, 0
	for _, h := range r.Deal.Hands {
		if !h.Complete() {
			continue
		}
		if was, held := old.holder(r.home(h.Cards[0].Card)); held && was.Set() == h.Set() {
			if was.Seat == h.Seat {
				same++
			} else if r.home(h.Cards[0].Card).lingers() && r.home(h.Cards[1].Card).lingers() {
				swapped++
			}
			continue
		}
		fresh++
		// Until play begins, an empty seat may simply be next to be dealt in.
		if old.Closed != 0 && len(old.Deal.Hands) > 0 || old.Deal.Hand(h.Seat).Complete() || r.Deck != old.Deck || old.cleared() {
			weight += r.weight(h.Set(), old, asOne)
		}
	}
	return fresh >= 2 && weight >= enoughWeight || fresh+swapped >= 2 && swapped > 0 || same > 0 && weight >= 2*looseWeight
}

func (r *round) weight(pair cards.Set, old *round, asOne Deal) int {
	weight := 0
	for card := range pair.All() {
		m := r.home(card)
		_, fits := asOne.Find(card)
		switch hand, held := old.holder(m); {
		case m.Trust == leftover:
		case !held && fits && old.Closed == 0 && r.Deck == old.Deck && !old.cleared():
		case !held || hand.Folded && m.Gone == 0 && !old.Marks.movedOn(m):
			weight += looseWeight
		case m.Gone == 0 && !old.Marks.movedOn(m):
			weight += heldWeight
		}
	}
	return weight
}

// without returns the round as it was before the next one's cards came.
func (r *round) without(next round) round {
	old := *r
	old.Marks = r.Marks.where(func(m mark) bool {
		return m.First <= r.Calm || !m.atSeat() && !next.Marks.any(m.sameCard)
	})
	old.Deal = old.explain()
	return old
}
