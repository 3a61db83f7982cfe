package table

import "cardroom/engine"

// Ask puts a question to a table's latest state, from any goroutine. The answer is
// zero if the table has stopped, or if its game is not a G.
func Ask[G engine.Game, A any](t *Table, question func(G) A) (answer A) {
	defer t.contain(new(error))
	if game, ok := t.feed.latest().game.(G); ok {
		answer = question(game)
	}
	return answer
}

// Listing describes the table for the lobby, or is nil if nobody can sit at it.
func (t *Table) Listing() *engine.Listing {
	return Ask(t, func(game engine.Seated) *engine.Listing { return new(game.Listing()) })
}

// Revision counts the changes that screens have been shown.
func (t *Table) Revision() int64 { return t.feed.latest().header.Revision }

// Name returns what screens call the table, which is empty if it has no name or has stopped.
func (t *Table) Name() string { return t.feed.latest().header.Name }

// Private reports whether the table was opened for players, and is not one of the room's own.
func (t *Table) Private() bool { return t.options.Private }
