package felt

import (
	"cmp"
	"slices"
	"time"

	"cardroom/engine/cards"
)

// A wash is a shuffle with the cards spread over the table. It shows as a run of reads
// that no deal could make: one place gets far too many cards, or the seats and the middle get them by turns.
const (
	washSize     = 8 // cards at one place
	washSwitches = 5 // between a seat and the middle
	// washTail is how long after a wash's last read the next can still be part of it.
	washTail = Lag + 300*time.Millisecond
)

// run is the cards that have come with no pause, up to now.
type run struct {
	start, end moment
	loose      int // those in the middle that no seat has read
	switches   int
	returns    int  // from the middle to a seat, counting the cards that cross
	looseFirst bool // a loose card came first
	most       int  // at one place
	dealing    bool // whole hands came to the seats, with no loose card among them
}

// mixed reports whether cards came to the seats and the middle by turns, and made no hands.
func (r run) mixed() bool { return r.loose >= 2 && r.switches >= 2 && !r.dealing }

func (e *explanation) latestRun() (r run) {
	var seated cards.Set
	arrivals := e.Stays.where(func(s *stay) bool { return s.Came > max(e.From, e.Shuffled) })
	slices.SortFunc(arrivals, func(a, b *stay) int { return cmp.Compare(b.Came, a.Came) })
	for i, s := range arrivals {
		if r.end = max(r.end, s.Came); i > 0 && r.start-s.Came >= pause {
			arrivals = arrivals[:i]
			break
		}
		if r.start = s.Came; s.atSeat() {
			seated |= cards.SetOf(s.Card)
		}
	}
	var total [MaxSeats + 2]int
	var landed, stretch Counts // in all, and since the last card in the middle
	var previous *stay
	for i, s := range slices.Backward(arrivals) {
		if i > 0 && !s.atSeat() && arrivals[i-1].atSeat() && arrivals[i-1].Visits == 1 {
			r.returns++
		}
		// The last hand's cards are gathered over the middle, and dealt cards cross it.
		home, placed := e.Deal.Find(s.Card)
		gathered := placed && !e.isHome(s) || (s.First < e.Began || s.Place.Role == Muck) && e.wasInLastDeal(s)
		lastHome, _ := e.Previous.Find(s.Card) // where it may be flickering
		if s.First < r.start || lastHome == s.Place && e.wasInLastDeal(s) || s.Claim == final || s.Place.Second || home.Second && e.isHome(s) || !s.atSeat() && (seated.Has(s.Card) || gathered) {
			continue
		}
		if previous != nil && previous.Deck == s.Deck && previous.atSeat() != s.atSeat() {
			r.switches++
		}
		previous = s
		if total[s.Place.index()]++; !s.atSeat() {
			r.loose, r.looseFirst = r.loose+1, r.looseFirst || slices.Max(total[1:MaxSeats+1]) == 0
			r.dealing, stretch = r.dealing || e.wholeHands(stretch), Counts{}
		} else if e.Stays.next(s) == nil || e.isHome(s) {
			stretch[s.Place.Seat]++
			landed[s.Place.Seat]++
		}
	}
	r.dealing = r.dealing || e.wholeHands(stretch) || r.loose <= 2 && e.wholeHands(landed)
	r.most = slices.Max(total[:])
	return r
}

// wholeHands reports whether the seats got whole hands. Among many, one may be short.
func (e *explanation) wholeHands(counts Counts) bool {
	whole := count(counts[:], func(n int) bool { return n >= e.Rules.HoleCards() })
	short := count(counts[:], func(n int) bool { return n > 0 }) - whole
	return whole >= 2+2*short
}

// detectShuffle closes the hand if a card that has just arrived is part of a wash.
func (f *Follower) detectShuffle(place Place) {
	r := &f.Current
	run := (&explanation{dealReads: r, tableState: &f.tableState}).latestRun()
	if goesOn := f.Now-r.Shuffled <= washTail && place.Role != Player || run.start-r.Shuffled <= washTail && run.mixed(); goesOn && r.Shuffled != 0 {
		f.markShuffle(r.Shuffled, f.Now)
		return
	}
	// A script's whole hand is one run too, but the dealing is in it.
	washed := run.returns >= washSwitches+1 || run.most >= washSize || run.loose >= washSize+2 || run.switches >= washSwitches && run.loose >= washSize/2
	plainly := run.switches >= washSize || run.returns >= washSize-1 || f.Habits.Shuffles && run.loose >= washSize+2
	if washed && f.Now-run.start >= time.Second && (!run.dealing || plainly) {
		f.markShuffle(run.start, f.Now)
	}
}

// markShuffle treats every read between two moments as part of a shuffle.
func (f *Follower) markShuffle(since, until moment) {
	r := &f.Current
	f.Habits.Shuffles, r.Shuffled, r.Closed = true, until, cmp.Or(r.Closed, since)
	dealt := f.explain(r).wasDeal()
	r.Stays = slices.DeleteFunc(slices.Clone(r.Stays), func(s stay) bool { return s.First >= r.Closed && s.Ruling == noRuling })
	if !dealt {
		*r = dealReads{Rules: r.Rules, From: until, Shuffled: until, Previous: r.Previous, PreviousDeck: r.PreviousDeck, Tapped: r.Tapped}
	}
}

// smallWash returns the latest run if it may be a wash that is too small to be sure
// of. No deal starts with it, and if it ends as a mixed run, it was one.
func (e *explanation) smallWash() (run, bool) {
	if e.Over == 0 && (e.Betting.Open || e.Played != 0 && e.Played-e.Began > drawTime) {
		return run{}, false
	}
	r := e.latestRun()
	odd := r.mixed() || e.Habits.Shuffles && r.looseFirst && r.switches > 0
	return r, odd && r.end-r.start >= 2*PitchTime && (e.Over != 0 || e.Began == 0 || e.Began >= r.start)
}

// isRiffle reports whether one seat alone has read far more than a hand, or the
// board alone has read cards two by two, which no flop does.
func (e *explanation) isRiffle(seated options) bool {
	if len(seated) == 0 {
		b := e.Stays.where(func(s *stay) bool { return s.Place.Role == Board && !s.Old && e.belongs(s) })
		return len(b) > flopSize && b[1].First-b[0].First < together && b[2].First-b[1].First >= pause && b[3].First-b[2].First < together
	}
	return count(seated, func(o *option) bool { return !o.inLastDeal }) >= e.Rules.HoleCards()+2 && seated.last().First-seated[0].First >= time.Second &&
		!seated.any(func(o *option) bool { return o.Place != seated[0].Place })
}
