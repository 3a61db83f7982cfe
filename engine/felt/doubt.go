package felt

import (
	"math/bits"
	"slices"
	"time"

	"cardroom/engine/cards"
)

// Doubt is something at a seat that the reads leave open.
type Doubt struct {
	Kind  DoubtKind `json:"kind"`
	Seat  int       `json:"seat"`
	Level Level     `json:"level,omitempty"`
	Old   int       `json:"old,omitempty"` // cards of its last hand that a short seat may have been dealt again
}

// DoubtKind says why a seat is in doubt.
type DoubtKind string

// The kinds of doubt.
const (
	MissingCard  DoubtKind = "missing_card"   // the dealing is over, and the seat lacks a card
	ExtraCard    DoubtKind = "extra_card"     // the seat read a card that has no place
	TooManyCards DoubtKind = "too_many_cards" // several seats did: it may be another game
	WrongCard    DoubtKind = "wrong_card"     // the game's deck has no such card. At seat 0, it is on a board
	SharedCard   DoubtKind = "shared_card"    // a card fits another seat as well as this one
	StrayHand    DoubtKind = "stray_hand"     // the hand is in, but came after the flop
	OldPair      DoubtKind = "old_pair"       // the seat is out, but has read its last hand again
	StrayCard    DoubtKind = "stray_card"     // a card of the hand may be no part of this deal
	BrushedMuck  DoubtKind = "brushed_muck"   // the muck read the hand too soon to tell a fold from a card in flight
	Landing      DoubtKind = "landing"        // a read that is still on its way could change the hand
)

// Level says who has to care about a doubt.
type Level uint8

// The levels.
const (
	Serious Level = iota // the deal may well be wrong, and every screen says so
	Slight               // it is probably right, but no chips may go on it until the dealer has checked
	Passing              // the next few seconds or the next repeat will probably settle it, so nobody is told
)

func (e *explanation) doubts(deal Deal) (doubts []Doubt) {
	extras, crowded := e.options.where(e.isExtra), uint16(0)
	for _, o := range extras {
		if (e.Played == 0 || o.First < e.Played) && o.First-e.dealingEnd < 2*drawTime {
			crowded |= o.Place.bit()
		}
	}
	if cards.SetOf(Cards(slices.Concat(deal.Board, deal.Second))...)&e.Rules.Stripped != 0 {
		doubts = append(doubts, Doubt{Kind: WrongCard})
	}
	for seat := 1; seat <= MaxSeats; seat++ {
		kind, level := e.doubtAt(deal, deal.Hand(seat), extras.where(func(o *option) bool { return o.Place.Seat == seat }))
		if n := bits.OnesCount16(crowded); kind == ExtraCard && n >= 2 {
			if kind = TooManyCards; n > 2 || len(e.board) >= flopSize {
				level = Serious
			}
		}
		if kind != "" && kind != WrongCard && level == Serious && e.mayBeShuffledOver(seat) {
			level = Passing
		}
		if kind != "" {
			doubts = append(doubts, Doubt{Kind: kind, Seat: seat, Level: level})
		} else if old := e.oldCardsAt(seat); old > 0 {
			doubts = append(doubts, Doubt{Kind: Landing, Seat: seat, Level: Passing, Old: old})
		}
	}
	return doubts
}

// mayBeShuffledOver reports whether a card has only just come to a seat, at a table where it could be part of a shuffle.
func (e *explanation) mayBeShuffledOver(seat int) bool {
	came := e.atSeats.where(func(o *option) bool { return o.Place.Seat == seat })
	return e.Habits.Shuffles && e.Closed == 0 && len(came) > 0 && !e.elapsed(came.last().First, roundTime)
}

