package tournament

import (
	"cmp"
	"slices"
	"time"

	"cardroom/engine"
)

// calledFor is how long, by the tournament's clock, a move stays on the screens.
const calledFor = 3 * time.Minute

// Why is the reason for a move.
type Why string

// The reasons.
const (
	Balance Why = "balance"
	Break   Why = "break" // their table broke
	Final   Why = "final" // the final table was drawn
	Host    Why = "host"
	Undone  Why = "undo" // what moved them was taken back
)

// Move is a call for a player to change seats. A player has at most one, which is their latest.
type Move struct {
	ID     int           `json:"id"`
	Player string        `json:"player"`
	From   Position      `json:"from"`
	To     Position      `json:"to"`
	Why    Why           `json:"why"`
	Until  time.Duration `json:"until"` // a [Clock.Total]
}

// move gives a player another seat, and calls it from where they sat when the step began.
func (s *step) move(e *Entrant, to Position, why Why) {
	e.Position = to
	s.uncall(e.Player)
	if was := s.before.entrant(e.Player); was != nil && was.Table != 0 {
		s.LastMove++
		s.Moves = append(s.Moves, Move{ID: s.LastMove, Player: e.Player, From: was.Position, To: to, Why: why, Until: s.Clock.Total + calledFor})
	}
}

func (s *step) uncall(player string) {
	s.Moves = slices.DeleteFunc(s.Moves, func(m Move) bool { return m.Player == player })
}

func (s *step) clearMoves(engine.Action) error {
	s.Moves = nil
	return nil
}

// seated returns the player whom the host wants to move.
func (s *step) seated(action engine.Action) (*Entrant, error) {
	e, err := s.subject(action)
	if err := cmp.Or(s.needPhysical(), err); err != nil {
		return nil, err
	}
	if !e.In() {
		return nil, illegal("tournament.refuse.out", "name", e.Name)
	}
	return e, nil
}

// moveInstead sends the host's choice in place of the player who was drawn to balance the tables.
func (s *step) moveInstead(action engine.Action) error {
	var order struct{ Move int }
	e, err := s.seated(action)
	if err := cmp.Or(err, action.Decode(&order)); err != nil {
		return err
	}
	i := slices.IndexFunc(s.Moves, func(m Move) bool { return m.ID == order.Move && m.Why == Balance })
	if i < 0 {
		return illegal("tournament.refuse.no_move")
	}
	called := s.Moves[i]
	if e.Table != called.From.Table {
		return illegal("tournament.refuse.other_table", "name", e.Name, "table", called.From.Table)
	}
	stays, vacated := s.entrant(called.Player), e.Position
	s.move(e, called.To, Balance)
	if s.sitting(called.From) == nil {
		stays.Position = called.From
		s.uncall(stays.Player)
	} else { // someone has come in and been given their seat
		s.move(stays, vacated, Host)
	}
	s.did("moved", engine.Say("tournament.log.moves_instead", "name", e.Name, "other", stays.Name))
	return nil
}

func (s *step) moveByHand(action engine.Action) error {
	var to Position
	e, err := s.seated(action)
	if err := cmp.Or(err, action.Decode(&to)); err != nil {
		return err
	}
	if err := cmp.Or(Within("The table", to.Table, 1, s.Tables), Within("The seat", to.Seat, 1, s.Settings.Seats)); err != nil {
		return err
	}
	if other := s.sitting(to); other == e {
		return illegal("tournament.refuse.sits_there", "name", e.Name)
	} else if other != nil {
		s.move(other, e.Position, Host)
	}
	if s.move(e, to, Host); !s.balanced() {
		return illegal("tournament.refuse.unbalanced")
	}
	s.did("moved", engine.Say("tournament.log.moved", "name", e.Name, "table", to.Table, "seat", to.Seat))
	return nil
}
