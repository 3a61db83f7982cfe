package equity

import (
	"iter"
	"math/bits"

	"cardroom/engine/cards"
)

// pattern is some cards with their suits forgotten. Its four lanes of sixteen
// bits are the ranks that it holds at least once, twice, three and four times.
type pattern uint64

// eachLane repeats what it multiplies in all four lanes of a word.
const eachLane = 0x0001_0001_0001_0001

func patternOf(set cards.Set) pattern { return pattern(0).withLanes(uint64(set >> cards.Two)) }

// with adds one card of each of the ranks. A fifth card of a rank is dropped.
func (p pattern) with(ranks rankSet) pattern {
	return p | (p<<16|0xffff)&(pattern(ranks)*eachLane)
}

func (p pattern) copies(rank rankSet) int {
	return bits.OnesCount64(uint64(p) & (uint64(rank) * eachLane))
}

func (p pattern) paired() bool { return p>>16 != 0 }

func (p pattern) value() Value {
	return rankValue(rankSet(p)&allRanks, rankSet(p>>16)&allRanks, rankSet(p>>32)&allRanks, rankSet(p>>48))
}

// shortValue is the value in the [ShortDeck], as long as nobody has a flush.
func (p pattern) shortValue() Value {
	if rankSet(p)&lowestShortStraight == lowestShortStraight {
		return max(p.value(), value(Straight, nine, 0))
	}
	return p.value()
}

// threes yields the pattern of every three of five cards.
func (p pattern) threes() iter.Seq[pattern] {
	return func(yield func(pattern) bool) {
		for three := range subsets(cards.Set(p), 3) {
			if !yield(pattern(0).withLanes(uint64(three))) {
				return
			}
		}
	}
}

// withLanes adds one card for each bit of four lanes of ranks.
func (p pattern) withLanes(lanes uint64) pattern {
	for ; lanes != 0; lanes >>= 16 {
		p = p.with(rankSet(lanes))
	}
	return p
}

// patternCount is the number of patterns of five cards.
const patternCount = 6175

// steps says how to make every pattern of five cards once, rank by rank from
// the two: a step makes patterns of a size by adding copies of the rank to all
// the smaller patterns of lower ranks. This fixes the order of every table.
func steps(rank int) iter.Seq2[int, int] {
	smallest := 1
	if rank == rankCount-1 {
		smallest = boardSize // nothing is built on the ace
	}
	return func(yield func(size, copies int) bool) {
		for size := boardSize; size >= smallest; size-- {
			for copies := 1; copies <= min(size, 4); copies++ {
				if !yield(size, copies) {
					return
				}
			}
		}
	}
}

func boardPatterns() []pattern {
	bySize := [boardSize + 1][]pattern{0: {0}}
	for rank := range rankCount {
		for size, copies := range steps(rank) {
			for _, p := range bySize[size-copies] {
				for range copies {
					p = p.with(1 << rank)
				}
				bySize[size] = append(bySize[size], p)
			}
		}
	}
	return bySize[boardSize]
}
