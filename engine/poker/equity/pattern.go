package equity

import (
	"iter"
	"math/bits"
	"sync"

	"cardroom/engine/cards"
)

// pattern is some cards with their suits forgotten. Its four lanes of sixteen
// bits are the ranks that it holds at least once, twice, three and four times.
type pattern uint64

// eachLane repeats what it multiplies in all four lanes of a word.
const eachLane = 0x0001_0001_0001_0001

func patternOf(set cards.Set) pattern {
	var p pattern
	for suit := cards.Clubs; suit <= cards.Spades; suit++ {
		p = p.with(ranksIn(set, suit))
	}
	return p
}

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

// A row holds sixteen bits for each board pattern, four to a word, so that one
// instruction works on four patterns.
type row [(patternCount + 3) / 4]uint64

// tables hold what is true of every spot.
type tables struct {
	place map[pattern]uint16 // where each board pattern is in a row
	rows  map[pattern]*row   // the grades of each pair of hole ranks
}

var loadTables = sync.OnceValue(buildTables)

func buildTables() *tables {
	t := &tables{place: make(map[pattern]uint16, patternCount), rows: map[pattern]*row{}}
	boards := boardPatterns()
	for i, board := range boards {
		t.place[board] = uint16(i)
	}
	scale := newScale()
	for high := rankSet(1); high < allRanks; high <<= 1 {
		for low := high; low != 0; low >>= 1 {
			grades := new(row)
			for i, board := range boards {
				grades[i/4] |= scale.grade(board.with(high).with(low).value()) << (i % 4 * 16)
			}
			t.rows[pattern(0).with(high).with(low)] = grades
		}
	}
	return t
}

// scale numbers the rank sets of each size in rising order.
type scale struct {
	place [allRanks + 1]uint16
	sets  [rankCount + 1]uint16 // how many there are of each size
}

func newScale() *scale {
	s := new(scale)
	for set := range allRanks + 1 {
		s.place[set] = s.sets[set.len()]
		s.sets[set.len()]++
	}
	return s
}

// gradeClassShift is where a grade holds its class.
const gradeClassShift = 12

// grade squeezes a value below a straight flush into fifteen bits that compare
// as the value does.
func (s *scale) grade(v Value) uint64 {
	inClass := s.place[v.made()]*s.sets[v.kickers().len()] + s.place[v.kickers()]
	return uint64(v.Class())<<gradeClassShift | uint64(inClass)
}
