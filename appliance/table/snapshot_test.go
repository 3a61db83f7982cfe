package table

import (
	"testing"

	"cardroom/engine"
)

// lastHand counts how often it is encoded.
type lastHand struct {
	name    string
	encoded *int
}

func (h *lastHand) MarshalText() ([]byte, error) {
	*h.encoded++
	return []byte(h.name), nil
}

type splitGame struct {
	engine.Game
	pot  int
	last *lastHand
}

func (g splitGame) Split() (present, past any) {
	return map[string]int{"pot": g.pot}, struct {
		Last *lastHand `json:"last,omitempty"`
	}{g.last}
}

func TestThePastIsEncodedOnlyWhenItChanges(t *testing.T) {
	var e encoder
	var encoded int
	first, second := &lastHand{"first", &encoded}, &lastHand{"second", &encoded}
	for _, step := range []struct {
		game    splitGame
		want    string
		encoded int
	}{
		{splitGame{pot: 1}, `{"pot":1}`, 0},
		{splitGame{pot: 2, last: first}, `{"pot":2,"last":"first"}`, 1},
		{splitGame{pot: 3, last: first}, `{"pot":3,"last":"first"}`, 1},
		{splitGame{pot: 4, last: second}, `{"pot":4,"last":"second"}`, 2},
		{splitGame{pot: 5}, `{"pot":5}`, 2},
	} {
		state, err := e.encode(step.game)
		if err != nil {
			t.Fatal(err)
		}
		if got := string(state); got != step.want || encoded != step.encoded {
			t.Errorf("got %s after %d encodings of the past, want %s after %d", got, encoded, step.want, step.encoded)
		}
	}
}
