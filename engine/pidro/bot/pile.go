package bot

import (
	"math/bits"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// A pile is a set of cards once trumps are named. Each side suit has a lane of
// sixteen bits, and the top lane holds the trumps in order of power, so that of
// two single cards in a lane the greater number wins.
type pile uint64

// The trumps, and the groups of them that players talk about.
const (
	two pile = 1 << (49 + iota)
	three
	four
	wrongFive
	rightFive
	six
	seven
	eight
	nine
	ten
	jack
	queen
	king
	ace

	trumps = ace<<1 - two
	fives  = wrongFive | rightFive
	ones   = ace | jack | ten // the single points that go with the trick
	blanks = trumps &^ (fives | ones | two)
)

// pileOf rotates the lanes until trumps are on top, and moves the wrong five to
// just below the right one.
func pileOf(set cards.Set, trump cards.Suit) pile {
	const small = three | four | wrongFive // where the 2, 3 and 4 land at first
	wrong := pidro.WrongFive(trump)
	p := pile(bits.RotateLeft64(uint64(set&^(1<<wrong)), 16*int(cards.Spades-trump)))
	return p&^small | p&small>>1 | pile(set>>wrong&1)*wrongFive
}

// card is the reverse of pileOf, for a pile of one card.
func (p pile) card(trump cards.Suit) cards.Card {
	switch {
	case p == wrongFive:
		return pidro.WrongFive(trump)
	case p&(two|three|four) != 0:
		p <<= 1
	}
	return cards.Card(bits.TrailingZeros64(bits.RotateLeft64(uint64(p), -16*int(cards.Spades-trump))))
}

func (p pile) size() int { return bits.OnesCount64(uint64(p)) }

// lowest and highest return one card, or none of an empty pile.
func (p pile) lowest() pile  { return p & -p }
func (p pile) highest() pile { return pile(1) << bits.Len64(uint64(p)) >> 1 }

// suit returns the whole lane of a card.
func (p pile) suit() pile { return 0xffff << (bits.TrailingZeros64(uint64(p)) & 48) }

// above returns all that beats a card: the rest of its lane, and any higher trump.
func (p pile) above() pile { return (p.suit() | trumps) & -(p << 1) }

// or returns the pile, or the other if it is empty.
func (p pile) or(other pile) pile {
	if p != 0 {
		return p
	}
	return other
}

// ofRank is the card of rank 0 in every side suit. Shift it to the rank wanted.
const ofRank pile = 1 | 1<<16 | 1<<32

// ranks folds the side suits into the bottom lane.
func (p pile) ranks() pile { return (p | p>>16 | p>>32) & 0xffff }
