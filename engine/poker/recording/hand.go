package recording

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
)

// Hand is a deal as history would keep it. Cards are in the order of dealing.
type Hand struct {
	Hands  map[int]string `json:"hands"` // by seat, with those that folded
	Folded []int          `json:"folded"`
	Board  string         `json:"board"`
	// Second is the whole of a second board, with the cards that it shares with the first.
	Second   string        `json:"second_board,omitempty"`
	Variant  poker.Variant `json:"variant,omitzero"`
	Doubtful bool          `json:"doubtful"`
	Misdeal  bool          `json:"misdeal,omitempty"`
}

// HandOf returns the hand in a live table's record.
func HandOf(record engine.Record) Hand {
	detail, _ := record.Detail.(live.Detail)
	hand := Hand{Hands: map[int]string{}, Folded: []int{}, Variant: detail.Variant, Doubtful: detail.Incomplete, Misdeal: detail.Ending == live.ByMisdeal}
	for _, dealt := range record.Cards {
		if slices.Contains(detail.Story, live.Moment{Kind: live.BoardDealt, Card: dealt.Card, Second: true}) {
			hand.Second += dealt.Card.String()
		} else if dealt.Board {
			hand.Board += dealt.Card.String()
		} else if i := slices.IndexFunc(detail.Seats, func(s live.SeatDetail) bool { return s.Cards.Has(dealt.Card) }); i >= 0 {
			hand.Hands[detail.Seats[i].Number] += dealt.Card.String()
		}
	}
	hand.Second = hand.Board[:min(len(hand.Board), detail.Shared*len("As"))] + hand.Second
	for _, seat := range detail.Seats {
		if seat.Folded {
			hand.Folded = append(hand.Folded, seat.Number)
		}
	}
	return hand
}

// String tells the hand in words.
func (h Hand) String() string {
	var parts []string
	if h.Variant != poker.Holdem {
		parts = append(parts, h.Variant.Name().String())
	}
	for _, seat := range slices.Sorted(maps.Keys(h.Hands)) {
		part := fmt.Sprintf("seat %d %s", seat, h.Hands[seat])
		if slices.Contains(h.Folded, seat) {
			part += " folded"
		}
		parts = append(parts, part)
	}
	if h.Board == "" {
		parts = append(parts, "no board")
	} else {
		parts = append(parts, "board "+h.Board)
	}
	if h.Second != "" {
		parts = append(parts, "second board "+h.Second)
	}
	if h.Misdeal {
		parts = append(parts, "a misdeal")
	}
	if h.Doubtful {
		parts = append(parts, "doubtful")
	}
	return strings.Join(parts, ", ")
}
