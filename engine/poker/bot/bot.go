// Package bot chooses moves for poker's bots. A policy is given one seat's
// sight of the hand and nothing else, so it cannot know a hidden card.
package bot

import (
	"context"
	"errors"
	"fmt"

	"cardroom/engine/poker"
)

// The profiles that a bot may have.
const (
	Trivial = "TRIVIAL"
	Tight   = "TIGHT"
	Loose   = "LOOSE"
	Proxy   = "AI_PROXY" // does I/O, so the appliance supplies it
)

// A Policy plays a seat. It is safe for concurrent use. Ask it through [Play].
type Policy interface {
	// Version names the policy in audit records, and changes when its play does.
	Version() string
	// Decide chooses a move on the seat's turn, and gives up when ctx ends. All its
	// randomness comes from the seed.
	Decide(ctx context.Context, sight poker.Sight, seed uint64) (Decision, error)
}

// A Decision is a move and the account of it that the audit record keeps.
type Decision struct {
	Move    poker.Move
	Reason  string // may give the seat's cards away
	Version string // of the policy; Play fills it in
	Dice    *Dice  // nil unless randomness was used
	Failed  bool   // the policy did not choose Move, and Reason says why
}

// Dice is the randomness behind a decision.
type Dice struct {
	Seed uint64
	Roll float64 // from 0 to 1; a low one makes a bluff or a trap
}

// Named returns the policy of any profile but [Proxy].
func Named(profile string) (Policy, bool) {
	policy, ok := map[string]Policy{Trivial: trivial{}, Tight: tight, Loose: loose}[profile]
	return policy, ok
}

// Play asks a policy for its move, and fails closed: after an error, a panic, the
// end of ctx or an illegal move, the seat checks or folds.
func Play(ctx context.Context, policy Policy, sight poker.Sight, seed uint64) Decision {
	if policy == nil {
		return FailClosed(sight.Options, errors.New("the profile has no policy"))
	}
	decision, err := ask(ctx, policy, sight, seed)
	if err != nil {
		decision = FailClosed(sight.Options, err)
	}
	decision.Version = policy.Version()
	return decision
}

// FailClosed returns the decision of a seat whose policy gave no usable move.
func FailClosed(options poker.Options, cause error) Decision {
	return Decision{Move: options.CheckOrFold(), Reason: fmt.Sprintf("Failed closed: %.300v", cause), Failed: true}
}

func ask(ctx context.Context, policy Policy, sight poker.Sight, seed uint64) (decision Decision, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the policy panicked: %v", cause)
		}
	}()
	decision, err = policy.Decide(ctx, sight, seed)
	if ctx.Err() != nil {
		return decision, fmt.Errorf("the policy ran out of time: %w", ctx.Err())
	}
	if err != nil {
		return decision, err
	}
	if err := sight.Options.Allow(decision.Move); err != nil {
		return decision, fmt.Errorf("the policy chose an illegal move: %w", err)
	}
	return decision, nil
}

// trivial takes the first legal move of check, call, fold and the least raise. A
// seat on turn can always check or call, so it never gets to the last two.
type trivial struct{}

func (trivial) Version() string { return "trivial-1" }

func (trivial) Decide(_ context.Context, sight poker.Sight, _ uint64) (Decision, error) {
	if sight.Options.Check {
		return Decision{Move: poker.Move{Kind: poker.Check}, Reason: "CHECK available"}, nil
	}
	return Decision{Move: poker.Move{Kind: poker.Call}, Reason: "CALL available"}, nil
}
