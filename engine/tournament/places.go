package tournament

import (
	"cmp"
	"slices"

	"cardroom/engine"
)

// Fall is a player who goes out, with their stack at the start of their last hand.
type Fall struct {
	Player string `json:"player_id"`
	Stack  int64  `json:"stack"`
}

func (s *step) bust(action engine.Action) error {
	var order struct {
		Fall
		Players []Fall
	}
	if err := cmp.Or(action.Decode(&order), s.needPhysical()); err != nil {
		return err
	}
	falls := order.Players
	if order.Player != "" || len(falls) == 0 {
		falls = append(falls, order.Fall)
	}
	names, err := s.checkFalls(falls)
	if err != nil {
		return err
	}
	s.eliminate(falls)
	s.did("bust", engine.Say("tournament.log.out", "names", names, "count", len(names)))
	if !s.crownWinner() {
		s.reseat()
	}
	return nil
}

// checkFalls returns the names of those whom the host puts out.
func (s *step) checkFalls(falls []Fall) (names []string, err error) {
	for i, fall := range falls {
		e, err := s.find(fall.Player)
		switch {
		case err != nil:
			return nil, err
		case !e.In() || slices.ContainsFunc(falls[:i], func(earlier Fall) bool { return earlier.Player == fall.Player }):
			return nil, illegal("tournament.refuse.out", "name", e.Name)
		case fall.Stack < 0:
			return nil, malformed("A stack cannot be below zero")
		}
		names = append(names, e.Name)
	}
	if len(falls) == len(s.left()) {
		return nil, illegal("tournament.refuse.no_winner")
	}
	return names, nil
}

// eliminate puts out players who fell in the same hand. At one table the larger stack
// places higher. Stacks are not compared between tables, so the best of each tie.
func (s *step) eliminate(falls []Fall) {
	top := s.lastOut() + len(falls)
	outs := make([]int, len(falls))
	for i, fall := range falls {
		outs[i] = top
		for _, other := range falls {
			if other.Stack > fall.Stack && s.entrant(other.Player).Table == s.entrant(fall.Player).Table {
				outs[i]--
			}
		}
	}
	for i, fall := range falls {
		e := s.entrant(fall.Player)
		e.Out, e.Stack, e.Position = outs[i], 0, Position{}
		s.uncall(e.Player)
	}
}

func (t *Tournament) lastOut() (out int) {
	for _, e := range t.Entrants {
		out = max(out, e.Out)
	}
	return out
}

// crownWinner finishes the tournament if one player is left, and reports whether it did.
func (s *step) crownWinner() bool {
	left := s.left()
	if len(left) != 1 {
		return false
	}
	left[0].Out, left[0].Stack = s.lastOut()+1, s.chips()
	s.close()
	s.tell("won", engine.Say("tournament.log.won", "name", left[0].Name))
	return true
}

// standing is how an entrant has done. It is zero while they are in.
type standing struct {
	place int
	prize int64
}

// standings returns one for each entrant. Those who tie share the better place and their
// places' prizes, with any odd chips going to those who registered first.
func (t *Tournament) standings() []standing {
	standings, prizes := make([]standing, len(t.Entrants)), t.prizes()
	if t.Cancelled {
		return standings
	}
	tied := map[int][]int{}
	for i, e := range t.Entrants {
		tied[e.Out] = append(tied[e.Out], i)
	}
	ahead := len(tied[0])
	for out := t.lastOut(); out > 0; out-- {
		group := tied[out]
		shares := Shares(prizes, ahead, len(group))
		for j, i := range group {
			standings[i] = standing{place: ahead + 1, prize: shares[j]}
			if e := t.Entrants[i]; e.InDeal {
				standings[i].prize = e.Agreed
			}
		}
		ahead += len(group)
	}
	return standings
}

// placesOf returns the prizes for so many places after the first few. An unpaid place has 0.
func placesOf(prizes []int64, after, places int) []int64 {
	some := make([]int64, places)
	copy(some, prizes[min(after, len(prizes)):])
	return some
}

// onBubble reports whether the next player out is the last to win nothing.
func (t *Tournament) onBubble() bool { return t.inPlay() && len(t.left()) == len(t.payouts())+1 }
