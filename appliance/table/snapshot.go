package table

import (
	"bytes"
	"encoding/json"
	"reflect"

	"cardroom/engine"
)

// encoder makes a table's snapshots. It encodes a game's past only when that changes.
type encoder struct {
	past        any
	encodedPast []byte
	state       bytes.Buffer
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
	e.state.Reset()
	if err := json.NewEncoder(&e.state).Encode(present); err != nil {
		return nil, err
	}
	e.state.Truncate(e.state.Len() - len("\n"))
	if string(e.encodedPast) != emptyObject {
		e.state.Truncate(e.state.Len() - len("}"))
		e.state.WriteByte(',')
		e.state.Write(e.encodedPast[len("{"):])
	}
	return e.state.Bytes(), nil
}
