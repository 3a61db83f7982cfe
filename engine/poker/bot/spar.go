package bot

import (
	"context"
	"errors"
	"math/rand/v2"

	"cardroom/engine/poker"
)

// Bully returns a sparring partner that never looks at its cards. It raises by
// that many pots, or as near as the rules allow, and calls when it cannot raise.
func Bully(pots float64) Policy { return bully{pots} }

type bully struct{ pots float64 }

func (bully) Version() string { return "bully-1" }

func (b bully) Decide(_ context.Context, sight poker.Sight, _ uint64) (Decision, error) {
	options := sight.Options
	if !options.CanRaise() {
		return Decision{Move: options.CheckOrCall(), Reason: "Cannot raise"}, nil
	}
	to := options.MaxRaise
	level := sight.Players[sight.Position].Bet + options.Call
	if wanted := float64(level) + b.pots*float64(sight.Pot+options.Call); wanted < float64(to) {
		to = max(int64(wanted), options.MinRaise)
	}
	return Decision{Move: poker.Move{Kind: poker.Raise, To: to}, Reason: "Always raises"}, nil
}

// Spar deals a new hand and has the policies, one for each position, play it out.
// The cards depend on random alone, whatever the moves. It stops at a policy's
// failure, which would spoil a measurement.
func Spar(ctx context.Context, hand *poker.Hand, policies []Policy, random *rand.Rand) error {
	rules := hand.Variant.Rules()
	deck := rules.Deck.Shuffled(random)
	for position := range policies {
		if err := hand.DealHole(position, deck[:rules.Hole]...); err != nil {
			return err
		}
		deck = deck[rules.Hole:]
	}
	var err error
	for err == nil && !hand.Done() {
		if position, ok := hand.ToAct(); ok {
			decision := Play(ctx, policies[position], hand.Sight(position), random.Uint64())
			if decision.Failed {
				return errors.New(decision.Reason)
			}
			err = hand.Act(position, decision.Move)
		} else if due := hand.BoardDue(); due > 0 {
			err, deck = hand.DealBoard(deck[:due]...), deck[due:]
		} else {
			err = hand.Settle()
		}
	}
	return err
}
