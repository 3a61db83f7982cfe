package simulator

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
)

// tap sends a dealer's event, and reports whether the table took it.
func (e *evening) tap(event string, payload object) bool {
	text, _ := json.Marshal(payload)
	return e.apply(engine.Action{By: engine.Viewer{Role: engine.Dealer}, Event: event, Payload: text}) == nil
}

// playChoice plays a hand of a game that the dealer picks while the last one is still on the screens.
func (e *evening) playChoice(variant poker.Variant, twoBoards bool) {
	if e.tap(poker.EventSetVariant, object{"variant": variant}) {
		e.dealer.game.Variant = variant
	}
	twoBoards = twoBoards && e.tap(live.EventBombPot, object{"boards": 2})
	e.dealer.game.Bomb, e.dealer.game.TwoBoards = twoBoards, twoBoards
	e.playHand()
	e.truth[len(e.truth)-1].board = slices.Concat(e.dealer.hand.Board, sortFlop(e.dealer.hand.Second))
}

// sortSecondFlops puts each second flop in history in order, as the scoring does a first.
func (e *evening) sortSecondFlops() {
	for _, record := range e.games {
		first := slices.IndexFunc(record.Cards, func(c engine.CardRecord) bool {
			return slices.Contains(record.Detail.(live.Detail).Story, live.Moment{Kind: live.BoardDealt, Card: c.Card, Second: true})
		})
		if first >= 0 {
			slices.SortFunc(record.Cards[first:min(first+3, len(record.Cards))], func(a, b engine.CardRecord) int { return cmp.Compare(a.Card, b.Card) })
		}
	}
}

// BenchmarkMixedEvenings is [BenchmarkEvenings] with another game for each hand, and
// then also with two boards on the one board's antennas in every other hand.
func BenchmarkMixedEvenings(b *testing.B) {
	for bombs, boards := range []string{"one-board", "two-boards"} {
		for parity, readers := range []string{"repeats", "removals"} {
			b.Run(boards+"/"+readers, func(b *testing.B) {
				var s season
				for b.Loop() {
					s = season{}
					for table := *firstFlag + (*firstFlag+parity)%2; s.hands < *handsFlag; table += 2 {
						e := newEvening(b, table)
						for n := range min(handsPerTable, *handsFlag-s.hands) {
							e.playChoice(poker.Variant(e.dealer.random.IntN(len(poker.VariantNames))), n%2 < bombs)
						}
						e.sortSecondFlops()
						s.add(table, e)
					}
				}
				b.ReportMetric(100*float64(s.right)/float64(s.hands), "%right")
				b.ReportMetric(100*float64(s.silent)/float64(s.hands), "%silent")
				b.ReportMetric(100*float64(s.neverDealt)/float64(s.hands), "%never-dealt")
				s.listMisses(b)
			})
		}
	}
}
