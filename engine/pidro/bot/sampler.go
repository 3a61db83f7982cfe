package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// A share is the cards that came to one seat. Until trumps are named, the whole
// stock counts as drawn by the dealer.
type share struct{ dealt, drawn cards.Set }

// exchange puts either card in the place of the other.
func (s share) exchange(pair cards.Set) share {
	if s.dealt&pair != 0 {
		s.dealt ^= pair
	}
	if s.drawn&pair != 0 {
		s.drawn ^= pair
	}
	return s
}

// A sampler holds a guess at where every unseen card went, and moves from guess
// to guess by exchanging two cards. It accepts an exchange by the Metropolis
// rule, so each deal comes up as often as the evidence makes it likely.
type sampler struct {
	sight    *pidro.Sight
	random   *rand.Rand
	evidence [pidro.Seats]evidence

	shares      [pidro.Seats]share
	likelihoods [pidro.Seats]float64
	owner       [64]pidro.Seat // by card

	unseen             []cards.Card // the cards whose place is not known
	unseenByImportance []cards.Card // the same, with the trumps listed more often
}

// newSampler reports false if it found no deal that fits the sight.
func newSampler(sight *pidro.Sight, random *rand.Rand) (*sampler, bool) {
	g := &sampler{sight: sight, random: random, evidence: gatherEvidence(sight)}
	g.dealAtRandom()
	if sight.Declared() && !g.repair() {
		return nil, false
	}
	for seat := range pidro.Seats {
		g.likelihoods[seat] = g.evidence[seat].likelihood(g.shares[seat])
	}
	const warmUp = 300
	g.mix(warmUp)
	return g, true
}

// dealAtRandom gives each seat the cards that it has shown, and the rest at random.
func (g *sampler) dealAtRandom() {
	sight := g.sight
	own := sight.Held | sight.Discarded | g.evidence[sight.Seat].shown
	hidden := cards.Pack &^ own
	for seat := range pidro.Seats {
		hidden &^= g.evidence[seat].shown
	}
	rest := hidden.Shuffled(g.random)
	for seat := range pidro.Seats {
		dealt, drawn, list := pidro.DealSize, int(sight.Drew[seat]), g.evidence[seat].shown.Cards()
		if seat == sight.Seat {
			dealt, drawn, list = 0, 0, nil
		}
		if seat == sight.Dealer && !sight.Declared() {
			drawn = pidro.StockSize
		}
		n := dealt + drawn - len(list)
		list, rest = append(list, rest[:n]...), rest[n:]
		g.shares[seat] = share{dealt: cards.SetOf(list[drawn:]...), drawn: cards.SetOf(list[:drawn]...)}
		for _, card := range list {
			g.owner[card] = seat
		}
	}
	g.shares[sight.Seat].dealt = own

	g.unseen = (cards.Pack &^ own).Cards()
	g.unseenByImportance = g.unseen
	if sight.Declared() {
		g.unseenByImportance = slices.Concat(g.unseen, slices.Repeat((pidro.Trumps(sight.Trump)&^own).Cards(), 3))
	}
}

// An exchange is two cards, their owners, and what those would then have.
type exchange struct {
	cards  [2]cards.Card
	seats  [2]pidro.Seat
	shares [2]share
}

// propose picks two cards, and reports false if exchanging them changes nothing
// or takes a card from the seat that showed it.
func (g *sampler) propose(x *exchange) bool {
	roll := g.random.Uint64() // 32 bits pick each card
	a, b := g.unseenByImportance[roll>>32*uint64(len(g.unseenByImportance))>>32], g.unseen[roll&math.MaxUint32*uint64(len(g.unseen))>>32]
	pair := cards.Set(1)<<a | 1<<b
	s, t := g.owner[a], g.owner[b]
	if s == t {
		if in := g.shares[s].dealt & pair; in == 0 || in == pair {
			return false
		}
	} else if pair&(g.evidence[s].shown|g.evidence[t].shown) != 0 {
		return false
	}
	*x = exchange{[2]cards.Card{a, b}, [2]pidro.Seat{s, t}, [2]share{g.shares[s].exchange(pair), g.shares[t].exchange(pair)}}
	return true
}

func (g *sampler) accept(x *exchange) {
	for i, seat := range x.seats {
		g.shares[seat], g.owner[x.cards[1-i]] = x.shares[i], seat
	}
}

// repair exchanges cards until nothing contradicts the guess. It now and then
// takes a step for the worse, to get out of a dead end.
func (g *sampler) repair() bool {
	const maxTries, backstepOdds = 20_000, 200
	var conflicts [pidro.Seats]int
	for seat := range pidro.Seats {
		if seat != g.sight.Seat {
			conflicts[seat] = g.evidence[seat].conflicts(g.shares[seat])
		}
	}
	var x exchange
	for range maxTries {
		if conflicts == [pidro.Seats]int{} {
			return true
		}
		if !g.propose(&x) {
			continue
		}
		s, t := x.seats[0], x.seats[1]
		fs, ft := g.evidence[s].conflicts(x.shares[0]), g.evidence[t].conflicts(x.shares[1])
		if fs+ft <= conflicts[s]+conflicts[t] || g.random.IntN(backstepOdds) == 0 {
			g.accept(&x)
			conflicts[s], conflicts[t] = fs, ft
		}
	}
	return false
}

// mix moves to another guess, by trying a number of exchanges.
func (g *sampler) mix(tries int) {
	var x exchange
	declared := g.sight.Declared()
	for range tries {
		if !g.propose(&x) {
			continue
		}
		s, t := x.seats[0], x.seats[1]
		if declared && (g.evidence[s].conflicts(x.shares[0]) > 0 || g.evidence[t].conflicts(x.shares[1]) > 0) {
			continue
		}
		ws := g.evidence[s].likelihood(x.shares[0])
		wt, odds := ws, ws/g.likelihoods[s]
		if t != s {
			wt = g.evidence[t].likelihood(x.shares[1])
			odds *= wt / g.likelihoods[t]
		}
		if odds >= 1 || g.random.Float64() < odds {
			g.accept(&x)
			g.likelihoods[s], g.likelihoods[t] = ws, wt
		}
	}
}

// hands returns what the seats hold, by the present guess.
func (g *sampler) hands() (held hands) {
	for seat := range pidro.Seats {
		held[seat] = g.evidence[seat].hand(g.shares[seat])
	}
	held[g.sight.Seat] = pileOf(g.sight.Held, g.sight.Trump)
	return held
}

// deal returns the present guess at a deal in which trumps are yet to be named.
func (g *sampler) deal() sampledDeal {
	var dealt [pidro.Seats]cards.Set
	for seat, share := range g.shares {
		dealt[seat] = share.dealt
	}
	return newSampledDeal(dealt, g.shares[g.sight.Dealer].drawn.Shuffled(g.random))
}
