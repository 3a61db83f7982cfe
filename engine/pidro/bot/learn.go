package bot

import (
	"math"
	"math/rand/v2"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// Learn returns the contents of weights.bin, learnt from a number of hands under each rule set.
func Learn(hands int) (file []byte) {
	for _, rules := range []pidro.Rules{pidro.House, pidro.Finnish} {
		random := rand.New(rand.NewPCG(uint64(rules), 1))
		p := &learner{model: make(model, modelSize), random: random}
		for range hands {
			p.practise(newExercise(rules, random))
		}
		file = append(file, p.model...)
	}
	return file
}

// An exercise is a hand at its first lead.
type exercise struct {
	board board
	held  hands
	bid   int
}

func newExercise(rules pidro.Rules, random *rand.Rand) exercise {
	for {
		h := pidro.Deal(rules, pidro.North, pidro.Score{}, cards.Pack.Shuffled(random))
		deal := newSampledDeal(h.Held, h.Stock[:])
		for h.Phase == pidro.Bidding {
			h.Do(heuristicCall(&h.Public, deal.worths[h.Turn]))
		}
		if !h.Over() {
			b, held := deal.secondDeal(&h.Public, h.Bidder, deal.suits[h.Bidder])
			return exercise{b, held, int(h.Bid)}
		}
	}
}

// gain is how far a team gains on the other when the bidders take so many points.
func (d exercise) gain(team pidro.Team, took int) float64 {
	gain := took - (pidro.MaxBid - took)
	if took < d.bid {
		gain -= took + d.bid
	}
	if team != d.board.bidder.Team() {
		return float64(-gain)
	}
	return float64(gain)
}

const (
	stepSize     = 0.1
	entropyBonus = 0.1 // charged against a card that is already favoured, so that rare cards are still tried
	scale        = 24  // what a weight of one is stored as
)

// A learner learns a model by policy gradient, with AdaGrad's step sizes.
type learner struct {
	model                  model // the weights, rounded
	weights, squaredSlopes [modelSize]float64
	random                 *rand.Rand
}

// practise plays one team's cards in a hand against the rules of thumb.
func (p *learner) practise(d exercise) {
	team := pidro.Team(p.random.IntN(2))
	for b := &d.board; !b.decided(); {
		hand := d.held[b.turn] & b.out
		switch choice := b.playable(hand); {
		case choice == 0:
			b.skip()
		case b.turn.Team() != team || choice.size() == 1:
			b.play(b.heuristicCard(hand))
		default:
			b.play(p.study(d, hand))
		}
	}
}

// study plays every card out, shifts weight to those that did best, and returns
// one of them by the odds that it gave them.
func (p *learner) study(d exercise, hand pile) (played pile) {
	type option struct {
		class       int
		odds, value float64
	}
	var f features
	f.extract(&d.board, hand)
	team := d.board.turn.Team()
	options := make([]option, 0, pidro.HandSize)
	var total, mean float64
	for choice := d.board.playable(hand); choice != 0; choice &^= choice.lowest() {
		b, card := d.board, choice.lowest()
		o := option{class: f.class(&b, card)}
		for _, row := range f.rows {
			o.odds += p.weights[row+o.class]
		}
		b.play(card)
		o.value = d.gain(team, b.playOut(d.held, team, p.model)) - entropyBonus*o.odds
		o.odds = math.Exp(o.odds)
		total, mean = total+o.odds, mean+o.odds*o.value
		if p.random.Float64()*total <= o.odds {
			played = card
		}
		options = append(options, o)
	}
	for _, o := range options {
		slope := o.odds / total * (o.value - mean/total)
		for _, row := range f.rows {
			i := row + o.class
			p.squaredSlopes[i] += slope * slope
			p.weights[i] += stepSize * slope / math.Sqrt(p.squaredSlopes[i]+10)
			p.model[i] = byte(int8(max(-127, min(127, math.Round(scale*p.weights[i])))))
		}
	}
	return played
}
