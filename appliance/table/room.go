package table

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"cardroom/engine"
)

// Room is the tables that are open, in the order in which they opened. The
// zero Room is empty and ready, and it is safe for concurrent use.
type Room struct {
	mu      sync.RWMutex
	tables  []*Table
	courier atomic.Pointer[func()]
}

// Open starts a table from its snapshot. A snapshot that cannot be read does
// not fail it: the table is set aside, and says why to whoever asks.
func (r *Room) Open(options Options) (*Table, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if slices.ContainsFunc(r.tables, func(t *Table) bool { return t.ID() == options.ID }) {
		return nil, engine.Refusef(engine.Illegal, "There is already a table %q", options.ID)
	}
	options.room = r
	t, err := open(options)
	if err == nil {
		r.tables = append(r.tables, t)
	}
	return t, err
}

// Drop closes a table and takes it out of the room.
func (r *Room) Drop(t *Table) {
	t.Close()
	r.remove(t.ID())
}

func (r *Room) remove(id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tables = slices.DeleteFunc(r.tables, func(t *Table) bool { return t.ID() == id })
}

// Tables returns the open tables.
func (r *Room) Tables() []*Table { return slices.DeleteFunc(r.All(), (*Table).IsTournament) }

// All returns the open tables and tournaments.
func (r *Room) All() []*Table {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return slices.Clone(r.tables)
}

// Find returns the table or tournament with that id, or if id is empty the first that is always dealt by hand.
func (r *Room) Find(id string) (*Table, error) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	for _, t := range r.tables {
		if t.ID() == id || id == "" && t.Kind().Antennas == engine.NeedsAntennas {
			return t, nil
		}
	}
	for _, t := range r.tables {
		if strings.EqualFold(t.ID(), id) { // people type a table's code in lower case
			return t, nil
		}
	}
	return nil, engine.Refuse(engine.Missing, "table.not_found")
}

// Close closes every table.
func (r *Room) Close() {
	for _, t := range r.All() {
		t.Close()
	}
}
