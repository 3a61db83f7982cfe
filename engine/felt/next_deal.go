package felt

import "cmp"

// nextDeal is the deal that the latest stays would make, if the one in play were over.
type nextDeal struct {
	*explanation
	old *explanation
}

// findNextDeal explains the stays since the hand last moved on as a deal of their own.
func (f *Follower) findNextDeal(e *explanation) *nextDeal {
	isNew := func(s *stay) bool {
		return s.atSeat() && s.Came > e.lastProgress && s.Ruling == noRuling && (s.First > e.lastProgress || !e.isHome(s))
	}
	if !e.Started || e.lastProgress <= e.From || !e.Stays.any(isNew) {
		return nil
	}
	return &nextDeal{f.explain(e.following(e.lastProgress, f.Next)), e}
}

// weight says how strongly a card suggests a new deal: 2 if the old one cannot
// account for it, 1 if it may be from a hand that is sliding about, or else 0.
func (n *nextDeal) weight(o *option, inWholeHand bool) int {
	home, held := n.old.Deal.Find(o.Card)
	over := n.old.Over != 0
	switch held = held && o.Deck == n.old.Deck && !n.washed(); {
	case o.Old, o.maybeEarly && (o.onlyIfWhole || !over), !inWholeHand && (o.unproven || !n.Stays.stillThere(o.stay)):
		return 0
	case !held:
		return 2
	case home == o.Place && len(n.old.Deal.Board) < flopSize && (!over || o.First-n.old.Over < drawTime):
		return 0 // the seat may only have been late
	case home != o.Place && (o.onlyCrossed() || n.Stays.next(o.stay) != nil):
		return 0
	case home != o.Place && !over && n.old.Played != 0 && n.old.timed() && o.groupSize >= n.Rules.HoleCards():
		return 0 // a whole hand that is in play has slid over
	case home != o.Place && !n.old.Deal.Hand(home.Seat).Folded && (!over || !inWholeHand):
		return 1
	}
	return 2
}

// evidence adds up the weights of all the cards and of those in whole hands, and
// counts the seats that have any weight and the whole hands.
func (n *nextDeal) evidence() (all, seats, inHands, hands int) {
	for seat, held := range n.seats {
		weight, whole := 0, len(held) == n.Rules.HoleCards()
		for _, o := range held {
			weight += n.weight(o, whole)
		}
		all, seats = all+weight, seats+min(weight, 1)
		if whole && n.Deal.Doubt(seat).Kind != TooManyCards {
			inHands, hands = inHands+weight, hands+1
		}
	}
	return all, seats, inHands, hands
}

// shouldShow reports whether the screens should say that the next deal has begun.
func (n *nextDeal) shouldShow() bool {
	if len(n.homes) == 0 || n.Began == 0 && n.Habits.Shuffles || n.elapsed(n.latestHoleCard, drawTime) {
		return false
	}
	weight, seats, _, _ := n.evidence()
	return n.old.Over != 0 || n.old.Played != 0 && seats >= 2 && weight >= 3
}

// takesOver reports whether the next deal is plainly one: two seats have whole
// hands, or the last hand is over and two seats have new cards of its deck.
func (n *nextDeal) takesOver() bool {
	weight, seats, inHands, hands := n.evidence()
	return n.Began != 0 && (hands >= 2 && inHands >= 3 || n.old.Over != 0 && n.Deck == n.old.Deck && seats >= 2 && weight >= 4)
}

// takeOver makes the next deal the one in play, and returns the old one.
func (f *Follower) takeOver(next *nextDeal) *Follower {
	old := *f
	old.Current.Closed = cmp.Or(old.Current.Closed, next.Began, next.latestHoleCard)
	old.reconsider()
	old.Current.Started = old.explain(&old.Current).wasDeal()
	f.Current = *next.dealReads
	f.reconsider()
	return &old
}

// wasDeal reports whether a deal that has come to its end ever was one. With no
// play in it, at a table whose readers would have told, its cards must have rested.
func (e *explanation) wasDeal() bool {
	if !e.Started || e.Played != 0 || len(e.Done) > 0 || e.Betting.Open && e.Began != 0 || !e.Habits.Shuffles && e.Habits.Period == 0 {
		return e.Started
	}
	orderly := e.Habits.Removals == 0 && e.humanPace && !e.Deal.Dealing() && len(e.Deal.Warnings()) == 0
	return e.Began != 0 && (orderly || e.homes.any(func(o *option) bool { return e.rests(o.stay) }))
}
