package pairs

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/tournament"
)

func (s *step) start(engine.Action) error {
	if s.Status != tournament.Registering {
		return cmp.Or(s.needUnfinished(), illegal("tournament.refuse.started"))
	}
	if len(s.Pairs) < 2 {
		return refused("A Pidro tournament needs at least two pairs")
	}
	for i, lot := range s.env.Rand.Perm(len(s.Pairs)) {
		if !s.complete(s.Pairs[i]) {
			return refused("%s has no partner, and on phones every pair needs two players", s.Pairs[i].title())
		}
		s.Pairs[i].Lot = lot
	}
	s.Status, s.Field = tournament.Running, len(s.Pairs)
	s.Scheduled = s.Settings.Format == RoundRobin || s.rounds() > freeRounds(s.Field)
	if err := s.checkField(); err != nil {
		return err
	}
	s.did("started", engine.Say("pairs.log.started", "count", s.Field))
	s.moveOn()
	return nil
}

// drawDue is the input that ends the wait after a round.
type drawDue struct{}

// Waiting implements [engine.Game].
func (t *Tournament) Waiting() []engine.Wait {
	if t.Status != tournament.Running || !t.roundOver() {
		return nil
	}
	after := time.Duration(t.Settings.DrawAfter) * time.Second
	return []engine.Wait{{Key: fmt.Sprint("after round ", t.round()), After: after, Then: drawDue{}, Clock: true}}
}

// moveOn draws the next round, or finishes after the last. Unless a person's event has led to
// it, nothing before it can be undone any more.
func (s *step) moveOn() {
	if s.deed == nil {
		s.Undos = nil
	}
	remaining := slices.DeleteFunc(slices.Clone(s.Pairs), func(p Pair) bool { return p.Left != 0 })
	if s.round() < s.rounds() && len(remaining) > 1 {
		s.Matches = append(s.Matches, s.draw(s.env.Rand)...)
		s.tell("drawn", engine.Say("pairs.log.drawn", "round", s.round()))
		return
	}
	s.Status = tournament.Finished
	var winners []string
	for i, standing := range s.standings() {
		if standing.rank == 1 {
			winners = append(winners, s.Pairs[i].title())
		}
	}
	s.tell("won", engine.Say("pairs.log.won", "names", winners))
}

// moveOnIfOver does not wait when it is the host who ends a round, since the host can undo the draw.
func (s *step) moveOnIfOver() {
	if s.Status == tournament.Running && s.roundOver() {
		s.moveOn()
	}
}

// needRound refuses an order that was given while another round was the present one.
func (s *step) needRound(action engine.Action) error {
	var sent struct{ Round int }
	if err := cmp.Or(action.Decode(&sent), s.needPlay()); err != nil {
		return err
	}
	if sent.Round != 0 && sent.Round != s.round() {
		return refused("The present round is %d, not %d", s.round(), sent.Round)
	}
	return nil
}

func (s *step) nextRound(action engine.Action) error {
	if err := s.needRound(action); err != nil {
		return err
	}
	if !s.roundOver() {
		return refused("Round %d is not over: every table needs a result", s.round())
	}
	s.Status = tournament.Running
	s.moveOn()
	return nil
}

// untouched reports whether none of some matches has a result from the host or a score from its table.
func untouched(matches []Match) bool {
	return !slices.ContainsFunc(matches, func(m Match) bool { return m.Typed.Won || m.Reported.Begun })
}

func (s *step) redraw(action engine.Action) error {
	if err := s.needRound(action); err != nil {
		return err
	}
	if !untouched(s.present()) {
		return refused("Play has begun in round %d, so it cannot be drawn again", s.round())
	}
	s.Matches = s.Matches[:len(s.Matches)-len(s.present())]
	if s.round() == 0 && s.Scheduled {
		for i, lot := range s.env.Rand.Perm(len(s.Pairs)) {
			s.Pairs[i].Lot = lot
		}
	}
	s.Matches = append(s.Matches, s.draw(s.env.Rand)...)
	s.did("drawn", engine.Say("pairs.log.redrawn", "round", s.round()))
	return nil
}

func (s *step) pause(engine.Action) error {
	if s.Status != tournament.Running {
		return cmp.Or(s.needPlay(), refused("The next draw is on hold already"))
	}
	s.Status = tournament.Paused
	s.did("paused", engine.Say("pairs.log.paused"))
	return nil
}

func (s *step) resume(engine.Action) error {
	if s.Status != tournament.Paused {
		return cmp.Or(s.needPlay(), refused("The next draw is not on hold"))
	}
	s.Status = tournament.Running
	s.did("resumed", engine.Say("pairs.log.resumed"))
	s.moveOnIfOver()
	return nil
}

func (s *step) cancel(engine.Action) error {
	if s.Cancelled {
		return illegal("tournament.refuse.cancelled")
	}
	s.Status, s.Cancelled = tournament.Finished, true
	s.did("cancelled", engine.Say("tournament.log.cancelled"))
	return nil
}
