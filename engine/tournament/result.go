package tournament

import "cardroom/engine"

// decided reports whether the tournament has a result.
func (t *Tournament) decided() bool { return t.Status == Finished && !t.Cancelled }

// report gives the league the result that the step has brought, or withdraws the one that it has ended.
func (s *step) report() {
	if s.decided() == s.before.decided() {
		return
	}
	s.out.Result = &engine.Result{Name: s.Settings.Name, Game: s.Settings.Game, Ended: s.env.Now, Entrants: len(s.Entrants)}
	if !s.decided() {
		return
	}
	for i, standing := range s.standings() {
		e := s.Entrants[i]
		s.out.Result.Placings = append(s.out.Result.Placings, engine.Placing{Player: e.Player, Place: standing.place, Paid: e.Paid, Prize: standing.prize})
	}
}
