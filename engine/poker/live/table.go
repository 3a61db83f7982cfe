// Package live is the game at a table that is dealt by hand with tagged cards.
// Package felt says who holds what; this package gives each deal an
// identity, a log, a history and its equity, and decides who may see them.
package live

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

const formatVersion = 3

// table is the whole state. Its methods take it by value and replace, never
// edit, whatever it points to.
type table struct {
	Setup    Setup         `json:"setup"`
	Follower felt.Follower `json:"follower"`
	Game     *game         `json:"game,omitempty"` // nil between games
	past
	// Schedule is where the plan stands, not counting the game in play.
	Schedule poker.Schedule `json:"schedule,omitzero"`
	Call     call           `json:"call,omitzero"`
	// Redo is the ending that the dealer has undone, and RedoFirst counts what
	// has been undone since, and must be redone before it.
	Redo      Ending `json:"redo,omitempty"`
	RedoFirst int    `json:"redo_first,omitempty"`

	Tournament tournament `json:"tournament,omitzero"` // zero unless one has the table

	activity uint64 // counts reads and dealer's events, to restart the timeout
}

// past is what changes only when a game ends.
type past struct {
	Last *game `json:"last,omitempty"`
	// Reopen lets the dealer undo the end of Last while no game is in play.
	Reopen *reopening `json:"reopen,omitempty"`
}

// reopening is what the end of a game discarded.
type reopening struct {
	Follower felt.Follower  `json:"follower"`
	Last     *game          `json:"last,omitempty"`
	Schedule poker.Schedule `json:"schedule,omitzero"`
}

// timeout is the input that ends a game in which nothing has happened.
type timeout struct{ activity uint64 }

// tick is the input that lets the follower see that time has passed.
type tick struct{}

// New returns a table with no seats and no game.
func New() engine.Game { return table{} }

// Format describes a live table's snapshots.
func Format() engine.Format {
	return engine.Format{Game: "live", Version: formatVersion, Decode: decode}
}

func decode(version int, snapshot []byte) (engine.Game, error) {
	if version < 1 || version > formatVersion {
		return nil, fmt.Errorf("live table snapshot has version %d, and this build reads versions up to %d", version, formatVersion)
	}
	var t table
	err := json.Unmarshal(snapshot, &t)
	if err == nil && version == 1 {
		err = t.upgrade(snapshot)
	}
	if err != nil {
		return nil, fmt.Errorf("live table snapshot: %w", err)
	}
	if _, active := t.Follower.Deal(); active != (t.Game != nil) {
		return nil, errors.New("live table snapshot: its game and its cards disagree on whether a hand is in play")
	}
	for _, g := range []*game{t.Game, t.Last} {
		if g != nil {
			g.price()
		}
	}
	return t, nil
}

// Apply implements [engine.Game].
func (t table) Apply(in engine.Input, env engine.Env) (engine.Step, error) {
	s := &step{table: t, env: env}
	var err error
	switch in := in.(type) {
	case felt.Read:
		err = s.read(in)
	case engine.Action:
		err = s.act(in)
	case Setup:
		s.furnish(in)
	case Settings:
		own := t.ownSetup()
		own.Reveal, own.Timeout, own.Plan = in.Reveal, in.Timeout, in.Plan
		if s.furnish(own); s.durable && s.Setup.Plan == t.Setup.Plan && (in.Reveal == t.Setup.Reveal || cmp.Or(t.Game, t.Last) == nil) { // no view changes
			s.durable, s.touched, s.unseen = false, true, true
		}
	case dealing.Antennas:
		own := t.ownSetup()
		own.Seats, own.SecondBoard = in.Seats, in.SecondBoard
		s.furnish(own)
	case engine.Letter:
		err = s.receive(in)
	case dealing.Look:
		err = s.look(in.Seat)
	case engine.Clear:
		if s.finish(ByAdmin); t.Game != nil {
			s.log(s.Last.event("game_cleared", "Game data cleared"))
		}
	case engine.Rewound: // its cards are real
	case tick:
		s.follow(s.Follower.Wait(env.Clock))
	case timeout:
		if in.activity == t.activity {
			s.finish(ByTimeout)
		}
	default:
		err = engine.Refusef(engine.Malformed, "A live table takes no input of type %T", in)
	}
	if err != nil {
		return engine.Step{}, err
	}
	s.tellRules()
	return s.result(), nil
}

// Waiting implements [engine.Game].
func (t table) Waiting() (waits []engine.Wait) {
	if t.Game != nil && t.Setup.Timeout > 0 {
		key := fmt.Sprintf("timeout/%d/%s", t.activity, t.Setup.Timeout)
		waits = append(waits, engine.Wait{Key: key, After: t.Setup.Timeout, Then: timeout{t.activity}})
	}
	return append(waits, t.Follower.Waiting(tick{})...)
}

// Split implements [engine.Splittable].
func (t table) Split() (any, any) {
	present := t
	present.past = past{}
	return present, t.past
}

// LatestDeal implements [engine.Dealt].
func (t table) LatestDeal() (id string, inPlay bool) {
	if g := cmp.Or(t.Game, t.Last); g != nil {
		id = g.ID
	}
	return id, t.Game != nil
}

func (s Setup) equal(other Setup) bool {
	return s.Reveal == other.Reveal && s.Timeout == other.Timeout && s.Plan == other.Plan && s.SecondBoard == other.SecondBoard &&
		slices.Equal(s.Seats, other.Seats)
}

// seat returns the seat of that number. One with no antenna has no player.
func (s Setup) seat(number int) (Seat, bool) {
	for _, seat := range s.Seats {
		if seat.Number == number {
			return seat, true
		}
	}
	return Seat{Number: number, Name: defaultName(number)}, false
}

// unnamed is what a seat is called while nobody has named it. A [Seat] holds it in English.
func unnamed(number int) engine.Message { return engine.Say("tv.seat", "seat", number) }

// defaultNames saves spelling every seat's name again for each view.
var defaultNames = sync.OnceValue(func() (names [felt.MaxSeats + 1]string) {
	for number := range names {
		names[number] = unnamed(number).String()
	}
	return names
})

func defaultName(number int) string {
	if names := defaultNames(); number >= 0 && number < len(names) {
		return names[number]
	}
	return unnamed(number).String()
}

// nameOf returns a seat's name, which is translated unless a person gave it.
func nameOf(s Seat) engine.Message {
	if s.Name == defaultName(s.Number) {
		return unnamed(s.Number)
	}
	return engine.Plain("%s", s.Name)
}

// SetupOf returns how a live table is furnished.
func SetupOf(game engine.Game) Setup { return game.(table).Setup }

// Follower returns the reads of a live table, for a trace of them.
func Follower(game engine.Game) felt.Follower { return game.(table).Follower }
