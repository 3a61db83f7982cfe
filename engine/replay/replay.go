// Package replay is the contract between a game's stored hands and the history
// pages: a line for the list, the table step by step, and equity by street.
package replay

import (
	"cardroom/engine"
	"cardroom/engine/cards"
)

// Hand is the [engine.Record.Detail] of a finished deal. Like a view, what it
// tells starts from nothing and is filled for one viewer.
type Hand interface {
	// Gist is cheap enough to work out for every row of a list.
	Gist(viewer engine.Viewer) Gist
	Retell(viewer engine.Viewer) (Story, error)
}

// Gist is a hand in one line.
type Gist struct {
	GameNumber int          `json:"game_number,omitempty"` // if hands make up a game
	Number     int          `json:"number,omitempty"`      // if the game counts its hands
	Players    []string     `json:"players"`               // by seat
	Board      []cards.Face `json:"board"`
	Summary    string       `json:"summary"`
	Standing   string       `json:"standing,omitempty"` // of that game after the hand
	Mark       Mark         `json:"mark,omitempty"`

	// Only poker has these. Board is the first of Boards.
	Variant  string         `json:"variant,omitempty"`
	GameName string         `json:"game_name,omitempty"` // such as "Pot-limit Omaha"
	Boards   [][]cards.Face `json:"boards,omitempty"`
}

// Mark says why a hand is not an ordinary one.
type Mark string

// The marks.
const (
	Misdeal    Mark = "misdeal"
	Voided     Mark = "voided"     // it was stopped before its end
	Incomplete Mark = "incomplete" // its bets were not entered to its end
	Doubtful   Mark = "doubtful"   // its reads did not add up
	Unreadable Mark = "unreadable" // its row is damaged
)

// Unread is the gist of a hand whose row is damaged.
func Unread(viewer engine.Viewer) Gist {
	return Gist{Players: []string{}, Board: cards.Faces(), Summary: engine.Say("history.unread").For(viewer), Mark: Unreadable}
}

// Story is a hand from its deal to its end.
type Story struct {
	Steps []Step `json:"steps"`
	// Equity has a point for each street on which two known hands were in.
	Equity []Point `json:"equity"`
}

// Step is one thing that happened, and the table just after it.
type Step struct {
	Text string `json:"text"`
	// View has the shape of the game's own views, so that its TV can draw it. A
	// hand that the viewer saw by the end is face up from the deal.
	View any `json:"view"`
}

// Point is how the known hands stood when a street was dealt.
type Point struct {
	Street string  `json:"street"`
	Shares []Share `json:"shares"`
	// Partial says that a hidden hand was in too. The shares are then those of the
	// known hands against one another, with its cards still in the deck.
	Partial bool `json:"partial"`
}

// Share is one hand's equity.
type Share struct {
	Seat   int     `json:"seat"`
	Name   string  `json:"name"`
	Equity float64 `json:"equity"`
}
