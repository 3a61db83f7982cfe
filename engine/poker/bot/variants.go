package bot

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/poker/equity"
)

// The chart and the fits by name are Hold'em's. In any other variant a hand is
// judged by where it stands among a sample of those that a rival could hold.

// sampleSize is how many holdings stand for the millions that Omaha has.
const sampleSize = 256

// sample deals holdings from the unseen cards, and ranks them by their promise.
func (r *reader) sample() []holding {
	sample := make([]holding, sampleSize)
	for i := range sample {
		hole := r.fill(0, r.rules.Hole, 0)
		sample[i] = holding{hole, -promise(r.rules, hole)}
	}
	slices.SortStableFunc(sample, func(a, b holding) int { return cmp.Compare(a.top, b.top) })
	for i := range sample {
		sample[i].top = float64(i+1) / sampleSize
	}
	return sample
}

// promise rates hole cards as a player does at a glance: by each two of them that
// the chart likes, or that would make a good low.
func promise(rules equity.Rules, hole cards.Set) (worth float64) {
	for a, b := range twos(hole) {
		good := 1 - topOf(cards.SetOf(a, b))
		worth += good * good * good * good
		if pips := lowPips(a) + lowPips(b); rules.Low && a.Rank() != b.Rank() {
			worth += max(0, 9-pips) / 6
		}
	}
	return worth
}

func lowPips(card cards.Card) float64 {
	if card.Rank() == cards.Ace {
		return 1
	}
	return float64(card.Rank())
}

// twos yields every choice of two cards.
func twos(hole cards.Set) iter.Seq2[cards.Card, cards.Card] {
	return func(yield func(a, b cards.Card) bool) {
		rest := hole
		for a := range hole.All() {
			rest &^= cards.SetOf(a)
			for b := range rest.All() {
				if !yield(a, b) {
					return
				}
			}
		}
	}
}

// equitySpread is about the standard deviation, in every variant, of a starting
// hand's estimated equity against one random hand.
const equitySpread = 0.07

// topByEquity returns the share of starting hands that do as well as the seat's own
// against a random one.
func topByEquity(rules equity.Rules, hole cards.Set, random *rand.Rand) float64 {
	r := &reader{rules: rules, random: random, hole: hole, stub: (rules.Deck &^ hole).Cards()}
	var won float64
	for range showdowns {
		rival := r.fill(0, rules.Hole, 0)
		won += r.share([]cards.Set{rival}, r.fill(0, 5, rival))
	}
	return math.Erfc((won/showdowns-0.5)/equitySpread/math.Sqrt2) / 2
}

// rankedFits fits each hand by how many of the others it beats, for the high or the low.
func (t texture) rankedFits(rules equity.Rules, hands []holding) []fit {
	highs, lows := make([]equity.Value, len(hands)), make([]equity.Low, len(hands))
	for i, h := range hands {
		highs[i], lows[i] = rules.Best(h.cards, t.cards), rules.BestLow(h.cards, t.cards)
	}
	highOrder, lowOrder := slices.Sorted(slices.Values(highs)), slices.Sorted(slices.Values(lows))
	fits := make([]fit, len(hands))
	for i, h := range hands {
		switch high, low := beaten(highOrder, highs[i]), beaten(lowOrder, lows[i]); {
		case high >= 0.88:
			fits[i] = monster
		case high >= 0.7 || low >= 0.8:
			fits[i] = topPair
		case t.cards.Len() < 5 && t.drawingWithTwo(h.cards):
			fits[i] = draw
		case high >= 0.5 || lows[i] > 0:
			fits[i] = weakPair
		}
	}
	return fits
}

// beaten returns the share of a sorted list that is below a value.
func beaten[T cmp.Ordered](sorted []T, value T) float64 {
	below, _ := slices.BinarySearch(sorted, value)
	return float64(below) / float64(len(sorted))
}

// drawingWithTwo reports whether two of the hole cards draw to a flush, or to a
// straight with as many ranks as such a hand needs to stand out.
func (t texture) drawingWithTwo(hole cards.Set) bool {
	var outs uint16
	for a, b := range twos(hole) {
		if a.Suit() == b.Suit() && bits.OnesCount16(t.cards.Ranks(a.Suit())) == 2 {
			return true
		}
		withA, withB := t.ranks|1<<a.Rank(), t.ranks|1<<b.Rank()
		outs |= straightOuts(withA|withB) &^ straightOuts(withA) &^ straightOuts(withB)
	}
	return bits.OnesCount16(outs) > hole.Len()/2
}
