package dealing

import "cardroom/engine"

// Antennas is the input that tells a table which of its seats have an antenna. The
// appliance sends it at start-up and after every change. An equal one changes nothing.
type Antennas struct {
	Seats []Seat // in rising order of Number
	// SecondBoard says that a second board has an antenna of its own.
	SecondBoard bool
}

// Seat is a place at the table that has an antenna.
type Seat struct {
	Number   int    `json:"number"` // 1 to 10
	PlayerID int64  `json:"player_id"`
	Name     string `json:"name"`
}

// Look is the input by which the admin sees a seat's hand. The look is recorded,
// and every screen tells of it.
type Look struct{ Seat int }

// EventSeatPlayer is how a dealer seats a guest: {name, buy_in, seat?} for a new one,
// or {player_id, buy_in, seat?} for one from GET /api/tables/{id}/guests.
const EventSeatPlayer = "seat_player"

// SeatGuest is the input that the appliance makes of an [EventSeatPlayer] at a
// [engine.Seated] table, once it has found or made the guest's account.
type SeatGuest struct {
	Action         engine.Action
	PlayerID, Name string
	// HasPhone says that they are no guest, whom only a table with physical chips will seat this way.
	HasPhone bool
}

// Followed is a game that can be dealt with real cards.
type Followed interface {
	engine.Game
	Reads() Reads
}

// Reads is what a table knows of its real cards. It names no card.
type Reads struct {
	// RealCards says that a person deals here. If not, the rest is empty.
	RealCards bool
	// PhysicalChips says that the dealer may seat any member, since that spends nobody's chips.
	PhysicalChips bool
	Hand          string // the id of the hand whose cards are out, or empty
	Seats         []SeatView
	Doubts        []DoubtView // those that the admin's status page lists
}
