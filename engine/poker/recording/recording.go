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
	"errors"
	"fmt"
	"regexp"

	"cardroom/engine"
	"cardroom/engine/felt"
	"cardroom/engine/poker/live"
)

const formatVersion = 1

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
	State *State `json:"state,omitempty"`
}

// State is a live table's snapshot.
type State struct {
	Version  int             `json:"version"`
	Snapshot json.RawMessage `json:"snapshot"`
}

var ownKey = regexp.MustCompile(`[{,]\s*"(recording|ms)"\s*:`)

// IsLine reports whether text is meant as a recording's header or one of its
// lines, though it may be damaged.
func IsLine(text []byte) bool { return ownKey.Match(text) }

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
	line, err := parseLine(text)
	if err != nil {
		return err
	}
	if n := len(r.Lines); n > 0 && line.At < r.Lines[n-1].At {
		return fmt.Errorf("ms goes back from %d to %d: the lines must be in order of time", r.Lines[n-1].At.Milliseconds(), line.At.Milliseconds())
	}
	r.Lines = append(r.Lines, line)
	return nil
}

func parseHeader(text []byte) (h Header, err error) {
	switch err := decode(text, &h); {
	case err != nil:
		return h, err
	case h.Version == 0:
		return h, errors.New(`the header is missing: a recording starts with a line such as {"recording":1,"variant":"holdem","seats":6}`)
	case h.Version != formatVersion:
		return h, fmt.Errorf("the recording has version %d, and this cardroom reads version %d", h.Version, formatVersion)
	case h.Seats < 0 || h.Seats > felt.MaxSeats:
		return h, fmt.Errorf("seats is %d: a table has at most %d", h.Seats, felt.MaxSeats)
	}
	_, err = h.table()
	return h, err
}

// table returns the game as it was at the start of the recording.
func (h Header) table() (game engine.Game, err error) {
	setup, err := Choice{Variant: h.Variant, Limit: h.Limit, Extras: h.Extras}.setup()
	if err != nil {
		return nil, err
	}
	if game = live.New(); h.State != nil {
		if game, err = live.Format().Decode(h.State.Version, h.State.Snapshot); err != nil {
			return nil, fmt.Errorf("the state cannot be read: %w", err)
		}
	}
	return furnish(game, setup)
}

// furnish sets a game up for a replay.
func furnish(game engine.Game, setup live.Setup) (engine.Game, error) {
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

// decode reads a JSON object, and words its faults without Go's type names.
func decode(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("it is not one whole JSON object: %w", err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %.40s", cmp.Or(mismatch.Field, "a line"), mismatch.Value)
	}
	return err
}
