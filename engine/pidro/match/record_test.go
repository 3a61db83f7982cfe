package match

import (
	"bytes"
	"encoding/json"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// exported replays each line of the table's export, and returns how many there are.
func (tb *table) exported() (count int) {
	var export Export
	for _, record := range tb.records {
		lines, err := export.Add([]byte(encode(tb.t, record.Detail)))
		expect(tb.t, "error", err, nil)
		for line := range bytes.Lines(lines) {
			var detail Detail
			expect(tb.t, "error", json.Unmarshal(line, &detail), nil)
			hand, err := detail.Replay()
			expect(tb.t, "error", err, nil)
			expect(tb.t, "outcome", encode(tb.t, OutcomeOf(&hand.Public)), encode(tb.t, detail.Outcome))
			count++
		}
	}
	return count
}

func TestOnlyGamesThatAreOverAreExported(t *testing.T) {
	tb := fourFriends(t, paced(pidro.House))
	tb.advanceTo(pidro.HandComplete)
	expect(t, "hands in mid-game", tb.exported(), 0)
	tb.advanceTo(pidro.Complete)
	hands := tb.Deal.Number
	expect(t, "hands of the game", tb.exported(), hands)

	for seat := range pidro.Seats {
		tb.do(seat.String(), "rematch", "")
	}
	tb.advanceTo(pidro.HandComplete)
	tb.advanceTo(pidro.Bidding)
	expect(t, "hands during the rematch", tb.exported(), hands)
	tb.must(engine.Clear{})
	expect(t, "hands once the admin has ended it", tb.exported(), hands+1)
	expect(t, "sitters", len(tb.Listing().Sitters), 4)
	expect(t, "phase", tb.phase(), pidro.DealerSelection)
}

func TestAHandOfFormat1ReadsAndIsWrittenAsItWas(t *testing.T) {
	stored := `{"game_id":"g","game_number":2,"hand":3,"players":[{"seat":1,"name":"Ana","player_id":"a","is_bot":false}],` +
		`"handovers":[{"position":"north","from":"Ben","after_steps":0}],"rules":"house","dealer":"north",` +
		`"scores_before":{"north_south":5,"east_west":9},"deck":` + encode(t, cards.Pack.Cards()) + `,"steps":[{"position":"north","action":"bid 8"}],"last":true}`
	hand, err := DecodeHand(1, []byte(stored))
	expect(t, "error", err, nil)
	expect(t, "the record", encode(t, hand), stored)
	story, err := hand.Retell(engine.Viewer{})
	expect(t, "error", err, nil)
	expect(t, "the first move", story.Steps[1].Text, "North bid 8")
	_, err = DecodeHand(recordVersion+1, []byte(stored))
	expect(t, "a later format is refused", err != nil, true)
}
