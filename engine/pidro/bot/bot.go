// Package bot plays Pidro under either rule set. A bot is given one seat's
// [pidro.Sight] and remembers nothing between moves. Out of turn it returns the
// zero [pidro.Move]. docs/bots.md explains the methods.
package bot

import (
	"math/rand/v2"

	"cardroom/engine/pidro"
)

// The policies' names.
const (
	Search = "search"
	Thumb  = "thumb"
	Random = "random"
)

// A Policy plays a seat. It is safe for concurrent use.
type Policy interface {
	// Decide chooses a move. All its randomness comes from random.
	Decide(sight pidro.Sight, random *rand.Rand) pidro.Move
}

// Named returns the policy of that name, if there is one.
func Named(name string) (Policy, bool) {
	const guesses = 1024 // few enough for a Pi that serves several tables
	policy, ok := map[string]Policy{Search: searchPolicy{guesses}, Thumb: heuristicPolicy{}, Random: randomPolicy{}}[name]
	return policy, ok
}

// randomPolicy makes any legal move, each as likely as the next.
type randomPolicy struct{}

func (randomPolicy) Decide(sight pidro.Sight, random *rand.Rand) pidro.Move {
	legal := sight.Legal()
	if len(legal) == 0 {
		return pidro.Move{}
	}
	return legal[random.IntN(len(legal))]
}

type heuristicPolicy struct{}

func (heuristicPolicy) Decide(sight pidro.Sight, _ *rand.Rand) pidro.Move { return Heuristic(sight) }

// Heuristic returns the move of the policy [Thumb], which follows rules of thumb. It serves as a hint too.
func Heuristic(sight pidro.Sight) pidro.Move {
	if sight.Options() == (pidro.Options{}) {
		return pidro.Move{}
	}
	switch sight.Phase {
	case pidro.Bidding:
		_, worth := bestSuit(sight.Held)
		return heuristicCall(&sight.Public, worth)
	case pidro.Declaring:
		suit, _ := bestSuit(sight.Held)
		return pidro.Declare(suit)
	case pidro.SecondDeal:
		// The point cards must stay, and beside them the higher trump is the better.
		return pidro.Keep(pidro.BestKeep(sight.Held, sight.Trump))
	default:
		b := replay(&sight.Public, nil)
		return pidro.Play(b.heuristicCard(pileOf(sight.Held, sight.Trump)).card(sight.Trump))
	}
}

// searchPolicy guesses the unseen cards many times over, plays each of its options
// out on every guess, and takes the one that most often wins the game.
type searchPolicy struct{ guesses int }

func (p searchPolicy) Decide(sight pidro.Sight, random *rand.Rand) pidro.Move {
	if len(sight.Legal()) < 2 {
		return Heuristic(sight)
	}
	sampler, ok := newSampler(&sight, random)
	switch {
	case !ok:
		return Heuristic(sight)
	case sight.Declared():
		return searchPlay(&sight, sampler, p.guesses)
	}
	return searchBid(&sight, sampler, p.guesses)
}
