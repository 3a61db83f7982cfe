package live

import (
	"cardroom/engine"
	"cardroom/engine/dealing"
)

// Reads implements [dealing.Followed].
func (t table) Reads() dealing.Reads {
	view := t.View(engine.Viewer{Role: engine.Admin}).(View)
	reads := dealing.Reads{RealCards: true, Seats: view.Seats, Doubts: view.Doubts}
	if view.GameID != nil {
		reads.Hand = *view.GameID
	}
	return reads
}
