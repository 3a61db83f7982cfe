// Package table is the betting table: the seats, chips and bots around a run of
// hands of poker. Package poker bets each hand. This package says who is in it and
// who sees what, and joins it to a [cardSource] and a [chipPolicy].
package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/seating"
)

const formatVersion = 3

// Setup is the input that gives a table its settings. An equal one changes
// nothing, and a hand in progress keeps the stakes that it began with.
type Setup struct {
	Table  string       `json:"table"`
	Seats  int          `json:"seats"`
	Stakes poker.Stakes `json:"stakes"`
	Plan   poker.Plan   `json:"plan,omitzero"`
	// Physical asks for real chips, which an operator keeps count of.
	Physical bool `json:"physical,omitempty"`
	// ButtonChooses lets the player who is due the button pick the next hand's game.
	ButtonChooses bool `json:"button_chooses,omitempty"`
	// Straddle and RunItTwice say whether the players may.
	Straddle   bool `json:"straddle,omitempty"`
	RunItTwice bool `json:"run_it_twice,omitempty"`
	// Reveal shows every hand on the public view.
	Reveal bool `json:"reveal,omitempty"`
	// Opened says that a player opened the table, so it closes when abandoned.
	Opened bool `json:"opened,omitempty"`
	// Owner is the tournament that opened the table, if one did.
	Owner  string        `json:"owner,omitempty"`
	Turn   time.Duration `json:"turn"`           // zero means no limit
	Bank   time.Duration `json:"bank,omitempty"` // that each player has for a sitting, beyond their turns
	BuyIns BuyInRules    `json:"buy_ins,omitzero"`
	Pause  time.Duration `json:"pause"` // between hands
	Bots   BotRules      `json:"bots"`
}

// BotRules say when bots sit, and how.
type BotRules struct {
	Max         int           `json:"max"`
	Profile     string        `json:"profile"`
	BuyInBB     int64         `json:"buy_in_bb"`
	MinBankroll int64         `json:"min_bankroll"`
	Think       time.Duration `json:"think"`
}

// table is the whole state. Only a [step] changes one, and it has its own copy.
type table struct {
	Setup Setup    `json:"setup"`
	Seats []seat   `json:"seats"` // the occupied ones, in order
	Queue []waiter `json:"queue,omitempty"`
	// Requests wait for the host's approval, oldest first.
	Requests []request `json:"requests,omitempty"`
	// Paused stops every clock, move and card. Closing has everyone leave after the hand.
	Paused  bool `json:"paused,omitempty"`
	Closing bool `json:"closing,omitempty"`
	// Physical is the Setup's from when the table was last empty, so chips leave as they came.
	Physical bool `json:"physical,omitempty"`
	// NextButton is the seat to which the operator has given the button, or 0.
	NextButton int `json:"next_button,omitempty"`
	// BrokeBots lowers the limit on bots until the table has emptied.
	BrokeBots int `json:"broke_bots,omitempty"`

	Tournament tournament `json:"tournament,omitzero"`
	// Sealed is a hand that was played for other chips than the table has, so no amendment may reach it.
	Sealed string `json:"sealed,omitempty"`

	blinds               // of the latest hand
	Absentees []absentee `json:"absentees,omitempty"` // oldest first

	Schedule poker.Schedule `json:"schedule,omitzero"`
	Bomb     *Bomb          `json:"bomb,omitempty"` // for the next hand

	Hand *Deal     `json:"hand,omitempty"` // in progress
	Deck deck      `json:"deck,omitempty"`
	Felt realCards `json:"felt,omitzero"`
	// BotRun counts this street's moves by bots since a human's.
	BotRun int `json:"bot_run,omitempty"`

	past
	// Resting says that this is the pause after Last, whose cards are still out.
	Resting bool `json:"resting,omitempty"`
	// Lingering keeps the bots of Last's showdown in their seats for a moment.
	Lingering bool               `json:"lingering,omitempty"`
	Log       seating.Log[about] `json:"log"`

	policies Policies
	presence seating.Presence
	overtime overtime
	// revisions counts changes to the faces of cards, after which a bot thinks again.
	revisions int
}

// past is what changes only between hands.
type past struct {
	Last *Deal `json:"last,omitempty"`
}

// about is the seat that a line of the log is about, or 0.
type about struct {
	Seat int `json:"seat"`
}

// New returns a table that has no seats until it is given a [Setup].
func New(policies Policies) engine.Game { return &table{policies: policies} }

// Format describes a Hold'em table's snapshots.
func Format(policies Policies) engine.Format {
	decode := func(version int, snapshot []byte) (engine.Game, error) {
		if version < 1 || version > formatVersion {
			return nil, fmt.Errorf("holdem snapshot has version %d, and this build reads versions up to %d", version, formatVersion)
		}
		t := &table{policies: policies}
		if err := json.Unmarshal(snapshot, t); err != nil {
			return nil, fmt.Errorf("holdem snapshot: %w", err)
		}
		if version == 1 {
			if err := t.upgrade(snapshot); err != nil {
				return nil, fmt.Errorf("holdem snapshot: %w", err)
			}
		}
		if t.Setup.Table == "" || !t.Hand.whole() || !t.Last.whole() || t.Resting && t.Last == nil {
			return nil, errors.New("holdem snapshot: part of it is missing")
		}
		return t, nil
	}
	return engine.Format{Game: "holdem", Version: formatVersion, Decode: decode}
}

func (t *table) clone() table {
	own := *t
	own.Seats, own.Queue = slices.Clone(t.Seats), slices.Clone(t.Queue)
	own.Hand, own.Absentees, own.Requests = t.Hand.clone(), slices.Clone(t.Absentees), slices.Clone(t.Requests)
	return own
}

// gameID returns the id of the hand in progress or being dealt, or "".
func (t *table) gameID() string {
	if t.Hand != nil {
		return t.Hand.ID
	}
	return t.source().pending()
}

// Split implements [engine.Splittable].
func (t *table) Split() (any, any) {
	present := *t
	present.past = past{}
	return &present, t.past
}

// LatestDeal implements [engine.Dealt].
func (t *table) LatestDeal() (id string, inPlay bool) {
	if id = t.gameID(); id == "" && t.Last != nil {
		return t.Last.ID, false
	}
	return id, id != ""
}

// Listing implements [engine.Seated].
func (t *table) Listing() engine.Listing {
	stakes := t.Setup.Stakes
	listing := engine.Listing{
		Title: engine.Say("poker.stakes", "small", stakes.SmallBlind, "big", stakes.BigBlind),
		Seats: t.Setup.Seats, Sitters: []engine.Sitter{}, Playing: t.gameID() != "" || t.Resting, Tournament: t.Tournament.ID,
	}
	if stakes.Ante > 0 {
		listing.Title = engine.Say("poker.stakes.ante", "small", stakes.SmallBlind, "big", stakes.BigBlind, "ante", stakes.Ante)
	}
	if game := t.nextGame(); game != (poker.Game{}) {
		listing.Title = engine.Say("poker.title", "game", game.Name(), "stakes", listing.Title)
	}
	for _, s := range t.Seats {
		listing.Sitters = append(listing.Sitters, engine.Sitter{Seat: s.Seat, Name: s.Name, Player: s.PlayerID, Bot: s.isBot()})
	}
	return listing
}
