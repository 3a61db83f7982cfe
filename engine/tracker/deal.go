package tracker

import (
	"slices"

	"cardroom/engine/cards"
)

// Deal is who holds what: the best explanation of one deal's reads.
type Deal struct {
	Hands  []Hand  `json:"hands,omitempty"` // of the seats that hold a card, by seat
	Board  []Dealt `json:"board,omitempty"` // in the order of dealing
	Doubts []Doubt `json:"doubts,omitempty"`
}

// Hand is the one or two cards of a seat.
type Hand struct {
	Seat   int     `json:"seat"`
	Cards  []Dealt `json:"cards"` // in the order of dealing
	Folded bool    `json:"folded,omitempty"`
}

// Dealt is a card in its place.
type Dealt struct {
	Card   cards.Card `json:"card"`
	Serial string     `json:"serial,omitempty"` // empty if the dealer entered it
}

// Doubt is something at a seat that the reads leave open.
type Doubt struct {
	Kind DoubtKind `json:"kind"`
	Seat int       `json:"seat"`
}

// DoubtKind says why a seat is in doubt.
type DoubtKind string

// The kinds of doubt.
const (
	MissingCard DoubtKind = "missing_card" // play has gone on and the seat has one card
	ExtraCard   DoubtKind = "extra_card"   // the seat read a card that has no place
	SharedCard  DoubtKind = "shared_card"  // a card fits another place as well as this one
	StrayHand   DoubtKind = "stray_hand"   // the hand is in, but may be no part of this deal
	OldPair     DoubtKind = "old_pair"     // the seat is out, but has read its last hand again
	StrayCard   DoubtKind = "stray_card"   // the hand's two cards may be from different deals
)

// Complete reports whether the hand has both its cards.
func (h Hand) Complete() bool { return len(h.Cards) == 2 }

// In reports whether the hand is complete and not folded.
func (h Hand) In() bool { return h.Complete() && !h.Folded }

// Set returns the hand's cards.
func (h Hand) Set() cards.Set { return cards.SetOf(Cards(h.Cards)...) }

// Cards returns the cards alone, in their order.
func Cards(dealt []Dealt) []cards.Card {
	list := make([]cards.Card, len(dealt))
	for i, d := range dealt {
		list[i] = d.Card
	}
	return list
}

// Hand returns what a seat holds, which may be nothing.
func (d Deal) Hand(seat int) Hand {
	for _, h := range d.Hands {
		if h.Seat == seat {
			return h
		}
	}
	return Hand{Seat: seat}
}

// In returns the complete hands that have not folded.
func (d Deal) In() []Hand {
	return slices.DeleteFunc(slices.Clone(d.Hands), func(h Hand) bool { return !h.In() })
}

// Dealing reports whether some seat still lacks its second card.
func (d Deal) Dealing() bool {
	return slices.ContainsFunc(d.Hands, func(h Hand) bool { return !h.Complete() })
}

// Find returns the seat or the board that holds a card.
func (d Deal) Find(card cards.Card) (Place, bool) {
	is := func(dealt Dealt) bool { return dealt.Card == card }
	for _, h := range d.Hands {
		if slices.ContainsFunc(h.Cards, is) {
			return Place{Role: Player, Seat: h.Seat}, true
		}
	}
	if slices.ContainsFunc(d.Board, is) {
		return Place{Role: Board}, true
	}
	return Place{}, false
}

// Equal reports whether two explanations say the same.
func (d Deal) Equal(other Deal) bool {
	return slices.Equal(d.Board, other.Board) && slices.Equal(d.Doubts, other.Doubts) &&
		slices.EqualFunc(d.Hands, other.Hands, func(a, b Hand) bool {
			return a.Seat == b.Seat && a.Folded == b.Folded && slices.Equal(a.Cards, b.Cards)
		})
}

// pairs returns the complete hands, folded or not.
func (d Deal) pairs() []Hand {
	return slices.DeleteFunc(slices.Clone(d.Hands), func(h Hand) bool { return !h.Complete() })
}

// whole reports whether nothing is missing or amiss.
func (d Deal) whole() bool { return len(d.Doubts) == 0 && !d.Dealing() }

func (d Deal) folds() int {
	n := 0
	for _, h := range d.Hands {
		if h.Folded {
			n++
		}
	}
	return n
}
