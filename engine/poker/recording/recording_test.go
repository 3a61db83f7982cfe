package recording

import (
	"fmt"
	"strings"
	"testing"
)

const holdem = `{"recording":1,"variant":"holdem","seats":6}` + "\n"

func TestABadLineIsNamedWithItsCause(t *testing.T) {
	const read = `{"ms":5,"at":"muck","card":"As"}` + "\n"
	for file, want := range map[string]string{
		read:                                         "line 1: the header is missing",
		`{"recording":2}`:                            "line 1: the recording has version 2",
		`{"recording":1,"variant":"stud"}`:           `line 1: variant is "stud": it must be one of holdem, omaha,`,
		`{"recording":1,"seats":11}`:                 "line 1: seats is 11",
		`{"recording":1,"state":{}}`:                 "line 1: the state cannot be read",
		holdem + holdem:                              "line 2: here is a second header",
		holdem + `{"ms":5,"at":"mu`:                  "line 2: it is not one whole JSON object",
		holdem + `[]`:                                "line 2: a line cannot be a JSON array",
		holdem + `{"at":"muck"}`:                     "line 2: ms is missing",
		holdem + `{"ms":"5"}`:                        "line 2: ms cannot be a JSON string",
		holdem + `{"ms":-1}`:                         "line 2: ms is -1",
		holdem + `{"ms":1e18}`:                       "line 2: ms is 1000000000000000000",
		holdem + `{"ms":5,"at":"pot"}`:               `line 2: at is "pot": it must be seat, board or muck`,
		holdem + `{"ms":5,"at":"seat"}`:              "line 2: a read at a seat needs a seat from 1 to 10",
		holdem + `{"ms":5,"at":"muck"}`:              "line 2: card is missing",
		holdem + `{"ms":5,"card":"Zz"}`:              `line 2: "Zz"`,
		holdem + `{"ms":5,"event":"bet"}`:            `line 2: event is "bet"`,
		holdem + read + `{"ms":4,"event":"cleared"}`: "line 3: ms goes back from 5 to 4",
	} {
		if _, err := Parse([]byte(file)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s\ngives %v, not %s", file, err, want)
		}
	}
}

func TestEveryKindOfLineIsWrittenAsItWasRead(t *testing.T) {
	const file = holdem + `{"ms":0,"at":"seat","seat":3,"antenna":2,"card":"As","deck":"red","serial":"north-side-2"}
{"ms":9810,"at":"board","second":true,"antenna":1,"card":"Qs","present":false,"serial":"board-1"}
{"ms":9990,"event":"set_card","payload":{"seat":3,"card":"Kd"}}
{"ms":9990,"event":"timeout"}
`
	r, err := Parse([]byte(file))
	must(t, err)
	if written, err := r.Marshal(); string(written) != file {
		t.Errorf("it is written as\n%s%v", written, err)
	}
}

func TestTheOpenHandCountsOnlyIfASeatHasAllItsCards(t *testing.T) {
	for words, want := range map[string]string{
		"1:As 2:Qh":           "[]",
		"1:As 2:Qh 1:Kd 2:Qd": "[seat 1 AsKd, seat 2 QhQd, no board]",
	} {
		hands, err := Recording{Lines: story(0, words)}.Replay(nil)
		if fmt.Sprint(hands) != want || err != nil {
			t.Errorf("%s replays as %v, %v", words, hands, err)
		}
	}
}

func TestTheTraceTellsEachDecision(t *testing.T) {
	var trace strings.Builder
	r := Recording{Lines: story(0, wholeHand+" board:2s7s9d muck:Qh undo redo redo next_hand")}
	_, err := r.Replay(func(text string) { trace.WriteString(strings.TrimSpace(text) + "\n") })
	must(t, err)
	rest := trace.String()
	for _, want := range []string{
		"0.300  As at seat 1: ", "hand 1 starts", "Qd goes to seat 2", "9d goes to the board", "2.400  Qh at the muck: ", "seat 2 folds",
		"the dealer sends undo", "seat 2 has not folded after all", "redo, which is refused: There is nothing to redo",
		"hand 1 ends: seat 1 AsKd, seat 2 QhQd folded, board 2s7s9d", "the table is idle",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is not in its place in\n%s", want, &trace)
		}
	}
}
