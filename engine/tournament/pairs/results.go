package pairs

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/tournament"
)

const maxScore = 1000

// typedResult is what the host sends of a match. It must name the round, or the second tap
// on a round's last result would be taken for the first result of the next.
type typedResult struct {
	Round      int         `json:"round"`
	Table      int         `json:"table"`
	NorthSouth *int        `json:"north_south"`
	EastWest   *int        `json:"east_west"`
	Winner     *pidro.Team `json:"winner"`
}

// report takes the higher score for the winner unless it is told otherwise. If both pairs reach
// the goal in one hand, the bidders win with either.
func (r typedResult) report() (match.Report, error) {
	switch {
	case r.NorthSouth == nil || r.EastWest == nil:
		return match.Report{}, malformed(`A result needs both scores: "north_south" and "east_west"`)
	case r.Winner == nil && *r.NorthSouth == *r.EastWest:
		return match.Report{}, malformed("The scores are equal, and a game has a winner: say who won")
	}
	report := match.Report{Begun: true, Won: true, Score: pidro.Score{*r.NorthSouth, *r.EastWest}}
	if r.Winner != nil {
		report.Winner = *r.Winner
	} else if *r.EastWest > *r.NorthSouth {
		report.Winner = pidro.EastWest
	}
	return report, cmp.Or(
		tournament.Within("A score", *r.NorthSouth, -maxScore, maxScore),
		tournament.Within("A score", *r.EastWest, -maxScore, maxScore),
	)
}

// named returns the match that an action is about, and the rest of its payload.
func (s *step) named(action engine.Action) (*Match, typedResult, error) {
	var sent typedResult
	switch err := action.Decode(&sent); {
	case err != nil:
		return nil, sent, err
	case s.Status == tournament.Registering || s.Cancelled:
		return nil, sent, s.needPlay()
	case sent.Round < 1 || sent.Table < 1:
		return nil, sent, malformed(`Say which match, with "round" and "table", which count from 1`)
	}
	i := slices.IndexFunc(s.Matches, func(m Match) bool { return m.Round == sent.Round && m.Table == sent.Table })
	if i < 0 {
		return nil, sent, engine.Refusef(engine.Missing, "No match has been drawn at table %d in round %d", sent.Table, sent.Round)
	}
	return &s.Matches[i], sent, nil
}

func (s *step) enterResult(action engine.Action) error {
	m, sent, err := s.named(action)
	if err != nil {
		return err
	}
	if s.decided(*m) {
		return illegal("pairs.refuse.has_result", "round", m.Round, "table", m.Table, "result", s.describe(*m))
	}
	if m.Typed, err = sent.report(); err != nil {
		return err
	}
	s.did("result", engine.Say("pairs.log.result", "table", m.Table, "result", s.describe(*m)))
	s.moveOnIfOver()
	return nil
}

// correct replaces the result of a match in any round, even after the finish. The draws stand.
func (s *step) correct(action engine.Action) error {
	m, sent, err := s.named(action)
	if err != nil {
		return err
	}
	was, _ := s.outcome(*m)
	typed, err := sent.report()
	switch {
	case err != nil:
		return err
	case !s.decided(*m):
		return refused("Table %d has no result to correct yet", m.Table)
	case typed == was:
		return illegal("pairs.refuse.has_result", "round", m.Round, "table", m.Table, "result", s.describe(*m))
	}
	before := s.describe(*m)
	m.Typed = typed
	s.did("corrected", engine.Say("pairs.log.corrected", "round", m.Round, "table", m.Table, "was", before, "result", s.describe(*m)))
	return nil
}

// clearResult takes away what the host typed, so that the table's own score counts.
func (s *step) clearResult(action engine.Action) error {
	m, _, err := s.named(action)
	switch {
	case err != nil:
		return err
	case !m.Typed.Won:
		return refused("No result has been typed for table %d", m.Table)
	case !m.Reported.Won && (m.Round != s.round() || !s.inPlay()):
		return refused("Round %d is over, so its results can only be corrected", m.Round)
	}
	s.did("cleared", engine.Say("pairs.log.cleared", "table", m.Table, "result", s.describe(*m)))
	m.Typed = match.Report{}
	return nil
}

// describe tells the result of a match that has one and is no bye, with the winner first.
func (t *Tournament) describe(m Match) engine.Message {
	result, source := t.outcome(m)
	won, lost := result.Winner, 1-result.Winner
	winner, loser := t.Pairs[m.Pairs[won]].title(), t.Pairs[m.Pairs[lost]].title()
	if source == Walkover {
		return engine.Say("pairs.result.walkover", "loser", loser)
	}
	return engine.Say("pairs.result.score", "winner", winner, "loser", loser, "won", result.Score[won], "lost", result.Score[lost])
}
