package recording

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker/live"
	"cardroom/engine/taping"
)

// taped is a live table with a tape running.
type taped struct {
	*player
	tb   testing.TB
	tape *Tape
	// ended is called whenever a hand has ended.
	ended func()
}

func newTaped(tb testing.TB, variant string) *taped {
	tb.Helper()
	t := &taped{player: newPlayer(live.New()), tb: tb, tape: NewTape(live.Format(), live.New()), ended: func() {}}
	in := Line{Event: eventSetup, Choice: Choice{Variant: variant}}.input()
	t.Watch = func(c change) {
		if c.Line != nil {
			in = c.Line.input()
		}
		t.tape.Note(c.Before, in, c.At, c.Step)
		if in = nil; slices.ContainsFunc(c.Step.Records, func(r engine.Record) bool { return !r.Ended.IsZero() }) {
			t.ended()
		}
	}
	must(tb, t.Apply(in, nil))
	return t
}

// story returns the lines of words such as "1:AsKd board:Qs7s2d muck:As next_hand", 300 ms apart.
func story(after time.Duration, words string) (lines []Line) {
	for word := range strings.FieldsSeq(words) {
		at, list, isRead := strings.Cut(word, ":")
		place := felt.Place{Role: felt.Role(at)}
		if _, err := fmt.Sscan(at, &place.Seat); err == nil {
			place.Role = felt.Player
		}
		if !isRead {
			lines = append(lines, Line{Event: word})
		}
		for _, card := range cards.MustParse(list) {
			lines = append(lines, Line{Read: felt.Read{Card: card, Place: place, Serial: at + "-1"}})
		}
	}
	for i := range lines {
		lines[i].At = after + time.Duration(i+1)*300*time.Millisecond
	}
	return lines
}

// tell plays each story after a pause.
func (t *taped) tell(stories ...string) {
	for _, words := range stories {
		must(t.tb, t.Play(story(t.Env.Clock+20*time.Second, words)))
	}
}

func anyDeal(string) bool { return true }

// download returns a tape's recording as a file, and what that replays to.
func download(tb testing.TB, tape *Tape) (file string, r Recording, hands []Hand) {
	tb.Helper()
	r, err := tape.Recording(anyDeal)
	must(tb, err)
	text, err := r.Marshal()
	must(tb, err)
	r, err = Parse(text)
	must(tb, err)
	hands, err = r.Replay(nil)
	must(tb, err)
	return string(text), r, hands
}

// excerpts plays an evening, and at the end of every so many hands downloads the
// last three. It returns how the replays differ from history, and the reads
// of the next deal that were given away.
func excerpts(tb testing.TB, e evening, every int) (earlier, last, leaks []string) {
	tb.Helper()
	t := newTaped(tb, e.Variant)
	t.ended = func() {
		tape := t.tape.Copy().(*Tape)
		if n := len(tape.hands); n%every != 0 || tape.hands[n-1].hand.Cards == nil {
			return
		}
		tape.hands = tape.hands[max(0, len(tape.hands)-3):]
		_, r, hands := download(tb, tape)
		finished := slices.DeleteFunc(slices.Clone(t.History), func(r engine.Record) bool { return r.Ended.IsZero() })
		if len(hands) != len(tape.hands) {
			last = append(last, fmt.Sprintf("\n%d hands up to hand %d replay as %v", len(tape.hands), len(finished), hands))
			return
		}
		for i, record := range finished[len(finished)-len(hands):] {
			if kept := HandOf(record); kept.String() != hands[i].String() {
				list := map[bool]*[]string{false: &earlier, true: &last}[i == len(hands)-1]
				*list = append(*list, fmt.Sprintf("\nkept     %v\nreplayed %v", kept, hands[i]))
			}
		}
		next, _ := live.Follower(t.Game).Deal()
		for _, line := range r.Lines {
			at := line.At + tape.hands[0].from.clock
			if home, dealt := next.Find(line.Read.Card); dealt && home == line.Read.Place && t.Env.Clock-at < 10*time.Second {
				leaks = append(leaks, fmt.Sprint(line.Read, " at ", at))
			}
		}
	}
	must(tb, t.Play(e.Lines))
	return earlier, last, leaks
}

