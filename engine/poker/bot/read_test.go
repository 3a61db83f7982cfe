package bot

import (
	"math"
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/poker/equity"
)

func setOf(text string) cards.Set { return cards.SetOf(cards.MustParse(text)...) }

func TestTheChartHasEveryHoldingOnce(t *testing.T) {
	seen := map[cards.Set]bool{}
	for _, h := range holdings {
		seen[h.cards] = true
	}
	if len(seen) != 1326 || len(holdings) != 1326 {
		t.Errorf("the chart has %d holdings, of which %d differ", len(holdings), len(seen))
	}
	if aces, worst := topOf(setOf("AsAh")), topOf(setOf("7c2d")); aces != 6.0/1326 || worst != 1 {
		t.Errorf("aces are in the top %v and seven-deuce in the top %v", aces, worst)
	}
}

func TestHowAHoldingFitsABoard(t *testing.T) {
	for _, test := range []struct {
		hole, board string
		want        fit
	}{
		{"AsKd", "9h6c2d", air},
		{"AsKd", "9h9c2d", air},
		{"8s7d", "Jh9c2d", air}, // a gutshot
		{"AsKd", "QhJc2d", air},
		{"As2d", "3h4c9d", air},
		{"2s2d", "9h8cTdJsQd", air}, // plays the board
		{"AhKh", "9h6h2dTc3s", air}, // missed
		{"AsKd", "9h6h2hTh", air},
		{"6s5d", "Kh6c2d", weakPair},
		{"QsQd", "Kh6c2d", weakPair},
		{"AhKh", "9h6h2d", draw},
		{"8s7d", "9h6c2d", draw},
		{"3s2d", "4h5cKd", draw},
		{"9s7d", "Jh8c5d", draw}, // two gutshots
		{"Ks5d", "Kh6c2d", topPair},
		{"AsAd", "Kh6c6d", topPair},
		{"Ks6d", "Kh6c2d", monster},
		{"As6h", "Kh6c6d", monster},
		{"As2d", "3h4c5d", monster},
		{"Ks2d", "9h8cTdJsQd", monster},
	} {
		if got := textureOf(cards.MustParse(test.board)).fit(setOf(test.hole)); got != test.want {
			t.Errorf("%s on %s: got fit %d, want %d", test.hole, test.board, got, test.want)
		}
	}
}

func TestEquityAgainstAnyTwoCardsIsNearTheExactMean(t *testing.T) {
	for hole, board := range map[string]string{"AhKh": "9h6h2d", "7c7d": "Ks9h4c2d", "Qs3d": "AsAdKhKc5s"} {
		r := newReader(equity.Holdem, seeded(1), setOf(hole), cards.MustParse(board))
		var want, got float64
		for _, h := range r.unseen {
			exact, err := equity.Exact(equity.Spot{Hands: []cards.Set{r.hole, h.cards}, Board: r.boards[0]})
			must(t, err)
			want += exact.Equity[0] / float64(len(r.unseen))
		}
		for range 50 {
			got += r.equity([]*read{r.read(nil, 0)}) / 50
		}
		if math.Abs(got-want) > 0.012 {
			t.Errorf("%s on %s: got %.3f, want %.3f", hole, board, got, want)
		}
	}
}

func TestRaisesNarrowARangeUntilTheyLookWild(t *testing.T) {
	against := func(story string) float64 {
		s := survey(sightAfter(t, deep(2), "Ks5d", "c x Kh9c2d "+story))
		return s.estimate(tight.suspicion, seeded(1))
	}
	checked, twice, endlessly := against("x"), against("10 20 30 40"), against("10 20 30 40 50 60 70 80 90 100 110 120 130 140 150 160 170 180 190 200 210 220 230 240")
	if twice > checked-0.1 || endlessly < twice+0.05 {
		t.Errorf("top pair has %.2f against a check, %.2f against two raises and %.2f against twelve", checked, twice, endlessly)
	}
}
