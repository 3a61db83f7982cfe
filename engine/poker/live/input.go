package live

import (
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/poker"
)

// Settings is the input by which the appliance changes a table's [Setup], but
// for its seats, which come as [dealing.Antennas].
type Settings struct {
	Reveal  bool
	Timeout time.Duration
	Plan    poker.Plan
}

// Setup is how a table is furnished. As an input it sets all of that at once, and
// an equal Setup changes nothing.
type Setup struct {
	Seats []Seat `json:"seats"` // in rising order of Number
	// Reveal shows hole cards on the public view.
	Reveal bool `json:"reveal"`
	// Timeout ends a game in which nothing has been read. Zero means never.
	Timeout time.Duration `json:"timeout"`
	// Plan says which game is played. A change of it drops the dealer's pick.
	Plan poker.Plan `json:"plan,omitzero"`
	// SecondBoard says that a second board has antennas of its own.
	SecondBoard bool `json:"second_board,omitempty"`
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
