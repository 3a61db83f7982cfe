package live

import (
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
	"cardroom/engine/poker/equity"
)

// odds holds the chance of each seat.
type odds [felt.MaxSeats + 1]poker.Chance

func (o odds) of(seat int) poker.Chance {
	if o[seat].Equity == nil {
		return poker.NoChance()
	}
	return o[seat]
}

// price brings both audiences' odds up to date.
func (g *game) price() {
	g.seen, g.public = g.oddsOf(g.Deal.Hands, true), g.oddsOf(g.Deal.Hands, false)
}

// oddsOf returns how some hands stand for those who see every card, or for everyone else.
func (g *game) oddsOf(hands []felt.Hand, seesAll bool) (o odds) {
	if !g.fitsVariant() {
		return o
	}
	hands = slices.DeleteFunc(slices.Clone(hands), func(h felt.Hand) bool { return !h.Complete() })
	holdings := make([]poker.Holding, len(hands))
	for i, h := range hands {
		holdings[i] = poker.Holding{Cards: sight{g, seesAll}.cards(h), Out: h.Folded}
	}
	for i, chance := range g.Variant.Odds(holdings, g.streetBoard()) {
		o[hands[i].Seat] = chance
	}
	return o
}

// fitsVariant reports whether the seats got no more cards than the variant deals.
func (g *game) fitsVariant() bool {
	return !slices.ContainsFunc(g.Deal.Hands, func(h felt.Hand) bool { return len(h.Cards) > g.Variant.Rules().Hole }) &&
		!slices.ContainsFunc(g.Deal.Doubts, func(d felt.Doubt) bool { return d.Kind == felt.TooManyCards })
}

// streetBoard returns the board that hands are judged on, which is none until the flop is whole.
func (g *game) streetBoard() cards.Set {
	if poker.StreetOf(len(g.Deal.Board)) == poker.Preflop {
		return 0
	}
	return g.board()
}

// showdown returns the hands that the game ended with. Those that lay beside the
// river count, although the dealer has since swept them into the muck.
func (g *game) showdown() (hands []felt.Hand) {
	last := -1
	for i, m := range g.Story {
		if m.Kind == BoardDealt {
			last = i
		}
	}
	for _, h := range g.Deal.Hands {
		folded := slices.Index(g.Story, Moment{Kind: HandFolded, Seat: h.Seat})
		if h.In() || len(g.Deal.Board) == poker.BoardSize && (g.shows(h) && folded > last || h.Swept) {
			h.Folded = false
			hands = append(hands, h)
		}
	}
	return hands
}

// best returns the seats of the best of these hands and what they hold, once the river is down.
func (g *game) best(hands []felt.Hand) (seats []int, top equity.Value) {
	if len(g.Deal.Board) < poker.BoardSize || len(hands) < 2 || !g.fitsVariant() {
		return nil, 0
	}
	for _, h := range hands {
		switch value := g.Variant.Rules().Best(h.Set(), g.board()); {
		case value > top:
			top, seats = value, []int{h.Seat}
		case value == top:
			seats = append(seats, h.Seat)
		}
	}
	return seats, top
}

// lastIn returns the seat whose opponents have all folded, or 0.
func (g *game) lastIn() int {
	if hands := g.showdown(); len(hands) == 1 && len(g.Holders) > 1 {
		return hands[0].Seat
	}
	return 0
}
