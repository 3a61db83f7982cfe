package equity

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"cardroom/engine/cards"
)

var variants = map[string]Rules{
	"short_deck":   {Deck: ShortDeck, Hole: 2},
	"omaha":        {Deck: cards.Pack, Hole: 4, Omaha: true},
	"omaha5":       {Deck: cards.Pack, Hole: 5, Omaha: true},
	"omaha6":       {Deck: cards.Pack, Hole: 6, Omaha: true},
	"omaha_hi_lo":  {Deck: cards.Pack, Hole: 4, Omaha: true, Low: true},
	"omaha5_hi_lo": {Deck: cards.Pack, Hole: 5, Omaha: true, Low: true},
}

func TestExactMatchesTheVectorsOfEveryVariant(t *testing.T) {
	data, err := os.ReadFile("testdata/equity-variants.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var vector struct {
			Variant string
			Spot
			Result
		}
		if err := json.Unmarshal(line, &vector); err != nil {
			t.Fatal(err)
		}
		vector.Rules = variants[vector.Variant]
		checkExact(t, vector.Spot, vector.Result)
	}
}

// plainLow finds a low by trying every hand, as a list of ranks from the highest down.
func plainLow(hole, board cards.Set) (best []cards.Rank) {
	eachBoard(0, hole.Cards(), 2, func(own cards.Set) {
		eachBoard(own, board.Cards(), 3, func(five cards.Set) {
			var ranks []cards.Rank
			for card := range five.All() {
				ranks = append(ranks, card.Rank()%cards.Ace)
			}
			slices.Sort(ranks)
			slices.Reverse(ranks)
			if len(slices.Compact(ranks)) == 5 && ranks[0] <= cards.Eight && (best == nil || slices.Compare(ranks, best) < 0) {
				best = ranks
			}
		})
	})
	return best
}

// plainVariant deals every board, and pays each as a dealer would.
func plainVariant(spot Spot) Result {
	n, left := len(spot.Hands), spot.Rules.Deck&^spot.Board&^spot.Dead
	r := Result{Wins: make([]int64, n), Ties: make([]int64, n), Equity: make([]float64, n), High: make([]float64, n), Low: make([]float64, n)}
	for _, hand := range spot.Hands {
		left &^= hand
	}
	eachBoard(spot.Board, left.Cards(), 5-spot.Board.Len(), func(board cards.Set) {
		var highs, lows []int
		var high Value
		var low []cards.Rank
		for i, hand := range spot.Hands {
			if v := spot.Rules.Best(hand, board); v > high {
				high, highs = v, []int{i}
			} else if v == high {
				highs = append(highs, i)
			}
			if !spot.Rules.Low {
				continue
			}
			if l := plainLow(hand, board); l != nil && (low == nil || slices.Compare(l, low) < 0) {
				low, lows = l, []int{i}
			} else if l != nil && slices.Equal(l, low) {
				lows = append(lows, i)
			}
		}
		shares := make([]float64, n)
		for _, i := range lows {
			r.Low[i] += 1 / float64(len(lows))
			shares[i] += 0.5 / float64(len(lows))
		}
		for _, i := range highs {
			r.High[i] += 1 / float64(len(highs))
			shares[i] += 1 / float64(len(highs)*min(len(lows)+1, 2))
		}
		r.Boards++
		for i, share := range shares {
			if r.Equity[i] += share; share == 1 {
				r.Wins[i]++
			} else if share > 0 {
				r.Ties[i]++
			}
		}
	})
	for i := range n {
		r.Equity[i], r.High[i], r.Low[i] = r.Equity[i]/float64(r.Boards), r.High[i]/float64(r.Boards), r.Low[i]/float64(r.Boards)
	}
	return r
}

