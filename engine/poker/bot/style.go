package bot

import (
	"context"
	"fmt"
	"math/rand/v2"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// A style is a temperament. Every style reasons in the same way.
type style struct {
	version string

	// The shares of the chart that it raises and plays from the button, when
	// nobody is in yet.
	opens, plays float64
	openSize     float64 // in big blinds

	// The least [turn.strength] to re-raise before the flop, and to bet and raise after it.
	reraises, bets, raises float64

	sizes [3]float64 // of its bets, in pots

	caution   float64 // the equity that it wants beyond the pot odds
	suspicion float64 // the chance that it gives a rival of being wild

	// How often it takes each chance to deceive.
	continues, semiBluffs, bluffs, traps float64
}

var (
	// tight plays few hands, raises with them, and believes a raise.
	tight = style{
		version: "tight-1",
		opens:   0.36, plays: 0.36, openSize: 2.5,
		reraises: 0.58, bets: 0.63, raises: 0.76, sizes: [3]float64{0.5, 0.6, 0.75},
		caution: 0.02, suspicion: 0.015,
		continues: 0.45, semiBluffs: 0.4, bluffs: 0.08, traps: 0.08,
	}
	// loose sees many flops, bets big, bluffs often and hates to fold.
	loose = style{
		version: "loose-1",
		opens:   0.5, plays: 0.8, openSize: 3,
		reraises: 0.56, bets: 0.57, raises: 0.7, sizes: [3]float64{0.6, 0.8, 1.1},
		caution: -0.04, suspicion: 0.04,
		continues: 0.65, semiBluffs: 0.65, bluffs: 0.24, traps: 0.15,
	}
)

func (s style) Version() string { return s.version }

func (s style) Decide(_ context.Context, sight poker.Sight, seed uint64) (Decision, error) {
	if rules := sight.Variant.Rules(); (cards.SetOf(sight.Hole...) & rules.Deck).Len() != rules.Hole {
		return Decision{}, fmt.Errorf("%s cannot play without knowing its cards", s.version)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	t := turn{style: s, spot: survey(sight), roll: random.Float64(), size: s.sizes[random.IntN(len(s.sizes))]}
	if sight.Street == poker.Preflop {
		t.rate(random)
	}
	var decision Decision
	if sight.Street == poker.Preflop && t.raisesFaced == 0 {
		decision = t.open()
	} else {
		t.equity = t.estimate(s.suspicion, random)
		decision = t.contest()
	}
	decision.Dice = &Dice{Seed: seed, Roll: t.roll}
	return decision, nil
}
