package poker

import (
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/poker/equity"
	"cardroom/engine/replay"
)

// Holding is a seat's hole cards, as one viewer knows them.
type Holding struct {
	Cards cards.Set // none if they are hidden from the viewer
	// Out says that the hand has folded. Its cards are dead if the viewer knows them.
	Out bool
}

// Chance is how one hand stands, as a frame carries it. Its Equity is nil unless the
// viewer sees every hand that is in.
type Chance struct {
	Equity  *float64     `json:"equity"`
	Leading bool         `json:"leading"` // it has the highest equity
	Outs    []cards.Face `json:"outs"`    // never nil
	// In hi-lo, High and Low are its mean shares of each half, and Scoop is how often it takes both.
	High  *float64 `json:"high,omitempty"`
	Low   *float64 `json:"low,omitempty"`
	Scoop *float64 `json:"scoop,omitempty"`
	// ByBoard has the chance on each of two boards. The whole then has no outs and no scoop.
	ByBoard []Chance `json:"equity_by_board,omitempty"`
}

// NoChance says nothing of a hand.
func NoChance() Chance { return Chance{Outs: cards.Faces()} }

// Odds returns the chance of each holding on one board or two. There are none unless
// the viewer knows every hand that is in, since a share would give the others away.
func (v Variant) Odds(holdings []Holding, boards ...cards.Set) []Chance {
	if len(boards) == 1 {
		return v.odds(holdings, boards[0], 0)
	}
	// Each board decides half of every pot, and cannot get the other's cards.
	first, second := v.odds(holdings, boards[0], boards[1]&^boards[0]), v.odds(holdings, boards[1], boards[0]&^boards[1])
	mean := func(a, b *float64) *float64 {
		if a == nil || b == nil {
			return nil
		}
		return new((*a + *b) / 2)
	}
	chances := slices.Repeat([]Chance{NoChance()}, len(holdings))
	for i, a := range first {
		if b, c := second[i], &chances[i]; a.Equity != nil && b.Equity != nil {
			c.Equity, c.High, c.Low, c.ByBoard = mean(a.Equity, b.Equity), mean(a.High, b.High), mean(a.Low, b.Low), []Chance{a, b}
		}
	}
	return markLeaders(chances)
}

func (v Variant) odds(holdings []Holding, board, dead cards.Set) []Chance {
	chances := slices.Repeat([]Chance{NoChance()}, len(holdings))
	spot := equity.Spot{Rules: v.Rules(), Board: board, Dead: dead}
	var in []*Chance
	for i, h := range holdings {
		switch {
		case h.Out:
			spot.Dead |= h.Cards
		case h.Cards == 0:
			return chances
		default:
			spot.Hands, in = append(spot.Hands, h.Cards), append(in, &chances[i])
		}
	}
	if len(in) == 1 && len(holdings) > 1 { // every opponent has folded
		in[0].Equity = new(1.0)
	} else if result, err := equity.Exact(spot); err == nil {
		for i, outs := range equity.Outs(spot) {
			if in[i].Equity, in[i].Outs = &result.Equity[i], cards.Faces(outs.HighFirst()...); result.Low != nil {
				in[i].High, in[i].Low, in[i].Scoop = &result.High[i], &result.Low[i], new(float64(result.Wins[i])/float64(result.Boards))
			}
		}
	}
	return markLeaders(chances)
}

func markLeaders(chances []Chance) []Chance {
	for i, c := range chances {
		chances[i].Leading = c.Equity != nil && !slices.ContainsFunc(chances, func(o Chance) bool { return o.Equity != nil && *o.Equity > *c.Equity })
	}
	return chances
}

// Part is a seat's part in a finished hand, as one viewer knows it.
type Part struct {
	Seat  int
	Name  string
	Cards cards.Set // none if they are hidden from the viewer
	// Saw is how many board cards were dealt while the hand was in.
	Saw int
	// Dead says that the table counted the cards as dead once they had folded.
	Dead bool
}

// OddsByStreet returns a point for each street on which two known hands were in. It is never nil.
func (v Variant) OddsByStreet(parts []Part, boards ...[]cards.Card) []replay.Point {
	points := []replay.Point{}
	for _, street := range []Street{Preflop, Flop, Turn, River} {
		size := street.BoardSize()
		if size > len(boards[0]) {
			break
		}
		point := replay.Point{Street: string(street)}
		var dealt []cards.Set
		for _, board := range boards {
			dealt = append(dealt, cards.SetOf(board[:min(size, len(board))]...))
		}
		var in, dead []Holding
		for _, p := range parts {
			switch {
			case p.Saw >= size && p.Cards == 0:
				point.Partial = true
			case p.Saw >= size:
				in, point.Shares = append(in, Holding{Cards: p.Cards}), append(point.Shares, replay.Share{Seat: p.Seat, Name: p.Name})
			case p.Dead:
				dead = append(dead, Holding{Cards: p.Cards, Out: true})
			}
		}
		if chances := v.Odds(append(in, dead...), dealt...); len(in) >= 2 && chances[0].Equity != nil {
			for i := range point.Shares {
				point.Shares[i].Equity = *chances[i].Equity
			}
			points = append(points, point)
		}
	}
	return points
}
