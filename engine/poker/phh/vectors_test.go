package phh

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"cardroom/engine/poker"
)

type vector struct {
	Actions   []string `toml:"actions"`
	Finishing []int64  `toml:"finishing_stacks"`
	Why       string   `toml:"_why"`
}

func readFile(t *testing.T, name string) []byte {
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// replayVectors replays a file, and hands each outcome to check beside what a plain
// TOML decoder finds under that hand's number.
func replayVectors(t *testing.T, name string, count int, check func(vector, Outcome, error)) {
	file := readFile(t, name)
	var vectors map[string]vector
	if err := toml.Unmarshal(file, &vectors); err != nil {
		t.Fatal(err)
	}
	n := 0
	for outcome, err := range Replay(file) {
		n++
		check(vectors[strconv.Itoa(n)], outcome, err)
	}
	if n != count {
		t.Errorf("replayed %d hands, want %d", n, count)
	}
}

func TestLegalHandsFinishWithTheirStacks(t *testing.T) {
	for name, count := range map[string]int{"holdem.phhs": 600, "omaha.phhs": 200, "variants.phhs": 200} {
		replayVectors(t, name, count, func(v vector, outcome Outcome, err error) {
			if got := outcome.Hand.Stacks(); err != nil || !slices.Equal(got, v.Finishing) {
				t.Errorf("%q: got %v, %v, want %v", v.Actions, got, err, v.Finishing)
			}
		})
	}
}

func TestIllegalHandsFailAtTheirLastAction(t *testing.T) {
	reasons := map[string]string{
		"duplicate_card": "already dealt", "not_reopened": "does not reopen", "out_of_turn": "out of turn",
		"over_stack": "at most", "under_raise": "The smallest raise",
	}
	replayVectors(t, "holdem-illegal.phhs", 40, func(v vector, _ Outcome, err error) {
		kind, _, _ := strings.Cut(v.Why, ":")
		fault, ok := errors.AsType[*ActionError](err)
		if !ok || fault.Index != len(v.Actions)-1 || !strings.Contains(err.Error(), reasons[kind]) {
			t.Errorf("%q: got %v, want %s", v.Actions, err, v.Why)
		}
	})
}

type decision struct {
	Index  int   `json:"action_index"`
	Player int   `json:"player"`
	Check  bool  `json:"can_check"`
	Call   int64 `json:"call"`
	Min    int64 `json:"min_raise_to"`
	Max    int64 `json:"max_raise_to"`
}

func TestEveryDecisionHasItsLegalOptions(t *testing.T) {
	var hands map[string]fields
	if err := toml.Unmarshal(readFile(t, "holdem.phhs"), &hands); err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(readFile(t, "holdem.legal.jsonl")) {
		var want struct {
			Hand      json.Number
			Decisions []decision
		}
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		if got := decisions(t, hands[want.Hand.String()]); !slices.Equal(got, want.Decisions) {
			t.Errorf("hand %s:\n got %+v\nwant %+v", want.Hand, got, want.Decisions)
		}
		delete(hands, want.Hand.String())
	}
	if len(hands) > 0 {
		t.Errorf("%d hands were not checked", len(hands))
	}
}

func decisions(t *testing.T, hand fields) (list []decision) {
	script, err := hand.script()
	if err != nil {
		t.Fatal(err)
	}
	r, err := script.start()
	if err != nil {
		t.Fatal(err)
	}
	for i, action := range script.actions {
		if r.hand.Awaits == poker.AwaitMove {
			o := r.hand.Options(r.hand.Actor)
			list = append(list, decision{i, r.hand.Actor + 1, o.Check, o.Call, o.MinRaise, o.MaxRaise})
		}
		if err := r.apply(action); err != nil {
			t.Fatal(err)
		}
	}
	return list
}
