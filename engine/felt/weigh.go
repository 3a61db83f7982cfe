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
	weakWorth    = 40     // it may be from before the dealing
	handWorth    = 60     // a seat has a whole hand

	restedWorth  = 50 // it is known to have lain there
	passedCost   = 48 // it was reported gone at once
	settledCost  = 56 // it came from a hand, at a table that was in order
	leftoverCost = 10 // it may be left from the last deal
	pairedCost   = 8  // it came from a hand, during the dealing
	laterWorth   = 4  // another seat read it first
	offBeatCost  = 4  // for each turn, up to two, by which a seat's cards are not one round apart
)

// option is a stay at a seat, with what it is worth as a hole card's home.
type option struct {
	*stay
	out     bool // the card was in the last deal, and so had to be gathered up
	company int  // how many cards came to the seat with it, itself included

	worth int
	turn  int  // how many cards of the deal were first read before it
	weak  bool // it may be from before the dealing, so a later card may take its place
	spare bool // it counts only if it makes up a hand
	// unproven says that it may well be no part of the deal, and has not been seen since.
	unproven bool
	late     bool // it came in mid-hand to a seat that had nothing
}

// options is a list of them, in order of arrival.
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

func (list options) count(is func(*option) bool) (n int) {
	for _, o := range list {
		if is(o) {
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

// listen lists the stays at seats that belong to this deal's time.
func (e *reading) listen() {
	all := make([]option, 0, len(e.Stays))
	e.heard = make(options, 0, len(e.Stays))
	for i := range e.Stays {
		if s := &e.Stays[i]; s.atSeat() && e.ours(s) && (s.Word == entered || s.Claim != final && e.inTime(s)) {
			all = append(all, option{stay: s, out: e.wasOut(s)})
			e.heard = append(e.heard, &all[len(all)-1])
		}
	}
	slices.SortFunc(e.heard, func(a, b *option) int { return byArrival(a.stay, b.stay) })
	for _, o := range e.heard {
		o.company = e.heard.count(func(other *option) bool { return other.Old == o.Old && o.near(other, together) })
	}
}

// inTime reports whether a card came soon enough to be in the hand. One that is
// over takes only the cards that a seat lacks, or a hand that the last fold overtook.
func (e *reading) inTime(s *stay) bool {
	if e.Over == 0 || s.First < e.Over {
		return true
	}
	held := e.Stays.where(func(o *stay) bool { return o.Place == s.Place && o.First < e.Over && e.isHome(o) })
	if len(held) == 0 && !e.expects(s.Place) {
		return e.Over == e.Played && e.Stays.any(func(o *stay) bool { return o.atSeat() && o.First < e.Over && s.First-o.First < roundTime })
	}
	// Unless the rest of the hand is still there, this may be the next deal's first card.
	gathered := func(o *stay) bool {
		heard := e.Habits.removes(o.Place) || s.First-o.Last < lag || s.First-o.First < e.Habits.Period
		return o.Word != entered && o.Last < s.First && (!heard || !e.Stays.lies(o))
	}
	return len(held) < e.Rules.HoleCards() && (e.isHome(s) || !slices.ContainsFunc(held, gathered))
}

// weigh keeps the stays that could be homes, and says what each is worth.
func (e *reading) weigh() {
	turns := make([]cards.Card, 0, cards.Pack.Len())
	e.options, e.homes = make(options, 0, len(e.heard)), make(options, 0, len(e.heard))
	for _, o := range e.heard {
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
func (e *reading) appraise(o *option) bool {
	o.worth = firmWorth - [...]int{paired: pairedCost, settled: settledCost, final: 0}[o.Claim]
	switch {
	case o.Word == entered:
		o.worth = enteredWorth
		return true
	case e.Began == 0:
		return e.appraiseLone(o)
	case o.First < e.Began && !e.proven(o):
		return e.appraiseEarly(o)
	case o.out && e.replaced(o):
		o.worth, o.weak, o.spare = weakWorth, true, true
		return true
	case o.Old && (!e.timed() || o.Visits == 0 && o.Last < e.Began+lag):
		// A card that was never picked up would read the same, but with the rest of its hand.
		o.spare = !e.inTurns(o) && !e.expects(o.Place)
		return !o.spare || o.company < e.Rules.HoleCards()
	case e.timed() && e.latecomer(o):
		// It may be the stub, which the dealer picks up again for the next street.
		o.late, o.spare, o.unproven = true, true, !e.outlasts(o) && (o.First > e.Began+e.Habits.Period+lag || !e.mucked(o))
		return !o.unproven || e.Over == 0 && e.Stays.lies(o.stay) && !e.silent(o.stay)
	case e.Betting.Open && !e.expects(o.Place), !e.timed() && e.Played != 0 && o.First > e.Played:
		o.worth = weakWorth - 1
	}
	e.appraiseStay(o)
	return true
}

// appraiseStay weighs how long a card stayed, and where it went next.
func (e *reading) appraiseStay(o *option) {
	next := e.Stays.next(o.stay)
	crossed := next != nil && !next.atSeat() && next.Claim == unclaimed && next.Came-o.First < restTime && (e.Played < o.First || e.Played >= next.Came)
	afterEnd := e.Over != 0 && o.First > e.Over && !e.expects(o.Place)
	// A whole hand that comes to an unread seat after the river may be a riffle, or the next deal's.
	o.unproven = e.timed() && e.Over != 0 && o.First > e.Over && !e.rests(o.stay) &&
		!e.heard.any(func(other *option) bool {
			return other.Place == o.Place && other.First < e.Over && e.isHome(other.stay)
		})
	o.spare = crossed || afterEnd || o.passed() && e.timed() && e.after(o.Gone, lag)
	switch {
	case o.passed():
		o.worth -= passedCost
	case e.leftover(o):
		o.worth -= leftoverCost
	case o.Claim < settled && e.rests(o.stay):
		o.worth += restedWorth
	}
}

// orderWorth is what it counts for that another seat read a card first. More cards
// cross a seat before they land than after, but a read that Wi-Fi held back came earlier.
func (e *reading) orderWorth(o *option) int {
	first := e.heard[slices.IndexFunc(e.heard, func(other *option) bool { return other.Card == o.Card })]
	switch gap := o.First - first.First; {
	case gap < pitchTime || gap > lag:
	case e.heard.any(func(other *option) bool { return other != o && o.near(other, pitchTime/10) }):
		return -laterWorth
	case gap >= together:
		return 0
	}
	return laterWorth
}

// inTurns reports whether other seats got new cards between a seat's old ones.
func (e *reading) inTurns(o *option) bool {
	old := e.heard.where(func(other *option) bool { return other.Old && other.Place == o.Place })
	return e.heard.any(func(other *option) bool {
		return !other.Old && old[0].First < other.First && other.First < old.last().First
	})
}

// latecomer reports whether a card came in mid-hand to a seat that had not been dealt to.
func (e *reading) latecomer(o *option) bool {
	if e.Played == 0 || o.First < e.Played || e.expects(o.Place) {
		return false
	}
	dealt := e.heard.where(func(other *option) bool { return other.First < e.Played && e.isHome(other.stay) })
	if len(dealt) == 0 || dealt.any(func(other *option) bool { return other.Place == o.Place }) {
		return false
	}
	return o.First-dealt.last().First > e.Habits.Period+drawTime || len(e.Deal.Board) > 0 && o.First > e.arrival(e.Deal.Board[0].Card)
}

// outlasts reports whether a card still lay at its seat when the next street was dealt.
func (e *reading) outlasts(o *option) bool {
	return slices.ContainsFunc(e.Deal.Board, func(d Dealt) bool {
		at := e.arrival(d.Card)
		stayed := e.Habits.removes(o.Place) && (o.Gone == 0 && e.after(at, restTime) || o.Gone > at+restTime)
		return at > o.First+roundTime && (stayed || o.Came < at && at < o.Last)
	})
}
