package pidro

import (
	"errors"
	"fmt"

	"cardroom/engine/cards"
)

// Transcript is all that is needed to play a hand again. Its JSON is one line
// of an export.
type Transcript struct {
	Rules  Rules        `json:"rules"`
	Dealer Seat         `json:"dealer"`
	Before Score        `json:"scores_before"`
	Goal   int          `json:"goal,omitempty"` // 0 is the usual one
	Deck   []cards.Card `json:"deck"`
	Steps  []Step       `json:"steps"`
}

// Step is a move and who made it.
type Step struct {
	Seat Seat `json:"position"`
	Move Move `json:"action"`
}

// Deal returns the hand before its first move. The deck must be the whole pack.
func (t Transcript) Deal() Hand {
	h := Deal(t.Rules, t.Dealer, t.Before, t.Deck)
	h.Goal = t.Goal
	return h
}

// Replay deals the deck and makes the moves. The hand need not be over after them.
func (t Transcript) Replay() (Hand, error) {
	if len(t.Deck) != cards.Pack.Len() {
		return Hand{}, fmt.Errorf("the deck has %d cards, not 52", len(t.Deck))
	}
	if missing := cards.Pack &^ cards.SetOf(t.Deck...); missing != 0 {
		return Hand{}, errors.New("the deck repeats a card and lacks " + missing.String())
	}
	h := t.Deal()
	for _, step := range t.Steps {
		if err := h.Apply(step.Seat, step.Move); err != nil {
			return h, err
		}
	}
	return h, nil
}
