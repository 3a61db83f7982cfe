package equity

import (
	"math/bits"
	"sync"

	"cardroom/engine/cards"
)

// lowRanks has a bit for each rank that can be in a low, from the ace at bit 0 to the eight at bit 7.
type lowRanks uint8

func (p pattern) lowRanks() lowRanks { return lowRanks(p<<1 | p>>(rankCount-1)&1) }

// Low is the strength of a low hand: the higher Low wins, and zero is no low. It is
// the complement of its five ranks.
type Low uint8

// bestLows holds the best low of two of some hole ranks with three of some board ranks.
var bestLows = sync.OnceValue(tableLows)

func tableLows() *[256][256]Low {
	lows := new([256][256]Low)
	for hole := range cards.Set(256) {
		for two := range subsets(hole, 2) {
			for board := range cards.Set(256) {
				rest, five := board&^two, two
				for range 3 {
					rest, five = rest&(rest-1), five|rest&-rest
				}
				if bits.OnesCount64(uint64(five)) == boardSize {
					lows[hole][board] = max(lows[hole][board], Low(^five))
				}
			}
		}
	}
	return lows
}

// BestLow returns the best low that hole cards make with a board, if the rules have one.
func (r Rules) BestLow(hole, board cards.Set) Low {
	if !r.Low {
		return 0
	}
	return bestLows()[patternOf(hole).lowRanks()][patternOf(board).lowRanks()]
}

// LowFive returns the five cards of that low, or none.
func (r Rules) LowFive(hole, board cards.Set) cards.Set {
	best, hand := r.BestLow(hole, board), hole|board
	for card := range hand.All() {
		if rest := hand &^ cards.SetOf(card); r.BestLow(hole&rest, board&rest) == best {
			hand = rest
		}
	}
	return hand
}

// lowLeaders returns the hands with the best low on a board of those ranks, if any has one.
func lowLeaders(holes []lowRanks, board lowRanks) (ahead handSet) {
	best := Low(1)
	for i, hole := range holes {
		switch low := bestLows()[hole][board]; {
		case low > best:
			best, ahead = low, 1<<i
		case low == best:
			ahead |= 1 << i
		}
	}
	return ahead
}

// lowHoles returns the low ranks of each hand, or nothing if the rules have no low.
func (s *Spot) lowHoles() (holes []lowRanks) {
	if s.Rules.Low {
		for _, hand := range s.Hands {
			holes = append(holes, patternOf(hand).lowRanks())
		}
	}
	return holes
}
