package live

import (
	"time"

	"cardroom/engine/cards"
)

// Setup is the input that tells a table how it is furnished. The appliance
// sends it at start-up and after every change; an equal Setup changes nothing.
// A table takes a felt.Read as an input too.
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
type Seat struct {
	Number   int    `json:"number"` // 1 to 10
	PlayerID int64  `json:"player_id"`
	Name     string `json:"name"`
}

// Look is the input by which the admin sees a seat's hand. The look is
// recorded and shown on every screen, and its reply is a [Hand].
type Look struct{ Seat int }

// Hand is the reply to a [Look].
type Hand struct {
	ID       int64        `json:"id"`
	PlayerID int64        `json:"player_id"`
	Mucked   bool         `json:"is_muck"`
	Cards    []cards.Face `json:"cards"`
}
