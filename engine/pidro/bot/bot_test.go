package bot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// everyTurn plays seeded hands under both rule sets, at all sorts of scores and
// with many a wild move, and stops before each move.
func everyTurn(t *testing.T, deals int, visit func(h pidro.Hand, story pidro.Transcript)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for i := range deals {
		story := pidro.Transcript{
			Rules: pidro.Rules(i % 2), Dealer: pidro.Seat(random.IntN(4)),
			Before: pidro.Score{61 - random.IntN(90), 61 - random.IntN(90)}, Deck: cards.Pack.Shuffled(random),
		}
		if i%3 == 0 { // hearts sink into the stock, so that it may run out
			hearts := pidro.Trumps(cards.Hearts)
			slices.SortStableFunc(story.Deck[4:], func(a, b cards.Card) int { return bit(hearts.Has(a)) - bit(hearts.Has(b)) })
		}
		h := pidro.Deal(story.Rules, story.Dealer, story.Before, story.Deck)
		for !h.Over() && !t.Failed() {
			visit(h, story)
			move := Heuristic(h.Sight(h.Turn))
			if random.IntN(3) == 0 {
				move = randomPolicy{}.Decide(h.Sight(h.Turn), random)
			}
			story.Steps = append(story.Steps, pidro.Step{Seat: h.Turn, Move: move})
			if err := h.Apply(h.Turn, move); err != nil {
				t.Fatalf("%v: %v", story, err)
			}
		}
	}
}

var (
	quickSearch   = searchPolicy{batch}
	fullSearch, _ = Named(Search)
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(3, 4)) }

func TestBotsMakeOnlyLegalMoves(t *testing.T) {
	random := seeded()
	everyTurn(t, 20, func(h pidro.Hand, story pidro.Transcript) {
		sight := h.Sight(h.Turn)
		for _, move := range []pidro.Move{Heuristic(sight), quickSearch.Decide(sight, random)} {
			if trial := h; trial.Apply(h.Turn, move) != nil {
				t.Errorf("%v: %v is not allowed", story, move)
			}
		}
		waiting := h.Sight(h.Turn.Left())
		if moves := [...]pidro.Move{Heuristic(waiting), fullSearch.Decide(waiting, random), randomPolicy{}.Decide(waiting, random)}; moves != [3]pidro.Move{} {
			t.Errorf("%v: moved out of turn: %v", story, moves)
		}
	})
}

func TestHiddenCardsNeverChangeAMove(t *testing.T) {
	var changed int
	everyTurn(t, 6, func(h pidro.Hand, story pidro.Transcript) {
		if h.Phase == pidro.SecondDeal {
			return // the rob involves no guess
		}
		sight := h.Sight(h.Turn)
		g, _ := newSampler(&sight, seeded())
		other, err := retell(story, g)
		if err != nil {
			t.Fatal(err)
		}
		changed += bit(other.Held != h.Held)
		again := other.Sight(h.Turn)
		if Heuristic(sight) != Heuristic(again) || quickSearch.Decide(sight, seeded()) != quickSearch.Decide(again, seeded()) {
			t.Errorf("%v: the move changed when the hands became %v", story, other.Held)
		}
	})
	if changed < 50 {
		t.Errorf("the hidden cards differed at only %d turns", changed)
	}
}
