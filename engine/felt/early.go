package felt

import "time"

// Cards reach the seats before a deal too: they are gathered over them, put down
// on them and riffled on them. This file tells those from a deal's first cards.

// wasInLastDeal reports whether a stay's card was in the last deal, and no wash has come since.
func (e *explanation) wasInLastDeal(s *stay) bool {
	_, out := e.Previous.Find(s.Card)
	return out && s.Deck == e.PreviousDeck && !e.washed() || s.Old
}

// washed reports whether the deck has been washed since the last deal.
func (e *explanation) washed() bool { return e.Shuffled != 0 && e.Shuffled >= e.From }

// appraiseLone weighs a card while there is no sign of a deal but at one seat.
func (e *explanation) appraiseLone(o *option) bool {
	latest := e.atSeats.last().First
	switch suspect := o.Old || e.beingGathered(o) || e.trailsWash(o); {
	case suspect && o.groupSize >= e.Rules.HoleCards(): // the same hands dealt again show only with a new board
		return e.Tapped && e.newBoard()
	case suspect:
		o.worth, o.maybeEarly, o.onlyIfWhole = earlyWorth, true, true
		return o.Old && latest-o.First < restTime
	case o.onlyCrossed() && (o.inLastDeal || e.elapsed(o.Gone, Lag)), o.Gone != 0 && latest > o.Gone+pause, e.silent(o.stay):
		return false
	}
	e.appraiseStay(o)
	return true
}

// proven reports whether a card is known to have been at its seat once the dealing had begun.
func (e *explanation) proven(o *option) bool {
	stayed := o.Gone == 0 || o.Gone > e.Began+Lag || o.Gone > e.Began && o.Rested
	if e.Habits.removes(o.Place) && stayed && (!o.Old || o.Visits > 0) {
		return e.rests(o.stay)
	}
	return o.Last > e.Began+Lag
}

// appraiseEarly weighs a card that came before the dealing was seen to begin, and
// has not been seen since.
func (e *explanation) appraiseEarly(o *option) bool {
	o.worth, o.maybeEarly = earlyWorth, true
	gap, next, alone := e.silenceAfter(o), e.Stays.next(o.stay), o.groupSize == 1
	early := count(e.atSeats, func(other *option) bool { return o.near(other, drawTime) && other.First < e.Began && !other.Old })
	riffled := early > e.Rules.HoleCards()
	// A slow dealer's cards come singly, a round apart. A script's come at any pace.
	slow := alone && early > 1 && !riffled && gap < drawTime && e.pitched(o) && !o.Old && !e.beingGathered(o)
	plain := !o.inLastDeal && (alone && gap < roundTime || !e.timed() && !e.middleReadSince(o))
	switch {
	case o.Gone != 0 && (o.Gone < e.Began || gap >= pause), next != nil && next.First < e.Began:
		return false
	case e.mucked(o):
		o.onlyIfWhole = o.Old
		return true
	case e.trailsWash(o) && gap >= pause:
		return false
	case slow, plain:
		return true
	case e.silent(o.stay), o.Old && gap >= roundTime, next != nil && next.Place.Role == Board && next.Claim == unclaimed:
		return false
	case o.Old && o.groupSize >= e.Rules.HoleCards() && gap < pause: // of a round of repeats, the last may be the first card
		o.onlyIfWhole, o.unproven = true, true
		return !e.atSeats.any(func(other *option) bool { return o.First < other.First && other.First < e.Began })
	}
	o.unproven = gap >= pause || o.Old && e.Habits.Period > 0
	o.onlyIfWhole = o.Old || alone || riffled || gap >= roundTime || e.beingGathered(o)
	if o.Old && o.unproven {
		o.worth = earlyWorth / 2 // so two such cards cannot outweigh a whole hand
	}
	return o.Old || alone || !o.onlyIfWhole
}

// silenceAfter returns the longest gap between new cards, from an early one to the dealing.
func (e *explanation) silenceAfter(o *option) (gap time.Duration) {
	previous := o.First
	for _, other := range e.atSeats {
		if other.First > o.First && other.First <= e.Began && !other.Old {
			gap, previous = max(gap, other.First-previous), other.First
		}
	}
	return gap
}

