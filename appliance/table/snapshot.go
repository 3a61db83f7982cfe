package table

import (
	"encoding/json"
	"reflect"

	"cardroom/engine"
)

// encoder makes a table's snapshots. It encodes what is settled only when that changes.
type encoder struct {
	settled any
	encoded []byte
}

// encode returns a game's snapshot, and how many bytes at its end are settled.
func (e *encoder) encode(game engine.Game) (state []byte, settled int, err error) {
	split, ok := game.(engine.Splittable)
	if !ok {
		state, err = json.Marshal(game)
		return state, 0, err
	}
	present, past := split.Split()
	// A game never edits what it points to, so this mostly compares pointers.
	if !reflect.DeepEqual(past, e.settled) {
		encoded, err := json.Marshal(past)
		if err != nil {
			return nil, 0, err
		}
		e.settled, e.encoded = past, encoded
	}
	if state, err = json.Marshal(present); err != nil {
		return nil, 0, err
	}
	return join(state, e.encoded), len(e.encoded) - 1, nil
}
