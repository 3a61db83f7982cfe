package pairs

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/tournament"
)

// Game is what a Pidro tournament's settings have as their game.
const Game = "pidro"

// The formats.
const (
	Swiss      = "swiss"
	RoundRobin = "round_robin"
)

const (
	maxRounds        = 31
	maxGoal          = 500
	maxDrawDelay     = 3600
	usualDrawDelay   = 20
	maxAntennaTables = 8
)

// Settings is what the host chooses. docs/api-pidro-tournaments.md describes each.
type Settings struct {
	Name   string          `json:"name"`
	Game   string          `json:"game"`
	Play   tournament.Play `json:"play"`
	Format string          `json:"format"`
	Rounds int             `json:"rounds"` // 0 lets the field decide
	Rules  string          `json:"rules"`  // empty is the room's
	Goal   int             `json:"goal"`
	BuyIn  int64           `json:"buy_in"` // for each player
	// Payouts are percentages by place. If nil, they are those suggested for the field.
	Payouts []float64 `json:"payouts"`
	// DrawAfter is how many seconds a round's last table has to undo a slip before the next draw.
	DrawAfter int `json:"draw_after_seconds"`
	// AntennaTables are the ids of the room's own tables that serve as table 1, 2 and so on.
	AntennaTables []string `json:"antenna_tables"`
}

// ReadSettings checks the settings that a host sent, and fills in those left out.
func ReadSettings(values engine.Values) (Settings, error) {
	s := Settings{Game: Game, Play: tournament.Physical, Format: Swiss, Goal: pidro.UsualGoal, DrawAfter: usualDrawDelay}
	if err := tournament.Fill(&s, values); err != nil {
		return s, err
	}
	s.Name = cmp.Or(strings.TrimSpace(s.Name), "Pidro")
	return s, s.check()
}

func (s Settings) check() error {
	switch {
	case s.Game != Game:
		return malformed("A tournament's game cannot be changed")
	case s.Format != Swiss && s.Format != RoundRobin:
		return malformed("There is no format called %.20q: use swiss or round_robin", s.Format)
	case !slices.Contains([]string{"", pidro.House.String(), pidro.Finnish.String()}, s.Rules):
		return malformed("%.24q is not a rule set: use house or finnish", s.Rules)
	case len(s.AntennaTables) > 0 && s.Play != tournament.Physical:
		return malformed("Tables with antennas have real cards, so they need physical play")
	}
	for i, id := range s.AntennaTables {
		if id == "" || len(id) > 64 || slices.Contains(s.AntennaTables[:i], id) {
			return malformed("Name each table with antennas once, by its id")
		}
	}
	return cmp.Or(
		tournament.CheckTerms(s.Name, s.Play, s.BuyIn, s.Payouts),
		tournament.Within("The number of rounds", s.Rounds, 0, maxRounds),
		tournament.Within("The goal", s.Goal, 1, maxGoal),
		tournament.Within("The wait before a draw, in seconds,", s.DrawAfter, 0, maxDrawDelay),
		tournament.Within("The number of tables with antennas", len(s.AntennaTables), 0, maxAntennaTables),
	)
}

// roundsFor returns how many rounds a field plays. By default, a Swiss has one more than
// it takes to leave a single pair unbeaten.
func (s Settings) roundsFor(field int) int {
	if s.Format == RoundRobin {
		return cmp.Or(s.Rounds, roundRobinRounds(field))
	}
	return cmp.Or(s.Rounds, min(bits.Len(uint(max(field-1, 0)))+1, roundRobinRounds(field)))
}

// rounds returns how many rounds there are, or would be if the tournament started now.
func (t *Tournament) rounds() int { return t.Settings.roundsFor(cmp.Or(t.Field, len(t.Pairs))) }

// checkField refuses rounds or prizes that are too many for the pairs who started.
func (t *Tournament) checkField() error {
	switch rounds, most := t.rounds(), roundRobinRounds(t.Field); {
	case rounds > most:
		return refused("%d pairs can play at most %d rounds with no two meeting twice", t.Field, most)
	case rounds > maxRounds:
		return refused("A round robin of %d pairs takes %d rounds, and there can be %d: choose Swiss", t.Field, rounds, maxRounds)
	case rounds > freeRounds(t.Field) && !t.Scheduled:
		return refused("After the rounds drawn so far, more than %d could make two pairs meet twice", freeRounds(t.Field))
	case rounds < t.round():
		return refused("Round %d has been drawn, so there cannot be fewer rounds than that", t.round())
	case len(t.Settings.Payouts) > len(t.Pairs):
		return refused("There are %d prizes, and only %d pairs", len(t.Settings.Payouts), len(t.Pairs))
	}
	return nil
}

func (s *step) amend(action engine.Action) error {
	var changes engine.Values
	if err := cmp.Or(action.Decode(&changes), s.needUnfinished()); err != nil {
		return err
	}
	was := s.Settings
	now, err := ReadSettings(tournament.Amended(was, changes))
	switch {
	case err != nil:
		return err
	case len(s.Pairs) > 0 && (now.Play != was.Play || now.BuyIn != was.BuyIn):
		return refused("The way to play and the buy-in are fixed by the first entry")
	case s.inPlay() && (now.Format != was.Format || now.Rules != was.Rules || now.Goal != was.Goal):
		return refused("The format, the rules and the goal are fixed by the start")
	}
	s.Settings = now
	s.did("amended", engine.Say("tournament.log.amended"))
	if s.inPlay() {
		return s.checkField()
	}
	return nil
}

func malformed(format string, args ...any) error {
	return engine.Refusef(engine.Malformed, format, args...)
}

// refused is for what only the host can ask.
func refused(format string, args ...any) error {
	return engine.Refusef(engine.Illegal, format, args...)
}
