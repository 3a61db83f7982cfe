package table

import (
	"bytes"
	"encoding/json"
	"slices"
)

// join returns one encoded object with the fields of two, of which the first is not empty.
func join(first, second []byte) []byte {
	if string(second) == "{}" {
		return first
	}
	return slices.Concat(first[:len(first)-1], []byte{','}, second[1:])
}

// extend is [join] for a value that has yet to be encoded, and has at least one field. It copies the value only once.
func extend(object []byte, value any) ([]byte, error) {
	brace := len(object) - 1
	both := bytes.NewBuffer(object[:brace:brace])
	if err := json.NewEncoder(both).Encode(value); err != nil {
		return nil, err
	}
	both.Bytes()[brace] = ','
	return bytes.TrimSuffix(both.Bytes(), []byte("\n")), nil
}
