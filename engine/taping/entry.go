// Package taping is what the recordings of every game share: the lines of the file,
// and a stand-in for the table that plays them again.
package taping

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// Version is that of the format.
const Version = 1

// The most that a tape holds. Beyond either, it forgets its oldest hands.
const (
	MaxHands = 100
	MaxLines = 30_000
)

// maxMS is ten years, which is far short of what a [time.Duration] holds.
const maxMS = 10 * 365 * 24 * 60 * 60 * 1000

// atSeat is the file's word for [felt.Player]. The other roles keep their names.
const atSeat = "seat"

// State is a table's snapshot, in a recording's header.
type State struct {
	Version  int             `json:"version"`
	Snapshot json.RawMessage `json:"snapshot"`
}

// Entry is a line after the header: a read, or else an event. Each game adds its events' payload.
type Entry struct {
	MS        *float64        `json:"ms"`
	At        string          `json:"at,omitempty"`
	Seat      int             `json:"seat,omitempty"`
	Second    bool            `json:"second,omitempty"`
	Antenna   int             `json:"antenna,omitempty"`
	Card      cards.Card      `json:"card,omitempty"`
	Present   *bool           `json:"present,omitempty"`
	Deck      string          `json:"deck,omitempty"`
	Serial    string          `json:"serial,omitempty"`
	Event     string          `json:"event,omitempty"`
	Recording json.RawMessage `json:"recording,omitempty"`
}

// NewEntry returns the line for an event, or for the read if the event is empty.
func NewEntry(at time.Duration, event string, r felt.Read) Entry {
	e := Entry{MS: new(float64(at.Milliseconds())), Event: event}
	if event != "" {
		return e
	}
	e.At, e.Seat, e.Second, e.Card, e.Deck, e.Serial = string(r.Place.Role), r.Place.Seat, r.Place.Second, r.Card, r.Deck, r.Serial
	e.Antenna, _ = strconv.Atoi(r.Serial[strings.LastIndex(r.Serial, "-")+1:]) // a serial ends with its antenna's number
	if r.Place.Role == felt.Player {
		e.At = atSeat
	}
	if r.Gone {
		e.Present = new(false)
	}
	return e
}

// Time returns when the line happened, which must not be before the line above it.
func (e Entry) Time(previous time.Duration) (time.Duration, error) {
	switch {
	case e.Recording != nil:
		return 0, errors.New("here is a second header: keep each recording in a file of its own")
	case e.MS == nil:
		return 0, errors.New("ms is missing")
	case *e.MS < 0 || *e.MS > maxMS:
		return 0, fmt.Errorf("ms is %.0f: it must count the milliseconds from the start of the recording", *e.MS)
	}
	at := time.Duration(*e.MS) * time.Millisecond
	if at < previous {
		return 0, fmt.Errorf("ms goes back from %d to %d: the lines must be in order of time", previous.Milliseconds(), at.Milliseconds())
	}
	return at, nil
}

// Read returns the read of a line that has no event.
func (e Entry) Read() (felt.Read, error) {
	var place felt.Place
	switch e.At {
	case atSeat:
		place = felt.Place{Role: felt.Player, Seat: e.Seat}
	case string(felt.Board):
		place = felt.Place{Role: felt.Board, Second: e.Second}
	case string(felt.Muck):
		place = felt.Place{Role: felt.Muck}
	default:
		return felt.Read{}, fmt.Errorf("at is %.40q: it must be seat, board or muck", e.At)
	}
	switch {
	case !place.Valid():
		return felt.Read{}, fmt.Errorf("a read at a seat needs a seat from 1 to %d", felt.MaxSeats)
	case e.Card == 0:
		return felt.Read{}, errors.New("card is missing")
	}
	serial := cmp.Or(e.Serial, fmt.Sprintf("%s-%d", PlaceName(place), e.Antenna))
	return felt.Read{Deck: e.Deck, Card: e.Card, Place: place, Serial: serial, Gone: e.Present != nil && !*e.Present}, nil
}

// PlaceName names a place within a sentence.
func PlaceName(p felt.Place) string {
	switch {
	case p.Role == felt.Player:
		return fmt.Sprint("seat ", p.Seat)
	case p.Second:
		return "the second board"
	}
	return "the " + string(p.Role)
}

// CheckVersion refuses the value of a header's "recording" key, unless it can be read.
func CheckVersion(version int) error {
	switch version {
	case 0:
		return errors.New(`the header is missing: a recording starts with a line such as {"recording":1,"variant":"holdem","seats":6}`)
	case Version:
		return nil
	}
	return fmt.Errorf("the recording has version %d, and this cardroom reads version %d", version, Version)
}

var ownKey = regexp.MustCompile(`[{,]\s*"(recording|ms)"\s*:`)

// IsLine reports whether text is meant as a recording's header or one of its
// lines, though it may be damaged.
func IsLine(text []byte) bool { return ownKey.Match(text) }

// Decode reads a JSON object, and words its faults without Go's type names.
func Decode(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("it is not one whole JSON object: %w", err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %.40s", cmp.Or(strings.TrimPrefix(mismatch.Field, "Entry."), "a line"), mismatch.Value)
	}
	return err
}
