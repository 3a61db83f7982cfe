package felt

import (
	"slices"
	"time"

	"cardroom/engine/cards"
)

// What a stay at a seat is worth as a card's home. Each seat takes its best, and
// a card that several seats have read goes where the table's total is highest.
const (
	enteredWorth = 10_000 // the dealer entered it
	firmWorth    = 100    // it came during the dealing
	earlyWorth   = 40     // it may be from before the dealing
	handWorth    = 60     // a seat has a whole hand

	restedWorth   = 50 // it is known to have lain there
	passedCost    = 48 // it was reported gone at once
	settledCost   = 56 // it came from a hand, at a table that was in order
	leftoverCost  = 10 // it may be left from the last deal
	pairedCost    = 8  // it came from a hand, during the dealing
	laterWorth    = 4  // another seat read it first
	outOfTurnCost = 4  // for each turn, up to two, by which a seat's cards are not one round apart
)

// option is a stay at a seat, with what it is worth as a hole card's home.
type option struct {
	*stay
	inLastDeal bool // the card was in the last deal, and so had to be gathered up
	groupSize  int  // how many cards came to the seat with it, itself included

	worth       int
	turn        int  // how many cards of the deal were first read before it
	maybeEarly  bool // it may be from before the dealing, so a later card may take its place
	onlyIfWhole bool // it counts only if it makes up a hand
	// unproven says that it may well be no part of the deal, and has not been seen since.
	unproven bool
	late     bool // it came in mid-hand to a seat that had nothing
}

// options is a list of options, in order of arrival.
type options []*option

func (list options) any(is func(*option) bool) bool { return slices.ContainsFunc(list, is) }

func (list options) where(is func(*option) bool) (found options) {
	for _, o := range list {
		if is(o) {
			found = append(slices.Grow(found, len(list)-len(found)), o)
		}
	}
	return found
}

func count[T any](list []T, is func(T) bool) (n int) {
	for _, item := range list {
		if is(item) {
			n++
		}
	}
	return n
}

func (list options) last() *option { return list[len(list)-1] }

// near reports whether two cards came to the same seat within some time of each other.
func (o *option) near(other *option, within time.Duration) bool {
	return o.Place == other.Place && (o.First-other.First).Abs() < within
}

// collectSeatStays lists the stays at seats that belong to this deal's time.
func (e *explanation) collectSeatStays() {
	all := make([]option, 0, len(e.Stays))
	e.atSeats = make(options, 0, len(e.Stays))
	for i := range e.Stays {
		if s := &e.Stays[i]; s.atSeat() && e.belongs(s) && (s.Ruling == entered || s.Claim != final && e.inTime(s)) {
			all = append(all, option{stay: s, inLastDeal: e.wasInLastDeal(s)})
			e.atSeats = append(e.atSeats, &all[len(all)-1])
		}
	}
	slices.SortFunc(e.atSeats, func(a, b *option) int { return byArrival(a.stay, b.stay) })
	for _, o := range e.atSeats {
		o.groupSize = count(e.atSeats, func(other *option) bool { return other.Old == o.Old && o.near(other, together) })
	}
}

// inTime reports whether a card came soon enough to be in the hand. One that is
// over takes only the cards that a seat lacks, or a hand that was read just after the last fold.
func (e *explanation) inTime(s *stay) bool {
	if e.Over == 0 || s.First < e.Over {
		return true
	}
	held := e.Stays.where(func(o *stay) bool { return o.Place == s.Place && o.First < e.Over && e.isHome(o) })
	if len(held) == 0 && !e.expects(s.Place) {
		return e.Over == e.Played && e.Stays.any(func(o *stay) bool { return o.atSeat() && o.First < e.Over && s.First-o.First < roundTime })
	}
	// Unless the rest of the hand is still there, this may be the next deal's first card.
	gathered := func(o *stay) bool {
		heard := e.Habits.removes(o.Place) || s.First-o.Last < Lag || s.First-o.First < e.Habits.Period
		return o.Ruling != entered && o.Last < s.First && (!heard || !e.Stays.stillThere(o))
	}
	return len(held) < e.Rules.HoleCards() && (e.isHome(s) || !slices.ContainsFunc(held, gathered))
}

// weigh keeps the stays that could be homes, and says what each is worth.
func (e *explanation) weigh() {
	turns := make([]cards.Card, 0, cards.Pack.Len())
	e.options, e.homes = make(options, 0, len(e.atSeats)), make(options, 0, len(e.atSeats))
	for _, o := range e.atSeats {
		if e.riffled || !e.appraise(o) {
			continue
		}
		if o.turn = slices.Index(turns, o.Card); o.turn < 0 {
			o.turn, turns = len(turns), append(turns, o.Card)
		} else {
			o.worth += e.orderWorth(o)
		}
		e.options = append(e.options, o)
	}
}

