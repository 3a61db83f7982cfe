// Package engine is the contract between a game and the table that runs it.
//
// A game is an immutable, serialisable value. It does no I/O and has no clock,
// goroutine or randomness of its own, so the same inputs always give the same
// hand. Turns, phases and betting belong to the games, not to this contract.
package engine

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"cardroom/engine/ledger"
)

// Game is the state of one table. Its JSON encoding is its snapshot.
//
// No method changes the receiver or anything it points to: a failed commit
// falls back to it, and screens read it from other goroutines.
type Game interface {
	// Apply returns what follows from one input, or an error and no change.
	Apply(in Input, env Env) (Step, error)
	// View returns the table as the viewer may see it. It encodes as a JSON
	// object, and is built up from nothing rather than cut down from the state.
	View(viewer Viewer) any
	// Waiting lists what the table should do if no other input comes first.
	Waiting() []Wait
}

// Format names a game and reads its snapshots.
type Format struct {
	Game    string
	Version int // of the snapshots that this build writes
	// Decode reads a snapshot of this or any earlier version.
	Decode func(version int, snapshot []byte) (Game, error)
}

// Env is all that a game may know of the world outside it.
type Env struct {
	// Now stamps history. It may jump, so it never orders or times anything.
	Now time.Time
	// Clock is monotonic. It counts from when the table opened, so a restart sets it back to zero.
	Clock time.Duration
	Rand  *rand.Rand
	// HandID returns an id for a [HandRecord]. A game may keep it across restarts
	// before it records the hand.
	HandID func() int64
	// Balance returns an account's chips. Another table may spend them first, and
	// then the step is dropped and the input applied again.
	Balance func(ledger.Account) int64
}

// UUID returns a random (version 4) UUID drawn from e.Rand.
func (e Env) UUID() string {
	random := binary.BigEndian.AppendUint64(nil, e.Rand.Uint64())
	random = binary.BigEndian.AppendUint64(random, e.Rand.Uint64())
	return uuid.Must(uuid.NewRandomFromReader(bytes.NewReader(random))).String()
}

// Step is what follows from one input. The zero Step means nothing happened.
type Step struct {
	// Next is the new state, or nil if the state is as it was.
	Next Game
	// Fleeting says that Next differs only in what no view shows and a restart
	// may forget, such as which card was repeated last. It is kept in memory,
	// and nothing is written or broadcast.
	Fleeting bool
	// Unseen says that Next differs only in what no view shows, but a restart
	// must not forget it. It is written under the same revision, and not broadcast.
	Unseen bool
	// Events are logged, and stored too if the step is.
	Events []Event
	// Records replace the history rows of the games that they name.
	Records []Record
	// Transfers are committed with the state, all or none.
	Transfers []ledger.Transfer
	// Bookings are committed with the state too, once for each key.
	Bookings []ledger.Booking
	// Result, if set, replaces what the league has of this tournament.
	Result *Result
	// Letters are committed with the state too, and then delivered.
	Letters []Letter
	// Reply is the answer for whoever sent the input. A [*Refusal] here turns
	// the sender down although the attempt itself is recorded.
	Reply any
	// Closed says that Next is the table's last state. Its history is kept.
	Closed bool
}

// Wait asks the table to apply an input after a time.
type Wait struct {
	// Key identifies the wait. Its countdown starts when the key first appears
	// in [Game.Waiting] or the appliance starts, and stops when the key is gone.
	// It starts again if After changes.
	Key   string
	After time.Duration
	Then  Input
	// Think, if set, chooses the input instead. It runs off the table's goroutine
	// during the countdown, so it must hold only what its seat may see. Then
	// stands in if it panics, hangs or returns nil.
	Think func(ctx context.Context, random *rand.Rand) Input
	// Clock shows the countdown on every screen. At most one wait sets it.
	Clock bool
}

