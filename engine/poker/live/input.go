package live

import (
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/dealing"
)

// Settings is the input by which the appliance changes a table's [Setup], but
// for its seats, which come as [dealing.Antennas].
type Settings struct {
	Reveal  bool
	Timeout time.Duration
}

// Setup is how a table is furnished. As an input it sets all of that at once, and
// an equal Setup changes nothing.
type Setup struct {
	Seats []Seat `json:"seats"` // in rising order of Number
	// Reveal shows hole cards on the public view.
	Reveal bool `json:"reveal"`
	// Timeout ends a game in which nothing has been read. Zero means never.
	Timeout time.Duration `json:"timeout"`
	// Hole is the number of hole cards. Zero means two, and only two have equity.
	Hole int `json:"hole,omitempty"`
}

// Seat is a place at the table that has an antenna.
type Seat = dealing.Seat

// Hand is the reply to a [dealing.Look].
type Hand struct {
	ID       int64        `json:"id"`
	PlayerID int64        `json:"player_id"`
	Mucked   bool         `json:"is_muck"`
	Cards    []cards.Face `json:"cards"`
}