// dealVariant deals from a deck in which some cards come first, and leaves so many live.
func dealVariant(random *rand.Rand, rules Rules, hands, board, live int, favoured func(cards.Card) bool) Spot {
	deck := rules.Deck.Shuffled(random)
	rest := slices.DeleteFunc(slices.Clone(deck), favoured)
	deck = append(slices.DeleteFunc(deck, cards.SetOf(rest...).Has), rest...)
	pack := cards.SetOf(deck[:min(hands*rules.Hole+board+live, len(deck))]...)
	deck = pack.Shuffled(random)
	spot := Spot{Rules: rules, Board: cards.SetOf(deck[:board]...), Dead: rules.Deck &^ pack}
	for hole := range slices.Chunk(deck[board:][:hands*rules.Hole], rules.Hole) {
		spot.Hands = append(spot.Hands, cards.SetOf(hole...))
	}
	return spot
}

func TestEveryVariantMatchesAPlainEnumerator(t *testing.T) {
	packs := []func(cards.Card) bool{
		func(c cards.Card) bool { return c.Suit() == cards.Hearts },
		func(c cards.Card) bool { return c.Suit() <= cards.Diamonds },
		func(c cards.Card) bool { return c.Rank() <= cards.Six || c.Rank() == cards.Ace },
		func(c cards.Card) bool {
			return c.Suit() <= cards.Diamonds && (c.Rank() <= cards.Nine || c.Rank() == cards.Ace)
		},
		func(c cards.Card) bool { return c.Rank() >= cards.Ten },
	}
	for name, rules := range variants {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(3, uint64(len(name))))
			for i := range 150 {
				hands, board := 2+random.IntN(1+random.IntN(min(9, 42/rules.Hole-1))), i%6
				spot := dealVariant(random, rules, hands, board, 5+random.IntN(5+board), packs[i%len(packs)])
				want := plainVariant(spot)
				checkExact(t, spot, want)
				near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
				if got, _ := Exact(spot); rules.Low && (!slices.EqualFunc(got.High, want.High, near) || !slices.EqualFunc(got.Low, want.Low, near)) {
					t.Errorf("%v:\n got %v\nwant %v", spot, got, want)
				}
			}
		})
	}
}

func TestHandsAreNamedByTheVariantsRules(t *testing.T) {
	for _, c := range []struct{ variant, hole, board, want string }{
		{"omaha", "AhKsQd3c", "2h5h8hJh9c", "High card, ace AhKsJh9c8h  "},
		{"omaha", "AhAsAd3c", "", "Pair of aces AsAh  "},
		{"omaha_hi_lo", "Ac2dKhKs", "3c4d8hKdJc", "Three of a kind, kings KsKhKdJc8h 8-4-3-2-A low 3cAc2d4d8h"},
		{"omaha_hi_lo", "Ac3dKhKs", "3c4d8hKdJc", "Three of a kind, kings KsKhKdJc8h  "},
		{"short_deck", "AsKd", "6c7d8h9sQc", "Straight, nine high 9s8h7d6cAs  "},
		{"short_deck", "Ac9c", "6c7c8cTdQc", "Straight flush, nine high 9c8c7c6cAc  "},
	} {
		rules, hole, board := variants[c.variant], set(c.hole), set(c.board)
		got := fmt.Sprintf("%v %s %v %v", rules.Best(hole, board), cards.Join(rules.BestFive(hole, board)), rules.BestLow(hole, board).Name(), rules.LowFive(hole, board))
		if got != c.want {
			t.Errorf("%s on %s is %q, want %q", c.hole, c.board, got, c.want)
		}
	}
}

func TestOutsInHiLoAreForEitherHalf(t *testing.T) {
	outs := Outs(Spot{Rules: variants["omaha_hi_lo"], Hands: sets("KhKsQdQc", "Ac2dJhJs"), Board: set("KdKc3s4h")})
	if outs[0] != 0 || outs[1] != set("5c5d5h5s6c6d6h6s7c7d7h7s8c8d8h8s") {
		t.Errorf("the outs are %v", outs)
	}
}
