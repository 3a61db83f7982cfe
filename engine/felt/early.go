package felt

import "time"

// Cards reach the seats before a deal too: they are gathered over them, put down
// on them and riffled on them. This file tells those from a deal's first cards.

// wasOut reports whether a stay's card was in the last deal, and no wash has come since.
func (e *reading) wasOut(s *stay) bool {
	_, out := e.Previous.Find(s.Card)
	return out && s.Deck == e.PreviousDeck && !e.washed() || s.Old
}

// washed reports whether the deck has been washed since the last deal.
func (e *reading) washed() bool { return e.Shuffled != 0 && e.Shuffled >= e.From }

// appraiseLone weighs a card while there is no sign of a deal but at one seat.
func (e *reading) appraiseLone(o *option) bool {
	latest := e.heard.last().First
	switch suspect := o.Old || e.dragged(o) || e.trailsWash(o); {
	case suspect && o.company >= e.Rules.HoleCards(): // the same hands dealt again show only with a new board
		return e.Tapped && e.newBoard()
	case suspect:
		o.worth, o.weak, o.spare = weakWorth, true, true
		return o.Old && latest-o.First < restTime
	case o.passed() && (o.out || e.after(o.Gone, lag)), o.Gone != 0 && latest > o.Gone+pause, e.silent(o.stay):
		return false
	}
	e.appraiseStay(o)
	return true
}

// proven reports whether a card is known to have been at its seat once the dealing had begun.
func (e *reading) proven(o *option) bool {
	stayed := o.Gone == 0 || o.Gone > e.Began+lag || o.Gone > e.Began && o.Rested
	if e.Habits.removes(o.Place) && stayed && (!o.Old || o.Visits > 0) {
		return e.rests(o.stay)
	}
	return o.Last > e.Began+lag
}

// appraiseEarly weighs a card that came before the dealing was seen to begin, and
// has not been seen since.
func (e *reading) appraiseEarly(o *option) bool {
	o.worth, o.weak = weakWorth, true
	gap, next, alone := e.silenceAfter(o), e.Stays.next(o.stay), o.company == 1
	early := e.heard.count(func(other *option) bool { return o.near(other, drawTime) && other.First < e.Began && !other.Old })
	riffled := early > e.Rules.HoleCards()
	// A slow dealer's cards come singly, a round apart. A script's come at any pace.
	slow := alone && early > 1 && !riffled && gap < drawTime && e.pitched(o) && !o.Old && !e.dragged(o)
	plain := !o.out && (alone && gap < roundTime || !e.timed() && !e.stirredSince(o))
	switch {
	case o.Gone != 0 && (o.Gone < e.Began || gap >= pause), next != nil && next.First < e.Began:
		return false
	case e.mucked(o):
		return true
	case e.trailsWash(o) && gap >= pause:
		return false
	case slow, plain:
		return true
	case e.silent(o.stay), o.Old && gap >= roundTime, next != nil && next.Place.Role == Board && next.Claim == unclaimed:
		return false
	case o.Old && o.company >= e.Rules.HoleCards() && gap < pause: // of a round of repeats, the last may be the first card
		o.spare, o.unproven = true, true
		return !e.heard.any(func(other *option) bool { return o.First < other.First && other.First < e.Began })
	}
	o.unproven = gap >= pause || o.Old && e.Habits.Period > 0
	o.spare = o.Old || alone || riffled || gap >= roundTime || e.dragged(o)
	return o.Old || alone || !o.spare
}

// silenceAfter returns the longest gap between new cards, from an early one to the dealing.
func (e *reading) silenceAfter(o *option) (gap time.Duration) {
	previous := o.First
	for _, other := range e.heard {
		if other.First > o.First && other.First <= e.Began && !other.Old {
			gap, previous = max(gap, other.First-previous), other.First
		}
	}
	return gap
}

// stirredSince reports whether cards crossed the middle between an early card and the dealing.
func (e *reading) stirredSince(o *option) bool {
	return e.Stays.any(func(s *stay) bool { return !s.atSeat() && !s.Old && o.First+pause < s.First && s.First < e.Began })
}

