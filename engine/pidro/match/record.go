package match

import (
	"encoding/json"
	"fmt"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/replay"
)

// recordVersion is that of [Detail] and its parts. Raise it when their JSON changes.
const recordVersion = 1

// Detail is a stored hand, and a line of an export. It holds every hidden card, so
// people are shown only what [Detail.Retell] makes of it.
type Detail struct {
	Game string `json:"game_id"`
	// GameNumber counts the table's games from 1. Hands stored by the first release have none.
	GameNumber int `json:"game_number,omitempty"`
	Hand       int `json:"hand"` // from 1 in each game
	// Players is who sat where when the hand ended.
	Players   []Participant `json:"players"`
	Handovers []Handover    `json:"handovers,omitempty"`
	pidro.Transcript
	// Outcome is nil if the game was ended in the middle of this hand.
	*Outcome
	// Last says that the game ended with this hand, whether or not it was won.
	Last bool `json:"last"`
	// Revealed says that it was played face up for everyone.
	Revealed bool `json:"revealed,omitempty"`
}

// DecodeHand reads a stored hand.
func DecodeHand(version int, stored []byte) (replay.Hand, error) {
	if version > recordVersion {
		return nil, fmt.Errorf("the hand has format %d, and this build reads up to %d", version, recordVersion)
	}
	var detail replay.Hand = new(Detail)
	if hadRealCards(stored) {
		detail = new(realDetail)
	}
	return detail, json.Unmarshal(stored, detail)
}

func hadRealCards(stored []byte) bool {
	var head struct{ Cards string }
	return json.Unmarshal(stored, &head) == nil && head.Cards == "real"
}

// Participant is someone who played in a hand.
type Participant struct {
	Seat   int    `json:"seat"` // north is 1
	Name   string `json:"name"`
	Player string `json:"player_id,omitempty"`
	Bot    bool   `json:"is_bot"`
}

func (p Participant) position() pidro.Seat { return pidro.Seat(p.Seat - 1) }

// Handover is a seat changing hands in the middle of a hand.
type Handover struct {
	Seat  pidro.Seat `json:"position"`
	From  string     `json:"from"`        // the name of whoever gave it up
	Steps int        `json:"after_steps"` // how many of the hand's moves had been made
}

// Outcome is how a hand came out.
type Outcome struct {
	Points pidro.Score `json:"points"`
	After  pidro.Score `json:"scores_after"`
	Winner *pidro.Team `json:"winner"`
}

// OutcomeOf returns the outcome of a hand that is over.
func OutcomeOf(hand *pidro.Public) *Outcome {
	result := hand.Result()
	outcome := &Outcome{Points: hand.Taken, After: result.After}
	if result.Won {
		outcome.Winner = &result.Winner
	}
	return outcome
}

// record stores the hand on the table, or replaces what was stored of it.
func (s *step) record(last bool) {
	detail := Detail{
		Game: s.ID, GameNumber: s.Number, Hand: s.Deal.Number, Players: s.handPlayers(), Handovers: s.Deal.Handovers,
		Transcript: s.Deal.Transcript, Last: last, Revealed: s.Deal.Revealed,
	}
	if s.Deal.Hand.Over() {
		detail.Outcome = OutcomeOf(&s.Deal.Hand.Public)
	}
	s.out.Records = append(s.out.Records, engine.Record{ID: s.Deal.ID, Started: s.Deal.Started, Ended: s.env.Now, Detail: detail, Version: recordVersion})
}

// Export turns a table's stored hands into lines that can be replayed. It holds
// back the hands of a game until it meets that game's end.
type Export struct {
	game string
	held []byte
}

// Add takes the detail of the next hand, and returns whatever may now be written.
// A hand with real cards has no deck to replay, and is left out.
func (e *Export) Add(stored []byte) (lines []byte, err error) {
	if hadRealCards(stored) {
		return nil, nil
	}
	var detail Detail
	if err := json.Unmarshal(stored, &detail); err != nil {
		return nil, err
	}
	if detail.Game != e.game { // anything still held is of a game that was voided
		lines, e.held, e.game = e.held, nil, detail.Game
	}
	if detail.Outcome != nil {
		e.held = append(append(e.held, stored...), '\n')
	}
	if detail.Last {
		lines, e.held = append(lines, e.held...), nil
	}
	return lines, nil
}
