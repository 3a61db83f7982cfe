package table

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"cardroom/engine"
)

// Frame is a table's view for one viewer, encoded and ready to send.
type Frame struct {
	JSON []byte // shared between screens; read-only
	// Stale is closed once there is a newer frame. A screen that waits on it
	// and then asks again skips what it was too slow for, and blocks no one.
	Stale <-chan struct{}

	exposed bool // it shows the broadcast key cards as they are dealt, or a hand still in play
}

// Frame returns the latest view for a viewer.
func (t *Table) Frame(viewer engine.Viewer) (frame Frame, err error) {
	viewer = viewer.At(t.ID())
	if t.options.Private && viewer.Role == engine.Broadcast {
		viewer = viewer.Public()
	}
	m, exposed := t.feed.pick(viewer.Role)
	if exposed {
		t.Expose()
		m, exposed = t.feed.pick(viewer.Role)
	}
	if m.fault != nil {
		return Frame{}, m.fault
	}
	defer t.contain(&err)
	encoded, err := m.encode(t.views, viewer)
	if timed, ok := m.game.(engine.Timed); ok && err == nil {
		countdown, _ := json.Marshal(timed.Countdown(time.Since(t.opened))) // numbers always encode
		encoded = join(nil, encoded, countdown)
	}
	return Frame{JSON: encoded, Stale: m.stale, exposed: exposed}, err
}

// contain, when deferred, sets the table aside if its game panics off the table's goroutine.
func (t *Table) contain(err *error) {
	if cause := recover(); cause != nil {
		stack := debug.Stack()
		*err = t.call(func() error {
			t.crashed(cause, stack)
			return t.fault
		})
	}
}

// show gives the screens the table's present state.
func (t *Table) show() { t.showDraft(nil) }

// showDraft is [Table.show] for a state whose views may have been begun.
func (t *Table) showDraft(views draft) {
	if t.fault == nil {
		t.feed.publish(t.game, views, header{
			Event: "state_update", Table: t.ID(), Name: t.options.Name, Game: t.Game(), Revision: t.revision,
			Notice: t.notice(), Clock: t.clock(), BroadcastLive: t.exposure.on,
		})
	}
}

// header holds the fields that every view has.
type header struct {
	Event    string `json:"event"`
	Table    string `json:"table"`
	Name     string `json:"table_name,omitempty"`
	Game     string `json:"game"`
	Revision int64  `json:"revision"`
	// AwaitingDelay says that nothing is old enough for the broadcast yet, so the view is of an empty table.
	AwaitingDelay bool   `json:"awaiting_delay,omitempty"`
	Notice        string `json:"notice,omitempty"` // a key, until the header is encoded for a viewer
	DelaySeconds  int    `json:"delay_seconds,omitempty"`
	Clock         *clock `json:"clock,omitempty"`
	// BroadcastLive tells everyone else that the broadcast key is being shown hands that are in play.
	BroadcastLive bool `json:"broadcast_live,omitempty"`
}

// moment is one committed state, with the views that screens have asked for.
type moment struct {
	game   engine.Game
	draft  draft
	header header
	deal   string // the game's latest
	inPlay bool
	fault  error // set instead of the rest if the table has stopped
	stale  chan struct{}

	mu    sync.Mutex
	views map[engine.Viewer][]byte
}

// with returns the same state under another header.
func (m *moment) with(h header) *moment {
	return &moment{game: m.game, header: h, deal: m.deal, inPlay: m.inPlay}
}

func (m *moment) plays(deal string) bool { return m.inPlay && m.deal == deal }

// encode returns a viewer's frame, and encodes it once however many ask.
func (m *moment) encode(views viewEncoder, viewer engine.Viewer) ([]byte, error) {
	if m.header.AwaitingDelay {
		viewer = viewer.Public()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if frame, ok := m.views[viewer]; ok {
		return frame, nil
	}
	h := m.header
	h.Notice = engine.Say(h.Notice).For(viewer)
	h.BroadcastLive = h.BroadcastLive && viewer.Role != engine.Broadcast
	head, _ := json.Marshal(h) // text, numbers and switches always encode
	view, err := m.draft.view(views, m.game, viewer)
	if err != nil {
		return nil, fmt.Errorf("encode a view of table %s: %w", m.header.Table, err)
	}
	if m.views == nil {
		m.views = map[engine.Viewer][]byte{}
	}
	m.views[viewer] = join(nil, head, view...)
	return m.views[viewer], nil
}
