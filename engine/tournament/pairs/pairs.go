// Package pairs is a Pidro tournament as a game on the runtime: named pairs, who
// meet in rounds until the standings are final.
//
// The state holds the draws and the results. Standings and prizes are worked out
// from those, so that a correction or an undo cannot leave them wrong.
package pairs

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/seating"
	"cardroom/engine/tournament"
)

// MaxPairs is the most pairs that a tournament takes.
const MaxPairs = 64

// Tournament is the state of one Pidro tournament.
type Tournament struct {
	ID  string `json:"id"`
	Key string `json:"key,omitempty"`
	Progress

	Pairs []Pair `json:"pairs"` // in order of registration. None is removed after the start
	// Matches has every round that has been drawn, in order, and each round by table.
	Matches []Match `json:"matches,omitempty"`
	// Tables are those at which the present round is played. Opened counts all that there have been.
	Tables []Table `json:"tables,omitempty"`
	Opened int     `json:"opened,omitempty"`

	Log   seating.Log[struct{}] `json:"log,omitempty"`
	Undos []Undo                `json:"undos,omitempty"` // oldest first

	lastOrder tournament.LastOrder
}

// Progress is the part of the state that an undo restores whole.
type Progress struct {
	Settings  Settings          `json:"settings"`
	Status    tournament.Status `json:"status"`
	Cancelled bool              `json:"cancelled,omitempty"`
	// Field is how many pairs started.
	Field int `json:"field,omitempty"`
	// Scheduled says that every round is one of the starting field's round robin.
	Scheduled bool `json:"scheduled,omitempty"`
}

// Pair is an entrant. It may be entered under one name, and then has no second player.
type Pair struct {
	Name    string    `json:"name,omitempty"` // empty if it goes by its players' names
	Players [2]Player `json:"players"`
	// Lot is its place in the order that was drawn at the start, from 0.
	Lot int `json:"lot,omitempty"`
	// Left is the round in which it withdrew, or 0.
	Left int `json:"left,omitempty"`
}

// Player is a member of the room. The zero Player is nobody.
type Player struct {
	ID    string `json:"id,omitempty"`
	Name  string `json:"name,omitempty"`
	Guest bool   `json:"guest,omitempty"` // they have no phone
}

func (p Pair) players() []Player {
	return slices.DeleteFunc(p.Players[:], func(player Player) bool { return player.ID == "" })
}

func (p Pair) title() string {
	var names []string
	for _, player := range p.players() {
		names = append(names, player.Name)
	}
	return cmp.Or(p.Name, strings.Join(names, " & "))
}

// bye stands for the opponent of a pair that sits a round out.
const bye = -1

// Match is one game between two pairs, or a bye.
type Match struct {
	Round int `json:"round"`
	Table int `json:"table,omitempty"` // from 1, and 0 for a bye
	// Pairs are indexes into the tournament's, north and south first. Only the second can be bye.
	Pairs [2]int `json:"pairs"`
	// Typed is the host's result, which outranks the table's.
	Typed match.Report `json:"typed,omitzero"`
	// Reported is how the game at its table stands. No undo changes it.
	Reported match.Report `json:"reported,omitzero"`
}

// Source says where a match's result comes from.
type Source string

// The sources. A match that has no result has none.
const (
	FromHost  Source = "host"
	FromTable Source = "table"
	Walkover  Source = "walkover" // a bye, or the other pair has withdrawn
)

// outcome returns a match's result. A walkover has no points, and nobody wins it if both pairs have gone.
func (t *Tournament) outcome(m Match) (match.Report, Source) {
	switch north, east := t.absent(m.Pairs[0], m.Round), t.absent(m.Pairs[1], m.Round); {
	case m.Typed.Won:
		return m.Typed, FromHost
	case m.Reported.Won:
		return m.Reported, FromTable
	case north:
		return match.Report{Won: !east, Winner: pidro.EastWest}, Walkover
	case east:
		return match.Report{Won: true, Winner: pidro.NorthSouth}, Walkover
	}
	return m.Reported, ""
}

func (t *Tournament) absent(pair, round int) bool {
	return pair == bye || t.Pairs[pair].Left != 0 && t.Pairs[pair].Left <= round
}

func (t *Tournament) decided(m Match) bool {
	_, source := t.outcome(m)
	return source != ""
}

// New is [tournament.New] for Pidro. The settings are from [ReadSettings].
func New(id, key string, settings Settings) *Tournament {
	return &Tournament{ID: id, Key: key, Progress: Progress{Settings: settings, Status: tournament.Registering}}
}

// Decode reads a snapshot.
func Decode(snapshot []byte) (engine.Game, error) {
	t := new(Tournament)
	return t, json.Unmarshal(snapshot, t)
}

// Part implements [engine.Attended].
func (t *Tournament) Part(player string) engine.Part {
	switch {
	case t.pairOf(player) < 0:
		return engine.NoPart
	case t.Status == tournament.Finished:
		return engine.Named
	}
	return engine.Sitting
}

// pairOf returns the index of a player's pair, or -1.
func (t *Tournament) pairOf(player string) int {
	return slices.IndexFunc(t.Pairs, func(p Pair) bool {
		return player != "" && (p.Players[0].ID == player || p.Players[1].ID == player)
	})
}

// round returns the number of the latest round that has been drawn, or 0.
func (t *Tournament) round() int {
	if len(t.Matches) == 0 {
		return 0
	}
	return t.Matches[len(t.Matches)-1].Round
}

// present returns the latest round's matches, which are the end of t.Matches.
func (t *Tournament) present() []Match {
	first := slices.IndexFunc(t.Matches, func(m Match) bool { return m.Round == t.round() })
	return t.Matches[max(first, 0):]
}

// roundOver reports whether play has begun and every match has its result.
func (t *Tournament) roundOver() bool {
	return t.inPlay() && !slices.ContainsFunc(t.present(), func(m Match) bool { return !t.decided(m) })
}

// inPlay reports whether the tournament has started and not finished.
func (t *Tournament) inPlay() bool {
	return t.Status == tournament.Running || t.Status == tournament.Paused
}

// clone returns a copy that a step may change. Settings and the log are replaced, never changed.
func (t *Tournament) clone() *Tournament {
	next := *t
	next.Pairs, next.Matches = slices.Clone(t.Pairs), slices.Clone(t.Matches)
	next.Tables, next.Undos = slices.Clone(t.Tables), slices.Clone(t.Undos)
	return &next
}
