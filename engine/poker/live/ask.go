package live

import (
	"cardroom/engine"
	"cardroom/engine/dealing"
)

// Reads implements [dealing.Followed].
func (t table) Reads() dealing.Reads {
	var g game
	if t.Game != nil {
		g = *t.Game
	}
	admin := engine.Viewer{Role: engine.Admin}
	return dealing.Reads{RealCards: true, Hand: g.ID, Seats: t.seatViews(g.Deal, admin), Doubts: t.doubtViews(g.Deal, admin)}
}
