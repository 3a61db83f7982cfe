package felt

import "slices"

// The second layer: where one deal ends and the next begins, and what lies between.

// Phase is what the table is doing. The zero Phase is an idle table.
type Phase string

// The phases.
const (
	Shuffling Phase = "shuffling"
	Dealing   Phase = "dealing"
	Playing   Phase = "playing"
	Gathering Phase = "gathering" // the hand is decided or at its river
)

// reconsider explains the stays afresh, and works out the phase. It returns the
// next deal if there is any sign of one.
func (f *Follower) reconsider() *nextDeal {
	f.Due, f.Coming = 0, Counts{}
	r, started := &f.Current, f.Current.Started
	e := f.explain(r)
	f.Stirring = f.Habits.Shuffles && e.stillArriving()
	switch run, washing := e.smallWash(); {
	case washing && !e.elapsed(run.end, washTail):
		f.Phase, f.Stirring, r.Started = Shuffling, true, r.Started && started
		if e.Began == 0 || e.Began >= run.start {
			r.Deal.Doubts = nil
		}
		return nil
	case washing && run.mixed() && f.Habits.Removals == 0: // or else the readers have said which cards stayed
		f.markShuffle(run.start, run.end)
		return f.reconsider()
	}
	next := f.findNextDeal(e)
	riffled := e.riffled || next != nil && next.riffled
	f.Habits.Shuffles = f.Habits.Shuffles || riffled
	if next != nil && next.shouldShow() {
		if f.Coming = next.Deal.Counts(); next.Began != 0 && r.Closed == 0 {
			without := *r // so that the next deal's cards raise no doubt in this one
			without.Closed = next.Began
			r.Deal = f.explain(&without).Deal
		}
	} else if !r.Started && e.dealing() {
		f.Coming = r.Deal.Counts()
	}
	switch {
	case f.Coming != Counts{} || r.Started && r.Over == 0 && e.dealing() && (f.Phase != Playing || !e.drawingIn()):
		f.Phase = Dealing
	case riffled || r.Shuffled != 0 && (r.Closed != 0 || !r.Started) && !e.elapsed(r.Shuffled, drawTime):
		f.Phase = Shuffling
	case !r.Started:
		f.Phase = ""
	case r.Over != 0:
		f.Phase = Gathering
	default:
		f.Phase = Playing
	}
	return next
}

// dealing reports whether cards are still on their way to the seats.
func (e *explanation) dealing() bool {
	if !e.Started {
		return len(e.Deal.Hands) > 0 && !e.Habits.Shuffles && !e.elapsed(e.latestHoleCard, drawTime)
	}
	counts := e.Deal.Counts()
	short := slices.ContainsFunc(counts[:], func(n int) bool { return 0 < n && n < e.Rules.HoleCards() })
	return len(e.Deal.Warnings()) == 0 && (short || e.Played == 0 && len(e.Deal.Hands) < 2)
}

// drawingIn reports whether a player may be halfway through pulling a hand onto the antenna.
func (e *explanation) drawingIn() bool {
	return e.timed() && len(e.atSeats) > 0 && !e.elapsed(e.atSeats.last().First, pause)
}

// stillArriving reports whether cards are still arriving as the betting opens, or after the river.
func (e *explanation) stillArriving() bool {
	if !e.Betting.Open {
		return e.Betting.Seats != 0 && !e.elapsed(e.latestRun().end, pause/2)
	}
	return len(e.board) == BoardSize && e.Stays.any(func(s *stay) bool {
		return !s.atSeat() && s.Ruling == noRuling && s.Visits == 1 && !e.elapsed(s.Came, sweepTime)
	})
}

// End ends the deal in play. Cards that have just come to the seats are kept for
// the next, and the rest start no new deal while they lie where they are.
func (f Follower) End() Follower {
	e := f.explain(&f.Current)
	f.Current = *f.Current.following(max(e.lastProgress, f.Current.From, f.Now-drawTime), f.Next)
	f.reconsider()
	return f
}

// Clear ends the deal in play, and keeps no card for the next.
func (f Follower) Clear() Follower {
	f.Current = *f.Current.following(f.Now, f.Next)
	f.Current.Tapped = true
	f.reconsider()
	return f
}

// NextDeal reports whether the dealer is on the first cards of a deal that follows
// another, even if no screen shows them yet. If so, next follows that deal, and
// ended is as in [Report].
func (f Follower) NextDeal() (next Follower, ended *Follower, begun bool) {
	rival := f.reconsider()
	shown := f.Coming != Counts{}
	if rival != nil && (shown || f.Over() && rival.homes.any(func(o *option) bool { return rival.Stays.stillThere(o.stay) })) {
		ended = f.takeOver(rival)
	}
	e, r := f.explain(&f.Current), &f.Current
	short := (r.Deal.Dealing() || len(r.Deal.Hands) < 2) && f.Now-e.latestHoleCard < drawTime
	person := e.timed() || len(e.homes) > 1 && e.latestHoleCard-e.homes[0].First >= PitchTime
	dealing := short && (person || !r.Tapped) || e.timed() && !r.Tapped && f.Now-e.latestHoleCard < pause
	r.Started = r.Started || shown
	return f, ended, shown || ended != nil || dealing && !r.Previous.empty() && r.Played == 0 && len(r.Deal.Hands) > 0
}

// Closed reports whether the deal's cards have been shuffled, so that none can be read again.
func (f Follower) Closed() bool { return f.Current.Closed != 0 }
