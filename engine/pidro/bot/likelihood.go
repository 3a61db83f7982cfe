package bot

import (
	"math"
	"slices"

	"cardroom/engine/pidro"
)

// A choice is a card that was played, and the board as it then stood.
type choice struct {
	board board
	card  pile
}

// penalties say how much less likely a guess becomes for each thing that it
// leaves unexplained. None is zero, since people bluff and blunder.
type penalties struct {
	card  float64 // a card other than the one expected
	call  float64 // each point between a call and the one expected
	worth float64 // each tenth of a point by which the hand was misjudged
}

// penalties are milder for a partner, who may be searching too.
func (e *evidence) penalties() penalties {
	if e.partner {
		return penalties{card: 0.25, call: 0.1, worth: 0.82}
	}
	return penalties{card: 0.06, call: 0.03, worth: 0.7}
}

// likelihood says how well a share explains the seat's calls, trump suit and cards.
func (e *evidence) likelihood(s share) float64 {
	p := e.public
	weight := 1.0
	if e.calls != nil {
		_, most := bestSuit(s.dealt)
		weight = e.calls[min(most, maxWorth)]
		if e.seat == p.Bidder && p.Declared() {
			const perTenth, limit = 0.75, 20
			for range min(most-worthIn(s.dealt, p.Trump), limit) {
				weight *= perTenth
			}
		}
	}
	if len(e.choices) > 0 {
		hand := e.hand(s)
		for i := range e.choices {
			if c := &e.choices[i]; e.expected(&c.board, hand&c.board.out) != c.card {
				weight *= e.penalties().card
			}
		}
	}
	return weight
}

// expected returns the card that the seat would play in a play-out.
func (e *evidence) expected(b *board, hand pile) pile {
	if e.partner {
		return modelFor(b.rules).pick(b, hand)
	}
	return b.heuristicCard(hand)
}

// explainCalls weighs each worth by how near to the seat's calls the rules of
// thumb would have come with it, or with a worth not far from it.
func (e *evidence) explainCalls() {
	p, penalties := e.public, e.penalties()
	if !slices.ContainsFunc(p.Calls(), func(c pidro.Call) bool { return c.Seat == e.seat }) {
		return
	}
	var misses [maxWorth + 1]int
	then := pidro.Public{Rules: p.Rules, Dealer: p.Dealer, Before: p.Before, Turn: e.seat}
	for _, call := range p.Calls() {
		if call.Seat == e.seat {
			pass := max(pidro.MinBid-1, min(int(then.Bid), pidro.MaxBid-1)) // one short of the least bid
			for w := range maxWorth + 1 {
				misses[w] += distance(max(pass, heuristicCall(&then, w).Amount), max(pass, int(call.Amount)))
			}
		}
		if call.Amount > 0 {
			then.Bid, then.Bidder = call.Amount, call.Seat
		}
	}
	e.calls = make([]float64, len(misses))
	for w, missed := range misses {
		const floor = 0.002 // no call is so odd that nobody would make it
		e.calls[w] = max(floor, math.Pow(penalties.call, float64(missed)))
	}
	for w := range maxWorth {
		e.calls[w+1] = max(e.calls[w+1], e.calls[w]*penalties.worth)
	}
	for w := maxWorth; w > 0; w-- {
		e.calls[w-1] = max(e.calls[w-1], e.calls[w]*penalties.worth)
	}
}
