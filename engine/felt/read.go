package felt

import (
	"cardroom/engine"
	"cardroom/engine/cards"
)

// Role is what an antenna is for.
type Role string

// The roles.
const (
	Player Role = "player"
	Board  Role = "board"
	Muck   Role = "muck"
)

// The most that a table has. Seats count from 1.
const (
	MaxSeats = 10
	MaxHole  = 6
)

// Place is a spot on the felt. Several antennas may serve one place.
type Place struct {
	Role   Role `json:"role"`
	Seat   int  `json:"seat,omitempty"`   // for the Player role only
	Second bool `json:"second,omitempty"` // for the Board role only: the second of two boards
}

func seatAt(seat int) Place { return Place{Role: Player, Seat: seat} }

// Valid reports whether a table can have the place.
func (p Place) Valid() bool {
	if p.Role == Player {
		return 1 <= p.Seat && p.Seat <= MaxSeats
	}
	return p.Role == Board || p.Role == Muck
}

// Read is one report from an antenna.
type Read struct {
	Deck   string
	Card   cards.Card
	Place  Place
	Serial string // of the antenna
	Gone   bool   // the card has left; only some readers report this
}

// Check refuses a read that no table could have.
func (r Read) Check() error {
	if !cards.Pack.Has(r.Card) || !r.Place.Valid() {
		return engine.Refusef(engine.Malformed, "A read needs a card, and a seat from 1 to %d, the board or the muck", MaxSeats)
	}
	return nil
}