// Splittable is a game whose state is mostly its past, such as the last hand.
// Its table then encodes that part once, and not at every step.
type Splittable interface {
	Game
	// Split returns two values whose JSON objects have the snapshot's fields between them.
	// Each field of past must be omitted when it is empty, or present would have its key too.
	// A past that was edited in place, against the rule of [Game], would not be saved.
	Split() (present, past any)
}

// Seated is a game at which players take seats.
type Seated interface {
	Game
	Listing() Listing
}

// Hosting is a game at which Quick Seat may place a player.
type Hosting interface {
	Game
	Offer(player Viewer) Offer
}

// Offer is the seat that a table has for one player.
type Offer struct {
	Seat     int  // 0 if it has none
	Own      bool // they sit there already, or it is being held for them
	Company  bool // other people are playing, and not only bots
	MinBuyIn int64
}

// Banked is a game that has chips on its table.
type Banked interface {
	Game
	// Holdings says who would get each chip if the hand were voided now: their
	// stack and what they have put in the pot. A step after which the holdings
	// do not add up to the table's escrow is never committed.
	Holdings() []ledger.Holding
}

// Holdings returns the chips on a table, which are none unless it is [Banked].
func Holdings(game Game) []ledger.Holding {
	if banked, ok := game.(Banked); ok {
		return banked.Holdings()
	}
	return nil
}

// Booked is a game that may have physical chips on its table. They come and go by [Step.Bookings].
type Booked interface {
	Game
	// PhysicalChips is like [Banked.Holdings], for chips that no escrow backs. The night
	// counts them as in play, and books them as cashed out if the table is voided.
	PhysicalChips() []ledger.Holding
}

// PhysicalChips returns the physical chips on a table, which are none unless it is [Booked].
func PhysicalChips(game Game) []ledger.Holding {
	if booked, ok := game.(Booked); ok {
		return booked.PhysicalChips()
	}
	return nil
}

// Timed is a game whose frames say how much time is left at the moment that each is sent.
// A screen can then count down by itself, whatever any wall clock does.
type Timed interface {
	Game
	// Countdown returns more fields for the view, as of an [Env.Clock].
	Countdown(now time.Duration) any
}

// Dealt is a game that can tell one deal from the next.
type Dealt interface {
	Game
	// LatestDeal returns the [Record.ID] of the deal that is in play, or else of the
	// last one, which a dealer may yet reopen. It is empty if there has been none.
	LatestDeal() (id string, inPlay bool)
}

// LatestDeal is that of a [Dealt] game. Any other counts as one endless deal,
// which is the safe guess for keeping its cards secret.
func LatestDeal(game Game) (id string, inPlay bool) {
	if dealt, ok := game.(Dealt); ok {
		return dealt.LatestDeal()
	}
	return "", true
}

// Staged is a game at whose antennas one of a tournament's tables can be played.
type Staged interface {
	Game
	Stage() Stage
}

// Stage is what a host needs to know before seating a tournament at a table.
type Stage struct {
	Bets       bool   `json:"bets"`                 // it follows the betting, and not only the cards
	Busy       bool   `json:"busy"`                 // people have chips on it
	Tournament string `json:"tournament,omitempty"` // the one that has it
}

// Listing is what the lobby tells everyone of a [Seated] game.
type Listing struct {
	Title   Message  `json:"-"` // its rules or stakes
	Seats   int      `json:"seats"`
	Sitters []Sitter `json:"sitters"`
	Playing bool     `json:"playing"`
	// Tournament is the id of the one that the table plays for, if any.
	Tournament string `json:"tournament,omitempty"`
}

// Sitter is someone in a seat.
type Sitter struct {
	Seat   int    `json:"seat"` // from 1
	Name   string `json:"name"`
	Player string `json:"player_id,omitempty"`
	Bot    bool   `json:"is_bot"`
	// Translated is the name for each language, if the game chose it and has words for it.
	Translated Message `json:"-"`
}

// For returns the sitter under the name that a viewer is shown.
func (s Sitter) For(viewer Viewer) Sitter {
	s.Name = cmp.Or(s.Translated.For(viewer), s.Name)
	return s
}
