// Package tournament is a tournament as a game on the runtime: its clock, its
// entrants, their seats and their prizes.
//
// The state holds facts, such as what each entrant has paid and the order in which
// they went out. Places, prizes and what the ledger is owed are worked out from those,
// so that a late entry or an undo cannot leave them wrong.
package tournament

import (
	"encoding/json"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/seating"
)

// MaxEntrants is the most players that a tournament takes.
const MaxEntrants = 300

// Status is how far a tournament has come.
type Status string

// The statuses.
const (
	Registering Status = "registering"
	Running     Status = "running"
	Paused      Status = "paused"
	Finished    Status = "finished"
)

// Tournament is the state of one tournament.
type Tournament struct {
	ID        string   `json:"id"`
	Key       string   `json:"key,omitempty"`
	Settings  Settings `json:"settings"`
	Status    Status   `json:"status"`
	Cancelled bool     `json:"cancelled,omitempty"`
	Deal      Method   `json:"deal,omitempty"`
	Clock     Clock    `json:"clock"`

	Entrants []Entrant `json:"entrants"` // in order of registration
	// Tables is how many are in play. They count from 1, and the highest breaks first.
	Tables   int    `json:"tables,omitempty"`
	Moves    []Move `json:"moves,omitempty"`
	LastMove int    `json:"last_move,omitempty"` // the highest [Move.ID] so far

	// Venues has one for each table, and Opened counts the tables of the room that have been opened for them.
	Venues  []Venue `json:"venues,omitempty"`
	Opened  int     `json:"opened,omitempty"`
	Feature Feature `json:"feature,omitzero"`
	// Falls are those who have lost their chips hand for hand, while other tables play on.
	Falls []Fall `json:"falls,omitempty"`

	Log   seating.Log[struct{}] `json:"log,omitempty"`
	Undos []Undo                `json:"undos,omitempty"` // oldest first

	// A restart may forget these.
	latest deed
	shown  time.Duration // the [engine.Env.Clock] at which screens last got a frame
}

// Entrant is a player in a tournament.
type Entrant struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Guest  bool   `json:"guest,omitempty"` // they have no phone
	Position
	// Stack is their chips at the last count. With physical play it is what they have bought.
	Stack  int64 `json:"stack,omitempty"`
	Bought int64 `json:"bought"` // tournament chips
	Paid   int64 `json:"paid,omitempty"`
	Rebuys int   `json:"rebuys,omitempty"`
	AddOn  bool  `json:"add_on,omitempty"`
	// Out is 0 while they are in, and is higher for those who lasted longer. Equal numbers tie.
	Out    int   `json:"out,omitempty"`
	Agreed int64 `json:"agreed,omitempty"` // their prize, if they were in the deal
	InDeal bool  `json:"in_deal,omitempty"`
}

// Position is a seat at a table. Both count from 1, and the zero Position is no seat.
type Position struct {
	Table int `json:"table,omitempty"`
	Seat  int `json:"seat,omitempty"`
}

// In reports whether the entrant is still playing, or has yet to begin.
func (e Entrant) In() bool { return e.Out == 0 }

// New returns a tournament that is open for registration. The key, if any, is the host's
// name for the request, by which a repeat is known. The settings are from [ReadSettings].
func New(id, key string, settings Settings) *Tournament {
	return &Tournament{ID: id, Key: key, Settings: settings, Status: Registering, Clock: Clock{Level: 1}}
}

// Open is a new tournament's first input, which has it stored.
type Open struct{}

// Listed is a tournament of any game.
type Listed interface {
	engine.Game
	Summary() Summary
}

// Format returns how a tournament's snapshots are read.
func Format() engine.Format {
	return engine.Format{Game: "tournament", Version: 1, Decode: decode}
}

func decode(_ int, snapshot []byte) (engine.Game, error) {
	t := new(Tournament)
	return t, json.Unmarshal(snapshot, t)
}

// Part implements [engine.Attended]. An entrant who is out still has a part, since they may rebuy.
func (t *Tournament) Part(player string) engine.Part {
	switch {
	case t.entrant(player) == nil:
		return engine.NoPart
	case t.Status == Finished:
		return engine.Named
	}
	return engine.Sitting
}

// entrant returns a player's entry, or nil.
func (t *Tournament) entrant(player string) *Entrant {
	if i := slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.Player == player }); i >= 0 {
		return &t.Entrants[i]
	}
	return nil
}

// where returns the entrants who pass a test.
func (t *Tournament) where(passes func(Entrant) bool) (some []*Entrant) {
	for i, e := range t.Entrants {
		if passes(e) {
			some = append(some, &t.Entrants[i])
		}
	}
	return some
}

// left returns those who are still in.
func (t *Tournament) left() []*Entrant { return t.where(Entrant.In) }

// inPlay reports whether the tournament has started and not finished.
func (t *Tournament) inPlay() bool { return t.Status == Running || t.Status == Paused }

// clone returns a copy that a step may change. Settings and the log are replaced, never changed.
func (t *Tournament) clone() *Tournament {
	next := *t
	next.Entrants, next.Moves, next.Undos = slices.Clone(t.Entrants), slices.Clone(t.Moves), slices.Clone(t.Undos)
	next.Venues, next.Falls = slices.Clone(t.Venues), slices.Clone(t.Falls)
	return &next
}
