package bot

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// sightAfter plays a story at blinds of 5 and 10 and returns the sight of whoever
// is then to act, holding hole. A word of the story is f, x or c for a fold, check
// or call, a number for a raise to it, or the cards of the next street.
func sightAfter(t testing.TB, stacks []int64, hole, story string) poker.Sight {
	t.Helper()
	return sightIn(t, ordinary(poker.Game{}, stacks), hole, story)
}

// ordinary is a hand of a game at blinds of 5 and 10.
func ordinary(game poker.Game, stacks []int64) poker.Setup {
	small, big := poker.Blinds(len(stacks))
	return game.Setup(poker.Stakes{SmallBlind: 5, BigBlind: 10}, small, big, stacks...)
}

// sightIn is sightAfter for any kind of hand.
func sightIn(t testing.TB, setup poker.Setup, hole, story string) poker.Sight {
	t.Helper()
	hand, err := setup.Start()
	must(t, err)
	for position := range setup.Entries {
		must(t, hand.DealHole(position))
	}
	kinds := map[string]poker.Kind{"f": poker.Fold, "x": poker.Check, "c": poker.Call}
	for word := range strings.FieldsSeq(story) {
		if kind, ok := kinds[word]; ok {
			must(t, hand.Act(hand.Actor, poker.Move{Kind: kind}))
		} else if to, err := strconv.ParseInt(word, 10, 64); err == nil {
			must(t, hand.Act(hand.Actor, poker.Move{Kind: poker.Raise, To: to}))
		} else {
			must(t, hand.DealBoard(cards.MustParse(word)...))
		}
	}
	position, ok := hand.ToAct()
	if !ok {
		t.Fatalf("nobody is to act after %q", story)
	}
	must(t, hand.CorrectHole(position, cards.MustParse(hole)...))
	return hand.Sight(position)
}

// deep returns that many stacks of 100 big blinds.
func deep(seats int) []int64 { return slices.Repeat([]int64{1000}, seats) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// scripted is a policy that a test writes on the spot.
type scripted func(context.Context, poker.Sight, uint64) (Decision, error)

func (scripted) Version() string { return "scripted" }

func (s scripted) Decide(ctx context.Context, sight poker.Sight, seed uint64) (Decision, error) {
	return s(ctx, sight, seed)
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 7)) }
