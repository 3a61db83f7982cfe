package replay

import (
	"cardroom/engine/cards"
	"cardroom/engine/poker/equity"
)

// Holding is a seat's part in a hand of poker, as one viewer knows it.
type Holding struct {
	Seat  int
	Name  string
	Cards cards.Set // none if they are hidden from the viewer
	// Saw is how many board cards were dealt while the hand was in.
	Saw int
	// Dead says that the table counted the cards as dead once they had folded.
	Dead bool
}

// Point is how the known hands stood when a street was dealt.
type Point struct {
	Street string  `json:"street"`
	Shares []Share `json:"shares"`
	// Partial says that a hidden hand was in too. The shares are then those of the
	// known hands against one another, with its cards still in the deck.
	Partial bool `json:"partial"`
}

// Share is one hand's equity.
type Share struct {
	Seat   int     `json:"seat"`
	Name   string  `json:"name"`
	Equity float64 `json:"equity"`
}

// Equity returns the points of a hand of Hold'em. It is never nil.
func Equity(holdings []Holding, board []cards.Card) []Point {
	points := []Point{}
	for size, street := range [...]string{0: "preflop", 3: "flop", 4: "turn", 5: "river"} {
		if street == "" || size > len(board) {
			continue
		}
		if point, ok := stand(holdings, board[:size]); ok {
			point.Street = street
			points = append(points, point)
		}
	}
	return points
}

func stand(holdings []Holding, board []cards.Card) (point Point, ok bool) {
	spot := equity.Spot{Board: cards.SetOf(board...)}
	for _, h := range holdings {
		switch in := h.Saw >= len(board); {
		case in && h.Cards == 0:
			point.Partial = true
		case in:
			spot.Hands = append(spot.Hands, h.Cards)
			point.Shares = append(point.Shares, Share{Seat: h.Seat, Name: h.Name})
		case h.Dead:
			spot.Dead |= h.Cards
		}
	}
	result, err := equity.Exact(spot)
	if err != nil { // fewer than two hands are known
		return Point{}, false
	}
	for i, share := range result.Equity {
		point.Shares[i].Equity = share
	}
	return point, true
}