// oldCardsAt counts the old cards that have come to a seat in the dealing, and
// will be its own if the rest of a hand follows.
func (e *explanation) oldCardsAt(seat int) int {
	if !e.timed() || e.Began == 0 || e.Played != 0 {
		return 0
	}
	return min(e.Rules.HoleCards()-1-len(e.seats[seat]), count(e.atSeats, func(o *option) bool {
		return o.Place.Seat == seat && o.Old && o.groupSize == 1 && o.First > e.Began-pause &&
			!e.taken.Has(o.Card) && e.Stays.stillThere(o.stay) && !e.elapsed(o.First, drawTime)
	}))
}

func (e *explanation) doubtAt(deal Deal, h Hand, extras options) (DoubtKind, Level) {
	held, place := e.seats[h.Seat], seatAt(h.Seat)
	has := func(is func(*option) bool) bool {
		return held.any(func(o *option) bool { return o.Ruling != entered && is(o) })
	}
	lead, contested := e.margins[h.Seat]
	switch contested = contested && !deal.Dealing(); {
	case h.Set()&e.Rules.Stripped != 0:
		return WrongCard, Serious
	case len(held) == 0 && e.oldHandAt(place):
		return OldPair, Serious
	case len(held) > 0 && !h.Complete() && e.overdue(held.last()):
		return MissingCard, Serious
	case !h.Complete():
	case len(extras) > 0:
		// Given time, its owner may draw it in, or it may prove to be the next deal's.
		slow := e.timed() && e.Over == 0 || e.Began == 0 && extras[0].First-held[0].First >= pause
		return ExtraCard, e.seriousAfter(slow, max(extras[0].First, e.dealingEnd), drawTime)
	case contested && lead <= seriousMargin, has(e.liesOnTwoSeats):
		return SharedCard, Serious
	case len(e.board) >= flopSize && e.dealingEnd < e.board[0].First && held[0].First > e.board[flopSize-1].First &&
		!h.Folded && !e.expects(place) && deal.completeHands() > 2 && has(func(o *option) bool { return !o.Old }):
		return StrayHand, e.seriousAfter(e.timed(), held[0].First, 2*drawTime)
	case contested && lead <= slightMargin, has(e.missedElsewhere), e.restsAway(place):
		return SharedCard, Slight
	case has(func(o *option) bool { return o.unproven && (h.Folded || !e.awaitsRepeat(o)) }):
		return StrayCard, Slight
	case has(func(o *option) bool { return o.unproven }):
		return StrayCard, Passing
	case has(e.unsettled):
		return Landing, Passing
	case e.unsureFolds&place.bit() != 0:
		return BrushedMuck, Slight
	}
	return "", 0
}

// seriousAfter returns the level of a doubt that may have to wait before it is raised.
func (e *explanation) seriousAfter(waits bool, since moment, wait time.Duration) Level {
	if waits && !e.elapsed(since, wait) {
		return Passing
	}
	return Serious
}

// awaitsRepeat reports whether an early card's reader has yet to repeat it, which would prove it.
func (e *explanation) awaitsRepeat(o *option) bool {
	return o.maybeEarly && e.Habits.Period > 0 && e.Closed == 0 && e.Stays.stillThere(o.stay) && !e.elapsed(o.Last, e.Habits.Period+Lag)
}

// isExtra reports whether a card came with the hand, has no place, and is not known to have gone.
func (e *explanation) isExtra(o *option) bool {
	if e.taken.Has(o.Card) || o.maybeEarly || o.Old || o.onlyIfWhole || o.Claim != unclaimed || o.onlyCrossed() || e.Over != 0 && o.First > e.Over {
		return false
	}
	onBoard := slices.ContainsFunc(slices.Concat(e.board, e.second), func(s *stay) bool { return s.Card == o.Card })
	return !onBoard && !e.silent(o.stay) && (e.Played == 0 || o.First < e.Played || e.Stays.stillThere(o.stay))
}

