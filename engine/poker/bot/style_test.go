package bot

import (
	"context"
	"math"
	"reflect"
	"strings"
	"testing"

	"cardroom/engine/poker"
)

// tally plays a sight with a hundred seeds and counts each kind of move.
func tally(t *testing.T, policy Policy, sight poker.Sight) map[poker.Kind]int {
	t.Helper()
	counts := map[poker.Kind]int{}
	for seed := range uint64(100) {
		decision := Play(t.Context(), policy, sight, seed)
		if decision.Failed {
			t.Fatal(decision.Reason)
		}
		counts[decision.Move.Kind]++
	}
	return counts
}

func TestPlainSpots(t *testing.T) {
	const fold, check, call, raise = poker.Fold, poker.Check, poker.Call, poker.Raise
	for _, test := range []struct {
		name        string
		stacks      []int64
		hole, story string
		want        poker.Kind
	}{
		{"aces open", deep(10), "AsAh", "", raise},
		{"rubbish folds under the gun", deep(10), "Jc4d", "", fold},
		{"rubbish takes a free flop", deep(3), "7c2d", "c c", check},
		{"kings re-raise", deep(6), "KsKh", "30 c", raise},
		{"rubbish folds to a re-raise", deep(6), "9c4d", "30 100", fold},
		{"aces call five all-ins", deep(6), "AsAh", "1000 c c c c", call},
		{"ace-king calls one", deep(2), "AsKh", "1000", call},
		{"suited connectors do not", deep(2), "7s6s", "1000", fold},
		{"anything calls a chip more", []int64{1000, 11}, "7c2d", "11", call},
		{"anything completes against a blind that is all-in", []int64{10, 1000}, "9c4d", "", call},
		{"a short stack weighs only what it can win", []int64{1000, 12, 1000}, "8c3d", "1000 f", call},
		{"a fair hand meets a short shove", []int64{1000, 50}, "Kc9d", "50", call},
		{"a set bets the river", deep(2), "9s9h", "30 c Kd9c2s x x 5h x x Jd x", raise},
		{"the nuts raise the river", deep(2), "AhKh", "30 c Qh7h2s x x 3h x x 9d 40", raise},
		{"a missed draw folds to a shove", deep(2), "6h5h", "30 c Kh9h2s x x Jc x x Qd 970", fold},
		{"a royal flush on the board calls", deep(2), "3c2d", "30 c AsKsQs x x Js x x Ts 970", call},
		{"even with a player behind", deep(3), "3c2d", "c c x AsKsQs x x x Js x x x Ts 990", call},
		{"a flush draw calls at five to one", []int64{45, 1000}, "6h5h", "30 c Kh9h2s 15", call},
		{"and folds to sixteen pots", deep(2), "6h5h", "30 c Kh9h2s x x Jc 970", fold},
		{"bottom pair folds to a bet and a raise", deep(3), "3d2d", "c c x KhQc2s 30 120", fold},
		{"nobody bluffs an all-in player", []int64{1000, 1000, 30}, "4d3d", "30 c c KhQc9s", check},
	} {
		for _, s := range []style{tight, loose} {
			if got := tally(t, s, sightAfter(t, test.stacks, test.hole, test.story)); got[test.want] != 100 {
				t.Errorf("%s: %s made the moves %v, want only %s", test.name, s.version, got, test.want)
			}
		}
	}
}

func TestTightOpensByPositionAndDepth(t *testing.T) {
	for _, test := range []struct {
		stacks []int64
		story  string
		want   poker.Move
	}{
		{deep(6), "", poker.Move{Kind: poker.Fold}},
		{deep(6), "f f f", poker.Move{Kind: poker.Raise, To: 25}},
		{[]int64{1000, 1000, 80}, "", poker.Move{Kind: poker.Raise, To: 80}},
		{[]int64{70, 60, 1000}, "", poker.Move{Kind: poker.Raise, To: 70}},
	} {
		if got := Play(t.Context(), tight, sightAfter(t, test.stacks, "As8d", test.story), 1); got.Move != test.want {
			t.Errorf("%v after %q: got %+v, want %+v", test.stacks, test.story, got, test.want)
		}
	}
}

func TestBothBluffSometimesAndLooseMoreOften(t *testing.T) {
	sight := sightAfter(t, deep(2), "6h5h", "30 c Kh9h2s x x Jc x x Qd x")
	rarely, often := tally(t, tight, sight)[poker.Raise], tally(t, loose, sight)[poker.Raise]
	if rarely < 3 || often < 2*rarely || often > 60 {
		t.Errorf("of 100 missed draws, TIGHT bluffed with %d and LOOSE with %d", rarely, often)
	}
}

