package poker_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// BenchmarkHands plays whole hands, from the shuffle to the payout.
func BenchmarkHands(b *testing.B) {
	for _, players := range []int{2, 6, 10} {
		b.Run(fmt.Sprint(players, "_players"), func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			stacks := slices.Repeat([]int64{1000}, players)
			var actions int
			for b.Loop() {
				hand, err := poker.New(blinds(5, 10), stacks...)
				d := dealer{Hand: hand, random: random, deck: cards.Pack.Shuffled(random)}
				for ; err == nil && !d.Done(); actions++ {
					err = d.step()
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "hands/s")
			b.ReportMetric(float64(actions)/float64(b.N), "steps/hand")
		})
	}
}
