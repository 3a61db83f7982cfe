package live

import (
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker/equity"
)

// odds is how the hands of one spot stand. The lists follow spot.Hands, and
// are empty if there is no figure to give.
type odds struct {
	spot   equity.Spot
	shares []float64
	outs   []cards.Set
}

// price brings both audiences' odds up to date, working out only what changed.
func (g *game) price() {
	in := g.Deal.In()
	var dead cards.Set
	for _, h := range g.Deal.Hands {
		if h.Folded {
			dead |= h.Set()
		}
	}
	if lone := len(in) == 1 && dead == 0; lone || !g.isHoldem() {
		g.seen, g.public = odds{}, odds{}
		return
	}
	g.seen = oddsOf(g.spot(in, dead), g.seen)
	if slices.ContainsFunc(in, func(h felt.Hand) bool { return !g.shows(h) }) {
		g.public = odds{}
		return
	}
	g.public = oddsOf(g.spot(in, dead&g.Deal.Tabled), g.public, g.seen)
}

// isHoldem reports whether the hands are of two cards, the only kind that has a value here.
func (g *game) isHoldem() bool {
	return !slices.ContainsFunc(g.Deal.Hands, func(h felt.Hand) bool { return len(h.Cards) > 2 }) &&
		!slices.ContainsFunc(g.Deal.Doubts, func(d felt.Doubt) bool { return d.Kind == felt.TooManyCards })
}

func (g *game) spot(hands []felt.Hand, dead cards.Set) equity.Spot {
	spot := equity.Spot{Dead: dead}
	for _, h := range hands {
		spot.Hands = append(spot.Hands, h.Set())
	}
	if len(g.Deal.Board) >= flop { // the preflop figure stays until the flop is whole
		spot.Board = g.board()
	}
	return spot
}

// oddsOf returns a spot's odds, from among the known ones if it can.
func oddsOf(spot equity.Spot, known ...odds) odds {
	for _, o := range known {
		if o.spot.Board == spot.Board && o.spot.Dead == spot.Dead && slices.Equal(o.spot.Hands, spot.Hands) {
			return o
		}
	}
	if len(spot.Hands) == 1 {
		return odds{spot: spot, shares: []float64{1}, outs: []cards.Set{0}}
	}
	result, err := equity.Exact(spot)
	if err != nil { // the follower deals no card twice, so there are no hands
		return odds{}
	}
	return odds{spot: spot, shares: result.Equity, outs: equity.Outs(spot)}
}

// of returns a hand's equity, which is nil if it has none, and its outs.
func (o odds) of(h felt.Hand) (*float64, cards.Set) {
	i := slices.Index(o.spot.Hands, h.Set())
	if i < 0 {
		return nil, 0
	}
	return new(o.shares[i]), o.outs[i]
}

// showdown returns the hands that the game ended with. Those that lay beside the
// river count, although the dealer has since swept them into the muck.
func (g *game) showdown() []felt.Hand {
	last := -1
	for i, m := range g.Story {
		if m.Kind == BoardDealt {
			last = i
		}
	}
	return slices.DeleteFunc(slices.Clone(g.Deal.Hands), func(h felt.Hand) bool {
		folded := slices.Index(g.Story, Moment{Kind: HandFolded, Seat: h.Seat})
		swept := len(g.Deal.Board) == river && (g.shows(h) && folded > last || h.Swept)
		return !h.In() && !swept
	})
}

// best returns the seats of the best of these hands, once the river is down.
func (g *game) best(hands []felt.Hand) []int {
	if len(g.Deal.Board) < river || len(hands) < 2 || !g.isHoldem() {
		return nil
	}
	var seats []int
	var top equity.Value
	for _, h := range hands {
		switch value := equity.Evaluate(h.Set() | g.board()); {
		case value > top:
			top, seats = value, []int{h.Seat}
		case value == top:
			seats = append(seats, h.Seat)
		}
	}
	return seats
}

// lastIn returns the seat whose opponents have all folded, or 0.
func (g *game) lastIn() int {
	if hands := g.showdown(); len(hands) == 1 && len(g.Holders) > 1 {
		return hands[0].Seat
	}
	return 0
}
