package equity

import (
	"math/bits"
	"slices"
)

// outcome is who wins a board: the best high hands, above which stands the place in
// [tally.lows] of the best low hands.
type outcome uint32

// tally counts a spot's boards by their outcome.
type tally struct {
	hands  int
	counts []int32
	// lows lists each set of hands that can have the best low, starting with nobody, and
	// lowOn has that part of the outcome for the low ranks of each board.
	lows  []handSet
	lowOn [256]outcome
}

func newTally(spot *Spot) *tally {
	t := &tally{hands: len(spot.Hands), lows: []handSet{0}}
	if holes := spot.lowHoles(); holes != nil {
		for board := range t.lowOn {
			ahead := lowLeaders(holes, lowRanks(board))
			place := slices.Index(t.lows, ahead)
			if place < 0 {
				place, t.lows = len(t.lows), append(t.lows, ahead)
			}
			t.lowOn[board] = outcome(place) << t.hands
		}
	}
	t.counts = make([]int32, len(t.lows)<<t.hands)
	return t
}

// move gives the high of some boards to other hands. Their low stays where it is.
func (t *tally) move(boards int32, from outcome, to handSet) {
	t.counts[from] -= boards
	t.counts[from>>t.hands<<t.hands|outcome(to)] += boards
}

func (t *tally) result(hasLow bool) Result {
	// Any number of hands up to ten can split half of this pot evenly, so equity is
	// rounded only once.
	const half = 2520
	r := Result{Wins: make([]int64, t.hands), Ties: make([]int64, t.hands)}
	var high, low, scooped [maxHands]int64 // chips from each half, and from a half that no low claims
	pay := func(chips *[maxHands]int64, winners handSet, boards int64) {
		for rest := winners; rest != 0; rest &= rest - 1 {
			chips[bits.TrailingZeros16(uint16(rest))] += boards * (half / int64(bits.OnesCount16(uint16(winners))))
		}
	}
	for o, count := range t.counts {
		if count == 0 {
			continue
		}
		boards, highs, lows := int64(count), handSet(o&(1<<t.hands-1)), t.lows[o>>t.hands]
		r.Boards += boards
		pay(&high, highs, boards)
		if pay(&low, lows, boards); lows == 0 {
			pay(&scooped, highs, boards)
		}
		paid, kind := highs|lows, r.Ties
		if paid&(paid-1) == 0 {
			kind = r.Wins
		}
		for ; paid != 0; paid &= paid - 1 {
			kind[bits.TrailingZeros16(uint16(paid))] += boards
		}
	}
	share := func(chips int64) float64 { return float64(chips) / float64(r.Boards*half) }
	for i := range t.hands {
		if r.Equity = append(r.Equity, share(high[i]+low[i]+scooped[i])/2); hasLow {
			r.High, r.Low = append(r.High, share(high[i])), append(r.Low, share(low[i]))
		}
	}
	return r
}
