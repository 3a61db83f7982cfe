// Package equity ranks poker hands and computes exact equity and outs.
// Everything in it is safe for concurrent use.
package equity

import "cardroom/engine/cards"

// Class is the kind of a poker hand.
type Class uint8

// The classes, weakest first.
const (
	HighCard Class = iota
	Pair
	TwoPair
	ThreeOfAKind
	Straight
	Flush
	FullHouse
	FourOfAKind
	StraightFlush
)

// Value is the strength of a hand: the higher value wins and equal values tie.
// From the top it packs the class, the ranks that make the class, and the kickers.
type Value uint32

// aboveFullHouse lifts a short deck's flushes, and all that beats them, over its full houses.
const aboveFullHouse Value = 1 << 31

// Class returns the kind of hand.
func (v Value) Class() Class { return Class(v &^ aboveFullHouse >> (2 * rankCount)) }

func (v Value) made() rankSet    { return rankSet(v>>rankCount) & allRanks }
func (v Value) kickers() rankSet { return rankSet(v) & allRanks }

func value(class Class, made, kickers rankSet) Value {
	return Value(class)<<(2*rankCount) | Value(made)<<rankCount | Value(kickers)
}

// Evaluate returns the value of the best five among up to seven cards. Fewer
// than five cards make a high card, pairs, three or four of a kind.
func Evaluate(hand cards.Set) Value {
	c, d := ranksIn(hand, cards.Clubs), ranksIn(hand, cards.Diamonds)
	h, s := ranksIn(hand, cards.Hearts), ranksIn(hand, cards.Spades)
	// Seven cards hold one flush at most, and no full house or four of a kind with it.
	if flush := c.flush() | d.flush() | h.flush() | s.flush(); flush != 0 {
		return flush
	}
	return rankValue(c|d|h|s, c&d|h&s|(c|d)&(h|s), c&d&(h|s)|h&s&(c|d), c&d&h&s)
}

// rankValue returns the value of a hand without a flush, from the ranks that
// it holds at least once, twice, three times and four times.
func rankValue(once, twice, thrice, four rankSet) Value {
	straight := once.straight()
	if thrice|straight == 0 {
		// Most hands end here, where no branch could guess the number of pairs.
		pairs := twice.top(2)
		n := pairs.len()
		return value(HighCard+Class(n), pairs, (once &^ pairs).top(5-2*n))
	}
	switch trips := thrice.top(1); {
	case four != 0:
		return value(FourOfAKind, four, (once &^ four).top(1))
	case trips != 0 && twice != trips:
		return value(FullHouse, trips, (twice &^ trips).top(1))
	case straight != 0:
		return value(Straight, straight, 0)
	default:
		return value(ThreeOfAKind, trips, (once &^ trips).top(2))
	}
}

// evaluateShort is [Evaluate] for the [ShortDeck].
func evaluateShort(hand cards.Set) Value {
	v := max(Evaluate(hand), patternOf(hand).shortValue())
	for suit := cards.Clubs; suit <= cards.Spades; suit++ {
		if ranksIn(hand, suit)&lowestShortStraight == lowestShortStraight {
			v = max(v, value(StraightFlush, nine, 0))
		}
	}
	if class := v.Class(); class == Flush || class > FullHouse {
		return v | aboveFullHouse
	}
	return v
}
