package simulator

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cardroom/engine/felt"
	"cardroom/engine/poker/recording"
)

// To see why a benchmark's hands go wrong, list them as table/hand, save their
// tables' recordings, and trace one:
//
//	go test ./appliance/simulator -run '^$' -bench Tracking -benchtime 1x -v -misses 20 -save /tmp/misses
//	cardroom replay --lingering /tmp/misses/17.jsonl
var (
	missesFlag = flag.Int("misses", 0, "list this many of the hands that a benchmark gets wrong")
	saveFlag   = flag.String("save", "", "write a recording of each table with a miss to this `folder`")
)

// tally counts the hands of a benchmark.
type tally struct {
	hands, silent, falseAlarms int
	misses                     []string
}

func (t tally) firstMisses(most int) string {
	return strings.Join(t.misses[:min(most, len(t.misses))], "\n")
}

func (t tally) listMisses(b *testing.B) {
	if *missesFlag > 0 {
		b.Log("\n" + t.firstMisses(*missesFlag))
	}
}

// read returns what the appliance would pass on to a game, if anything. That includes
// redeliveries, as it does with readers that do not number their scans.
func (s scan) read() (felt.Read, bool) {
	return felt.Read{Deck: s.deck, Card: s.card, Place: s.place, Serial: s.serial(), Gone: s.gone}, s.deckCard != (deckCard{}) && s.place != (felt.Place{})
}

// recorder takes down one table's reads and taps.
type recorder struct{ lines []recording.Line }

func (r *recorder) record(at time.Duration, line recording.Line) {
	line.At = at
	r.lines = append(r.lines, line)
}

func (r *recorder) file(tb testing.TB, d *dealer) []byte {
	file, err := recording.Recording{Header: recording.Header{Version: 1, Variant: d.game.Variant.String(), Seats: len(d.seats)}, Lines: r.lines}.Marshal()
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// save writes the recording so far, if -save asks for it.
func (r *recorder) save(tb testing.TB, table int, d *dealer) {
	if *saveFlag == "" {
		return
	}
	if err := os.MkdirAll(*saveFlag, 0o755); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*saveFlag, fmt.Sprint(table, ".jsonl")), r.file(tb, d), 0o644); err != nil {
		tb.Fatal(err)
	}
}

func TestASavedTableReplaysToTheHandsThatWereScored(t *testing.T) {
	t.Parallel()
	e := newEvening(t, 5)
	for range 3 {
		e.playHand()
	}
	saved, err := recording.Parse(e.file(t, e.dealer))
	if err != nil {
		t.Fatal(err)
	}
	hands, err := saved.Replay(nil)
	if err != nil || len(hands) != 3 {
		t.Fatalf("three hands replay as %v, %v", hands, err)
	}
	for i, id := range e.order[:2] { // the third is still open at the table
		if want := recording.HandOf(e.games[id]); hands[i].String() != want.String() {
			t.Errorf("hand %d replays as %v, want %v", i+1, hands[i], want)
		}
	}
}
