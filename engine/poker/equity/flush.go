package equity

import (
	"slices"

	"cardroom/engine/cards"
)

// flushRace is a spot as one suit sees it. A board has three or more cards of
// one suit at most, so the four races never claim the same board.
type flushRace struct {
	holes       [maxHands]rankSet // each hand's cards of the suit
	board, deck rankSet           // likewise

	offBoard, offDeck pattern // the cards of the other suits
	toCome            int

	rules    Rules
	everyone handSet
	topCard  rankSet // the highest card of the suit in any hand
	// Who has the best flush when no card, one card and two cards of the board
	// are off the suit. Nobody may have one.
	best [maxOffSuit + 1]handSet
}

func newFlushRace(suit cards.Suit, spot *Spot, deck cards.Set) flushRace {
	offSuit := ^(cards.Set(0xffff) << (16 * suit))
	r := flushRace{
		board: ranksIn(spot.Board, suit), deck: ranksIn(deck, suit),
		offBoard: patternOf(spot.Board & offSuit), offDeck: patternOf(deck & offSuit),
		toCome: spot.toCome(), rules: spot.Rules, everyone: 1<<len(spot.Hands) - 1,
	}
	r.best[0] = r.everyone
	// Flushes share the board's cards, so the highest hole card decides.
	var topSuited rankSet
	for i, hand := range spot.Hands {
		hole := ranksIn(hand, suit)
		r.holes[i] = hole
		if hole > r.topCard {
			r.topCard, r.best[0], r.best[1] = hole.top(1), 1<<i, 1<<i
		}
		if hole.len() >= 2 && hole > topSuited {
			topSuited, r.best[2] = hole, 1<<i
		}
	}
	if r.rules.Omaha { // every flush has two hole cards
		r.best[0], r.best[1] = r.best[2], r.best[2]
	}
	return r
}

// awardFlushes takes boards from hands that hold less than a flush on them.
func (r *flushRace) awardFlushes(t *tally, from outcome, boards nearFlushes) {
	for offSuit, best := range r.best {
		if best != 0 {
			t.move(boards.count(offSuit), from, best)
		}
	}
}

// splitBoardFlushes shares the flushes on the board that no hole card improves.
func (r *flushRace) splitBoardFlushes(t *tally) {
	if r.offBoard == 0 && r.unimproved(r.board) {
		t.move(choose(r.above(r.deck).len(), r.toCome), outcome(r.best[0]), r.everyone)
	}
}

// unimproved reports whether a flush on the board with these ranks would play for everyone.
func (r *flushRace) unimproved(ranks rankSet) bool { return !r.rules.Omaha && r.above(ranks) == ranks }

// above keeps the ranks that are higher than every hole card of the suit.
func (r *flushRace) above(ranks rankSet) rankSet { return ranks &^ (max(r.topCard<<1, 1) - 1) }

// choose returns the number of ways to take k things from n.
func choose(n, k int) int32 {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return int32(ways)
}

// awardStraightFlushes goes through the boards that make a straight flush,
// which are few, and takes each from whoever has it by now.
func (r *flushRace) awardStraightFlushes(t *tally, verdicts *verdicts) {
	draw := straightFlushDraw{flushRace: r, tally: t, verdicts: verdicts}
	for top := ace; top >= five; top >>= 1 {
		run := straightTo(top)
		if top == nine && r.rules.Deck == ShortDeck {
			run = lowestShortStraight
		}
		need := run & (r.board | r.deck)
		if draw.owner = r.holder(run &^ need); draw.owner == 0 {
			continue
		}
		suited := r.board | need
		if left := r.toCome - (need &^ r.board).len(); left >= 0 {
			draw.addSuited(suited, r.deck&^suited, left)
			draw.higher[draw.live] = need
			draw.live++
		}
	}
}

// holder returns who can play all of the ranks from their hole cards.
func (r *flushRace) holder(ranks rankSet) handSet {
	switch {
	case r.rules.Omaha && ranks.len() != 2:
		return 0
	case ranks == 0:
		return r.everyone
	}
	for i, hole := range r.holes {
		if hole&ranks == ranks {
			return 1 << i
		}
	}
	return 0
}

// straightFlushDraw finishes the boards that make one straight flush.
type straightFlushDraw struct {
	*flushRace
	tally    *tally
	verdicts *verdicts
	owner    handSet
	higher   [10]rankSet // what each higher straight flush needs of the board
	live     int
}

// addSuited finishes the board with any of the suit's cards in pool, and then
// with cards off the suit.
func (d *straightFlushDraw) addSuited(suited, pool rankSet, left int) {
	if slices.ContainsFunc(d.higher[:d.live], func(need rankSet) bool { return suited&need == need }) {
		return
	}
	flush := d.best[boardSize-suited.len()]
	if suited.len() == boardSize && d.unimproved(suited) {
		flush = d.everyone
	}
	d.addOffSuit(d.offBoard.with(suited), allRanks, left, 1, flush)
	for ; left > 0 && pool != 0; pool &= pool - 1 {
		d.addSuited(suited|pool&-pool, pool&(pool-1), left-1)
	}
}

// addOffSuit finishes the board with cards off the suit, of the ranks in pool,
// and moves it from the flush, or from what beat the flush, to the owner.
func (d *straightFlushDraw) addOffSuit(board pattern, pool rankSet, left int, boards int32, flush handSet) {
	if left == 0 {
		from := d.tally.lowOn[board.lowRanks()] | outcome(flush)
		if board.paired() {
			if v := d.verdicts.on(board); v.beatsFlush() {
				from = v.outcome()
			}
		}
		d.tally.move(boards, from, d.owner)
		return
	}
	for ; pool != 0; pool &= pool - 1 {
		rank, next := pool&-pool, board
		free := d.offDeck.copies(rank)
		for copies := 1; copies <= min(left, free); copies++ {
			next = next.with(rank)
			d.addOffSuit(next, pool&^rank, left-copies, boards*choose(free, copies), flush)
		}
	}
}
