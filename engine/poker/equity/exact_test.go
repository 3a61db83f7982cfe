package equity

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"cardroom/engine/cards"
)

func TestExactMatchesTheVectors(t *testing.T) {
	data, err := os.ReadFile("testdata/equity.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var vector struct {
			Spot
			Result
		}
		if err := json.Unmarshal(line, &vector); err != nil {
			t.Fatal(err)
		}
		checkExact(t, vector.Spot, vector.Result)
	}
}

func checkExact(t *testing.T, spot Spot, want Result) {
	t.Helper()
	got, err := Exact(spot)
	if err != nil {
		t.Fatalf("%v: %v", spot, err)
	}
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
	if got.Boards != want.Boards || !slices.Equal(got.Wins, want.Wins) ||
		!slices.Equal(got.Ties, want.Ties) || !slices.EqualFunc(got.Equity, want.Equity, near) {
		t.Errorf("%v:\n got %v\nwant %v", spot, got, want)
	}
}

// Short packs keep the enumerator quick, and crowd the boards with the cases
// that Exact treats apart.
func TestExactMatchesThePlainEnumerator(t *testing.T) {
	packs := map[string]func(cards.Card) bool{
		"any cards":        func(cards.Card) bool { return false },
		"flushes":          func(c cards.Card) bool { return c.Suit() == cards.Hearts },
		"two suits":        func(c cards.Card) bool { return c.Suit() <= cards.Diamonds },
		"wheels and quads": func(c cards.Card) bool { return c.Rank() <= cards.Six || c.Rank() == cards.Ace },
		"royals and ties":  func(c cards.Card) bool { return c.Rank() >= cards.Nine },
	}
	for name, favoured := range packs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(2, uint64(len(name))))
			for i := range 270 {
				hands, board := 2+i%9, i/9%6
				var first, rest []cards.Card
				for _, card := range cards.Pack.Shuffled(random) {
					if favoured(card) {
						first = append(first, card)
					} else {
						rest = append(rest, card)
					}
				}
				pack := append(first, rest...)[:2*hands+5+random.IntN(14)]
				spot := dealSpot(random, cards.SetOf(pack...), hands, board)
				checkExact(t, spot, plainExact(spot))
			}
		})
	}
}

func TestTwoHandsDrawToOneStraightFlush(t *testing.T) {
	spot := Spot{Hands: sets("5s4s", "9s8s"), Board: set("7s")}
	checkExact(t, spot, plainExact(spot))
}
