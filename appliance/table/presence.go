package table

import (
	"context"

	"cardroom/engine"
)

// Follow shows a viewer the table now and after each change, until ctx is done
// or the table stops, which is the only error. A player counts as online meanwhile.
func (t *Table) Follow(ctx context.Context, viewer engine.Viewer, show func(view []byte)) error {
	t.feed.screens.Add(+1)
	defer t.feed.screens.Add(-1)
	t.countSockets(viewer, +1)
	defer t.countSockets(viewer, -1)
	for {
		frame, err := t.Frame(viewer)
		if err != nil {
			return err
		}
		if !t.display(ctx, frame, show) {
			return nil
		}
	}
}

// Screens returns how many are following the table.
func (t *Table) Screens() int { return int(t.feed.screens.Load()) }

// display shows a frame until it is stale, and reports whether the screen is still there.
func (t *Table) display(ctx context.Context, frame Frame, show func(view []byte)) bool {
	if frame.exposed {
		t.exposure.renew(+1)
		defer t.exposure.renew(-1)
	}
	show(frame.JSON)
	select {
	case <-frame.Stale:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// NoteRequest tells the game that a viewer who is a player has made a request.
func (t *Table) NoteRequest(viewer engine.Viewer) { t.countSockets(viewer, 0) }

func (t *Table) countSockets(viewer engine.Viewer, sockets int) {
	if viewer.Role != engine.Player {
		return
	}
	_ = t.call(func() error { // a table that has closed has no players to count
		if t.sockets[viewer.Player] += sockets; t.sockets[viewer.Player] == 0 {
			delete(t.sockets, viewer.Player)
		}
		t.tellSeen(viewer)
		return nil
	})
}

func (t *Table) tellSeen(viewer engine.Viewer) {
	if _, seated := t.game.(engine.Seated); seated && viewer.Role == engine.Player && t.fault == nil {
		// If this needs a commit and that fails, the player's next request tries again.
		_, _ = t.step(engine.Seen{Player: viewer.Player, Online: t.sockets[viewer.Player] > 0})
	}
}
