package equity

import (
	"math/bits"

	"cardroom/engine/cards"
)

// ways counts the ways to deal some cards of the board.
type ways struct {
	all    uint64
	bySuit [4]nearFlushes
}

// nearFlushes counts the ways in which no card, one card and two cards are off
// a suit. The counts are the digits of a number in base 2²¹, which no count
// reaches. So a product counts the ways to deal both factors, as with
// polynomials, and the ways with more cards off the suit overflow and are gone.
type nearFlushes uint64

const (
	digitBits  = 21
	maxOffSuit = 2
)

func (n nearFlushes) count(offSuit int) int32 {
	return int32(n >> (digitBits * offSuit) & (1<<digitBits - 1))
}

// addProduct adds the ways to deal both a and b, which share no rank. It is the
// innermost loop of [Exact], and the compiler does not unroll.
func (w *ways) addProduct(a, b *ways) {
	w.all += a.all * b.all
	w.bySuit[0] += a.bySuit[0] * b.bySuit[0]
	w.bySuit[1] += a.bySuit[1] * b.bySuit[1]
	w.bySuit[2] += a.bySuit[2] * b.bySuit[2]
	w.bySuit[3] += a.bySuit[3] * b.bySuit[3]
}

// waysOfRank returns the ways for the finished board to hold none, one, two,
// three and four cards of a rank.
func waysOfRank(rank int, board, deck cards.Set) (byCopies [5]ways) {
	ofRank := cards.Set(eachLane) << (int(cards.Two) + rank)
	free := deck & ofRank
	for drawn := free; ; drawn = (drawn - 1) & free {
		held := board&ofRank | drawn
		w := &byCopies[held.Len()]
		w.all++
		for suit := range w.bySuit {
			offSuit := held.Len() - bits.OnesCount16(held.Ranks(cards.Suit(suit)))
			w.bySuit[suit] += 1 << (digitBits * offSuit)
		}
		if drawn == 0 {
			return byCopies
		}
	}
}

// weigh sums the ways to deal each board pattern by the number of its verdict.
func weigh(byVerdict []ways, verdicts []uint16, board, deck cards.Set) {
	// The ways to deal each smaller pattern so far, with room for all that
	// hold no ace.
	bySize := [boardSize][]ways{
		{{all: 1, bySuit: [4]nearFlushes{1, 1, 1, 1}}},
		make([]ways, 0, 12), make([]ways, 0, 78), make([]ways, 0, 364), make([]ways, 0, 1365),
	}
	for rank := range rankCount {
		byCopies, lower := waysOfRank(rank, board, deck), bySize
		// A rank that is on the board rules out every pattern made without it.
		onBoard := byCopies[0].all == 0
		if onBoard {
			clear(byVerdict)
		}
		for size, copies := range steps(rank) {
			if from := lower[size-copies]; size == boardSize {
				sumProducts(byVerdict, verdicts, from, &byCopies[copies])
				verdicts = verdicts[len(from):]
			} else {
				bySize[size] = appendProducts(bySize[size], from, &byCopies[copies])
			}
		}
		if onBoard {
			for _, list := range lower {
				clear(list)
			}
		}
	}
}

func sumProducts(byVerdict []ways, verdicts []uint16, lower []ways, added *ways) {
	for i, v := range verdicts[:len(lower)] {
		byVerdict[v].addProduct(&lower[i], added)
	}
}

// appendProducts needs list to have room, and that room to be zero.
func appendProducts(list, lower []ways, added *ways) []ways {
	room := list[len(list):][:len(lower)]
	for i := range room {
		room[i].addProduct(&lower[i], added)
	}
	return list[:len(list)+len(room)]
}
