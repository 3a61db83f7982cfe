package live

import (
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// odds holds the chance of each seat.
type odds [felt.MaxSeats + 1]poker.Chance

func (o odds) of(seat int) poker.Chance {
	if o[seat].Equity == nil {
		return poker.NoChance()
	}
	return o[seat]
}

// spot is all that one audience's odds depend on. The zero spot has none.
type spot struct {
	variant  poker.Variant
	holdings [felt.MaxSeats + 1]poker.Holding
	dealt    [felt.MaxSeats + 1]bool
	boards   [2]cards.Set
	count    int // of boards
}

// priced is a spot with its odds.
type priced struct {
	spot spot
	odds odds
}

// price brings both audiences' odds up to date. It counts a spot only once.
func (g *game) price() {
	g.seen = g.spotOf(g.Deal.Hands, true).price(g.seen)
	g.public = g.spotOf(g.Deal.Hands, false).price(g.public, g.seen)
}

// spotOf returns some hands and the boards as those who see every card know them, or as everyone else does.
func (g *game) spotOf(hands []felt.Hand, seesAll bool) (s spot) {
	if !g.fitsVariant() {
		return s
	}
	for _, h := range hands {
		if h.Complete() {
			s.holdings[h.Seat], s.dealt[h.Seat] = poker.Holding{Cards: sight{g, seesAll}.cards(h), Out: h.Folded}, true
		}
	}
	s.variant, s.count = g.Variant, copy(s.boards[:], g.streetBoards())
	return s
}

// price returns the spot's odds, unless they are among those that are known.
func (s spot) price(known ...priced) priced {
	if i := slices.IndexFunc(known, func(p priced) bool { return p.spot == s }); i >= 0 {
		return known[i]
	}
	p := priced{spot: s}
	var seats []int
	var holdings []poker.Holding
	for seat, dealt := range s.dealt {
		if dealt {
			seats, holdings = append(seats, seat), append(holdings, s.holdings[seat])
		}
	}
	if seats != nil {
		for i, chance := range s.variant.Odds(holdings, s.boards[:s.count]...) {
			p.odds[seats[i]] = chance
		}
	}
	return p
}

// fitsVariant reports whether the cards can be those of the variant. A stored hand has no doubts to tell that by.
func (g *game) fitsVariant() bool {
	rules := g.Variant.Rules()
	misfit := func(h felt.Hand) bool { return len(h.Cards) > rules.Hole || h.Set()&^rules.Deck != 0 }
	return !g.Deal.BreaksRules() && g.faceUp()&^rules.Deck == 0 && !slices.ContainsFunc(g.Deal.Hands, misfit)
}

// streetBoards returns the boards that hands are judged on. Each is empty until its flop is whole.
func (g *game) streetBoards() (sets []cards.Set) {
	for _, board := range g.boards() {
		sets = append(sets, cards.SetOf(board[:poker.StreetOf(len(board)).BoardSize()]...))
	}
	return sets
}
