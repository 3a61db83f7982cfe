package table

import (
	"sync"

	"cardroom/engine"
)

// draft is a state's views, which are encoded while the disk is busy saving that state.
// No screen can reach it until the commit has succeeded.
type draft map[engine.Viewer]func() [][]byte

// draft starts on the views for those viewers.
func (e viewEncoder) draft(game engine.Game, viewers []engine.Viewer) draft {
	if len(viewers) == 0 {
		return nil
	}
	d := make(draft, len(viewers))
	for _, viewer := range viewers {
		d[viewer] = sync.OnceValue(func() (view [][]byte) {
			// A view that fails is left nil, and fails again for the screen that asks, which reports it.
			defer func() { _ = recover() }()
			view, _ = e.encode(game, viewer)
			return view
		})
	}
	go func() {
		for _, view := range d {
			view()
		}
	}()
	return d
}

// view returns a view of the game that was drafted, whether or not that view was.
func (d draft) view(e viewEncoder, game engine.Game, viewer engine.Viewer) ([][]byte, error) {
	if view, ok := d[viewer]; ok && view() != nil {
		return view(), nil
	}
	return e.encode(game, viewer)
}

// watchers returns the shared screens that have asked for the moment, and so will want the next.
// Players are left out: there may be hundreds, and a phone that lags skips frames.
func (m *moment) watchers() (viewers []engine.Viewer) {
	if !m.mu.TryLock() { // the screens are behind, and the table never waits for them
		return nil
	}
	defer m.mu.Unlock()
	for viewer := range m.views {
		if viewer.Role != engine.Player {
			viewers = append(viewers, viewer)
		}
	}
	return viewers
}