// appraise says what a stay is worth, and reports whether it counts at all.
func (e *explanation) appraise(o *option) bool {
	o.worth = firmWorth - [...]int{paired: pairedCost, settled: settledCost, final: 0}[o.Claim]
	switch {
	case o.Ruling == entered:
		o.worth = enteredWorth
		return true
	case e.Began == 0:
		return e.appraiseLone(o)
	case o.First < e.Began && !e.proven(o):
		return e.appraiseEarly(o)
	case o.inLastDeal && e.replaced(o):
		o.worth, o.maybeEarly, o.onlyIfWhole = earlyWorth, true, true
		return true
	case o.Old && (!e.timed() || o.Visits == 0 && o.Last < e.Began+Lag):
		// A card that was never picked up would read the same, but with the rest of its hand.
		if e.leftover(o) {
			o.worth -= leftoverCost
		}
		o.onlyIfWhole = !e.inTurns(o) && !e.expects(o.Place)
		return !o.onlyIfWhole || o.groupSize < e.Rules.HoleCards()
	case e.timed() && e.latecomer(o):
		// It may be the bottom of the deck, which the dealer put down and picks up again for the next street.
		o.late, o.onlyIfWhole, o.unproven = true, true, !e.outlasts(o) && (o.First > e.Began+e.Habits.Period+Lag || !e.mucked(o))
		return !o.unproven || e.Over == 0 && e.Stays.stillThere(o.stay) && !e.silent(o.stay) && !e.followsStreet(o)
	case e.Betting.Open && !e.expects(o.Place), !e.timed() && e.Played != 0 && o.First > e.Played:
		o.worth = earlyWorth - 1
	}
	e.appraiseStay(o)
	return true
}

// appraiseStay weighs how long a card stayed, and where it went next.
func (e *explanation) appraiseStay(o *option) {
	next := e.Stays.next(o.stay)
	crossed := next != nil && !next.atSeat() && next.Claim == unclaimed && next.Came-o.First < restTime && (e.Played < o.First || e.Played >= next.Came)
	afterEnd := e.Over != 0 && o.First > e.Over && !e.expects(o.Place)
	// A whole hand that comes to an unread seat after the river may be a riffle, or the next deal's.
	o.unproven = e.timed() && e.Over != 0 && o.First > e.Over && !e.rests(o.stay) &&
		!e.atSeats.any(func(other *option) bool {
			return other.Place == o.Place && other.First < e.Over && e.isHome(other.stay)
		})
	o.onlyIfWhole = crossed || afterEnd || o.onlyCrossed() && e.timed() && e.elapsed(o.Gone, Lag)
	switch {
	case o.onlyCrossed():
		o.worth -= passedCost
	case e.leftover(o):
		o.worth -= leftoverCost
	case o.Claim < settled && e.rests(o.stay):
		o.worth += restedWorth
	}
}

// orderWorth is what a stay gains or loses because another seat read its card first. More cards
// cross a seat before they land than after, but a read that Wi-Fi held back came earlier.
func (e *explanation) orderWorth(o *option) int {
	first := e.atSeats[slices.IndexFunc(e.atSeats, func(other *option) bool { return other.Card == o.Card })]
	switch gap := o.First - first.First; {
	case gap < PitchTime || gap > Lag:
	case e.atSeats.any(func(other *option) bool { return other != o && o.near(other, PitchTime/10) }):
		return -laterWorth
	case gap >= together:
		return 0
	}
	return laterWorth
}

// inTurns reports whether other seats got new cards between a seat's old ones.
func (e *explanation) inTurns(o *option) bool {
	old := e.atSeats.where(func(other *option) bool { return other.Old && other.Place == o.Place })
	return e.atSeats.any(func(other *option) bool {
		return !other.Old && old[0].First < other.First && other.First < old.last().First
	})
}

// latecomer reports whether a card came in mid-hand to a seat that had not been dealt to.
func (e *explanation) latecomer(o *option) bool {
	if e.Played == 0 || o.First < e.Played || e.expects(o.Place) {
		return false
	}
	dealt := e.atSeats.where(func(other *option) bool { return other.First < e.Played && e.isHome(other.stay) })
	if len(dealt) == 0 || dealt.any(func(other *option) bool { return other.Place == o.Place }) {
		return false
	}
	return o.First-dealt.last().First > e.Habits.Period+drawTime || len(e.Deal.Board) > 0 && o.First > e.arrival(e.Deal.Board[0].Card)
}

// followsStreet reports whether a card came just after a board card, which is when a dealer puts the deck down.
func (e *explanation) followsStreet(o *option) bool {
	return slices.ContainsFunc(e.Deal.Board, func(d Dealt) bool { return (o.First - e.arrival(d.Card)).Abs() < roundTime })
}

// outlasts reports whether a card still lay at its seat when the next street was dealt.
func (e *explanation) outlasts(o *option) bool {
	return slices.ContainsFunc(e.Deal.Board, func(d Dealt) bool {
		at := e.arrival(d.Card)
		stayed := e.Habits.removes(o.Place) && (o.Gone == 0 && e.elapsed(at, restTime) || o.Gone > at+restTime)
		return at > o.First+roundTime && (stayed || o.Came < at && at < o.Last)
	})
}