func TestLoosePlaysFarMoreHandsThanTight(t *testing.T) {
	const deals = 150
	var played [2]float64
	for deal := range deals {
		hand, err := poker.New(poker.Stakes{SmallBlind: 5, BigBlind: 10}, deep(6)...)
		must(t, err)
		policies := []Policy{tight, loose, tight, loose, tight, loose, tight}[deal%2:][:6]
		must(t, Spar(t.Context(), &hand, policies, seeded(deal)))
		entered := map[int]bool{}
		for _, action := range hand.History() {
			if (action.Kind == poker.Call || action.Kind == poker.Raise) && action.Street == poker.Preflop && !entered[action.Position] {
				entered[action.Position] = true
				played[(action.Position+deal)%2] += 1.0 / (3 * deals)
			}
		}
	}
	if played[0] < 0.12 || played[0] > 0.28 || played[1] < 0.4 || played[1] > 0.65 {
		t.Errorf("TIGHT played %.0f%% of its hands and LOOSE %.0f%%", 100*played[0], 100*played[1])
	}
}

// Spar fails at an illegal move, so this also shows that there is none.
func TestEveryMoveIsLegalAndRepeatableInAnyGameAtAnySizeAndDepth(t *testing.T) {
	audited := func(s style) Policy {
		return scripted(func(ctx context.Context, sight poker.Sight, seed uint64) (Decision, error) {
			first, err := s.Decide(ctx, sight, seed)
			again, _ := s.Decide(ctx, sight, seed)
			if !reflect.DeepEqual(first, again) || first.Dice.Seed != seed || strings.Contains(first.Reason, "NaN") ||
				first.Move.Kind == poker.Fold && sight.Options.Check {
				t.Errorf("%+v gave %+v and then %+v", sight, first, again)
			}
			return first, err
		})
	}
	everyone := []Policy{audited(tight), audited(loose), audited(tight), audited(loose), trivial{}, Bully(0.5), Bully(math.Inf(1))}
	for deal := range 370 {
		random := seeded(deal)
		blind := []int64{1, 2, 25, 1_000_000_000}[random.IntN(4)]
		stakes := poker.Stakes{SmallBlind: blind / 2, BigBlind: blind, Ante: random.Int64N(2) * blind / 2, BigBlindAnte: deal%2 == 0}
		var game poker.Game
		if deal >= 300 {
			game = poker.Game{Variant: poker.Variant(deal % 7), Limit: poker.Limit(random.IntN(3))}
		}
		seats := min(2+deal%9, game.Variant.MaxSeats())
		stacks, policies := make([]int64, seats), make([]Policy, seats)
		for i := range stacks {
			stacks[i] = 1 + random.Int64N(blind<<random.IntN(13))
			policies[i] = everyone[random.IntN(len(everyone)-deal%4)]
		}
		small, big := poker.Blinds(seats)
		setup := game.Setup(stakes, small, big, stacks...)
		switch deal % 5 {
		case 0:
			setup = setup.WithStraddle((big + 1) % seats)
		case 1:
			setup = game.BombPot(blind, 2*blind, deal%4 > 0, stacks...)
		}
		hand, err := setup.Start()
		must(t, err)
		if err := Spar(t.Context(), &hand, policies, random); err != nil {
			t.Fatalf("deal %d: %v", deal, err)
		}
	}
}

func BenchmarkDecision(b *testing.B) {
	for name, sight := range map[string]poker.Sight{
		"preflop":       sightAfter(b, deep(2), "AsJd", "30"),
		"flop":          sightAfter(b, deep(2), "AsJd", "30 c Kh9h2s 40"),
		"river":         sightAfter(b, deep(2), "AsJd", "30 c Kh9h2s 40 c Jc x x 4d 100"),
		"omaha preflop": sightIn(b, ordinary(poker.Omaha.Game(), deep(2)), "AsJdTs9c", "30"),
		"omaha river":   sightIn(b, ordinary(poker.Omaha.Game(), deep(2)), "AsJdTs9c", "30 c Kh9h2s 40 c Jc x x 4d 100"),
		"omaha6, seven seats, two boards": sightIn(b, poker.Omaha6.Game().BombPot(10, 20, true, deep(7)...), "AsAdKsKdTs9c",
			"Kh9h2s Ah7c7d x x x x x x x Jc 3s x x x x x x x 4d 8h 100"),
		"ten-handed river": sightAfter(b, deep(10), "AsJd", "30 c c c c c c c c c Kh9h2s 40 c c c c c c c c c Jc 50 c c c c c c c c c 4d 100 c c c c c c c c"),
	} {
		b.Run(name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				Play(b.Context(), tight, sight, seed)
			}
		})
	}
}
