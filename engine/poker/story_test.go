package poker_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// story is a hand that a test tells in words. Its players are p1, p2 and so on.
type story struct {
	poker.Hand
	t *testing.T
}

func blinds(small, big int64) poker.Stakes { return poker.Stakes{SmallBlind: small, BigBlind: big} }

func pair(text string) []cards.Card { return cards.MustParse(text) }

func begin(t *testing.T, stakes poker.Stakes, stacks ...int64) *story {
	t.Helper()
	hand, err := poker.New(stakes, stacks...)
	s := &story{hand, t}
	s.must(err)
	return s
}

func (s *story) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// deal gives these hands to the first players, and unknown cards to the rest.
func (s *story) deal(hands ...string) *story {
	s.t.Helper()
	for i := range s.Size {
		var hole []cards.Card
		if i < len(hands) {
			hole = pair(hands[i])
		}
		s.must(s.DealHole(i, hole...))
	}
	return s
}

// play takes steps such as "p3 raise 6, p1 fold, p2 call, AsKd2c, checks, settle".
func (s *story) play(steps string) *story {
	s.t.Helper()
	for step := range strings.SplitSeq(steps, ", ") {
		if err := s.step(step); err != nil {
			s.t.Fatalf("%s: %v", step, err)
		}
	}
	return s
}

func (s *story) step(step string) error {
	words := strings.Fields(step)
	switch {
	case step == "settle":
		return s.Settle()
	case step == "checks":
		for s.Awaits == poker.AwaitMove {
			s.must(s.Act(s.Actor, poker.Move{Kind: poker.Check}))
		}
		return nil
	case len(words) == 1:
		return s.DealBoard(cards.MustParse(step)...)
	}
	position, kind := int(s.number(words[0][1:]))-1, poker.Kind(words[1])
	switch kind {
	case poker.Forfeit:
		return s.Forfeit(position)
	case poker.Show:
		return s.Show(position)
	case poker.Muck:
		return s.Muck(position)
	case poker.Raise:
		return s.Act(position, poker.Move{Kind: kind, To: s.number(words[2])})
	}
	return s.Act(position, poker.Move{Kind: kind})
}

func (s *story) number(text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	s.must(err)
	return n
}

// checkDown deals the board, checks every street and settles.
func (s *story) checkDown(board string) *story {
	s.t.Helper()
	return s.play(board[:6] + ", checks, " + board[6:8] + ", checks, " + board[8:] + ", checks, settle")
}

func (s *story) refuses(step, reason string) {
	s.t.Helper()
	before := s.Hand
	wantRefusal(s.t, s.step(step), reason)
	if s.Hand != before {
		s.t.Errorf("%s was refused, but changed the hand", step)
	}
}

func wantRefusal(t *testing.T, err error, reason string) {
	t.Helper()
	if refusal, ok := errors.AsType[*engine.Refusal](err); !ok || refusal.Error() != reason {
		t.Errorf("got %v, want the refusal %q", err, reason)
	}
}

func (s *story) wantOptions(player int, want poker.Options) {
	s.t.Helper()
	want.Fold = true
	if got := s.Options(player - 1); got != want {
		s.t.Errorf("p%d may %+v, want %+v", player, got, want)
	}
}

func (s *story) wantAwait(want poker.Await) {
	s.t.Helper()
	if s.Awaits != want {
		s.t.Errorf("the hand awaits %s, want %s", s.Awaits, want)
	}
}

func (s *story) wantStacks(want ...int64) {
	s.t.Helper()
	if got := s.Stacks(); !slices.Equal(got, want) {
		s.t.Errorf("stacks %v, want %v", got, want)
	}
}

func (s *story) wantShowdown(want string) {
	s.t.Helper()
	var steps []string
	for _, a := range s.History() {
		if a.Kind == poker.Show || a.Kind == poker.Muck {
			steps = append(steps, "p"+strconv.Itoa(a.Position+1)+" "+string(a.Kind))
		}
	}
	if got := strings.Join(steps, ", "); got != want {
		s.t.Errorf("showdown %q, want %q", got, want)
	}
}
