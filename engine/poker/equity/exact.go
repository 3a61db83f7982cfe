package equity

import (
	"math/bits"

	"cardroom/engine/cards"
)

// Result says how a spot's hands fare over every way to finish the board. The
// lists are in the order of the hands.
type Result struct {
	Boards int64     `json:"boards"`
	Wins   []int64   `json:"wins"`   // boards won alone
	Ties   []int64   `json:"ties"`   // boards on which the hand splits the pot
	Equity []float64 `json:"equity"` // the mean share of the pot, from 0 to 1
	// With a low, a win is the whole pot and a tie is a part of it. High and Low are
	// then the mean shares of each half, and a board with no low adds nothing to Low.
	High []float64 `json:"high,omitempty"`
	Low  []float64 `json:"low,omitempty"`
}

// Exact counts every way to finish the board, for 2 to 10 hands and 0 to 5
// board cards. It refuses a spot that one pack could not deal.
func Exact(spot Spot) (Result, error) {
	deck, err := spot.deck()
	if err != nil {
		return Result{}, err
	}
	var t tally
	if spot.toCome() <= 2 {
		t.deal(spot.Hands, spot.Board, deck) // under a thousand boards
	} else {
		t.reckon(spot, deck)
	}
	return t.result(len(spot.Hands)), nil
}

// tally counts boards by who wins them.
type tally [1 << maxHands]int32

// deal finishes the board in every way, one card at a time.
func (t *tally) deal(hands []cards.Set, board, deck cards.Set) {
	if board.Len() == boardSize {
		t[leaders(hands, board)]++
		return
	}
	for deck != 0 {
		card := deck & -deck
		deck &^= card
		t.deal(hands, board|card, deck)
	}
}

// reckon counts the boards without dealing them. It gives each pattern of
// ranks to its winners, then moves the boards that a flush takes from them,
// then those that a straight flush takes from anyone.
func (t *tally) reckon(spot Spot, deck cards.Set) {
	tables := loadTables()
	var verdicts verdicts
	verdicts.judge(tables, spot.Hands)
	byVerdict := make([]ways, 2<<len(spot.Hands))
	weigh(byVerdict, verdicts[:], spot.Board, deck)

	var races [4]flushRace
	for suit := range races {
		races[suit] = newFlushRace(cards.Suit(suit), spot, deck)
	}
	for i := range byVerdict {
		v, boards := verdict(i), &byVerdict[i]
		if boards.all == 0 {
			continue
		}
		t[v.winners()] += int32(boards.all)
		if !v.beatsFlush() {
			for suit := range races {
				races[suit].awardFlushes(t, v.winners(), boards.bySuit[suit])
			}
		}
	}
	for suit := range races {
		races[suit].splitBoardFlushes(t)
		races[suit].awardStraightFlushes(t, func(p pattern) verdict { return verdicts[tables.place[p]] })
	}
}

func (t *tally) move(boards int32, from, to handSet) {
	t[from] -= boards
	t[to] += boards
}

func (t *tally) result(hands int) Result {
	// Any number of hands up to ten can split this pot evenly, so equity is
	// rounded only once.
	const pot = 2520
	r := Result{Wins: make([]int64, hands), Ties: make([]int64, hands), Equity: make([]float64, hands)}
	var chips [maxHands]int64
	for winners, count := range t[:1<<hands] {
		if count == 0 {
			continue
		}
		boards, ways := int64(count), int64(bits.OnesCount(uint(winners)))
		r.Boards += boards
		for rest := uint(winners); rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros(rest)
			chips[i] += boards * (pot / ways)
			if ways == 1 {
				r.Wins[i] += boards
			} else {
				r.Ties[i] += boards
			}
		}
	}
	for i := range r.Equity {
		r.Equity[i] = float64(chips[i]) / float64(r.Boards*pot)
	}
	return r
}
