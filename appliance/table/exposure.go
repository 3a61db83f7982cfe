package table

import (
	"log/slog"
	"sync"
	"time"

	"cardroom/engine"
)

// exposedFor is how long the room is told of an exposure after its last reading.
const exposedFor = time.Minute

// exposure tracks whether someone can see the cards of a hand in play. Each period of
// it costs two writes, however often the cards are read.
type exposure struct {
	mu      sync.Mutex
	on      bool // changed only on the table's goroutine, which may read it freely
	last    time.Time
	sockets int // that are showing an exposed frame
}

// renew notes that the cards were read, and reports whether the room knows already.
func (e *exposure) renew(sockets int) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.last = time.Now()
	e.sockets += sockets
	return e.on
}

// settle turns the warning on or off, and returns the least time for which it stays on.
func (e *exposure) settle() time.Duration {
	e.mu.Lock()
	defer e.mu.Unlock()
	left := exposedFor
	if e.sockets == 0 {
		left -= time.Since(e.last)
	}
	e.on = left > 0
	return left
}

// Expose tells the room that its cards can be seen during play. Call it before showing them.
func (t *Table) Expose() {
	if t.exposure.renew(0) {
		return
	}
	_ = t.call(func() error { // a table that has closed shows nothing
		t.expose()
		return nil
	})
}

// expose is [Table.Expose] on the table's goroutine.
func (t *Table) expose() {
	if !t.exposure.renew(0) {
		t.reviewExposure()
	}
}

func (t *Table) reviewExposure() {
	was := t.exposure.on
	left := t.exposure.settle()
	if left > 0 {
		time.AfterFunc(left, func() { _ = t.call(func() error { t.reviewExposure(); return nil }) })
	}
	if was == t.exposure.on || t.fault != nil {
		return
	}
	event := engine.Event{Name: "broadcast_read", Message: "Hole cards are on air during play", Level: slog.LevelInfo}
	if was {
		event.Name, event.Message = "broadcast_unread", "No hand in play has been on air for a minute"
	}
	events := []engine.Event{event}
	if t.commit(engine.Step{Next: t.game, Unseen: true, Events: events}, time.Now()) != nil {
		t.logEvents(events) // the log and the screens still have it
	}
	t.show()
}
