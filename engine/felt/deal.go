package felt

import (
	"slices"

	"cardroom/engine/cards"
)

// The size of a board at the flop and at the river.
const (
	flopSize  = 3
	BoardSize = 5
)

// Deal is who holds what: the best explanation of one deal's reads.
type Deal struct {
	Hands  []Hand    `json:"hands,omitempty"`  // of the seats that hold a card, by seat
	Board  []Dealt   `json:"board,omitempty"`  // in the order of dealing
	Second []Dealt   `json:"second,omitempty"` // the cards that a second board does not share with the first
	Doubts []Doubt   `json:"doubts,omitempty"` // at most one for each seat
	Tabled cards.Set `json:"tabled,omitempty"` // the hole cards that the dealer has turned face up
}

// Hand is the cards of a seat.
type Hand struct {
	Seat   int     `json:"seat"`
	Cards  []Dealt `json:"cards"`           // in the order of dealing
	Lacks  int     `json:"lacks,omitempty"` // how many cards are still to be read
	Folded bool    `json:"folded,omitempty"`
	// Swept says that a folded hand reached the muck after the river, so shortly
	// before the table was cleared that it may have been in the showdown.
	Swept bool `json:"swept,omitempty"`
}

// Dealt is a card in its place.
type Dealt struct {
	Card   cards.Card `json:"card"`
	Serial string     `json:"serial,omitempty"` // empty if the dealer entered it
}

// Complete reports whether the hand has all its cards.
func (h Hand) Complete() bool { return len(h.Cards) > 0 && h.Lacks == 0 }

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

// Dealing reports whether some seat still lacks a card.
func (d Deal) Dealing() bool {
	return slices.ContainsFunc(d.Hands, func(h Hand) bool { return !h.Complete() })
}

// Find returns the seat or the board that holds a card.
func (d Deal) Find(card cards.Card) (Place, bool) {
	for i := range d.Hands {
		if has(d.Hands[i].Cards, card) {
			return seatAt(d.Hands[i].Seat), true
		}
	}
	if second := has(d.Second, card); second || has(d.Board, card) {
		return Place{Role: Board, Second: second}, true
	}
	return Place{}, false
}

func has(dealt []Dealt, card cards.Card) bool {
	return slices.ContainsFunc(dealt, func(d Dealt) bool { return d.Card == card })
}

// Doubt returns the doubt at a seat, which is the zero Doubt if there is none.
func (d Deal) Doubt(seat int) Doubt {
	for _, doubt := range d.Doubts {
		if doubt.Seat == seat {
			return doubt
		}
	}
	return Doubt{}
}

// Warnings returns the doubts that every table puts to its dealer.
func (d Deal) Warnings() []Doubt {
	return slices.DeleteFunc(slices.Clone(d.Doubts), func(doubt Doubt) bool { return doubt.Level != Serious })
}

// BreaksRules reports whether the cards cannot be those of the game, so that no hand can be judged.
func (d Deal) BreaksRules() bool {
	return slices.ContainsFunc(d.Doubts, func(doubt Doubt) bool { return doubt.Kind == TooManyCards || doubt.Kind == WrongCard })
}

// Sure reports whether chips may go on the faces of a seat's cards.
func (d Deal) Sure(seat int) bool {
	kind := d.Doubt(seat).Kind
	return d.Hand(seat).Complete() && (kind == "" || kind == BrushedMuck)
}

// Equal reports whether two explanations say the same.
func (d Deal) Equal(other Deal) bool {
	return d.Tabled == other.Tabled && slices.Equal(d.Board, other.Board) && slices.Equal(d.Second, other.Second) &&
		slices.Equal(d.Doubts, other.Doubts) && slices.EqualFunc(d.Hands, other.Hands, func(a, b Hand) bool {
		return a.Seat == b.Seat && a.Folded == b.Folded && a.Swept == b.Swept && slices.Equal(a.Cards, b.Cards)
	})
}

func (d Deal) empty() bool { return len(d.Hands)+len(d.Board)+len(d.Second) == 0 }

// BoardAt returns the cards of the first board or the second.
func (d Deal) BoardAt(at Place) []Dealt {
	if at.Second {
		return d.Second
	}
	return d.Board
}

// holder returns the hand that a card is in, which is empty if there is none.
func (d Deal) holder(card cards.Card) Hand {
	place, _ := d.Find(card)
	return d.Hand(place.Seat)
}

func (d Deal) completeHands() int { return count(d.Hands, Hand.Complete) }

// Counts is a number of cards for each seat.
type Counts [MaxSeats + 1]int

// Counts returns how many cards anyone may see at each seat. An old card counts
// before it is known to be dealt again, or its absence would give it away.
func (d Deal) Counts() (counts Counts) {
	for seat := range counts {
		counts[seat] = len(d.Hand(seat).Cards) + d.Doubt(seat).Old
	}
	return counts
}

// faceDownDeal is what anyone may know of a deal.
type faceDownDeal struct {
	counts          Counts
	folded, warning [MaxSeats + 1]bool
	board, second   int
}

func (d Deal) faceDown() faceDownDeal {
	s := faceDownDeal{counts: d.Counts(), board: len(d.Board), second: len(d.Second)}
	for seat := range s.counts {
		s.folded[seat], s.warning[seat] = d.Hand(seat).Folded, d.Doubt(seat).Kind != "" && d.Doubt(seat).Level == Serious
	}
	return s
}
