package equity

import (
	"math/bits"

	"cardroom/engine/cards"
)

// rankSet has a bit per rank, from the two at bit 0 to the ace at bit 12. Two
// sets of one size compare as numbers the way they do as kickers.
type rankSet uint16

const (
	rankCount = 13

	five     rankSet = 1 << (cards.Five - cards.Two)
	nine     rankSet = 1 << (cards.Nine - cards.Two)
	ace      rankSet = 1 << (cards.Ace - cards.Two)
	allRanks rankSet = 1<<rankCount - 1

	lowestShortStraight = ace | (nine<<1 - five<<1) // A-6-7-8-9
)

func ranksIn(set cards.Set, suit cards.Suit) rankSet {
	return rankSet(set.Ranks(suit)>>cards.Two) & allRanks
}

// straightTo returns the five ranks of the straight with that top rank.
func straightTo(top rankSet) rankSet {
	if top == five {
		return top<<1 - 1 | ace
	}
	return top<<1 - top>>4
}

// rank returns the highest rank of a set that is not empty.
func (s rankSet) rank() cards.Rank { return cards.Two + cards.Rank(bits.Len16(uint16(s))) - 1 }

func (s rankSet) len() int { return int(facts.len[s&allRanks]) }

// top keeps the n highest ranks, for n up to five.
func (s rankSet) top(n int) rankSet { return facts.top[n][s&allRanks] }

// straight returns the top rank of the best straight, if there is one.
func (s rankSet) straight() rankSet { return facts.straight[s&allRanks] }

// flush returns the value of cards of one suit, if there are five or more.
func (s rankSet) flush() Value { return facts.flush[s&allRanks] }

// facts is built at start-up and never changes. It is too quick to build, and
// read too often, to be worth a check on each use.
var facts = newRankFacts()

// rankFacts answers the methods of the same names for every rank set.
type rankFacts struct {
	len      [allRanks + 1]uint8
	top      [6][allRanks + 1]rankSet
	straight [allRanks + 1]rankSet
	flush    [allRanks + 1]Value
}

func newRankFacts() *rankFacts {
	f := new(rankFacts)
	for s := rankSet(1); s <= allRanks; s++ {
		highest := rankSet(1) << (s.rank() - cards.Two)
		rest := s &^ highest
		f.len[s] = f.len[rest] + 1
		for n := 1; n < len(f.top); n++ {
			f.top[n][s] = highest | f.top[n-1][rest]
		}
		for top := five; top <= ace; top <<= 1 {
			if run := straightTo(top); s&run == run {
				f.straight[s] = top
			}
		}
		switch {
		case f.straight[s] != 0:
			f.flush[s] = value(StraightFlush, f.straight[s], 0)
		case f.len[s] >= 5:
			f.flush[s] = value(Flush, f.top[5][s], 0)
		}
	}
	return f
}
