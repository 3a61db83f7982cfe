package referee

import (
	"slices"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// How many strange cards show that the pack has been gathered up. In mid-hand it is more than all the
// cold players have left. Once play has stopped, it is more than one of them has.
const (
	shuffledInPlay    = 13
	shuffledAfterPlay = pidro.HandSize
)

// maxChoices bounds the scores that a flag offers.
const maxChoices = 3

// over reports whether the players have ended the hand, and have not played since.
func (h *hand) over() bool {
	return h.Ended != 0 && (len(h.Stays) == 0 || h.LastPlay < h.Ended)
}

// reconsider explains the hand afresh, and makes its finding.
func (r *Referee) reconsider() {
	h := &r.Hand
	if r.Due = 0; !h.Open && (h.Finding.Points != nil || !h.over()) {
		return
	}
	j, shown := r.explain()
	stopped := h.over() || j.nearlyOver(&shown) && r.Now-h.LastPlay >= lull
	if h.Open && h.shuffled(&shown, stopped) {
		// What came after the last trick was gathered may tell of the next hand.
		h.Stays = slices.DeleteFunc(slices.Clone(h.Stays), func(s stay) bool { return s.Came > h.LastPlay+stirTime })
		h.Open, h.Ended, stopped = false, r.Now, true
		j, shown = r.explain()
	}
	found := Finding{Points: h.Finding.Points}
	var doubt *Flag
	best := r.memo.explanations()[0].tricks
	switch all := r.memo.explanations(); {
	case h.Overruled:
	case found.Points != nil:
		doubt = j.secondThoughts(all, *found.Points, stopped || j.playedOut(&shown))
	case h.over():
		found.Points, doubt = j.conclude(all, &shown, &best)
	default:
		if points, ok := j.certain(within(all, margin)); ok {
			found.Points = &points
		} else if missing := pidro.PointCards(h.Trump) &^ shown.cards; stopped && missing != 0 {
			doubt = &Flag{Kind: MissingCard, Cards: missing, Ends: true}
		}
	}
	done := found.Points != nil && (stopped || j.playedOut(&shown))
	j.tell(&found, &shown, done || h.over())
	found.Flags = j.flags(&shown, &best, found, done)
	if doubt != nil {
		found.Flags = append(found.Flags, *doubt)
	}
	found.Flags = slices.Concat(slices.DeleteFunc(found.Flags, func(f Flag) bool { return slices.Contains(h.Dismissed, f.ID()) }))
	if h.Finding, h.Open = found, h.Open && !done; !h.Open {
		r.Due = 0
	} else if wake := h.LastPlay + lull; r.Due == 0 && h.LastPlay != 0 && wake > r.Now {
		r.Due = wake
	}
}

// explain returns the cards that all the likely explanations take for plays.
func (r *Referee) explain() (j *judge, shown tricks) {
	j = &judge{scene: r.scene()}
	j.sightings, r.Due = j.scene.sightings()
	r.memo = j.explain(r.memo)
	shown = agreed(within(r.memo.explanations(), margin))
	r.Hand.LastPlay = slices.Max(append(j.times(&shown), 0))
	return j, shown
}

// nearlyOver reports whether a long pause is likelier to be the end of the hand than a player thinking.
func (j *judge) nearlyOver(t *tricks) bool {
	return j.counted || t.len() == maxTricks || j.Rules == pidro.Finnish && j.unaccounted(t).Len() <= maxMissingPoints
}

// playedOut reports whether no card is left to play.
func (j *judge) playedOut(t *tricks) bool {
	if j.Rules == pidro.Finnish && pidro.Trumps(j.Trump)&^t.cards == 0 {
		return true
	}
	const last = maxTricks - 1
	for seat := range pidro.Seats {
		if t.playsIn(last-1, seat) && !t.playsIn(last, seat) {
			return false
		}
	}
	return t.len() == maxTricks
}

// shuffled reports whether so many cards that are not plays have come since the last play that the hand must be over.
func (h *hand) shuffled(shown *tricks, stopped bool) bool {
	strangeSince := func(t time.Duration) int {
		var strange cards.Set
		for i := range h.Stays {
			if s := &h.Stays[i]; s.Came > t && s.Repeats == 0 && s.atSeat() && !shown.cards.Has(s.Card) {
				strange |= 1 << s.Card
			}
		}
		return strange.Len()
	}
	return shown.len() > 2 && strangeSince(h.LastPlay) >= shuffledInPlay ||
		stopped && shown.len() > 1 && strangeSince(max(h.LastPlay+lull, h.Ended)) >= shuffledAfterPlay
}

// conclude counts a hand that is over. If it cannot, or is not sure, it returns a flag.
// It completes best with the cards that it has worked out.
func (j *judge) conclude(all []explanation, shown, best *tricks) (*pidro.Score, *Flag) {
	doubt := &Flag{Kind: Unsure}
	if doubt.Cards = pidro.PointCards(j.Trump) &^ shown.cards; doubt.Cards != 0 {
		doubt.Kind = MissingCard
	}
	list := j.outcomes(all)
	if len(list) == 0 {
		return nil, doubt
	}
	*best = list[0].tricks
	lead := horizon
	if len(list) > 1 {
		lead = list[1].cost - list[0].cost
	}
	// A hand with no points holds up the next. Where reads are often lost, a guess that is flagged does less harm.
	if lead >= slimMargin || !j.tidy {
		if doubt.Counted = true; lead >= margin && doubt.Kind == Unsure {
			doubt = nil
		}
		return &list[0].points, doubt
	}
	for _, o := range list[:min(len(list), maxChoices)] {
		doubt.Choices = append(doubt.Choices, o.points)
	}
	// In order of likelihood they would hint at cards that were read but not played.
	slices.SortFunc(doubt.Choices, func(a, b pidro.Score) int { return b[pidro.NorthSouth] - a[pidro.NorthSouth] })
	return nil, doubt
}

// secondThoughts returns a flag if play since the hand was scored speaks for other points.
// Once it has been played out, so may a trump that never came.
func (j *judge) secondThoughts(all []explanation, scored pidro.Score, over bool) *Flag {
	doubted := slices.ContainsFunc(within(all, margin), func(e explanation) bool { return j.follow(&e.tricks).points != scored })
	if over && !doubted {
		list := j.outcomes(all)
		doubted = slices.ContainsFunc(list, func(o outcome) bool { return o.points != scored && o.cost < list[0].cost+margin })
	}
	if !doubted {
		return nil
	}
	return &Flag{Kind: Unsure, Counted: true}
}

// tell fills in the tricks, who is cold and whose turn it is.
func (j *judge) tell(found *Finding, t *tricks, over bool) {
	c, last := j.follow(t), t.len()-1
	var out [pidro.Seats]bool // those who have nothing left to play
	for seat := range pidro.Seats {
		out[seat] = int(t.count[seat]) < last || int(t.count[seat]) == last && (c.passed[seat] || over)
		found.Cold[seat] = out[seat] && j.Rules == pidro.Finnish
	}
	// firstFrom returns the first seat, from one on, that may still play in a trick.
	firstFrom := func(from pidro.Seat, trick int) *pidro.Seat {
		for i := range pidro.Seats {
			if seat := (from + i) % pidro.Seats; !out[seat] && !t.playsIn(trick, seat) && !over && trick < maxTricks {
				return &seat
			}
		}
		return nil
	}
	if last >= 0 {
		found.Turn = firstFrom(c.due[last], last)
	}
	for n := range t.len() {
		trick := Trick{Finished: n < last || found.Turn == nil, Winner: c.due[n+1], Points: j.points(t, n, c.due[n+1])}
		for i, lead := pidro.Seat(0), j.lead(t, n, c.due[n]); i < pidro.Seats; i++ {
			if seat := (lead + i) % pidro.Seats; t.cells[n][seat].card != 0 {
				trick.Plays = append(trick.Plays, pidro.Played{Seat: seat, Card: t.cells[n][seat].card, Trick: uint8(n)}) //nolint:gosec // under six
			}
		}
		found.Tricks = append(found.Tricks, trick)
	}
	if found.Turn == nil {
		found.Turn = firstFrom(c.due[last+1], last+1)
	}
}
