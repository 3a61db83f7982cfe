// Package recording keeps what a Pidro table's antennas read, and plays it again on the table's own game.
package recording

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/taping"
)

// eventCleared is the admin's wiping of the score.
const eventCleared = "cleared"

// events lists what a recording may have besides reads.
var events = []string{"contract", "all_passed", "points", "end_hand", "dismiss", "undo", "set_dealer", "clear_pad", eventCleared}

// Recording is a header and what followed it, in order of time.
type Recording struct {
	Header
	Lines []Line
}

// Header is a recording's first line.
type Header struct {
	Version int         `json:"recording"`
	Game    string      `json:"game"`
	Rules   pidro.Rules `json:"rules"`
	Seats   int         `json:"seats"`
	// State is the table at 0 ms. Without it the table starts with a blank pad.
	State *taping.State `json:"state,omitempty"`
}

// Line is a read, or else an event.
type Line struct {
	At      time.Duration
	Read    felt.Read
	Event   string
	Payload json.RawMessage
}

// written is a [Line] as a file has it.
type written struct {
	taping.Entry
	Payload json.RawMessage `json:"payload,omitempty"`
}

// Input implements [taping.Line].
func (l Line) Input() (engine.Input, time.Duration) {
	switch l.Event {
	case "":
		return l.Read, l.At
	case eventCleared:
		return engine.Clear{}, l.At
	}
	return engine.Action{By: engine.Viewer{Role: engine.Dealer}, Event: l.Event, Payload: l.Payload}, l.At
}

// IsHeader reports whether text is meant as the header of a Pidro table's recording.
func IsHeader(text []byte) bool {
	var h struct{ Game string }
	return json.Unmarshal(text, &h) == nil && h.Game == match.Format().Game
}

// Add reads the next line of a file, the first being its header. An error leaves r as it was.
func (r *Recording) Add(text []byte) error {
	if r.Version != 0 {
		return r.addLine(text)
	}
	var h Header
	if err := taping.Decode(text, &h); err != nil {
		return err
	}
	if err := taping.CheckVersion(h.Version); err != nil {
		return err
	}
	_, err := h.table()
	if err == nil {
		r.Header = h
	}
	return err
}

func (r *Recording) addLine(text []byte) (err error) {
	var w written
	if err := taping.Decode(text, &w); err != nil {
		return err
	}
	line := Line{Event: w.Event, Payload: w.Payload}
	if n := len(r.Lines); n > 0 {
		line.At = r.Lines[n-1].At
	}
	switch line.At, err = w.Time(line.At); {
	case err != nil:
	case w.Event == "":
		line.Read, err = w.Read()
	case !slices.Contains(events, w.Event):
		err = fmt.Errorf("event is %.40q: it must be one of %s", w.Event, strings.Join(events, ", "))
	}
	if err == nil {
		r.Lines = append(r.Lines, line)
	}
	return err
}

// table returns the game as it was at the start of the recording.
func (h Header) table() (engine.Game, error) {
	if h.State != nil {
		game, err := match.Format().Decode(h.State.Version, h.State.Snapshot)
		if err != nil {
			return nil, fmt.Errorf("the state cannot be read: %w", err)
		}
		return game, nil
	}
	var antennas dealing.Antennas
	for seat := range pidro.Seats {
		antennas.Seats = append(antennas.Seats, dealing.Seat{Number: int(seat) + 1})
	}
	p := taping.NewPlayer[Line](match.New())
	err := cmp.Or(p.Apply(match.Setup{Rules: h.Rules}, nil), p.Apply(antennas, nil))
	return p.Game, err
}

// Marshal returns the recording as a file.
func (r Recording) Marshal() ([]byte, error) {
	var file bytes.Buffer
	out := json.NewEncoder(&file)
	err := out.Encode(r.Header)
	for _, l := range r.Lines {
		err = cmp.Or(err, out.Encode(written{taping.NewEntry(l.At, l.Event, l.Read), l.Payload}))
	}
	return file.Bytes(), err
}
