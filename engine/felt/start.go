package felt

import (
	"cmp"

	"cardroom/engine/cards"
)

// findStart finds when the dealing began, and whether a person is doing it.
func (e *explanation) findStart() {
	fresh := e.atSeats.where(func(o *option) bool {
		return (!o.Old || e.dealtAgain(o)) && !e.beingGathered(o) && !e.trailsWash(o) && (e.Played == 0 || o.First <= e.Played+drawTime)
	})
	began := e.Began
	if e.Began = cmp.Or(e.firstRun(fresh, false), e.firstRun(fresh, true)); e.Began == 0 {
		e.riffled = e.Played == 0 && len(e.Done) == 0 && e.isRiffle(fresh)
		return
	}
	// A few cards and a long silence were the gathering and a riffle, if more cards follow.
	for i := 1; i < len(fresh) && e.Habits.Shuffles && e.Bet == 0; i++ {
		before := count(fresh[:i], func(o *option) bool { return o.First >= e.Began && o.groupSize == 1 && !o.inLastDeal })
		if fresh[i].First > e.Began && fresh[i].First-fresh[i-1].First >= roundTime && before < 2 {
			e.Began = cmp.Or(e.firstRun(fresh[i:].where(func(o *option) bool { return o.groupSize == 1 && o.Claim == unclaimed }), false), e.Began)
		}
	}
	if e.Played != 0 && e.timed() { // reads during the play cannot move the start of the dealing back
		e.Began = max(e.Began, began)
	}
	gaps, slow, end := 0, 0, e.Began
	for _, o := range fresh {
		if o.First > e.Began && o.First-end < drawTime && o.Claim == unclaimed && o.Ruling == noRuling && (e.Played == 0 || o.First < e.Played) {
			if gaps++; o.First-end >= PitchTime {
				slow++
			}
			end = o.First
		}
	}
	e.humanPace = slow >= max(2, gaps/4)
}

// firstRun returns the start of the first run of cards that goes to two seats, or
// that makes up a second hand. At a table that is shuffled over, two riffles look
// like two hands, so those count only as a last resort, as do cards that left at once.
func (e *explanation) firstRun(fresh options, lastResort bool) moment {
	var start, previous moment
	var held Counts
	var seen cards.Set
	var seats uint16
	hands, pitched, news := 0, false, false
	for _, o := range fresh {
		// After a hand that was pitched, the run goes on while the others draw theirs in.
		if gap := o.First - previous; previous == 0 || gap >= pause && (!pitched || !news) || gap >= drawTime {
			start, seats, news = o.First, 0, false
		}
		if previous = o.First; o.onlyCrossed() && (!lastResort || e.Habits.Shuffles && e.Played == 0) {
			continue
		}
		if news = news || !o.inLastDeal; !seen.Has(o.Card) {
			seen, seats = seen|cards.SetOf(o.Card), seats|o.Place.bit()
		}
		if held[o.Place.Seat]++; held[o.Place.Seat] == e.Rules.HoleCards() {
			hands, pitched = hands+1, pitched || o.groupSize == 1 && e.pitched(o)
		}
		twoSeats := seats&(seats-1) != 0 && (news || !e.timed())
		twoHands := hands >= 2 && seen.Len() > e.Rules.HoleCards()
		if twoSeats && !lastResort || twoHands && (lastResort || pitched || !e.timed()) {
			return start
		}
	}
	return 0
}

// dealtAgain reports whether an old card came with a new one for its seat or, with
// no pauses to go by, in turn with new ones for other seats.
func (e *explanation) dealtAgain(o *option) bool {
	if !e.timed() {
		return e.inTurns(o)
	}
	return e.atSeats.any(func(other *option) bool {
		return !other.Old && (o.near(other, restTime) || o.Visits > 0 && o.near(other, drawTime))
	})
}

// isDeal reports whether there is enough to call it a deal. One card is, unless
// the table is shuffled over, or the card's hand was left lying and is being gathered up.
func (e *explanation) isDeal() bool {
	gathered := func(o *option) bool {
		hand := e.Previous.holder(o.Card)
		return o.inLastDeal && hand.In() && e.Stays.any(func(s *stay) bool { return s.Old && s.Place.Seat == hand.Seat && max(s.Last, s.Gone) > e.From })
	}
	switch {
	case len(e.Done) > 0 || e.Betting.Open:
		return true
	case e.Began != 0:
		return !e.Deal.empty()
	}
	return !e.Habits.Shuffles && !e.riffled && (len(e.Deal.Board)+len(e.Deal.Second) > 0 && e.newBoard() || count(e.homes, gathered) < len(e.homes))
}

func (e *explanation) newBoard() bool {
	return e.Stays.any(func(s *stay) bool { return s.Place.Role == Board && e.belongs(s) && !e.wasInLastDeal(s) })
}

// chooseDeck takes the deck that has brought most cards, until play or two hands have settled it.
func (e *explanation) chooseDeck() {
	if e.Deck != "" && (e.Played != 0 || e.Deal.completeHands() >= 2) {
		return
	}
	counts := map[string]int{}
	for i := range e.Stays {
		if s := &e.Stays[i]; s.Last != 0 && !s.Old && s.Place.Role != Muck && !s.onlyCrossed() {
			weight := 1
			if s.atSeat() && !e.wasInLastDeal(s) { // the board may read many cards that are no part of a deal
				weight = BoardSize
			}
			if counts[s.Deck] += weight; counts[s.Deck] > counts[e.Deck] {
				e.Deck = s.Deck
			}
		}
	}
	if len(counts) == 0 && e.Deck == "" {
		e.Deck = e.PreviousDeck
	}
}
