package engine

import (
	"errors"
	"time"
)

// Tape takes down what a table's antennas read, in memory, so that it can be replayed elsewhere.
type Tape interface {
	// Note takes down a step that a game has taken.
	Note(before Game, in Input, clock time.Duration, step Step)
	// Copy returns a tape that may be read while this one runs on.
	Copy() Tape
	// File returns a recording that ends with the latest finished hand whose cards may be known.
	File(mayBeKnown func(deal string) bool) ([]byte, error)
}

// ErrNoRecording says that a tape has no finished hand that may be handed out.
var ErrNoRecording = errors.New("no finished hand has been recorded")