func TestARecordingFromMidEveningReplaysAsHistoryHasIt(t *testing.T) {
	for _, e := range evenings(t, "testdata") {
		t.Run(e.name, func(t *testing.T) {
			if earlier, last, leaks := excerpts(t, e, 6); earlier != nil || last != nil || leaks != nil {
				t.Errorf("earlier hands that differ: %v\nlast hands that differ: %v\nreads of the next deal: %v", earlier, last, leaks)
			}
		})
	}
}

// BenchmarkExcerpts counts what [excerpts] finds in each recording.
func BenchmarkExcerpts(b *testing.B) {
	for _, e := range evenings(b, *folder) {
		b.Run(e.name, func(b *testing.B) {
			var earlier, last, leaks []string
			for b.Loop() {
				earlier, last, leaks = excerpts(b, e, 1)
			}
			b.ReportMetric(float64(len(earlier)), "earlier-differ")
			b.ReportMetric(float64(len(last)), "last-differ")
			b.ReportMetric(float64(len(leaks)), "leaks")
			if found := slices.Concat(earlier, last, leaks); found != nil {
				b.Log(found)
			}
		})
	}
}

const wholeHand = "1:As 2:Qh 1:Kd 2:Qd"

func TestARecordingIsTheSameWhateverTheNextDealHolds(t *testing.T) {
	for _, ending := range []string{"", "next_hand", "cleared"} {
		var first string
		// The last of these gives seat 1 the ace that it had before.
		for _, next := range []string{"1:2c 2:3c 1:4c 2:5c", "1:9h 2:8h 1:Tc 2:Js", "1:As 2:8h 1:Tc 2:Js"} {
			table := newTaped(t, "holdem")
			table.tell(wholeHand, "board:2s7s9d", "board:3h", "board:4d", ending, next)
			file, _, hands := download(t, table.tape)
			if first == "" {
				first = file
			}
			if want := "[seat 1 AsKd, seat 2 QhQd, board 2s7s9d3h4d]"; file != first || fmt.Sprint(hands) != want {
				t.Errorf("after %q and %s, the hands are %v in\n%sand not\n%s", ending, next, hands, file, first)
			}
		}
	}
}

func TestARiffleBeforeATapIsLeftOut(t *testing.T) {
	table := newTaped(t, "holdem")
	table.tell(wholeHand, "muck:Qh", "board:2c3c4c5c6c7c8c9cTcJc 1:2h3h4h5h6h7h8h", "next_hand")
	file, _, hands := download(t, table.tape)
	if strings.Contains(file, `c"`) || strings.Contains(file, `"2h"`) || fmt.Sprint(hands) != "[seat 1 AsKd, seat 2 QhQd folded, no board]" {
		t.Errorf("the hands are %v in\n%s", hands, file)
	}
}

func TestAReopenedHandIsNoLongerHandedOut(t *testing.T) {
	table := newTaped(t, "holdem")
	table.tell(wholeHand, "next_hand", "undo")
	if _, err := table.tape.Recording(anyDeal); !errors.Is(err, engine.ErrNoRecording) {
		t.Errorf("a hand in play gives %v", err)
	}
	table.tell("board:2s7s9d", "misdeal")
	if _, _, hands := download(t, table.tape); fmt.Sprint(hands) != "[seat 1 AsKd, seat 2 QhQd, board 2s7s9d, a misdeal]" {
		t.Errorf("the hands are %v", hands)
	}
}

func TestATapeForgetsItsOldestHands(t *testing.T) {
	table := newTaped(t, "omaha")
	deals := []string{"1:2c3c4c5c 2:6c7c8c9c next_hand", "1:2d3d4d5d 2:6d7d8d9d next_hand"}
	for i := range taping.MaxHands + 1 {
		table.tell(deals[i%2])
	}
	if _, r, hands := download(t, table.tape); len(hands) != taping.MaxHands || hands[0].Hands[1] != "2d3d4d5d" || r.Variant != "omaha" {
		t.Errorf("there are %d hands of %s, from %v", len(hands), r.Variant, hands[0])
	}
	for range taping.MaxLines + 1 {
		table.tape.Note(table.Game, felt.Read{}, table.Env.Clock, engine.Step{Next: table.Game})
	}
	if tape := table.tape; len(tape.hands) > 0 || len(tape.open.lines) > taping.MaxLines {
		t.Errorf("a flood of reads leaves %d hands and %d lines", len(tape.hands), len(tape.open.lines))
	}
}
