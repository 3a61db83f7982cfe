package felt

import (
	"cmp"
	"slices"
	"time"
)

const (
	// sweepTime is how closely the hands of a showdown follow one another into the muck.
	sweepTime = 1450 * time.Millisecond
	// potTime is the least that it takes to push a pot, after a fold on the river.
	potTime = 4 * time.Second
)

// fold is a hand's arrival in the muck.
type fold struct {
	seat   int
	at     moment
	byHand bool // the dealer entered it
}

// folds returns the hands that have reached the muck, in order.
func (e *explanation) folds(hands []Hand) (folds []fold) {
	for _, h := range hands {
		if f := e.foldOf(h.Seat); f.at != 0 {
			folds = append(folds, f)
		}
	}
	slices.SortFunc(folds, func(a, b fold) int { return cmp.Compare(a.at, b.at) })
	return folds
}

// foldOf returns when a seat's hand was thrown in. One card of it is enough, unless
// it may only have crossed the muck on its way to the seat, and been reported late.
func (e *explanation) foldOf(seat int) fold {
	f, held := fold{seat: seat}, e.seats[seat]
	whole := held.last().First
	liftedBy := func(at moment) bool { return held.any(func(o *option) bool { return o.Gone != 0 && o.Gone < at }) }
	var hasty []*stay
	crossed := 0
	for _, o := range held {
		switch m := e.Stays.find(e.Deck, o.Card, Place{Role: Muck}); {
		case m == nil || !e.belongs(m):
		case m.Ruling == entered:
			return fold{seat, m.First, true}
		case m.Last < o.First, o.First < e.Began && m.Last < o.Came && o.Came-m.Last < Lag:
		case e.timed() && o.Last > m.Last+Lag && m.Last < e.dealingEnd+roundTime && !m.Rested: // it is at its seat after all
		case m.Last < whole && (!e.humanPace || m.Last-o.First < Lag):
			crossed++
		case o.First == whole && m.onlyCrossed() && m.Gone-o.First < Lag && !liftedBy(m.Gone):
		case e.tooSoon(m, o), e.mayNotBeDealtHere(m, o):
			hasty = append(hasty, m)
		default:
			f.at = earliest(f.at, max(m.First, whole))
		}
	}
	if f.at != 0 || hasty == nil {
		return f
	}
	// Two cards are a fold however soon, unless the dealer went on round the table as if nothing had happened.
	dealtOn := e.patience() > 0 && e.dealtInRounds() && !liftedBy(e.Now+1) && !slices.ContainsFunc(hasty, func(m *stay) bool { return m.Last > e.latestHoleCard })
	if len(hasty)+crossed > 1 && !dealtOn || slices.ContainsFunc(hasty, func(m *stay) bool { return m.Rested }) {
		f.at = max(hasty[0].First, whole)
	} else {
		e.unsureFolds |= seatAt(seat).bit()
	}
	return f
}

// tooSoon reports whether a card reached the muck before anyone could have looked at it.
func (e *explanation) tooSoon(m *stay, home *option) bool {
	if e.Bet != 0 && m.Last > e.Bet || len(e.Deal.Board) >= flopSize && m.Last > e.arrival(e.Deal.Board[0].Card) {
		return false
	}
	if !e.Betting.Open && e.Habits == (habits{}) && m.First > e.latestHoleCard {
		return false // it may be a slow script's fold, and no reader here would ever say otherwise
	}
	amidDealing := !e.humanPace && m.Last-home.First < Lag && e.dealtInRounds() && e.amidAnotherHand(m)
	return amidDealing || m.Last-home.First < e.patience() || e.timed() && home.First < e.Began && m.Last < e.dealingEnd+Lag
}

// mayNotBeDealtHere reports whether a card in the muck says little of the seat that holds it: it
// went there before any other seat had a card, or another seat read it later in the dealing.
// That matters only with betting, where a wrong fold costs far more than a missed one.
func (e *explanation) mayNotBeDealtHere(m *stay, home *option) bool {
	if e.Betting.Seats == 0 || home.Ruling == entered || !e.timed() {
		return false
	}
	dealtBefore := e.homes.any(func(o *option) bool { return o.Place != home.Place && o.First < m.Last })
	rival := e.Stays.any(func(s *stay) bool {
		return s.Card == home.Card && s != home.stay && s.atSeat() && e.belongs(s) && s.Gone == 0 && s.Claim < final &&
			s.First > home.First+Lag && m.First > s.First+restTime
	})
	return rival || !dealtBefore
}

// dealtInRounds reports whether the seats got their cards one at a time, and not as whole hands.
func (e *explanation) dealtInRounds() bool {
	return e.homes.any(func(o *option) bool { return !o.Old && e.amidAnotherHand(o.stay) })
}

// amidAnotherHand reports whether a card came between the first and the last card of a hand at another place.
func (e *explanation) amidAnotherHand(s *stay) bool {
	return slices.ContainsFunc(e.seats[:], func(held options) bool {
		return len(held) > 1 && held[0].Place != s.Place && held[0].First < s.First && s.First < held.last().First
	})
}

// decided returns when the last opponent folded. It is zero at a table with betting, which knows that itself.
func (e *explanation) decided(folds []fold) moment {
	n := count(e.homes, func(o *option) bool { return o == e.seats[o.Place.Seat][0] && (!o.late || !o.unproven) })
	if n < 2 || len(folds) < n-1 || e.Betting.Open {
		return 0
	}
	return folds[n-2].at
}

// markFolds marks the hands that have folded, and returns their folds. The last hand
// in does not fold, and nor do the hands of a showdown that is swept away.
func (e *explanation) markFolds(hands []Hand, folds []fold) []fold {
	river, end := e.river(), earliest(e.tableCleared(), e.Closed)
	afterRiver := func(f fold) bool { return river != 0 && f.at > river && !f.byHand }
	folds = slices.DeleteFunc(folds, func(f fold) bool { return afterRiver(f) && e.Tabled.Has(e.seats[f.seat][0].Card) })
	if n := len(folds); n > 0 && n == len(hands) {
		folds, end = folds[:n-1], earliest(end, folds[n-1].at)
	} else if n > 0 && n == len(hands)-1 {
		// The last hand may be drawn in across the board instead.
		for _, o := range e.homes.where(func(o *option) bool {
			return !slices.ContainsFunc(folds, func(f fold) bool { return f.seat == o.Place.Seat })
		}) {
			if s := e.Stays.find(e.Deck, o.Card, Place{Role: Board}); s != nil && s.First > folds[n-1].at {
				end = earliest(end, s.First)
			}
		}
	}
	inShowdown := func(f fold, within time.Duration) bool { return afterRiver(f) && end != 0 && end-f.at < within }
	for n := len(folds); n > 0 && inShowdown(folds[n-1], sweepTime); n-- {
		folds, end = folds[:n-1], min(end, folds[n-1].at)
	}
	for _, f := range slices.Backward(folds) {
		h := &hands[slices.IndexFunc(hands, func(h Hand) bool { return h.Seat == f.seat })]
		h.Folded = h.Complete()
		if h.Swept = h.Folded && inShowdown(f, potTime); h.Swept {
			end = f.at
		}
	}
	return folds
}
