package equity

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cardroom/engine/cards"
)

func preflopSpots(players, n int) []Spot {
	random := rand.New(rand.NewPCG(1, uint64(players)))
	spots := make([]Spot, n)
	for i := range spots {
		spots[i] = dealSpot(random, cards.Pack, players, 0)
	}
	return spots
}

func mustExact(b *testing.B, spot Spot) {
	if _, err := Exact(spot); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkExact(b *testing.B) {
	holdemGrades()
	for _, players := range []int{2, 6, 9} {
		b.Run(fmt.Sprintf("players=%d", players), func(b *testing.B) {
			spots := preflopSpots(players, 1000)
			for i := 0; b.Loop(); i++ {
				mustExact(b, spots[i%len(spots)])
			}
		})
	}
}

// BenchmarkExactAgainstPlain takes turns between the two, so that both meet the
// same load. In a turn Exact gets many spots, and the enumerator one of them.
func BenchmarkExactAgainstPlain(b *testing.B) {
	holdemGrades()
	for _, players := range []int{2, 6, 9} {
		b.Run(fmt.Sprintf("players=%d", players), func(b *testing.B) {
			spots := preflopSpots(players, 1000)
			var exact, plain time.Duration
			for i := 0; b.Loop(); i++ {
				start := time.Now()
				for _, spot := range spots {
					mustExact(b, spot)
				}
				exact += time.Since(start) / time.Duration(len(spots))
				start = time.Now()
				plainExact(spots[i%len(spots)])
				plain += time.Since(start)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(exact.Seconds()*1e6/float64(b.N), "µs/exact")
			b.ReportMetric(plain.Seconds()*1e3/float64(b.N), "ms/plain")
			b.ReportMetric(float64(plain)/float64(exact), "times-plain")
		})
	}
}

// BenchmarkVariants takes turns between Hold'em and each variant, with as many players.
func BenchmarkVariants(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(variants)) {
		rules := variants[name]
		for _, players := range []int{2, 6, min(10, 44/rules.Hole)} {
			b.Run(fmt.Sprintf("%s/players=%d", name, players), func(b *testing.B) {
				random, holdem := rand.New(rand.NewPCG(2, uint64(players))), preflopSpots(players, 200)
				var spots []Spot
				for range holdem {
					spots = append(spots, dealVariant(random, rules, players, 0, cards.Pack.Len(), cards.Pack.Has))
				}
				timeOf := func(spots []Spot) time.Duration {
					start := time.Now()
					for _, spot := range spots {
						mustExact(b, spot)
					}
					return time.Since(start) / time.Duration(len(spots))
				}
				timeOf([]Spot{spots[0], holdem[0]})
				var own, usual time.Duration
				for b.Loop() {
					own, usual = own+timeOf(spots), usual+timeOf(holdem)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(own.Seconds()*1e6/float64(b.N), "µs/exact")
				b.ReportMetric(float64(own)/float64(usual), "times-holdem")
			})
		}
	}
}

// BenchmarkVariantTables does for the other variants' tables what BenchmarkTables does.
func BenchmarkVariantTables(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		gradeSevens(pattern.shortValue)
		gradeOmaha()
		tableLows()
	}
}

// BenchmarkTables reports the time to build Hold'em's tables. Its B/op counts the
// garbage too, so it is an upper bound on their size.
func BenchmarkTables(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		newRankFacts()
		indexPatterns()
		gradeSevens(pattern.value)
	}
}

func BenchmarkEvaluate(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 7))
	var hands [1 << 16]cards.Set // too many for the branch predictor to learn
	for i := range hands {
		hands[i] = cards.SetOf(cards.Pack.Shuffled(random)[:7]...)
	}
	for i := 0; b.Loop(); i++ {
		Evaluate(hands[i%len(hands)])
	}
}
