package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/poker/equity"
)

// A gesture is a kind of move, as evidence of the cards behind it.
type gesture uint8

const (
	checked gesture = iota
	called
	bet
	raised // or bet more than the pot
	gestureCount
)

// A tell is one move that a rival has made in this hand.
type tell struct {
	gesture gesture
	street  int  // 0 before the flop
	outsize bool // several pots at once, which a sound player seldom stakes
	// Before the flop, the share of the chart that a sound player raises with in
	// that spot, and the share that such a player goes on with at all.
	raises, plays float64
}

// soundly is how often a sound player makes each gesture after the flop, and
// wildly how often one who pays no heed to the cards does, on any street.
var (
	soundly = [fitCount][gestureCount]float64{
		air:      {checked: 0.85, called: 0.15, bet: 0.18, raised: 0.03},
		weakPair: {checked: 0.70, called: 0.70, bet: 0.30, raised: 0.06},
		draw:     {checked: 0.55, called: 0.75, bet: 0.45, raised: 0.18},
		topPair:  {checked: 0.30, called: 0.75, bet: 0.75, raised: 0.25},
		monster:  {checked: 0.20, called: 0.40, bet: 0.80, raised: 0.70},
	}
	wildly = [gestureCount]float64{checked: 0.1, called: 0.4, bet: 0.8, raised: 0.8}
)

// preflopChance is how often a sound player with this holding gives the tell.
func (t tell) preflopChance(h holding) float64 {
	switch t.gesture {
	case raised:
		return within(h.top, t.raises)
	case checked:
		return 1 - 0.8*within(h.top, t.raises)
	}
	return within(h.top, t.plays) * (1 - 0.7*within(h.top, t.raises))
}

// within is about 1 for a holding inside a range, and fades out beyond its edge.
func within(top, share float64) float64 {
	x := top / share
	x *= x
	return 0.02 + 0.98/(1+x*x)
}

// A reader weighs what the rivals could hold, given the cards that one seat sees.
type reader struct {
	rules  equity.Rules
	random *rand.Rand
	hole   cards.Set
	boards []cards.Set
	stub   []cards.Card // every card that the seat cannot see

	unseen []holding
	fits   [4][]fit // by street, of each unseen holding on the board that suits it better
	own    fit      // the seat's, as the boards stand
}

func newReader(rules equity.Rules, random *rand.Rand, hole cards.Set, boards ...[]cards.Card) *reader {
	r, seen := &reader{rules: rules, random: random, hole: hole}, hole
	for _, board := range boards {
		r.boards, seen = append(r.boards, cards.SetOf(board...)), seen|cards.SetOf(board...)
	}
	r.stub = (rules.Deck &^ seen).Cards()
	if rules == equity.Holdem {
		r.unseen = slices.DeleteFunc(slices.Clone(holdings), func(h holding) bool { return h.cards&seen != 0 })
	} else {
		r.unseen = r.sample()
	}
	everyone := slices.Concat(r.unseen, []holding{{cards: hole}})
	for street := 1; street+2 <= len(boards[0]); street++ {
		best := make([]fit, len(everyone))
		for _, board := range boards {
			for i, fit := range textureOf(board[:street+2]).fits(rules, everyone) {
				best[i] = max(best[i], fit)
			}
		}
		r.fits[street], r.own = best, best[len(r.unseen)]
	}
	return r
}

// A read is a rival's range: holdings, each as often as the rival is likely to have it.
type read [512]cards.Set

// memory is how many of a rival's latest tells count. It bounds the time that a
// decision takes, however long a war of least raises goes on.
const memory = 12

// read applies Bayes's rule to a rival who is wild with the given chance and
// otherwise sound. Each raise narrows a sound range, but a rival who never stops
// raising is ever more likely to be wild, so a bot cannot be bullied for long.
func (r *reader) read(tells []tell, suspicion float64) *read {
	tells = tells[max(0, len(tells)-memory):]
	wild := suspicion
	for _, t := range tells {
		wild *= wildly[t.gesture]
		if t.outsize {
			wild *= 3
		}
	}
	var weights [holdingCount]float64
	for i, h := range r.unseen {
		sound := 1 - suspicion
		for _, t := range tells {
			if t.street == 0 {
				sound *= t.preflopChance(h)
			} else {
				sound *= soundly[r.fits[t.street][i]][t.gesture]
			}
		}
		weights[i] = sound + wild
	}
	return r.spread(weights[:len(r.unseen)])
}

// spread takes a holding at every equal step through the weights.
func (r *reader) spread(weights []float64) *read {
	var total float64
	for _, weight := range weights {
		total += weight
	}
	var likely read
	step := total / float64(len(likely))
	i, ahead := 0, step*r.random.Float64()
	for n := range likely {
		for ; ahead > weights[i] && i < len(weights)-1; i++ {
			ahead -= weights[i]
		}
		likely[n] = r.unseen[i].cards
		ahead += step
	}
	return &likely
}

// pick draws a holding that has none of the dealt cards. If the other rivals seem
// to have them all, this one plays the board in Hold'em. In the variants, where hands
// often clash, it gets other cards for those that are taken.
func (r *reader) pick(likely *read, dealt cards.Set) (hand cards.Set) {
	for range 32 {
		if hand = likely[r.random.IntN(len(likely))]; hand&dealt == 0 {
			return hand
		}
	}
	if r.rules == equity.Holdem {
		return 0
	}
	return r.fill(hand&^dealt, r.rules.Hole, dealt)
}

// fill adds unseen cards that are not yet dealt until there are so many.
func (r *reader) fill(some cards.Set, size int, dealt cards.Set) cards.Set {
	for some.Len() < size {
		some |= cards.SetOf(r.stub[r.random.IntN(len(r.stub))]) &^ dealt
	}
	return some
}

// showdowns keeps the standard error of an equity within 2.5 points.
const showdowns = 400

// equity estimates the seat's share of the pot if all the rivals see the river.
func (r *reader) equity(rivals []*read) float64 {
	hands := make([]cards.Set, len(rivals))
	var won float64
	for range showdowns {
		var dealt cards.Set
		for i, rival := range rivals {
			hands[i] = r.pick(rival, dealt)
			dealt |= hands[i]
		}
		for _, board := range r.boards {
			board = r.fill(board, poker.BoardSize, dealt)
			won, dealt = won+r.share(hands, board), dealt|board
		}
	}
	return won / showdowns / float64(len(r.boards))
}

// share is the part of one board's pot that the seat wins at a showdown.
func (r *reader) share(rivals []cards.Set, board cards.Set) float64 {
	high := part(r.rules.Best, r.hole, rivals, board)
	hasLow := func(hole cards.Set) bool { return r.rules.BestLow(hole, board) > 0 }
	if !r.rules.Low || !hasLow(r.hole) && !slices.ContainsFunc(rivals, hasLow) {
		return high
	}
	return (high + part(r.rules.BestLow, r.hole, rivals, board)) / 2
}

// part is what a hand takes of a prize that the strongest hands share.
func part[T cmp.Ordered](strength func(hole, board cards.Set) T, hole cards.Set, rivals []cards.Set, board cards.Set) float64 {
	own, winners := strength(hole, board), 1.0
	for _, rival := range rivals {
		if theirs := strength(rival, board); theirs > own {
			return 0
		} else if theirs == own {
			winners++
		}
	}
	return 1 / winners
}
