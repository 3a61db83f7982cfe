// Package lineup is what a poker tournament and its tables write to each other.
//
// The tournament owns every seat and every stack. It lends them to a table for one hand
// at a time by an [Order], and the table gives them back with a [Report]. A player is
// only ever taken from a table that has given them back, so nobody moves in mid-hand.
package lineup

import (
	"cardroom/engine"
	"cardroom/engine/poker"
)

// The subjects of the letters.
const (
	SubjectOrder  = "order"
	SubjectReport = "report"
)

// Order is all that a table should be. Each replaces the one before.
type Order struct {
	Name    string       `json:"name"`  // the tournament's
	Table   int          `json:"table"` // its number there
	Seats   int          `json:"seats"`
	Game    poker.Game   `json:"game"`
	Level   int          `json:"level"`
	Stakes  poker.Stakes `json:"stakes"`
	Players []Player     `json:"players"`
	// Draw changes when the seats are drawn afresh, which starts the button afresh too.
	Draw int `json:"draw,omitempty"`

	// Physical says that the chips are real. The table then deals when its dealer does, and reports nothing.
	Physical bool `json:"physical,omitempty"`
	// Settled is how many of the table's reports the stacks take account of.
	Settled int `json:"settled"`
	// Lent says that the table has the line-up, and owes one more report.
	Lent bool `json:"lent,omitempty"`
	// Hold says why no hand may begin. A table that has the line-up gives it back.
	Hold Hold `json:"hold,omitempty"`
}

// Player is someone in a line-up.
type Player struct {
	Seat  int    `json:"seat"`
	ID    string `json:"id"`
	Name  string `json:"name"`
	Stack int64  `json:"stack"`
	Guest bool   `json:"guest,omitempty"` // has no phone
}

// Hold is a reason for which a table does not deal.
type Hold string

// The reasons.
const (
	Paused      Hold = "paused"
	Break       Hold = "break"
	HandForHand Hold = "hand_for_hand"
	Seating     Hold = "seating" // players are to come or go
)

// Report gives a line-up back, with what has become of its chips.
type Report struct {
	// Played says that a hand was played to its end, and BigBlind is the seat that last had that.
	Played   bool `json:"played,omitempty"`
	BigBlind int  `json:"big_blind,omitempty"`
	// Changes sum to zero.
	Changes []Change `json:"changes,omitempty"`
}

// Change is what one player has won, or lost if it is negative.
type Change struct {
	Player string `json:"player"`
	Chips  int64  `json:"chips"`
}

// View is what the screens of a table are told of its tournament.
type View struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Table int    `json:"table"`
	// Level and its stakes are those of the next hand.
	Level        int   `json:"level"`
	SmallBlind   int64 `json:"small_blind"`
	BigBlind     int64 `json:"big_blind"`
	Ante         int64 `json:"ante"`
	BigBlindAnte int64 `json:"big_blind_ante"`
	Hold         Hold  `json:"hold,omitempty"`
}

// View describes an order from a tournament. It is nil if the id is empty.
func (o Order) View(tournament string) *View {
	if tournament == "" {
		return nil
	}
	view := &View{
		ID: tournament, Name: o.Name, Table: o.Table, Level: o.Level, Hold: o.Hold,
		SmallBlind: o.Stakes.SmallBlind, BigBlind: o.Stakes.BigBlind, Ante: o.Stakes.Ante,
	}
	if o.Stakes.BigBlindAnte {
		view.Ante, view.BigBlindAnte = 0, o.Stakes.Ante
	}
	return view
}

// Decline returns the answer of a table that cannot take an order.
func Decline(order engine.Letter) engine.Letter {
	return engine.Letter{To: order.From, Subject: engine.Farewell}
}