// overdue reports whether a seat that lacks a card should have read it by now.
func (e *explanation) overdue(last *option) bool {
	switch {
	case e.Played != 0 && !e.timed(), e.Closed != 0 && e.Began != 0:
		return true
	case e.Began == 0:
		return e.Played != 0
	case len(e.board) >= flopSize || e.Over != 0:
		return last.First < e.Played || e.elapsed(last.First, drawTime)
	case e.Habits.Period > 0 && !e.Habits.removes(last.Place): // a reader holds back a card that it read in the shuffle
		return e.elapsed(max(e.Began, last.First-drawTime), e.Habits.Period+Lag)
	}
	return e.Played != 0 && e.elapsed(last.First, roundTime) || e.elapsed(e.latestHoleCard, 2*drawTime)
}

// missedElsewhere reports whether a hole card may lie at another seat that read it.
// That seat's hand is only whole with a card from before the dealing, or has one that
// was put down with this card, or has one in dispute while its reader holds this back.
func (e *explanation) missedElsewhere(home *option) bool {
	return e.atSeats.any(func(o *option) bool {
		if o.Card != home.Card || o == home || o.Gone != 0 {
			return false
		}
		heldBack := !o.Old && o.First < e.Began && home.Last-o.First < e.Habits.Period+Lag && !home.Rested
		return e.seats[o.Place.Seat].any(func(mate *option) bool {
			filler := (mate.maybeEarly || mate.onlyIfWhole) && o.Claim < settled && home.Last-o.Last < restTime && slices.Contains(e.options, o)
			return filler || o.Last > home.Last+Lag && (o.Came-mate.First).Abs() < together || heldBack && e.readElsewhere(mate)
		})
	})
}

func (e *explanation) readElsewhere(home *option) bool {
	return e.options.any(func(o *option) bool { return o.Card == home.Card && o != home })
}

// liesOnTwoSeats reports whether a hole card keeps being reported by another seat too.
func (e *explanation) liesOnTwoSeats(home *option) bool {
	return e.Stays.any(func(s *stay) bool {
		if s.Card != home.Card || s == home.stay || !s.atSeat() || !e.belongs(s) || s.Gone != 0 || e.silent(s) {
			return false
		}
		return s.Visits > 2 && home.Visits > 2 || home.Gone == 0 && e.timed() && e.Habits.removes(s.Place) && e.elapsed(s.Came, drawTime)
	})
}

// restsAway reports whether a hole card has come to rest at a seat that does not hold it, and this is one of the two seats.
func (e *explanation) restsAway(seat Place) bool {
	return e.Stays.any(func(s *stay) bool {
		if !s.Rested || s.Claim != final || !s.atSeat() || s.Gone != 0 || s.Ruling != noRuling {
			return false
		}
		return e.homes.any(func(home *option) bool {
			return home.Card == s.Card && home.Deck == s.Deck && home.Last < s.Came && home.Ruling != entered && (seat == s.Place || seat == home.Place) && e.Stays.stillThere(s)
		})
	})
}

// unsettled reports whether a card could yet be displaced by one that is on its way.
func (e *explanation) unsettled(home *option) bool {
	if e.Habits.Shuffles && (home.maybeEarly || home.onlyCrossed() && e.Stays.next(home.stay) == nil) {
		return !e.elapsed(e.latestHoleCard, drawTime)
	}
	disputed := e.options.any(func(o *option) bool {
		return (o.Card == home.Card || o.Place == home.Place) && !slices.Contains(e.seats[home.Place.Seat], o)
	})
	return (home.Old || home.maybeEarly || disputed) && len(e.board) == 0 && !e.elapsed(e.dealingEnd, e.patience())
}

// oldHandAt reports whether an empty seat has read its whole last hand since the
// deal began, at a table whose readers send whole hands.
func (e *explanation) oldHandAt(place Place) bool {
	again := count(e.atSeats, func(o *option) bool {
		return o.Place == place && o.Old && (o.First > e.Began || o.Visits > 0 && !e.timed()) && e.Stays.stillThere(o.stay) && e.Previous.holder(o.Card).Seat == place.Seat
	})
	return e.Began != 0 && again == e.Rules.HoleCards() && !e.dealtInRounds()
}
