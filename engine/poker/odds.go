package poker

import (
	"slices"

	"cardroom/engine"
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

// Chance is how one hand stands. The zero Chance says nothing.
type Chance struct {
	Share   *float64
	Leading bool // it has the highest share
	Outs    cards.Set
}

// Odds returns the chance of each holding. There are none unless the viewer knows
// every hand that is in, since a share would give the others away.
func (v Variant) Odds(holdings []Holding, board cards.Set) []Chance {
	chances := make([]Chance, len(holdings))
	spot := equity.Spot{Rules: v.Rules(), Board: board}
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
		*in[0] = Chance{Share: new(1.0), Leading: true}
	} else if result, err := equity.Exact(spot); err == nil {
		for i, outs := range equity.Outs(spot) {
			*in[i] = Chance{Share: &result.Equity[i], Leading: result.Equity[i] == slices.Max(result.Equity), Outs: outs}
		}
	}
	return chances
}

// CardsView is what a viewer is shown of one hand. While its cards are hidden, so
// is all that follows from them. No list is nil.
type CardsView struct {
	Hand     []cards.Face `json:"hand"`
	HandName string       `json:"hand_name"`
	// Winning holds the best five cards of a hand that is best at a showdown.
	Winning []cards.Face `json:"winning_cards"`
}

// Show returns the view of hole cards, which are none if they are hidden.
func (v Variant) Show(viewer engine.Viewer, hole, board cards.Set, won bool) CardsView {
	view := CardsView{Hand: cards.Faces(hole.HighFirst()...), Winning: cards.Faces()}
	if hole.Len() == v.Rules().Hole {
		view.HandName = v.Rules().Best(hole, board).Name().For(viewer)
		if won {
			view.Winning = cards.Faces(v.Rules().BestFive(hole, board)...)
		}
	}
	return view
}

// ChanceView is a [Chance] as a frame carries it.
type ChanceView struct {
	Equity  *float64     `json:"equity"`  // nil unless the viewer sees every hand that is in
	Leading bool         `json:"leading"` // it has the highest equity
	Outs    []cards.Face `json:"outs"`
}

// View returns the chance for a frame.
func (c Chance) View() ChanceView {
	return ChanceView{Equity: c.Share, Leading: c.Leading, Outs: cards.Faces(c.Outs.HighFirst()...)}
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
func (v Variant) OddsByStreet(parts []Part, board []cards.Card) []replay.Point {
	points := []replay.Point{}
	for _, street := range []Street{Preflop, Flop, Turn, River} {
		size := street.BoardSize()
		if size > len(board) {
			break
		}
		point := replay.Point{Street: string(street)}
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
		if chances := v.Odds(append(in, dead...), cards.SetOf(board[:size]...)); len(in) >= 2 && chances[0].Share != nil {
			for i := range point.Shares {
				point.Shares[i].Equity = *chances[i].Share
			}
			points = append(points, point)
		}
	}
	return points
}
