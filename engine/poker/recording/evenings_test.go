package recording

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardroom/engine/cards"
)

// To score a folder of recordings, each NAME.jsonl with its NAME.truth.jsonl:
//
//	go test ./engine/poker/recording -run '^$' -bench . -benchtime 1x -v -evenings /path/to/folder
var folder = flag.String("evenings", "testdata", "the folder of recordings that the benchmarks score")

// evening is a recording, with the hands that were truly dealt.
type evening struct {
	name string
	Recording
	truth []Hand
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func evenings(tb testing.TB, folder string) (all []evening) {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.truth.jsonl"))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("%s has no NAME.truth.jsonl: %v", folder, err)
	}
	for _, path := range paths {
		stem := strings.TrimSuffix(path, ".truth.jsonl")
		e := evening{name: filepath.Base(stem)}
		file, err := os.ReadFile(stem + ".jsonl")
		must(tb, err)
		e.Recording, err = Parse(file)
		must(tb, err)
		file, err = os.ReadFile(path)
		must(tb, err)
		for line := range bytes.Lines(file) {
			var hand Hand
			must(tb, json.Unmarshal(line, &hand))
			e.truth = append(e.truth, hand)
		}
		all = append(all, e)
	}
	return all
}

func set(text string) cards.Set { return cards.SetOf(cards.MustParse(text)...) }

// isRight reports whether a hand has the true holdings and board, every true fold, and someone left in.
func isRight(kept, truth Hand) bool {
	flop := min(len("QsQhQd"), len(kept.Board), len(truth.Board))
	return maps.EqualFunc(kept.Hands, truth.Hands, func(a, b string) bool { return set(a) == set(b) }) &&
		set(kept.Board[:flop]) == set(truth.Board[:flop]) && kept.Board[flop:] == truth.Board[flop:] &&
		!slices.ContainsFunc(truth.Folded, func(seat int) bool { return !slices.Contains(kept.Folded, seat) }) &&
		len(kept.Folded) < len(kept.Hands)
}

// resembles reports whether a hand has half of the true hole cards at their seats.
func resembles(kept, truth Hand) bool {
	var shared, dealt int
	for seat, held := range truth.Hands {
		shared, dealt = shared+(set(held)&set(kept.Hands[seat])).Len(), dealt+set(held).Len()
	}
	return 2*shared >= dealt
}

func TestTheEveningsReplayRight(t *testing.T) {
	for _, e := range evenings(t, "testdata") {
		t.Run(e.name, func(t *testing.T) {
			hands, err := e.Replay(nil)
			must(t, err)
			if len(hands) != len(e.truth) {
				t.Fatalf("%d hands were kept, and %d dealt", len(hands), len(e.truth))
			}
			for i, truth := range e.truth {
				if !isRight(hands[i], truth) {
					t.Errorf("hand %d\nkept  %v\ndealt %v", i+1, hands[i], truth)
				}
			}
		})
	}
}

// BenchmarkEvenings counts each recording's hands that are right, those that are
// wrong or missing with no warning, and those that were never dealt.
func BenchmarkEvenings(b *testing.B) {
	for _, e := range evenings(b, *folder) {
		b.Run(e.name, func(b *testing.B) {
			var hands []Hand
			for b.Loop() {
				var err error
				hands, err = e.Replay(nil)
				must(b, err)
			}
			var right, silent float64
			for number, truth := range e.truth {
				i := slices.IndexFunc(hands, func(kept Hand) bool { return isRight(kept, truth) })
				if i >= 0 {
					right++
				} else if i = slices.IndexFunc(hands, func(kept Hand) bool { return resembles(kept, truth) }); i < 0 {
					silent++
					b.Logf("hand %d is missing: %v", number+1, truth)
					continue
				} else if b.Logf("hand %d\nkept  %v\ndealt %v", number+1, hands[i], truth); !hands[i].Doubtful {
					silent++
				}
				hands = slices.Delete(hands, i, i+1)
			}
			b.ReportMetric(float64(len(e.truth)), "hands")
			b.ReportMetric(right, "right")
			b.ReportMetric(silent, "silent")
			b.ReportMetric(float64(len(hands)), "never-dealt")
		})
	}
}
