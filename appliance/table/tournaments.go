package table

import (
	"slices"

	"cardroom/engine"
)

// IsTournament reports whether this runs a tournament, which is no table to those in the room.
func (t *Table) IsTournament() bool { return t.options.Tournament }

// Tournaments returns the open tournaments, oldest first.
func (r *Room) Tournaments() []*Table {
	return slices.DeleteFunc(r.All(), func(t *Table) bool { return !t.IsTournament() })
}

// FindTournament returns the tournament with that id.
func (r *Room) FindTournament(id string) (*Table, error) {
	if t, err := r.Find(id); err == nil && t.IsTournament() {
		return t, nil
	}
	return nil, engine.Refuse(engine.Missing, "tournament.not_found")
}
