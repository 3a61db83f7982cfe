package simulator

import (
	"fmt"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker/live"
)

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
	doubted := false
	for _, m := range moments {
		if e.pass(m.pause); m.scan != nil {
			e.read(*m.scan)
		}
		if !doubted {
			view := e.view(engine.Dealer)
			doubted = view.Incomplete || len(view.Doubts) > 0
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
	missed := len(s.misses)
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
	if len(s.misses) > missed {
		e.save(e.tb, table, e.dealer)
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
			s.listMisses(b)
		})
	}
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
