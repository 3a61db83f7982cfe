package equity

import "sync"

// A row holds sixteen bits for each board pattern, four to a word, so that one
// instruction works on four patterns.
type row [(patternCount + 3) / 4]uint64

// patternIndex is the order of the board patterns in every row.
type patternIndex struct {
	list  []pattern
	place map[pattern]uint16
	lows  []lowRanks // of each pattern in the list
}

var loadPatterns = sync.OnceValue(indexPatterns)

func indexPatterns() *patternIndex {
	index := &patternIndex{list: boardPatterns(), place: make(map[pattern]uint16, patternCount)}
	for i, board := range index.list {
		index.place[board], index.lows = uint16(i), append(index.lows, board.lowRanks())
	}
	return index
}

// grades holds, for each pair of hole ranks, its grade on every board pattern.
type grades map[pattern]*row

// Each way of ranking has its own table, which is built when it is first played.
var (
	holdemGrades = sync.OnceValue(func() grades { return gradeSevens(pattern.value) })
	shortGrades  = sync.OnceValue(func() grades { return gradeSevens(pattern.shortValue) })
	omahaGrades  = sync.OnceValue(gradeOmaha)
)

func (r Rules) grades() grades {
	switch {
	case r.Omaha:
		return omahaGrades()
	case r.Deck == ShortDeck:
		return shortGrades()
	}
	return holdemGrades()
}

// eachPair makes a table by filling a row for each pair of hole ranks.
func eachPair(fill func(grades *row, high, low rankSet)) grades {
	table := grades{}
	for high := rankSet(1); high < allRanks; high <<= 1 {
		for low := high; low != 0; low >>= 1 {
			grades := new(row)
			fill(grades, high, low)
			table[pattern(0).with(high).with(low)] = grades
		}
	}
	return table
}

// gradeSevens grades the best five of the two hole cards and the board.
func gradeSevens(value func(pattern) Value) grades {
	scale := newScale()
	return eachPair(func(grades *row, high, low rankSet) {
		for i, board := range loadPatterns().list {
			grades[i/4] |= scale.grade(value(board.with(high).with(low))) << (i % 4 * 16)
		}
	})
}

// gradeOmaha grades both hole cards with the best three of the board. A pair is graded
// once on each pattern of three cards, and a board takes the best of its ten.
func gradeOmaha() grades {
	var threes []pattern
	place := map[pattern]uint16{}
	within := make([][]uint16, patternCount)
	for i, board := range loadPatterns().list {
		for three := range board.threes() {
			if _, known := place[three]; !known {
				place[three], threes = uint16(len(threes)), append(threes, three)
			}
			within[i] = append(within[i], place[three])
		}
	}
	scale, onThree := newScale(), make([]uint64, len(threes))
	return eachPair(func(grades *row, high, low rankSet) {
		for n, three := range threes {
			onThree[n] = scale.grade(three.with(high).with(low).value())
		}
		for i, choices := range within {
			var best uint64
			for _, n := range choices {
				best = max(best, onThree[n])
			}
			grades[i/4] |= best << (i % 4 * 16)
		}
	})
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
