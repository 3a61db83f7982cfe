package main

import (
	"bytes"
	"encoding/json"
	"io"
	"testing"

	"cardroom/engine/poker"
)

// expectJSONLines returns how many lines there are.
func expectJSONLines(t *testing.T, out []byte) (count int) {
	for line := range bytes.Lines(out) {
		if count++; !json.Valid(line) {
			t.Fatalf("it printed %q, which is not a line of JSON", line)
		}
	}
	return count
}

// FuzzRecording holds that a recording of either game is replayed, or its bad line is named.
func FuzzRecording(f *testing.F) {
	for _, file := range []string{`{"recording":1,"variant":"omaha","seats":6,"second_board":true}
{"ms":0,"event":"set_variant","payload":{"variant":"holdem"}}
{"ms":0,"at":"seat","seat":3,"antenna":1,"card":"As"}
{"ms":400,"at":"seat","seat":4,"antenna":1,"card":"7d"}
{"ms":800,"at":"seat","seat":3,"serial":"a-1","card":"Kd","deck":"red"}
{"ms":1200,"event":"set_card","payload":{"seat":4,"card":"2c"}}
{"ms":5000,"event":"run_it","payload":{"times":2}}
{"ms":6000,"at":"board","second":true,"antenna":2,"card":"Qs","present":false}
{"ms":9990,"at":"muck","antenna":1,"card":"7d"}
{"ms":9991,"event":"undo"}
{"ms":9992,"event":"setup","payload":{"rotation":"omaha, short_deck"}}
{"ms":9999,"event":"next_hand"}
`, `{"recording":1,"game":"pidro","rules":"finnish","seats":4}
{"ms":0,"event":"contract","payload":{"position":"east","amount":6,"suit":"clubs"}}
{"ms":9200,"at":"seat","seat":2,"antenna":1,"card":"Ac"}
{"ms":12000,"at":"seat","seat":3,"antenna":1,"card":"2c"}
{"ms":15000,"at":"seat","seat":4,"antenna":1,"card":"5c"}
{"ms":18000,"at":"seat","seat":1,"antenna":1,"card":"5s"}
{"ms":19000,"event":"end_hand"}
{"ms":20000,"event":"points","payload":{"east_west":12}}
{"ms":21000,"event":"undo"}
`} {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		var out bytes.Buffer
		if err := replayRecording(&out, io.Discard, file, true, true); err != nil && err.Error() == "" {
			t.Error("it failed, and gave no reason")
		}
		expectJSONLines(t, out.Bytes())
	})
}

// FuzzEquityBatch holds that every spot gets one line for an answer.
func FuzzEquityBatch(f *testing.F) {
	f.Add([]byte(`{"hands":["AsKs","QhQd"],"board":"Qs7s2d","dead":"9c","id":7}` + "\r\n\n" + `{"hands":["A♠ K♠","10h 10d"],"flop":"2c3c4c"}`))
	f.Add([]byte(`{"variant":"omaha_hi_lo","hands":["As2sQd3c","JhJd9h8d"],"board":"4c5d6hKs"}`))
	f.Add([]byte(`{"variant":"short_deck","hands":["As6s","JhJd","9c9d"],"board":"7c8dKs"}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		var out bytes.Buffer
		err := answerSpots(bytes.NewReader(file), &out, poker.Holdem)
		spots := 0
		jsonLines(bytes.NewReader(file), "spot")(func(jsonLine, error) bool { spots++; return true })
		if answers := expectJSONLines(t, out.Bytes()); answers != spots || (err != nil) != bytes.Contains(out.Bytes(), []byte(`{"error":`)) {
			t.Errorf("%d spots got %v and\n%s", spots, err, &out)
		}
	})
}
