// Package recording keeps what a table's antennas read, and plays it again.
//
// A [Tape] takes the reads down at a running table. A [Recording] is the part
// of it that may be handed out, as JSON Lines. Its replay gives the reads to a
// live table's own game, so a fault seen at a real table can be seen again anywhere.
package recording

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"cardroom/engine"
	"cardroom/engine/felt"
	"cardroom/engine/poker/live"
	"cardroom/engine/taping"
)

// Recording is a header and what followed it, in order of time.
type Recording struct {
	Header
	Lines []Line
}

// Header is a recording's first line.
type Header struct {
	Version int    `json:"recording"`
	Variant string `json:"variant"`
	Limit   string `json:"limit,omitempty"` // unless it is the variant's usual one
	Seats   int    `json:"seats"`
	Extras
	// State is the live table at 0 ms. Without it the table starts empty.
	State *taping.State `json:"state,omitempty"`
}

// Parse reads a whole recording.
func Parse(file []byte) (Recording, error) {
	var r Recording
	for i, text := range bytes.Split(file, []byte("\n")) {
		if len(bytes.TrimSpace(text)) == 0 {
			continue
		}
		if err := r.Add(text); err != nil {
			return r, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return r, nil
}

// Add reads the next line of a file, the first being its header. An error leaves r as it was.
func (r *Recording) Add(text []byte) error {
	if r.Version == 0 {
		header, err := parseHeader(text)
		if err == nil {
			r.Header = header
		}
		return err
	}
	var previous time.Duration
	if n := len(r.Lines); n > 0 {
		previous = r.Lines[n-1].At
	}
	line, err := parseLine(text, previous)
	if err == nil {
		r.Lines = append(r.Lines, line)
	}
	return err
}

func parseHeader(text []byte) (h Header, err error) {
	if err := taping.Decode(text, &h); err != nil {
		return h, err
	}
	if err := taping.CheckVersion(h.Version); err != nil {
		return h, err
	}
	if h.Seats < 0 || h.Seats > felt.MaxSeats {
		return h, fmt.Errorf("seats is %d: a table has at most %d", h.Seats, felt.MaxSeats)
	}
	_, err = h.table()
	return h, err
}

// table returns the game as it was at the start of the recording.
func (h Header) table() (engine.Game, error) {
	setup, err := Choice{Variant: h.Variant, Limit: h.Limit, Extras: h.Extras}.setup()
	if err != nil {
		return nil, err
	}
	return restore(h.State, setup)
}

// restore sets a game up for a replay, from a state that may be nil.
func restore(state *taping.State, setup live.Setup) (game engine.Game, err error) {
	if game = live.New(); state != nil {
		if game, err = live.Format().Decode(state.Version, state.Snapshot); err != nil {
			return nil, fmt.Errorf("the state cannot be read: %w", err)
		}
	}
	step, err := game.Apply(setup, engine.Env{})
	if err != nil || step.Next == nil {
		return game, err
	}
	return step.Next, nil
}

// Marshal returns the recording as a file.
func (r Recording) Marshal() ([]byte, error) {
	var file bytes.Buffer
	out := json.NewEncoder(&file)
	err := out.Encode(r.Header)
	for _, line := range r.Lines {
		err = cmp.Or(err, out.Encode(line.written()))
	}
	return file.Bytes(), err
}
