package match

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
)

// antennaTable is a score pad with a referee, and a clock.
type antennaTable struct {
	*table
	clock, gap time.Duration
	// seen is all that has left the table: each step's reply, events, history and kind, and every view.
	seen []string
}

func withAntennas(t *testing.T, rules pidro.Rules, gap time.Duration) *antennaTable {
	tb := &antennaTable{table: scorePad(t, rules, 0), gap: gap}
	tb.must(dealing.Antennas{Seats: []dealing.Seat{{Number: 1}, {Number: 2}, {Number: 3}, {Number: 4}}})
	return tb
}

func (tb *antennaTable) step(in engine.Input) (reply any) {
	tb.t.Helper()
	step, err := tb.Apply(in, engine.Env{Now: time.Unix(1e9, 0), Clock: tb.clock, Rand: tb.random})
	expect(tb.t, "error", err, nil)
	if step.Next != nil {
		tb.game, tb.records = step.Next.(*game), append(tb.records, step.Records...)
	}
	if tb.seen == nil {
		return step.Reply
	}
	if step.Reply != nil {
		tb.seen = append(tb.seen, fmt.Sprint(step.Reply))
	}
	if step.Next != nil && !step.Unseen && !step.Fleeting {
		tb.seen = append(tb.seen, fmt.Sprint(step.Events), encode(tb.t, step.Records))
		for _, viewer := range []engine.Viewer{{}, player("Ana"), {Role: engine.Admin}, {Role: engine.Broadcast}} {
			tb.seen = append(tb.seen, encode(tb.t, tb.View(viewer)))
		}
	} else if len(step.Events)+len(step.Records) > 0 {
		tb.t.Fatalf("a step that nobody is to see has events %v", step.Events)
	}
	return step.Reply
}

func (tb *antennaTable) send(event, payload string) any {
	tb.t.Helper()
	return tb.step(engine.Action{By: player("Ana"), Event: event, Payload: []byte(payload)})
}

func (tb *antennaTable) pass(d time.Duration) {
	end := tb.clock + d
	for wait := tb.wait("referee"); wait != nil && tb.clock+wait.After <= end; wait = tb.wait("referee") {
		tb.clock += wait.After
		tb.step(wait.Then)
	}
	tb.clock = end
}

// scan takes words such as "N:Ah" and "M:2c3c", which is the muck, and "~E:Kh", which is gone at once.
func (tb *antennaTable) scan(story string) {
	tb.t.Helper()
	for word := range strings.FieldsSeq(story) {
		word, crosses := strings.CutPrefix(word, "~")
		read := felt.Read{Place: felt.Place{Role: felt.Player, Seat: 1 + strings.Index("NESW", word[:1])}}
		if word[0] == 'M' {
			read.Place = felt.Place{Role: felt.Muck}
		}
		for _, read.Card = range cards.MustParse(word[2:]) {
			read.Gone = false
			if tb.step(read); crosses {
				read.Gone = true
				tb.step(read)
			}
		}
		tb.pass(tb.gap)
	}
}

const (
	northBidsHearts = `{"position":"north","amount":8,"suit":"hearts"}`
	firstTrick      = "N:Ah E:3h S:5h W:4h "
	laterTricks     = "N:6h E:Kh S:7h W:5d E:Th S:2h N:Qh N:9h E:Jh E:8h"
)

// Each hand is scanned with no pauses and at a human pace, and its killed trumps go on the muck, on
// their seat's antenna or nowhere.
func TestFinnishHandsOfAnotherEngineAreScoredFromTheirScans(t *testing.T) {
	file, err := os.ReadFile("../testdata/finnish.jsonl")
	expect(t, "error", err, nil)
	hands := 0
	for line := range bytes.Lines(file) {
		hands++
		v := struct {
			pidro.Transcript
			Points pidro.Score
		}{Transcript: pidro.Transcript{Rules: pidro.Finnish}}
		expect(t, "error", json.Unmarshal(line, &v), nil)
		truth, err := v.Replay()
		expect(t, "error", err, nil)
		places := []string{""}
		if truth.Killed != [pidro.Seats]cards.Set{} {
			places = []string{"", "MMMM", "NESW"}
		}
		for _, killedAt := range places {
			for _, gap := range []time.Duration{time.Millisecond, 2 * time.Second} {
				tb, what := withAntennas(t, pidro.Finnish, gap), fmt.Sprintf("line %d, kills at %q, every %v: ", hands, killedAt, gap)
				tb.send("contract", fmt.Sprintf(`{"position":%q,"amount":%d,"suit":%q}`, truth.Bidder, truth.Bid, truth.Trump))
				for seat, at := range killedAt {
					if truth.Killed[seat] != 0 {
						tb.scan(fmt.Sprintf("%c:%s", at, truth.Killed[seat]))
					}
				}
				for _, play := range truth.Plays() {
					tb.scan(fmt.Sprintf("%c:%s", "NESW"[play.Seat], play.Card))
				}
				if tb.view("").Phase == pidro.Playing && len(places) > 1 {
					expect(t, what+"the reply to end_hand", tb.send("end_hand", ""), nil)
				}
				view := tb.view("")
				expect(t, what+"the phase", view.Phase, pidro.HandComplete)
				expect(t, what+"the points", view.Points, v.Points)
				expect(t, what+"the flags", fmt.Sprint(view.Referee.Flags), "[]")
				expect(t, what+"the stored plays", fmt.Sprint(tb.records[len(tb.records)-1].Detail.(realDetail).Plays), fmt.Sprint(truth.Plays()))
			}
		}
	}
	expect(t, "hands", hands, 400)
}

