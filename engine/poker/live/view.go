package live

import (
	"cardroom/engine/dealing"
	"cardroom/engine/poker"
	"cardroom/engine/poker/lineup"
)

// View is a live table as one viewer may see it. No list is nil.
type View struct {
	// The game of the hand in play, or else of the next.
	poker.GameView
	Bomb *BombView `json:"bomb_pot"` // likewise
	// Next is the next hand, if it differs from that.
	Next *NextView `json:"next_hand"`
	// Choices holds the games that the viewer may pick for the next hand, and is otherwise empty.
	Choices []poker.GameView `json:"game_choices,omitempty"`
	// MostBoards is how many boards the next hand may have.
	MostBoards int `json:"most_boards"`
	// MayRunTwice says that the dealer may have the rest of the board dealt twice, and RunTwice that it is.
	MayRunTwice bool `json:"may_run_twice"`
	RunTwice    bool `json:"run_twice"`

	GameID *string `json:"game_id"` // nil between games
	// Street is "idle", "preflop", "flop", "turn" or "river".
	Street string `json:"street"`
	// Phase is "idle", "shuffling", "dealing", "playing" or "gathering".
	Phase string `json:"phase"`
	poker.BoardsView
	Players []PlayerView       `json:"players"` // the complete hands still in, by seat
	Seats   []dealing.SeatView `json:"seats"`   // every seat, dealt in or not
	// Tabled says that the dealer has turned the remaining hands face up.
	Tabled bool `json:"tabled"`
	// Incomplete says that the reads do not add up, so the equity may be wrong.
	Incomplete bool `json:"equity_incomplete"`
	// Looked says that the admin or the dealer has learnt of a hidden card in this game.
	Looked bool `json:"admin_looked"`
	// Look says in a sentence how that came about, or is empty.
	Look   string              `json:"look"`
	Doubts []dealing.DoubtView `json:"doubts"` // empty for all but the dealer and the admin
	// Undo and Redo tell the dealer what those events would do, or are empty.
	Undo string      `json:"undo"`
	Redo string      `json:"redo"`
	Last *ResultView `json:"last_result"`

	Tournament *lineup.View `json:"tournament,omitempty"`
}

// NextView is what the next hand will be.
type NextView struct {
	poker.GameView
	Bomb *BombView `json:"bomb_pot"`
}

// BombView says that a hand has two boards from the start.
type BombView struct {
	Boards int `json:"boards"`
}

// PlayerView is a complete hand that is still in. While it is hidden, only its
// seat and name are filled.
type PlayerView struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
	poker.CardsView
	poker.Chance
}

// ResultView is how the previous game ended. With no betting to follow, it
// says who was last in or held the best hand, not who won the pot.
type ResultView struct {
	GameID string `json:"game_id"`
	poker.GameView
	poker.BoardsView
	Players []PlayerView `json:"players"` // those still in at the end
	// Summary is a sentence such as "Ana was last in", or empty.
	Summary string `json:"summary"`
	Misdeal bool   `json:"misdeal"`
}