// middleReadSince reports whether cards crossed the middle between an early card and the dealing.
func (e *explanation) middleReadSince(o *option) bool {
	return e.Stays.any(func(s *stay) bool { return !s.atSeat() && !s.Old && o.First+pause < s.First && s.First < e.Began })
}

// pitched reports whether a seat got another card by itself, a round before or after this one.
func (e *explanation) pitched(o *option) bool {
	return e.atSeats.any(func(other *option) bool {
		return other != o && !other.Old && other.groupSize == 1 && o.near(other, drawTime)
	})
}

// mucked reports whether a card, or another of its hand, was thrown in before the
// seat's reader was due to repeat it.
func (e *explanation) mucked(o *option) bool {
	own := func(mate *option) bool { // a new card that no other seat has read
		return mate.Place == o.Place && !mate.Old && count(e.atSeats, func(other *option) bool { return other.Card == mate.Card }) == 1
	}
	if o.Old && !e.atSeats.any(own) {
		return false
	}
	return e.atSeats.any(func(mate *option) bool {
		if e.Betting.Open && mate.First < e.Began || mate != o && (mate.Place != o.Place || mate.First < e.Began && (o.Old || !o.near(mate, together))) {
			return false
		}
		m := e.Stays.find(e.Deck, mate.Card, Place{Role: Muck})
		if m == nil || !e.belongs(m) || m.First <= max(mate.First, e.Began+Lag) || e.Habits.Period > 0 && m.First > o.Last+e.Habits.Period+roundTime {
			return false
		}
		return !e.atSeats.any(func(other *option) bool {
			dealtOn := other.Claim == unclaimed && !other.Old && m.First < other.First && other.First < m.First+restTime
			return dealtOn || other.Card == mate.Card && other.First > mate.First && (other.Claim == unclaimed || other.First > m.First)
		})
	})
}

// trailsWash reports whether a card came so soon after a wash that it may be the last of it.
func (e *explanation) trailsWash(o *option) bool {
	return e.Shuffled != 0 && e.Shuffled < o.First && o.First <= e.Shuffled+washTail
}

// beingGathered reports whether a card came to a seat together with another from the
// same hand or board of the last deal, as cards do that are being gathered up.
func (e *explanation) beingGathered(o *option) bool {
	if !o.inLastDeal || o.Old || e.Shuffled != 0 && o.First > e.Shuffled {
		return false
	}
	sameSource := func(a, b *option) bool {
		from, _ := e.Previous.Find(a.Card)
		other, _ := e.Previous.Find(b.Card)
		return a != b && from == other && from.Role != "" && a.near(b, pause)
	}
	elsewhere := e.atSeats.where(func(other *option) bool { return other.Place != o.Place && !other.Old })
	beside := e.atSeats.any(func(mate *option) bool {
		return sameSource(o, mate) && !elsewhere.any(func(other *option) bool { return (other.First > o.First) != (other.First > mate.First) })
	})
	dealing := elsewhere.any(func(other *option) bool {
		return !other.inLastDeal && other.First < o.First && o.First-other.First < drawTime
	})
	if !beside || dealing || e.rests(o.stay) {
		return false
	}
	// A script may send any two cards as a hand. After a tap, even two hands that have changed seats.
	asHands := len(elsewhere) >= 2 && elsewhere[0].near(elsewhere[1], pause) && elsewhere[1].First-elsewhere[0].First < PitchTime &&
		!e.atSeats.any(func(other *option) bool { return elsewhere[0].First < other.First && other.First < elsewhere[1].First })
	return e.timed() || !asHands || !e.Stays.stillThere(o.stay) || !e.Tapped && sameSource(elsewhere[0], elsewhere[1])
}

// leftover reports whether a card of the last deal has not been read since the first new card came.
func (e *explanation) leftover(o *option) bool {
	return o.inLastDeal && e.timed() && !e.atSeats.any(func(other *option) bool { return !other.inLastDeal && other.First < o.Last })
}

// replaced reports whether a card was picked up before any new card came, or well before its seat was dealt another.
func (e *explanation) replaced(o *option) bool {
	return o.Gone != 0 && e.atSeats.any(func(other *option) bool {
		dealtOver := other.Place == o.Place || !other.inLastDeal && e.leftover(o)
		return dealtOver && other.First > o.Gone+pause/2 && other.Claim == unclaimed && (e.Played == 0 || other.First < e.Played)
	})
}
