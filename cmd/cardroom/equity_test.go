package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const (
	riverSpot   = `{"hands":["AsKs","QhQd"],"board":"Qs7s2d3s4h"}`
	riverAnswer = `{"boards":1,"wins":[1,0],"ties":[0,0],"equity":[1,0]}` + "\n"
)

func runEquity(ctx context.Context, in io.Reader, out io.Writer, args string) error {
	return execute(ctx, in, out, io.Discard, strings.Fields("equity "+args)...)
}

func equityOutput(t *testing.T, input, args string) (string, error) {
	var out strings.Builder
	err := runEquity(t.Context(), strings.NewReader(input), &out, args)
	return out.String(), err
}

func TestEquityPrints(t *testing.T) {
	for args, want := range map[string]string{
		"AsKs QhQd": `Boards  1,712,304

Hand    Equity                        Win      Tie  Holds
As Ks   46.21%  ███████░░░░░░░░░   46.02%    0.39%  High card, ace
Qh Qd   53.79%  █████████░░░░░░░   53.59%    0.39%  Pair of queens
`,
		"A♠K♠ qh,qd --board Qs7s2d --board 10h --dead 9s8c": `Board   Qs Th 7s 2d
Dead    9s 8c
Boards  42

Hand    Equity                        Win      Tie  Holds
As Ks   21.43%  ███░░░░░░░░░░░░░   21.43%    0.00%  High card, ace
Qh Qd   78.57%  █████████████░░░   78.57%    0.00%  Three of a kind, queens

Hand   Outs
As Ks     9  Js Jh Jd Jc 8s 6s 5s 4s 3s
`,
		"AsKs QhQd --board Qs7s2d3s4h --json": riverAnswer,
	} {
		got, err := equityOutput(t, "", args)
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("equity %s: %v\n%s", args, err, diff)
		}
	}
}

func TestEquityRoundsNoChanceToCertainty(t *testing.T) {
	for share, want := range map[float64]string{0: "0.00%", 1e-6: "<0.01%", 1 - 1e-6: ">99.99%", 1: "100.00%"} {
		if got := equityPercent(share); got != want {
			t.Errorf("%v is printed as %s, want %s", share, got, want)
		}
	}
}

func TestEquityNamesWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"AsKs":                     "2 to 10 hands, not 1",
		"AsKs QhQx":                `hand 2: "Qx" is not a card`,
		"AsAsKs QhQd":              "hand 1: As appears twice",
		"AsKs QhQd --board 2c2c3c": "board: 2c appears twice",
		"AsKs QhQd --dead Ks":      "Ks appears twice",
		"AsKs QhQd --dead 1c":      `dead cards: "1c" is not a card`,
		"AsKs QhQd --batch":        "leave out the hands",
	} {
		if out, err := equityOutput(t, "", args); out != "" || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("equity %s printed %q and gave %v, want only the error %q", args, out, err, want)
		}
	}
}

func TestEquityBatchReadsFilesAsPeopleSaveThem(t *testing.T) {
	windows := riverSpot + "\r\n" + riverSpot + "\r\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for name, input := range map[string]string{
		"blank lines and no last newline": "\n" + riverSpot + "\n \t\n" + riverSpot,
		"two Notepad files joined":        strings.Repeat("\ufeff"+riverSpot+"\r\n", 2),
		"UTF-16":                          utf16,
		"the caller's own keys":           strings.Repeat(`{"id":"2c","boards":7,"dead":null,`+riverSpot[1:]+"\n", 2),
	} {
		if got, err := equityOutput(t, input, "--batch"); got != riverAnswer+riverAnswer || err != nil {
			t.Errorf("%s: got %q and %v", name, got, err)
		}
	}
}

func TestEquityBatchCarriesOnAfterABadLine(t *testing.T) {
	for line, want := range map[string]string{
		`{"hands":["AsKs","QhQd"`:                   "not one line of JSON",
		`{"hands":"AsKs QhQd"}`:                     "write a spot as",
		`{"hands":["AsKs","AsQd"]}`:                 "As appears twice",
		`{"hands":["AsKs","QhQd"],"flop":"2c3c4c"}`: `\"flop\" holds cards`,
		`null`:                             "equity needs 2 to 10 hands",
		strings.Repeat("x", 3*maxJSONLine): "longer than 64 KB",
	} {
		got, err := equityOutput(t, "\n"+line+"\n"+riverSpot, "--batch")
		refusal, rest, _ := strings.Cut(got, "\n")
		if !strings.HasPrefix(refusal, `{"error":"line 2: `+want) || rest != riverAnswer {
			t.Errorf("%.50s: got %q, want %q and then an answer", line, got, want)
		}
		if !strings.Contains(fmt.Sprint(err), "1 of 2 spots") {
			t.Errorf("%.50s: ended with %v", line, err)
		}
	}
}

func TestEquityBatchAnswersAtOnceAndStopsOnCtrlC(t *testing.T) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	defer questions.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- runEquity(ctx, stdin, stdout, "--batch") }()

	lines := bufio.NewReader(answers)
	for range 2 {
		fmt.Fprintln(questions, riverSpot)
		if got, err := lines.ReadString('\n'); got != riverAnswer {
			t.Errorf("got %q and %v", got, err)
		}
	}
	interrupt()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("ended with %v", err)
	}
}

func TestEquityFollowsTheVariant(t *testing.T) {
	const hiLo = `Board   Kd Jc 8h 4d 3c
Boards  1

Hand          Equity                       High      Low    Scoop  Holds
Ac Ks Kh 2d   75.00%  ████████████░░░░  100.00%   50.00%    0.00%  Three of a kind, kings; 8-4-3-2-A low
Ad Jh Ts 2c   25.00%  ████░░░░░░░░░░░░    0.00%   50.00%    0.00%  Pair of jacks; 8-4-3-2-A low
`
	if got, err := equityOutput(t, "", "Ac2dKhKs Ad2cJhTs --board 3c4d8hKdJc --variant omaha_hi_lo"); got != hiLo || err != nil {
		t.Errorf("hi-lo: %v\n%s", err, got)
	}
	got, _ := equityOutput(t, `{"hands":["AsKd","QhQd"],"board":"6c7d8h9sQc"}
{"variant":"holdem","hands":["AsKd","QhQd"],"board":"6c7d8h9sQc"}
{"hands":["As5d","QhQd"]}
{"variant":"omaha","hands":["AsKd","QhQd"]}
{"variant":"stud","hands":["AsKd","QhQd"]}`, "--batch --variant short_deck")
	want := riverAnswer + `{"boards":1,"wins":[0,1],"ties":[0,0],"equity":[0,1]}
{"error":"line 3: 5d is not in the short deck, which starts at the sixes"}
{"error":"line 4: hand 1 needs 4 cards, not 2"}
{"error":"line 5: There is no variant \"stud\": use holdem, short_deck, omaha, omaha5, omaha6, omaha_hi_lo, omaha5_hi_lo"}
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
