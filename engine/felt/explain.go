package felt

import (
	"cmp"
	"slices"
	"time"

	"cardroom/engine/cards"
)

// The third layer: within a deal, cards get places.

// explanation is one attempt to explain a deal's stays.
type explanation struct {
	*dealReads
	*tableState

	atSeats options               // the stays at seats
	options options               // those of them that could be a hole card's home: the seat that holds it
	homes   options               // the options that were chosen
	seats   [MaxSeats + 1]options // the homes, by seat
	taken   cards.Set             // the cards of the homes
	// margins holds, by seat, how much better the chosen placing is than the best that gives the seat other cards.
	margins       map[int]int
	board, second []*stay

	dealingEnd     moment // when the dealing ended
	latestHoleCard moment // when a hole card last came
	lastProgress   moment // the latest card, fold or bet of the hand. No card of the next deal came before it

	humanPace   bool   // the cards came no faster than a person deals
	riffled     bool   // the deck is being riffled over one place
	unsureFolds uint16 // a bit for each seat whose fold may be a late read of a card in flight
}

// explain gives a deal's cards their places.
func (f *Follower) explain(r *dealReads) (e *explanation) {
	// Which stays count depends on when the hand was over, and that on the stays.
	for range 3 {
		played, over := r.Played, r.Over
		e = &explanation{dealReads: r, tableState: &f.tableState}
		e.chooseDeck()
		e.collectSeatStays()
		e.findStart()
		e.weigh()
		deal := Deal{Hands: e.fillSeats(), Tabled: r.Tabled}
		e.dealingEnd = e.dealingEnded()
		folds := e.folds(deal.Hands)
		decided := e.decided(folds)
		deal.Board, deal.Second = e.layBoards(decided)
		e.noteTimes(e.markFolds(deal.Hands, folds), decided)
		deal.Doubts = e.doubts(deal)
		if r.Deal = deal; r.Played == played && r.Over == over {
			break
		}
	}
	r.Started = e.isDeal()
	return e
}

// elapsed reports whether some time has passed since a moment. If not, it has the
// follower look again when it has.
func (e *explanation) elapsed(since moment, wait time.Duration) bool {
	passed := e.Now >= since+wait || wait == 0
	if !passed {
		e.Due = earliest(e.Due, since+wait)
	}
	return passed
}

// timed reports whether the pauses between reads mean anything at this table.
// They do not when a script sends them, and then only their order counts.
func (e *explanation) timed() bool { return e.humanPace || e.Habits.Shuffles || e.Habits.Period > 0 }

// patience is how long after the dealing a read of it may still arrive.
func (e *explanation) patience() time.Duration {
	if e.humanPace {
		return Lag
	}
	return e.Patience
}

// belongs reports whether a stay is evidence of this deal.
func (e *explanation) belongs(s *stay) bool {
	return s.Ruling == entered || s.Ruling == noRuling && s.First != 0 && s.Deck == e.Deck && (e.Closed == 0 || s.First < e.Closed)
}

// dealingEnded returns when the last hand was completed before a long pause, before
// play, and before any card that no seat had room for.
func (e *explanation) dealingEnded() (end moment) {
	var times []moment
	for _, held := range e.seats {
		if len(held) == e.Rules.HoleCards() {
			// A card that took an old one's place in a script's hand may be the next deal's first.
			displaced := !e.timed() && e.Played == 0 && held.last() == e.homes.last() && len(e.homes) >= 2*len(held) &&
				e.options.any(func(o *option) bool {
					return o.Old && o.Place == held[0].Place && o.groupSize == 1 && !e.taken.Has(o.Card)
				})
			if displaced {
				held = held[:len(held)-1]
			}
			times = append(times, held.last().First)
		}
	}
	slices.Sort(times)
	for i, t := range times {
		if i >= 2 && (t-end > drawTime || e.Played != 0 && t > e.Played || e.surplusBetween(end, t)) {
			break
		}
		end = t
	}
	return end
}

// surplusBetween reports whether a card that has no place came to a seat between two moments.
func (e *explanation) surplusBetween(from, to moment) bool {
	return e.Stays.any(func(s *stay) bool {
		return from < s.First && s.First < to && s.atSeat() && !s.Old && s.Ruling == noRuling && s.Deck == e.Deck && !e.taken.Has(s.Card) && e.Stays.stillThere(s)
	})
}

// noteTimes notes when play began, when the hand last moved on, and when it was over.
func (e *explanation) noteTimes(folds []fold, decided moment) {
	twoHands := len(e.homes) >= 2*e.Rules.HoleCards()
	if e.Played, e.Over = e.Bet, e.Closed; e.Began == 0 && len(e.Done) == 0 && !e.Betting.Open && (!e.Tapped || !twoHands) {
		return
	}
	if twoHands {
		e.lastProgress = e.dealingEnd
	}
	for _, o := range e.options { // a person who deals on with no pause is dealing too many cards
		if e.humanPace && e.lastProgress != 0 && o.First > e.lastProgress && o.First-e.lastProgress < restTime && (len(folds) == 0 || o.First < folds[0].at) {
			e.lastProgress = o.First
		}
	}
	if n := len(e.board); n >= flopSize {
		e.Played, e.lastProgress = earliest(e.Played, e.board[flopSize-1].First), max(e.lastProgress, e.board[n-1].First)
	}
	if n := len(e.second); n > 0 && e.Played != 0 {
		e.lastProgress = max(e.lastProgress, e.second[n-1].First)
	}
	e.lastProgress = max(e.lastProgress, e.Bet, e.Shuffled)
	previous := e.lastProgress
	for _, f := range folds {
		// The next deal's cards cross the muck too.
		if !e.surplusBetween(max(previous, f.at-drawTime), f.at) {
			e.lastProgress = max(e.lastProgress, f.at)
		}
		e.Played, previous = earliest(e.Played, f.at), f.at
	}
	e.Over = earliest(decided, e.river(), e.Closed, e.tableCleared())
}

// earliest returns the first of the moments that are not zero.
func earliest(moments ...moment) (first moment) {
	for _, m := range moments {
		if m != 0 {
			first = min(cmp.Or(first, m), m)
		}
	}
	return first
}
