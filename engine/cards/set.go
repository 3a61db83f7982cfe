package cards

import (
	"fmt"
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Set is a set of cards: four lanes of sixteen bits, one lane per suit, with a
// bit per rank. The usual bit operators give union, intersection and difference.
type Set uint64

// Pack is all 52 cards.
const Pack Set = 0x7ffc_7ffc_7ffc_7ffc

// SetOf returns the set of the given cards.
func SetOf(list ...Card) Set {
	var s Set
	for _, c := range list {
		s |= 1 << c
	}
	return s
}

// Has reports whether c is in the set.
func (s Set) Has(c Card) bool { return s>>c&1 != 0 }

// Len returns the number of cards in the set.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Ranks returns the set's cards of one suit, with bit r set for rank r.
func (s Set) Ranks(suit Suit) uint16 { return uint16(s >> (16 * (suit & 3))) }

// All yields the cards suit by suit, from the two of clubs to the ace of spades.
func (s Set) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(Card(bits.TrailingZeros64(uint64(rest)))) {
				return
			}
		}
	}
}

// Cards returns the cards in the order of [Set.All]. It is never nil.
func (s Set) Cards() []Card { return slices.AppendSeq(make([]Card, 0, s.Len()), s.All()) }

// HighFirst returns the set's cards as a hand is shown, the highest first.
func (s Set) HighFirst() []Card { return slices.SortedFunc(s.All(), HighFirst) }

// Shuffled returns the cards in a random order.
func (s Set) Shuffled(random *rand.Rand) []Card {
	list := s.Cards()
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

// String returns the cards run together, such as "KdAs".
func (s Set) String() string { return Join(s.Cards()) }

// MarshalText writes the cards run together.
func (s Set) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads whatever [ParseList] accepts, unless a card repeats.
func (s *Set) UnmarshalText(text []byte) error {
	list, err := ParseList(string(text))
	if *s = SetOf(list...); s.Len() != len(list) {
		return fmt.Errorf("%.40q names a card twice", text)
	}
	return err
}
