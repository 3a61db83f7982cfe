package tournament

import "cardroom/engine/seating"

// View is a tournament as one viewer sees it. Its frames also carry a [Countdown].
type View struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Play     Play     `json:"play"`
	GameName string   `json:"game_name"` // such as "No-limit Hold’em"
	Settings Settings `json:"settings"`

	Status    Status `json:"status"`
	Cancelled bool   `json:"cancelled"` // it finished with no result

	Level      int  `json:"level"`       // the place in Settings.Levels, from 1
	Ticking    bool `json:"ticking"`     // the countdown is running
	OnBreak    bool `json:"on_break"`    // the level is a break that has not run out
	BreakWaits bool `json:"break_waits"` // its time starts when the hands in play have ended
	// Blinds are those in force. In a break they are those that follow it.
	Blinds     BlindsView  `json:"blinds"`
	NextBlinds *BlindsView `json:"next_blinds"`
	// BreakAfterMS is the time from the end of this level to the next break, if one is to come.
	BreakAfterMS *int64 `json:"break_after_ms"`

	Entries      int   `json:"entries"`
	PlayersLeft  int   `json:"players_left"`
	Rebuys       int   `json:"rebuys"`
	AddOns       int   `json:"add_ons"`
	Chips        int64 `json:"chips"`
	AverageStack int64 `json:"average_stack"`

	PrizePool int64   `json:"prize_pool"`
	Prizes    []int64 `json:"prizes"` // by place
	Deal      Method  `json:"deal"`   // empty unless it ended in one

	EntryOpen bool `json:"entry_open"`
	RebuyOpen bool `json:"rebuy_open"`
	AddOnOpen bool `json:"add_on_open"`

	Bubble      bool `json:"bubble"`        // the next one out is the last to win nothing
	HandForHand bool `json:"hand_for_hand"` // the bubble, with more than one table
	FinalTable  bool `json:"final_table"`
	// HandsInPlay says that some table on phones is dealing, or may be.
	HandsInPlay bool `json:"hands_in_play"`
	// Feature is the host's choice of a table with antennas, or nil.
	Feature *Feature `json:"feature"`

	Tables   []TableView   `json:"tables"`
	Entrants []EntrantView `json:"entrants"` // in order of registration
	You      *EntrantView  `json:"you"`
	Moves    []MoveView    `json:"moves"`
	Log      []LineView    `json:"log"`
	Undo     *LineView     `json:"undo"` // what the admin's undo would take back
}

// Countdown is the part of a frame that is worked out as the frame is sent.
type Countdown struct {
	RemainingMS int64 `json:"remaining_ms"`
}

// BlindsView is a level that is not a break.
type BlindsView struct {
	Number       int   `json:"number"` // what people call it, which leaves out the breaks
	SmallBlind   int64 `json:"small_blind"`
	BigBlind     int64 `json:"big_blind"`
	Ante         int64 `json:"ante"`
	BigBlindAnte int64 `json:"big_blind_ante"`
	Seconds      int64 `json:"seconds"`
}

// TableView is a table in play.
type TableView struct {
	ID      string `json:"id"`
	Number  int    `json:"number"`
	Players int    `json:"players"`
	At      string `json:"at,omitempty"` // the room's table with antennas, while it is played there
}

// EntrantView is one player. Their table and seat are null before the draw and once they are out.
type EntrantView struct {
	Player      string  `json:"player_id"`
	Name        string  `json:"name"`
	Table       *string `json:"table"` // a [TableView.ID]
	TableNumber *int    `json:"table_number"`
	Seat        *int    `json:"seat"`
	Stack       int64   `json:"stack"`
	Place       *int    `json:"place"` // null while they are in
	Prize       int64   `json:"prize"`
	Rebuys      int     `json:"rebuys"`
	AddOn       bool    `json:"add_on"`
	Paid        int64   `json:"paid"` // into the pool
	MayRebuy    bool    `json:"may_rebuy"`
	MayAddOn    bool    `json:"may_add_on"`
}

// MoveView is a move that has been called. Tables are given by number.
type MoveView struct {
	ID        int    `json:"id"`
	Player    string `json:"player_id"`
	Name      string `json:"name"`
	FromTable int    `json:"from_table"`
	FromSeat  int    `json:"from_seat"`
	ToTable   int    `json:"to_table"`
	ToSeat    int    `json:"to_seat"`
	Why       Why    `json:"why"`
}

// LineView is a line of the log.
type LineView struct {
	ID int `json:"id"`
	seating.Sentence
}

// Summary is a tournament in a list of them.
type Summary struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Game        string `json:"game"`
	Play        Play   `json:"play"`
	Status      Status `json:"status"`
	Cancelled   bool   `json:"cancelled"`
	BuyIn       int64  `json:"buy_in"`
	Entries     int    `json:"entries"`
	PlayersLeft int    `json:"players_left"`
	EntryOpen   bool   `json:"entry_open"`
	Key         string `json:"-"` // of the request that opened it
}
