package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
)

// replayPidro plays a file with one hand on each line.
func replayPidro(file []byte) iter.Seq[replayed] {
	return func(yield func(replayed) bool) {
		for line, err := range jsonLines(bytes.NewReader(file), "hand") {
			hand := replayed{err: err}
			if err == nil {
				hand = replayPidroHand(line.text)
			}
			if !yield(hand) {
				return
			}
		}
	}
}

func replayPidroHand(line []byte) replayed {
	hand, steps, err := dealPidroLine(line)
	if err != nil {
		return replayed{err: err}
	}
	for i, step := range steps {
		if err := playPidroStep(&hand, step); err != nil {
			return replayed{err: err, action: &i}
		}
	}
	if !hand.Over() {
		return replayed{err: fmt.Errorf("the steps end before the hand does: it is %s's turn in %s", hand.Turn, hand.Phase)}
	}
	o := match.OutcomeOf(&hand.Public)
	summary := fmt.Sprintf("north and south took %d, east and west %d; the score is %d to %d",
		o.Points[pidro.NorthSouth], o.Points[pidro.EastWest], o.After[pidro.NorthSouth], o.After[pidro.EastWest])
	if o.Winner != nil {
		summary += fmt.Sprintf("; %s wins", o.Winner)
	}
	return replayed{result: o, summary: summary}
}

// pidroLine is a [pidro.Transcript] as it is found in a file: with pointers, so
// that a missing key is not taken for north or for nought, and with its steps
// unread, so that a bad one is reported by its index.
type pidroLine struct {
	Rules  pidro.Rules `json:"rules"`
	Dealer *pidro.Seat `json:"dealer"`
	Before struct {
		NorthSouth *int16 `json:"north_south"`
		EastWest   *int16 `json:"east_west"`
	} `json:"scores_before"`
	Goal  uint16            `json:"goal"`
	Deck  []cards.Card      `json:"deck"`
	Steps []json.RawMessage `json:"steps"`
}

func dealPidroLine(text []byte) (hand pidro.Hand, steps []json.RawMessage, err error) {
	line := pidroLine{Rules: pidro.Finnish}
	switch err := decodePlainly(text, &line); {
	case err != nil:
		return hand, nil, err
	case line.Dealer == nil:
		return hand, nil, errors.New("dealer is missing")
	case line.Before.NorthSouth == nil || line.Before.EastWest == nil:
		return hand, nil, errors.New("scores_before needs north_south and east_west")
	}
	before := pidro.Score{int(*line.Before.NorthSouth), int(*line.Before.EastWest)}
	hand, err = pidro.Transcript{Rules: line.Rules, Dealer: *line.Dealer, Before: before, Goal: int(line.Goal), Deck: line.Deck}.Replay()
	return hand, line.Steps, err
}

func playPidroStep(hand *pidro.Hand, text []byte) error {
	var step struct {
		Seat *pidro.Seat `json:"position"`
		Move *pidro.Move `json:"action"`
	}
	if err := decodePlainly(text, &step); err != nil {
		return err
	}
	if step.Seat == nil || step.Move == nil {
		return errors.New("a step needs a position and an action")
	}
	return hand.Apply(*step.Seat, *step.Move)
}

// decodePlainly reads a JSON object, and words its faults without Go's type names.
func decodePlainly(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the line is not one whole hand in JSON: %w", err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("found a JSON %s where an object should be", mismatch.Value)
		}
		return fmt.Errorf("%s cannot be a JSON %.40s", mismatch.Field, mismatch.Value)
	}
	return err
}
