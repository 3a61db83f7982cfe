package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Input is something that happens at a table: an [Action], or a value of a
// type that the game defines, such as a card read or the end of a [Wait].
type Input any

// Action is an event sent by a person, as it came over HTTP or a socket.
type Action struct {
	By      Viewer
	Event   string
	Payload json.RawMessage
}

// Decode reads the action's payload into a struct. A missing payload is an
// empty one, and a payload of the wrong shape is refused as [Malformed].
func (a Action) Decode(into any) error {
	if len(bytes.TrimSpace(a.Payload)) == 0 {
		return nil
	}
	err := json.Unmarshal(a.Payload, into)
	if err == nil {
		return nil
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return Refusef(Malformed, "Invalid payload: it must be an object")
		}
		return wrongType(strings.ToLower(mismatch.Field), mismatch) // a field with no tag has its name in Go
	}
	return Refusef(Malformed, "Invalid payload: %.200s", err)
}

func wrongType(field string, mismatch *json.UnmarshalTypeError) error {
	if strings.HasPrefix(mismatch.Value, "number") {
		return Refuse(Malformed, "payload.bad_number", "field", field, "value", fmt.Sprintf("%.40s", mismatch.Value))
	}
	return Refusef(Malformed, "Invalid payload: %s cannot be %.40s", field, mismatch.Value)
}

// Seen is the input that tells a [Seated] game that a player has made a request,
// or has opened or closed a socket. Online says whether they have one open now.
// What a game makes of it should be fleeting, since a restart closes them all.
type Seen struct {
	Player string
	Online bool
}

// Clear is the input by which the admin ends a table's game, if there is one.
type Clear struct{}

// Rewound is the first input after the room has gone back to an earlier state, as
// it does when a backup is restored. People may have seen how the hand in progress
// goes on, so a game must not deal another card from a deck that it has shuffled.
// Real cards are the dealer's business.
type Rewound struct{}

// Role is what a viewer's credentials make them.
type Role uint8

// The roles. The zero Role sees least.
const (
	Public    Role = iota // anyone who can reach the appliance
	Player                // someone with a phone, who sees their own cards
	Dealer                // this table's dealer, who sees read status but no cards
	Admin                 // runs the room, and sees what the dealer sees
	Broadcast             // sees every card, and may do nothing
)

// Viewer is who is looking or acting. Equal viewers get equal views.
type Viewer struct {
	Role Role
	// Player and Name identify a viewer whose role is [Player].
	Player, Name string
	// Table is the one table at which a [Dealer] deals.
	Table string
	// Language is the code of the catalogue that they read. Empty means English.
	Language string
	// Brief asks for a view without its long lists, from a game that has any.
	Brief bool
}

// At returns who the viewer is at a table: a dealer is the public at all but their own.
func (v Viewer) At(table string) Viewer {
	if v.Role == Dealer && v.Table != table {
		return v.Public()
	}
	return v
}

// Public returns the viewer with no credentials, who still reads the same language.
func (v Viewer) Public() Viewer { return Viewer{Language: v.Language, Brief: v.Brief} }

// Deals reports whether the viewer may send a dealer's events.
func (v Viewer) Deals() bool { return v.Role == Dealer || v.Role == Admin }

// Fault sorts refusals by what the sender should do about them.
type Fault uint8

// The faults.
const (
	Malformed Fault = iota // the request makes no sense
	Forbidden              // this sender may not ask for it
	Missing                // it names something that is not there
	Illegal                // the rules or the present state rule it out
	Throttled              // it came too fast, or there is no room for more
)

// Refusal is an error whose text is meant for the person who caused it.
type Refusal struct {
	Fault  Fault
	Reason Message
}

// Refuse returns a [*Refusal] whose reason is from the catalogue. The arguments are those of [Say].
func Refuse(fault Fault, key string, args ...any) error {
	return &Refusal{Fault: fault, Reason: Say(key, args...)}
}

// Refusef returns a [*Refusal] in plain English, for what only the admin or a program can ask.
func Refusef(fault Fault, format string, args ...any) error {
	return &Refusal{Fault: fault, Reason: Plain(format, args...)}
}

func (r *Refusal) Error() string { return r.Reason.String() }
