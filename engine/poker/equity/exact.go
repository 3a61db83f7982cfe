package equity

import "cardroom/engine/cards"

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
	t := newTally(&spot)
	// An Omaha hand is slow to evaluate, and any other is quick on under a thousand boards.
	if n := spot.toCome(); n == 0 || n <= 2 && !spot.Rules.Omaha {
		t.deal(&spot, spot.Board, deck)
	} else {
		t.reckon(&spot, deck)
	}
	return t.result(spot.Rules.Low), nil
}

// deal finishes the board in every way, one card at a time.
func (t *tally) deal(spot *Spot, board, deck cards.Set) {
	if board.Len() == boardSize {
		t.counts[t.lowOn[patternOf(board).lowRanks()]|outcome(spot.leaders(board))]++
		return
	}
	for deck != 0 {
		card := deck & -deck
		deck &^= card
		t.deal(spot, board|card, deck)
	}
}

// reckon counts the boards without dealing them. It gives each pattern of
// ranks to its winners, then moves the boards that a flush takes from them,
// then those that a straight flush takes from anyone.
func (t *tally) reckon(spot *Spot, deck cards.Set) {
	var verdicts verdicts
	verdicts.judge(spot)
	if spot.Rules.Low {
		verdicts.addLows(t)
	}
	byNumber := make([]ways, verdicts.count)
	weigh(byNumber, verdicts.numbers[:], spot.Board, deck)

	var races [4]flushRace
	for suit := range races {
		races[suit] = newFlushRace(cards.Suit(suit), spot, deck)
	}
	for i := range byNumber {
		v, boards := verdicts.numbered(uint16(i)), &byNumber[i]
		if boards.all == 0 {
			continue
		}
		t.counts[v.outcome()] += int32(boards.all)
		if !v.beatsFlush() {
			for suit := range races {
				races[suit].awardFlushes(t, v.outcome(), boards.bySuit[suit])
			}
		}
	}
	for suit := range races {
		races[suit].splitBoardFlushes(t)
		races[suit].awardStraightFlushes(t, &verdicts)
	}
}
