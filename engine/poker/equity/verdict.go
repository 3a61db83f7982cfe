package equity

import (
	"slices"

	"cardroom/engine/cards"
)

// A verdict is the showdown on a board pattern as if there were no suits: the
// outcome, above a bit that is set if the best high hands would beat a flush.
type verdict uint32

func (v verdict) outcome() outcome { return outcome(v >> 1) }
func (v verdict) beatsFlush() bool { return v&1 != 0 }

// verdicts has the number of the verdict on each board pattern, in the order of a row.
// Without a low, a verdict is its own number. With one there could be too many, so
// those that occur are listed.
type verdicts struct {
	numbers [4 * len(row{})]uint16
	count   int
	listed  []verdict
}

func (v *verdicts) numbered(n uint16) verdict {
	if v.listed == nil {
		return verdict(n)
	}
	return v.listed[n]
}

func (v *verdicts) on(board pattern) verdict {
	return v.numbered(v.numbers[loadPatterns().place[board]])
}

// topBits is the bit of each lane that a grade leaves spare.
const topBits = eachLane << 15

// judge finds the verdicts on the high, four at a time and without a branch.
func (v *verdicts) judge(spot *Spot) {
	table := spot.Rules.grades()
	var best, winners, scratch row
	best = *table.of(spot.Hands[0], &scratch)
	for i := range winners {
		winners[i] = topBits
	}
	for _, hand := range spot.Hands[1:] {
		challenge(&best, &winners, table.of(hand, &scratch))
	}
	// FullHouse and FourOfAKind are the classes with both upper bits set, and the lowest bit tells them apart.
	var fullHouseWins uint64
	if spot.Rules.Deck != ShortDeck {
		fullHouseWins = eachLane
	}
	toBitOne := (15 - len(spot.Hands)) & 15
	for i := range best {
		class := best[i] >> gradeClassShift
		four := winners[i]>>toBitOne | class>>2&(class>>1)&(class|fullHouseWins)&eachLane
		*(*[4]uint16)(v.numbers[4*i:]) = [4]uint16{uint16(four), uint16(four >> 16), uint16(four >> 32), uint16(four >> 48)}
	}
	v.count = 2 << len(spot.Hands)
}

// addLows adds the best lows to each verdict. They depend on ranks alone.
func (v *verdicts) addLows(t *tally) {
	seen := make([]uint16, 2*len(t.counts)) // one more than each verdict's number
	for i, ranks := range loadPatterns().lows {
		whole := verdict(t.lowOn[ranks])<<1 | verdict(v.numbers[i])
		if seen[whole] == 0 {
			v.listed = append(v.listed, whole)
			seen[whole] = uint16(len(v.listed))
		}
		v.numbers[i] = seen[whole] - 1
	}
	v.count = len(v.listed)
}

// of returns a hand's grades. Those of more than two cards are the best of its pairs', which it writes in scratch.
func (g grades) of(hand cards.Set, scratch *row) *row {
	best, pairs := (*row)(nil), make([]pattern, 0, 15)
	for two := range subsets(hand, 2) {
		pair := patternOf(two)
		if slices.Contains(pairs, pair) {
			continue
		}
		if pairs = append(pairs, pair); best == nil {
			best = g[pair]
		} else {
			scratch.bestOf(best, g[pair])
			best = scratch
		}
	}
	return best
}

// bestOf fills a row with the better of two grades on each pattern.
func (r *row) bestOf(a, b *row) {
	for i := range r {
		lead := (a[i] | topBits) - b[i]
		holds := lead & topBits
		r[i] = b[i] + lead&(holds-holds>>15)
	}
}

// challenge sets one more hand's grades against the best so far. The hand
// enters winners at the top of each lane, and the earlier hands move down.
func challenge(best, winners, grades *row) {
	for i := range grades {
		old, grade := best[i], grades[i]
		// A subtraction borrows a lane's top bit only where it would go below zero.
		lead := (old | topBits) - grade
		holds := lead & topBits
		holds -= holds >> 15 // all the lower bits, where the old best stands
		best[i] = grade + lead&holds
		winners[i] = winners[i]>>1&holds | ((grade|topBits)-old)&topBits
	}
}
