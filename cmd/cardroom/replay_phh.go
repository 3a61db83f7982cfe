package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"cardroom/engine/poker/phh"
)

// replayPHH plays a file of one or more poker hands.
func replayPHH(file []byte) iter.Seq[replayed] {
	return func(yield func(replayed) bool) {
		for outcome, err := range phh.Replay(file) {
			if !yield(replayedPHH(outcome, err)) {
				return
			}
		}
	}
}

func replayedPHH(outcome phh.Outcome, err error) replayed {
	if action, ok := errors.AsType[*phh.ActionError](err); ok {
		return replayed{err: err, action: &action.Index}
	}
	if err != nil {
		return replayed{err: err}
	}
	var result struct {
		Stacks []*json.Number `json:"finishing_stacks"` // null for one that is unknown
		Net    []json.Number  `json:"net"`
	}
	result.Net = outcome.Net()
	stacks := outcome.Stacks()
	for _, stack := range stacks {
		if stack == phh.Unknown {
			result.Stacks = append(result.Stacks, nil)
		} else {
			result.Stacks = append(result.Stacks, &stack)
		}
	}
	return replayed{result: result, summary: fmt.Sprintf("finishing stacks %v, net %v", stacks, result.Net)}
}
