package bot

import (
	"context"
	"errors"
	"strings"
	"testing"

	"cardroom/engine/poker"
)

func TestTrivialChecksOrElseCalls(t *testing.T) {
	policy, _ := Named(Trivial)
	for story, want := range map[string]Decision{
		"c":    {Move: poker.Move{Kind: poker.Check}, Reason: "CHECK available", Version: "trivial-1"},
		"1000": {Move: poker.Move{Kind: poker.Call}, Reason: "CALL available", Version: "trivial-1"},
	} {
		if got := Play(t.Context(), policy, sightAfter(t, deep(2), "7c2d", story), 1); got != want {
			t.Errorf("after %q: got %+v, want %+v", story, got, want)
		}
	}
}

func TestEachProfileHasItsOwnPolicy(t *testing.T) {
	for profile, version := range map[string]string{Trivial: "trivial-", Tight: "tight-", Loose: "loose-"} {
		if policy, ok := Named(profile); !ok || !strings.HasPrefix(policy.Version(), version) {
			t.Errorf("%s has the policy %v", profile, policy)
		}
	}
	if _, ok := Named(Proxy); ok {
		t.Error("the engine claims to have the proxy")
	}
}

func TestAFailingPolicyChecksOrFoldsAndSaysWhy(t *testing.T) {
	choose := func(move poker.Move, err error) scripted {
		return func(context.Context, poker.Sight, uint64) (Decision, error) { return Decision{Move: move}, err }
	}
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	shove := poker.Move{Kind: poker.Raise, To: 1000}
	for _, test := range []struct {
		ctx    context.Context
		policy Policy
		why    string
	}{
		{t.Context(), choose(shove, errors.New("out of ideas")), "out of ideas"},
		{t.Context(), choose(shove, errors.New(strings.Repeat("long ", 1000))), "long long"},
		{t.Context(), scripted(func(context.Context, poker.Sight, uint64) (Decision, error) { panic("tilt") }), "panicked: tilt"},
		{late, choose(shove, nil), "ran out of time"},
		{t.Context(), choose(poker.Move{Kind: poker.Raise, To: 1001}, nil), "illegal move: You can raise to 1000 at most"},
		{t.Context(), choose(poker.Move{}, nil), "illegal move: Unknown move"},
	} {
		for story, want := range map[string]poker.Kind{"c": poker.Check, "30": poker.Fold} {
			got := Play(test.ctx, test.policy, sightAfter(t, deep(2), "AsAh", story), 1)
			if got.Move != (poker.Move{Kind: want}) || !got.Failed || got.Version != "scripted" ||
				!strings.Contains(got.Reason, test.why) || len(got.Reason) > 400 {
				t.Errorf("got %+v, want a %s because of %q", got, want, test.why)
			}
		}
	}
}

func TestABotWithoutAPolicyOrWithoutCardsFailsClosed(t *testing.T) {
	sight := sightAfter(t, deep(2), "AsAh", "30")
	sight.Hole[1] = 0
	for policy, why := range map[Policy]string{nil: "no policy", tight: "without knowing its cards"} {
		if got := Play(t.Context(), policy, sight, 1); got.Move.Kind != poker.Fold || !strings.Contains(got.Reason, why) {
			t.Errorf("got %+v, want a fold because of %q", got, why)
		}
	}
}
