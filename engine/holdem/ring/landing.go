package ring

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/holdem"
	"cardroom/engine/tracker"
)

// The betting opens with the last card that is read, but Wi-Fi may still be
// holding back others. For a moment the table makes allowance for them.

// discountBrushes keeps a card that crossed the muck on its way to a seat, and
// was reported late, from folding its hand. So early on it takes both cards.
func (s *step) discountBrushes() {
	f := &s.Felt
	mucked := f.reads().Mucked()
	f.Tracked.Brushed = (f.Tracked.Brushed | mucked) &^ f.reads().Crossed()
	for _, h := range f.deal().Hands {
		if h.Set()&mucked != 0 && ((h.Set()&f.Tracked.Brushed).Len() < 2 || f.reads().Hasty(h)) {
			f.setReads(f.reads().Unfold(h.Set()))
		}
	}
}

// brushed reports whether a position's fold is in doubt: the muck has read one of
// its cards too early to tell, and its player has not moved since.
func (t *table) brushed(position int, hand tracker.Hand) bool {
	return !hand.Folded && hand.Set()&t.Felt.Tracked.Brushed != 0 && !t.Hand.moved(position)
}

// landing returns the wait after which no read of the dealing is still on its way.
func (t *table) landing() engine.Wait {
	landed := func(s *step) error {
		state := &s.Felt.Tracked
		s.out.Unseen = !state.Landing
		state.Fresh, state.Landing = false, false
		return nil
	}
	return engine.Wait{Key: "landing:" + t.Hand.ID, After: min(t.Setup.Pause, shortPause), Then: timer(landed)}
}

// moved reports whether a position has made a move.
func (d *Deal) moved(position int) bool {
	return slices.ContainsFunc(d.Play.History(), func(a holdem.Action) bool { return a.Position == position && isMove(a.Kind) })
}

func (d *Deal) humanMoved() bool {
	return slices.ContainsFunc(d.Play.History(), func(a holdem.Action) bool { return isMove(a.Kind) && !d.Players[a.Position].isBot() })
}

func isMove(kind holdem.Kind) bool {
	return slices.Contains([]holdem.Kind{holdem.Fold, holdem.Forfeit, holdem.Check, holdem.Call, holdem.Raise}, kind)
}
