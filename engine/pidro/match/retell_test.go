package match

import (
	"slices"
	"testing"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/replay"
)

func (tb *table) lastDetail() Detail { return tb.records[len(tb.records)-1].Detail.(Detail) }

func (tb *table) retell(detail Detail, viewer engine.Viewer) []replay.Step {
	tb.t.Helper()
	story, err := detail.Retell(viewer)
	expect(tb.t, "error", err, nil)
	return story.Steps
}

func TestAReplayShowsEachViewerWhatTheTableDid(t *testing.T) {
	for _, rules := range []pidro.Rules{pidro.House, pidro.Finnish} {
		for _, viewer := range []engine.Viewer{{}, {Role: engine.Admin}, {Role: engine.Broadcast}, player("east")} {
			tb := fourFriends(t, paced(rules))
			felt := func(v View) string { return encode(t, []any{v.Players, v.Bids, v.CurrentTrick, v.Tricks, v.Scores}) }
			seen := []string{felt(tb.View(viewer).(View))}
			for tb.phase() != pidro.HandComplete {
				tb.advance()
				seen = append(seen, felt(tb.View(viewer).(View)))
			}
			steps := tb.retell(tb.lastDetail(), viewer)
			expect(t, "steps", len(steps), len(seen))
			for i, step := range steps {
				expect(t, step.Text, felt(step.View.(View)), seen[i])
			}
		}
	}
}

func TestSwappingTwoDiscardsChangesOnlyTheReplaysOfThoseWhoSawThem(t *testing.T) {
	tb := fourFriends(t, paced(pidro.House))
	dealt := tb.Deal.Hand.Held
	tb.advanceTo(pidro.HandComplete)
	detail, swapped := tb.lastDetail(), tb.lastDetail()
	place := func(seat pidro.Seat) int {
		return slices.Index(detail.Deck, (dealt[seat] & tb.Deal.Hand.Discarded[seat]).Cards()[0])
	}
	north, east := place(pidro.North), place(pidro.East)
	swapped.Deck = slices.Clone(detail.Deck)
	swapped.Deck[north], swapped.Deck[east] = detail.Deck[east], detail.Deck[north]
	for viewer, sees := range map[engine.Viewer]bool{
		{}: false, {Role: engine.Admin}: false, player("south"): false, player("north"): true, {Role: engine.Broadcast}: true,
	} {
		differs := encode(t, tb.retell(detail, viewer)) != encode(t, tb.retell(swapped, viewer))
		expect(t, encode(t, viewer)+" sees the swap", differs, sees)
	}
}

func TestAHandThatWasCutShortIsMarked(t *testing.T) {
	tb := fourFriends(t, paced(pidro.House))
	tb.advance()
	tb.must(engine.Clear{})
	detail := tb.lastDetail()
	expect(t, "mark", detail.Gist(engine.Viewer{}).Mark, replay.Voided)
	expect(t, "the last step", tb.retell(detail, engine.Viewer{})[2].Text, "The game was ended in the middle of this hand")
}
