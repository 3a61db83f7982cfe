package table

import (
	"encoding/json"
	"reflect"

	"cardroom/engine"
)

// encoder makes a table's snapshots. It encodes a game's past only when that changes.
type encoder struct {
	past        any
	encodedPast []byte
	state       []byte
}

// encode returns a game's snapshot, which the next call writes over.
func (e *encoder) encode(game engine.Game) ([]byte, error) {
	var present, past any = game, struct{}{}
	if split, ok := game.(engine.Splittable); ok {
		present, past = split.Split()
	}
	// A game never edits what it points to, so this mostly compares pointers.
	if !reflect.DeepEqual(past, e.past) {
		encoded, err := json.Marshal(past)
		if err != nil {
			return nil, err
		}
		e.past, e.encodedPast = past, encoded
	}
	encoded, err := json.Marshal(present)
	if err != nil {
		return nil, err
	}
	e.state = join(e.state[:0], encoded, e.encodedPast)
	return e.state, nil
}
