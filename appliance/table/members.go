package table

import (
	"errors"

	"cardroom/engine"
)

// Part returns how far a member is in the table's game.
func (t *Table) Part(player string) engine.Part {
	return Ask(t, func(game engine.Attended) engine.Part { return game.Part(player) })
}

// Where returns a table at which a member has at least that part, or nil.
func (r *Room) Where(player string, least engine.Part) *Table {
	for _, t := range r.All() {
		if t.Part(player) >= least {
			return t
		}
	}
	return nil
}

// Tell passes a change on to each table at which the member has a part.
func (r *Room) Tell(change engine.MemberChanged) (failures error) {
	for _, t := range r.All() {
		if t.Part(change.Player) != engine.NoPart {
			_, err := t.Apply(change)
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
