package poker

import (
	"encoding/json"
	"slices"
)

// Kind is a kind of action.
type Kind string

// The kinds of [Move]. An opening bet is a raise from nothing.
const (
	Fold  Kind = "fold"
	Check Kind = "check"
	Call  Kind = "call"
	Raise Kind = "raise"
)

// The other kinds of [Action].
const (
	Ante    Kind = "ante"
	Blind   Kind = "blind"
	Forfeit Kind = "forfeit" // a fold out of turn
	Return  Kind = "return"  // an uncalled bet goes back
	Show    Kind = "show"
	Muck    Kind = "muck"
)

// Action is something that a player did. It names no card, so anyone may see it.
type Action struct {
	Street   Street `json:"street"`
	Position int    `json:"position"`
	Kind     Kind   `json:"type"`
	Amount   int64  `json:"amount,omitzero"` // the chips that moved
	To       int64  `json:"to,omitzero"`     // the player's bet on the street afterwards
	AllIn    bool   `json:"all_in,omitzero"` // it took the player's last chip
	Early    bool   `json:"early,omitzero"`  // a forfeit before everyone had cards
}

// Log is a hand's actions. Its links never change, so a copy of a hand costs the
// same however long the hand has run. It encodes as a JSON list.
type Log struct{ last *link }

type link struct {
	action Action
	before *link
}

func (l *Log) add(action Action) { l.last = &link{action, l.last} }

func (l Log) actions() []Action {
	n := 0
	for at := l.last; at != nil; at = at.before {
		n++
	}
	actions := make([]Action, n)
	for at := l.last; at != nil; at = at.before {
		n--
		actions[n] = at.action
	}
	return actions
}

// Backward yields the actions, latest first.
func (l Log) Backward(yield func(Action) bool) {
	for at := l.last; at != nil && yield(at.action); {
		at = at.before
	}
}

// Equal reports whether two logs hold the same actions.
func (l Log) Equal(other Log) bool { return slices.Equal(l.actions(), other.actions()) }

// MarshalJSON writes the actions, oldest first.
func (l Log) MarshalJSON() ([]byte, error) { return json.Marshal(l.actions()) }

// UnmarshalJSON reads what MarshalJSON writes.
func (l *Log) UnmarshalJSON(data []byte) error {
	var actions []Action
	if err := json.Unmarshal(data, &actions); err != nil {
		return err
	}
	*l = Log{}
	for _, action := range actions {
		l.add(action)
	}
	return nil
}

// History returns the hand's actions, oldest first. It is never nil.
func (h *Hand) History() []Action { return h.Log.actions() }

func (h *Hand) record(position int, kind Kind, chips int64) {
	p := &h.Players[position]
	h.Log.add(Action{
		Street: h.Street(), Position: position, Kind: kind,
		Amount: chips, To: p.Bet, AllIn: chips > 0 && p.Stack == 0,
		Early: kind == Forfeit && h.Awaits == AwaitHole,
	})
}
