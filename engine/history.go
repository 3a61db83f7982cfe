package engine

import (
	"log/slog"
	"time"

	"cardroom/engine/cards"
)

// Event is one thing that happened in a step, as the log tells it. Events are
// never sent to screens.
type Event struct {
	Name    string // the log's "event" attribute, such as "hand_added"
	Message string
	Level   slog.Level
	Attrs   []slog.Attr
	// Secret holds the attributes that give hidden cards away. The log leaves
	// them out under "log.hole_cards: false". They are never stored, or they would outlast their hand's history.
	Secret []slog.Attr
	// Recorded says that the deal's [Record] has its facts, so it is logged but not stored.
	Recorded bool
}

// Record is the whole history of one deal so far. The schema calls a deal a
// game, and calls one seat's cards a hand.
type Record struct {
	ID      string // a UUID
	Started time.Time
	Ended   time.Time // zero while the game is active
	Hands   []HandRecord
	Cards   []CardRecord
	// Detail is whatever else the game needs to tell or replay the deal. It is
	// stored as JSON once the deal has ended, unless it is nil.
	Detail any
	// Version is that of Detail's format. Zero means 1.
	Version int
	// Members are the ids of the players who were dealt in, so that each can find
	// their own hands. They count once its Detail is stored.
	Members []string
	// Voided says that the deal was called off, so it has no result.
	Voided bool
	// Withdrawn says that there was no such deal after all, so history forgets it.
	Withdrawn bool
}

// HandRecord is one seat's complete hand.
type HandRecord struct {
	ID       int64 // from [Env.HandID]
	PlayerID int64
	Equity   *float64 // nil while it has none
	Mucked   bool
}

// CardRecord is one card that was dealt.
type CardRecord struct {
	Card   cards.Card
	Board  bool
	HandID int64  // 0 unless the card is in a complete hand
	Serial string // the antenna that read it
}
