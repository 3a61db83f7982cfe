package simulator

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker/live"
)

// To see why an evening's hands go wrong:
//
//	go test ./appliance/simulator -run '^$' -bench Evenings -benchtime 1x -v -hands 500 -misses 20
//	go test ./appliance/simulator -run '^$' -bench EveningHand -benchtime 1x -v -retell 17/4

// evening is what was dealt at one table, and what its game made of it.
type evening struct {
	*judge
	truth   []account
	doubted []bool // for each hand, from its shuffle to its gathering
}

func newEvening(tb testing.TB, number int) *evening {
	tb.Helper()
	return &evening{judge: newJudge(tb, number, trial{noisy: true, shuffles: true, holeCards: *holeFlag})}
}

func (e *evening) playHand() {
	hand, moments := e.dealer.play()
	e.note("hand %d, deck %s: %v", hand.Number, hand.Deck, hand)
	doubted := false
	for _, m := range moments {
		if e.pass(m.pause); m.scan != nil {
			e.read(*m.scan)
		}
		if doubted {
			continue
		}
		if view := e.view(engine.Dealer); view.Incomplete || len(view.Doubts) > 0 {
			doubted = true
			e.note("    the hand's first doubt: %v", view.Doubts)
		}
	}
	e.truth, e.doubted = append(e.truth, trueAccount(hand)), append(e.doubted, doubted)
}

// history returns every hand that the game has recorded.
func (e *evening) history() (recorded []account) {
	for _, id := range e.order {
		recorded = append(recorded, recordedAccount(e.games[id]))
	}
	return recorded
}

func trueAccount(hand Hand) account {
	a := account{holdings: map[int]cards.Set{}, board: hand.Board}
	for _, p := range hand.Players {
		if a.holdings[p.Seat] = cards.SetOf(p.Cards...); p.Folded {
			a.folded = append(a.folded, p.Seat)
		}
	}
	return a
}

func recordedAccount(record engine.Record) account {
	detail := record.Detail.(live.Detail)
	a := account{holdings: map[int]cards.Set{}, doubtful: detail.Incomplete}
	for _, seat := range detail.Seats {
		if a.holdings[seat.Number] = seat.Cards; seat.Folded {
			a.folded = append(a.folded, seat.Number)
		}
	}
	for _, card := range record.Cards {
		if card.Board {
			a.board = append(a.board, card.Card)
		}
	}
	return a
}

// season adds up the marks of evenings.
type season struct {
	tally
	right, neverDealt int
}

func (s *season) add(table int, e *evening) {
	marks, neverDealt := score(e.truth, e.history())
	for i, m := range marks {
		s.hands++
		kind := "flagged"
		switch {
		case m.right && !e.doubted[i]:
			s.right++
			continue
		case m.right:
			s.right, s.falseAlarms, kind = s.right+1, s.falseAlarms+1, "false alarm"
		case m.silent():
			s.silent, kind = s.silent+1, "silent"
		}
		s.misses = append(s.misses, fmt.Sprintf("%d/%d %s: kept %v, dealt %v", table, i+1, kind, m.kept, e.truth[i]))
	}
	for _, record := range neverDealt {
		s.neverDealt++
		s.misses = append(s.misses, fmt.Sprintf("%d never dealt: %v", table, record))
	}
}

// BenchmarkEvenings plays evenings with no taps, and compares history with the
// truth. Each figure is a share of the hands dealt, but for the false alarms,
// which are the share of the right hands that showed a doubt at any moment.
func BenchmarkEvenings(b *testing.B) {
	for parity, readers := range []string{"repeats", "removals"} { // as in [numberedDealer]
		b.Run(readers, func(b *testing.B) {
			var s season
			for b.Loop() {
				s = season{}
				for table := *firstFlag + (*firstFlag+parity)%2; s.hands < *handsFlag; table += 2 {
					e := newEvening(b, table)
					for range min(handsPerTable, *handsFlag-s.hands) {
						e.playHand()
					}
					s.add(table, e)
				}
			}
			percent := func(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
			b.ReportMetric(float64(s.hands), "hands")
			b.ReportMetric(percent(s.right, s.hands), "%right")
			b.ReportMetric(percent(s.silent, s.hands), "%silent")
			b.ReportMetric(percent(s.neverDealt, s.hands), "%never-dealt")
			b.ReportMetric(percent(s.falseAlarms, s.right), "%false-alarms")
			if *missesFlag > 0 {
				b.Log("\n" + s.firstMisses(*missesFlag))
			}
		})
	}
}

// BenchmarkEveningHand is BenchmarkRetell for an evening. It goes on through the
// next hand, whose shuffle can still spoil the one in question.
func BenchmarkEveningHand(b *testing.B) {
	var table, hand int
	if _, err := fmt.Sscanf(*retellFlag, "%d/%d", &table, &hand); err != nil || hand < 1 {
		b.Skip("give -retell table/hand to print that hand of BenchmarkEvenings, and those on either side")
	}
	e := newEvening(b, table)
	for number := 1; number <= hand+1; number++ {
		if e.story == nil && number >= hand-1 {
			e.story = new(strings.Builder)
		}
		e.playHand()
	}
	marks, _ := score(e.truth, e.history())
	b.Logf("%d seats, decks %v, removals %t\n%sdealt %v\nkept  %v\nright %t", len(e.dealer.seats), e.dealer.decks,
		e.dealer.readers.removals, e.story, e.truth[hand-1], marks[hand-1].kept, marks[hand-1].right)
}

func TestShortEveningsAreFollowed(t *testing.T) {
	t.Parallel()
	var s season
	for table := range 12 {
		e := &evening{judge: newJudge(t, table, trial{noisy: true, shuffles: true, holeCards: 2 + table/8*2})}
		for range 5 {
			e.playHand()
		}
		s.add(table, e)
	}
	if s.right < s.hands-1 || s.neverDealt > 0 {
		t.Errorf("%d of %d hands are right:\n%s", s.right, s.hands, s.firstMisses(5))
	}
}
