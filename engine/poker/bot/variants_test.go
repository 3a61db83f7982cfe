package bot

import (
	"math"
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

func TestPlainSpotsOfTheVariants(t *testing.T) {
	headsUp := func(v poker.Variant) poker.Setup { return ordinary(v.Game(), deep(2)) }
	twoBoards := poker.Game{}.BombPot(10, 20, true, deep(2)...)
	for _, test := range []struct {
		name        string
		setup       poker.Setup
		hole, story string
		want        poker.Kind
	}{
		{"double-suited aces open", ordinary(poker.Omaha.Game(), deep(6)), "AsAhKsQh", "", poker.Raise},
		{"three of a kind does not", ordinary(poker.Omaha.Game(), deep(6)), "2s2h2d7c", "", poker.Fold},
		{"one heart is no flush in Omaha", headsUp(poker.Omaha), "Ah4s3d3c", "30 c Kh9h8h 60 c Jh 180 c Qc 540", poker.Fold},
		{"two are", headsUp(poker.Omaha), "Ah4h3d3c", "30 c Kh9h7h x x 2h x x Qc 60", poker.Raise},
		{"nothing for the high folds", headsUp(poker.Omaha), "As2d9c9d", "30 c 4h7h8s 60 c Kh 180 c Qc 540", poker.Fold},
		{"unless it is the best low", headsUp(poker.OmahaHiLo), "As2d9c9d", "30 c 4h7h8s x x Kh x x Qc 30", poker.Call},
		{"a short deck's flush fears no full house", headsUp(poker.ShortDeck), "AhKh", "30 c Qh7h6h x x 7s x x Qd 970", poker.Call},
		{"the nuts on the second board alone call", twoBoards, "3c3d", "AsKsQh 3h3s9d x x Jh 8c x x 9h Kd 980", poker.Call},
		{"nothing on either folds", twoBoards, "3c2d", "AsKsQh 7h7s9d x x Jh 8c x x 9h Kd 980", poker.Fold},
	} {
		sight := sightIn(t, test.setup, test.hole, test.story)
		for seed := range uint64(10) {
			if got := Play(t.Context(), tight, sight, seed); got.Failed || got.Move.Kind != test.want {
				t.Errorf("%s: got %+v, want %s", test.name, got, test.want)
				break
			}
		}
	}
}

func TestARaiseIsSizedByTheStraddleAndTheLimit(t *testing.T) {
	for want, setup := range map[int64]poker.Setup{
		20: ordinary(poker.Game{Limit: poker.FixedLimit}, deep(6)),
		25: ordinary(poker.Game{Limit: poker.PotLimit}, []int64{80, 80, 80}),
		50: ordinary(poker.Game{}, deep(6)).WithStraddle(2),
	} {
		if got := Play(t.Context(), tight, sightIn(t, setup, "AsAh", ""), 1); got.Move.To != want {
			t.Errorf("got %+v, want a raise to %d", got, want)
		}
	}
}

// Equal hands share a pot evenly, so random ones average a share each, however crowded the deck.
func TestRandomHandsHaveAnEvenShareInEveryVariant(t *testing.T) {
	for v := range poker.Variant(len(poker.VariantNames)) {
		const deals = 40
		rules, seats, random := v.Rules(), v.MaxSeats(), seeded(int(v))
		var mean float64
		for range deals {
			r := newReader(rules, random, cards.SetOf(rules.Deck.Shuffled(random)[:rules.Hole]...), nil, nil)
			rivals := make([]*read, seats-1)
			for i := range rivals {
				rivals[i] = r.read(nil, 0)
			}
			mean += r.equity(rivals) / deals
		}
		if want := 1 / float64(seats); math.Abs(mean-want) > 0.025 {
			t.Errorf("%s: got %.3f, want %.3f", v, mean, want)
		}
	}
}