// pitched reports whether a seat got another card by itself, a round before or after this one.
func (e *reading) pitched(o *option) bool {
	return e.heard.any(func(other *option) bool {
		return other != o && !other.Old && other.company == 1 && o.near(other, drawTime)
	})
}

// mucked reports whether a card, or another of its hand, was thrown in before the
// seat's reader was due to repeat it.
func (e *reading) mucked(o *option) bool {
	own := func(mate *option) bool { // a new card that no other seat has read
		return mate.Place == o.Place && !mate.Old && e.heard.count(func(other *option) bool { return other.Card == mate.Card }) == 1
	}
	if o.Old && !e.heard.any(own) {
		return false
	}
	return e.heard.any(func(mate *option) bool {
		if e.Betting.Open && mate.First < e.Began || mate != o && (mate.Place != o.Place || mate.First < e.Began && (o.Old || !o.near(mate, together))) {
			return false
		}
		m := e.Stays.find(e.Deck, mate.Card, Place{Role: Muck})
		if m == nil || !e.ours(m) || m.First <= max(mate.First, e.Began+lag) || e.Habits.Period > 0 && m.First > o.Last+e.Habits.Period+roundTime {
			return false
		}
		return !e.heard.any(func(other *option) bool {
			dealtOn := other.Claim == unclaimed && !other.Old && m.First < other.First && other.First < m.First+restTime
			return dealtOn || other.Card == mate.Card && other.First > mate.First && (other.Claim == unclaimed || other.First > m.First)
		})
	})
}

// trailsWash reports whether a card came so soon after a wash that it may be the last of it.
func (e *reading) trailsWash(o *option) bool {
	return e.Shuffled != 0 && e.Shuffled < o.First && o.First <= e.Shuffled+washTail
}

// dragged reports whether a card came to a seat together with another from the
// same hand or board of the last deal, as cards do that are being gathered up.
func (e *reading) dragged(o *option) bool {
	if !o.out || o.Old || e.Shuffled != 0 && o.First > e.Shuffled {
		return false
	}
	sameSource := func(a, b *option) bool {
		from, _ := e.Previous.Find(a.Card)
		other, _ := e.Previous.Find(b.Card)
		return a != b && from == other && from.Role != "" && a.near(b, pause)
	}
	elsewhere := e.heard.where(func(other *option) bool { return other.Place != o.Place && !other.Old })
	beside := e.heard.any(func(mate *option) bool {
		return sameSource(o, mate) && !elsewhere.any(func(other *option) bool { return (other.First > o.First) != (other.First > mate.First) })
	})
	dealing := elsewhere.any(func(other *option) bool { return !other.out && other.First < o.First && o.First-other.First < drawTime })
	if !beside || dealing || e.rests(o.stay) {
		return false
	}
	// A script may send any two cards as a hand. After a tap, even two hands that have changed seats.
	asHands := len(elsewhere) >= 2 && elsewhere[0].near(elsewhere[1], pause) && elsewhere[1].First-elsewhere[0].First < pitchTime &&
		!e.heard.any(func(other *option) bool { return elsewhere[0].First < other.First && other.First < elsewhere[1].First })
	return e.timed() || !asHands || !e.Stays.lies(o.stay) || !e.Tapped && sameSource(elsewhere[0], elsewhere[1])
}

// leftover reports whether a card of the last deal has not been read since the first new card came.
func (e *reading) leftover(o *option) bool {
	return o.out && e.timed() && !e.heard.any(func(other *option) bool { return !other.out && other.First < o.Last })
}

// replaced reports whether a card was picked up before any new card came, or well before its seat was dealt another.
func (e *reading) replaced(o *option) bool {
	return o.Gone != 0 && e.heard.any(func(other *option) bool {
		dealtOver := other.Place == o.Place || !other.out && e.leftover(o)
		return dealtOver && other.First > o.Gone+pause/2 && other.Claim == unclaimed && (e.Played == 0 || other.First < e.Played)
	})
}
