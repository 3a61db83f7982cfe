package table

import (
	"bytes"
	"encoding/json"
	"slices"
)

const emptyObject = "{}"

// join returns one encoded object with the fields of two, of which the first is not empty.
func join(first, second []byte) []byte {
	if string(second) == emptyObject {
		return first
	}
	return slices.Concat(first[:len(first)-1], []byte{','}, second[1:])
}

// extend is [join] for a value that has yet to be encoded, and saves copying it again.
func extend(object []byte, value any) ([]byte, error) {
	brace := len(object) - 1
	buffer := bytes.NewBuffer(object[:brace:brace])
	if err := json.NewEncoder(buffer).Encode(value); err != nil {
		return nil, err
	}
	both := bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
	if string(both[brace:]) == emptyObject {
		return object, nil
	}
	both[brace] = ','
	return both, nil
}