func TestNothingThatLeavesTheTableDependsOnACardThatIsNotAPlay(t *testing.T) {
	for _, rules := range []pidro.Rules{pidro.House, pidro.Finnish} {
		for _, gap := range []time.Duration{time.Millisecond, 2 * time.Second} {
			var seen []string
			// Before the contract, in the discards, in the second deal, and held in a hand.
			for _, hidden := range [][]any{{"AhKh", "2c9sKd", "8h", "Qh", "Jh"}, {"2c3c", "AsAcAd", "8c", "Qd", "9d"}} {
				tb := withAntennas(t, rules, gap)
				tb.seen = []string{}
				tb.scan(fmt.Sprintf("E:%s", hidden[0]))
				tb.send("contract", northBidsHearts)
				tb.scan(fmt.Sprintf("W:%s ~E:%s ~N:%s M:3d "+firstTrick+"N:6h ~E:%s E:Kh", hidden[1:]...))
				tb.pass(time.Minute)
				expect(t, "cards in the trick", len(tb.view("").CurrentTrick), 2)
				seen = append(seen, strings.Join(tb.seen, "\n"))
			}
			expect(t, fmt.Sprintf("what is seen under %s rules, every %v", rules, gap), seen[1], seen[0])
		}
	}
}

func TestAScoreThatIsTakenBackIsNotWrittenAgainUntilTheHandIsEnded(t *testing.T) {
	tb := withAntennas(t, pidro.Finnish, 2*time.Second)
	tb.send("contract", northBidsHearts)
	tb.refuse("Ana", "end_hand", "", "No card has been played")
	tb.scan(firstTrick + laterTricks)
	tb.expectPad("game 1 hand 1 hand_complete, points [8 6], score [8 6], games [0 0], east deals")
	tb.refuse("Ana", "end_hand", "", "already")
	tb.send("undo", "")
	tb.pass(time.Minute)
	expect(t, "the phase", tb.view("").Phase, pidro.Playing)
	tb.send("end_hand", "")
	tb.expectPad("game 1 hand 1 hand_complete, points [8 6], score [8 6], games [0 0], east deals")
	tb.send("undo", "")
	tb.send("undo", "")
	expect(t, "tricks with no contract", len(tb.view("").Tricks), 0)
	expect(t, "a read", tb.step(felt.Read{Card: cards.MustParse("Ah")[0], Place: felt.Place{Role: felt.Muck}}), any(dealing.Ignored))
}

func TestThePlayersOwnPointsOverruleTheReferee(t *testing.T) {
	tb := withAntennas(t, pidro.Finnish, 2*time.Second)
	tb.send("contract", northBidsHearts)
	tb.scan(firstTrick)
	tb.send("points", `{"north_south":14}`)
	tb.scan(laterTricks)
	tb.expectPad("game 1 hand 1 hand_complete, points [14 0], score [14 0], games [0 0], east deals")
	expect(t, "tricks", len(tb.view("").Tricks), 1)
}

func TestEveryFlagIsSettledByOneOfItsAnswers(t *testing.T) {
	for story, want := range map[string]string{
		"N:Ah S:5h E:3h":           "South played out of turn in trick 1",
		"N:Ah S:5h W:4h N:6h E:Kh": "No trump from East was seen in trick 1, though K♥ came later",
		firstTrick + "N:6h E:5h":   "5♥ has been played already. East is still to play",
		firstTrick + "N:6h E:Kh S:7h W:5d E:Th N:Qh N:9h E:Jh E:8h": "Not seen in any trick: 2♥. How did the hand end?",
		"N:Ah E:3h W:4h " + laterTricks:                             "Not seen in any trick: 5♥. The points were worked out from the other cards",
	} {
		tb := withAntennas(t, pidro.Finnish, 2*time.Second)
		tb.send("contract", northBidsHearts)
		if tb.scan(story); strings.HasPrefix(want, "Not seen") {
			tb.send("end_hand", "")
		}
		flag, flagged := tb.view("").Referee.Flags[0], tb.game
		expect(t, "the flag", flag.Message, want)
		expect(t, "it has answers", len(flag.Answers) > 0, true)
		for _, answer := range flag.Answers {
			tb.game = flagged
			tb.send(answer.Event, encode(t, answer.Payload))
			expect(t, "it stands after "+answer.Label, strings.Contains(encode(t, tb.view("").Referee), want), false)
		}
		tb.refuse("Ana", "dismiss", fmt.Sprintf(`{"flag":%q}`, flag.ID), "answered already")
	}
}

func TestThreeAntennasMakeNoReferee(t *testing.T) {
	tb := withAntennas(t, pidro.Finnish, time.Second)
	tb.must(dealing.Antennas{Seats: []dealing.Seat{{Number: 1}, {Number: 2}, {Number: 3}}})
	tb.send("contract", northBidsHearts)
	tb.scan("N:Ah E:3h S:5h")
	expect(t, "the referee", tb.view("").Referee, nil)
	tb.refuse("Ana", "end_hand", "", "No antennas follow")
}
