package table

import (
	"cmp"
	"errors"
	"log/slog"

	"cardroom/engine"
)

// errAlreadySo is what a control returns if it has nothing to change. It is accepted, and
// the table keeps its revision, so a control that is repeated makes nobody's move stale.
var errAlreadySo = errors.New("already so")

// hostControl returns what the dealer or the admin does by an event, or nil.
func hostControl(event string) func(*step, hostOrder) error {
	switch event {
	case eventPause, eventResume:
		return func(s *step, _ hostOrder) error { return s.setPaused(event == eventPause) }
	case eventRemovePlayer:
		return (*step).removePlayer
	case eventMovePlayer:
		return (*step).movePlayer
	case eventCashOutAll:
		return (*step).cashOutAll
	case eventApproveBuyIn:
		return (*step).approve
	case eventDeclineBuyIn:
		return (*step).decline
	}
	return operatorControl(event)
}

// hostOrder is the payload of a host's control.
type hostOrder struct {
	Seat     int    `json:"seat"`
	To       int    `json:"to"`
	PlayerID string `json:"player_id"`
	Stack    *int64 `json:"stack"`
	BuyIn    bool   `json:"buy_in"`
	Actions  *int   `json:"actions"`
}

// control carries out a host's control, and records its use.
func (s *step) control(action engine.Action, do func(*step, hostOrder) error) error {
	if !action.By.Deals() {
		return engine.Refuse(engine.Forbidden, "poker.dealer_only")
	}
	var order hostOrder
	if err := action.Decode(&order); err != nil {
		return err
	}
	s.log("host_control", "The host used a control", slog.String("action", action.Event), slog.Bool("by_admin", action.By.Role == engine.Admin),
		slog.Int("seat", order.Seat), slog.String("player_id", order.PlayerID))
	return do(s, order)
}

// sitterIn returns the seat that an order is about. An order that names a player too
// is refused once someone else sits there.
func (t *table) sitterIn(order hostOrder) (*seat, error) {
	own, err := t.occupied(order.Seat)
	if err == nil && order.PlayerID != "" && order.PlayerID != own.PlayerID {
		return nil, engine.Refuse(engine.Illegal, "poker.host.seat_changed", "seat", order.Seat)
	}
	return own, err
}

func (s *step) setPaused(paused bool) error {
	switch {
	case paused == s.Paused:
		return errAlreadySo
	case paused:
		s.say(0, "poker.host.paused")
	default:
		s.say(0, "poker.host.resumed")
	}
	s.endOvertime()
	s.Paused = paused
	return nil
}

// removePlayer cashes a player out as if they had left. A bot plays its hand out, and is not replaced.
func (s *step) removePlayer(order hostOrder) error {
	own, err := s.sitterIn(order)
	if err != nil || own.Removed {
		return cmp.Or(err, errAlreadySo)
	}
	own.Removed = true
	s.say(own.Seat, "poker.host.removed", "name", own.Name)
	if own.isBot() || own.LeaveAfterHand {
		return nil
	}
	return s.leave(own.PlayerID)
}

// movePlayer holds a seat for someone, who goes there when the hand has been cleared away.
func (s *step) movePlayer(order hostOrder) error {
	own, err := s.sitterIn(order)
	switch {
	case err != nil:
		return err
	case order.To < 1 || order.To > s.Setup.Seats:
		return engine.Refuse(engine.Malformed, "poker.join.no_such_seat", "seat", order.To, "seats", s.Setup.Seats)
	case order.To == own.Seat:
		own.MoveTo = 0
	case order.To != own.MoveTo && (s.seatAt(order.To) != nil || s.isHeld(order.To)):
		return engine.Refuse(engine.Illegal, "poker.join.taken", "seat", order.To)
	default:
		own.MoveTo = order.To
	}
	return nil
}

// moveSeats makes the moves that are due. A move counts as leaving and sitting down
// again, so that it lets nobody off a blind.
func (s *step) moveSeats() {
	for s.gameID() == "" && (!s.Resting || s.Paused) {
		own := s.find(func(own seat) bool { return own.MoveTo != 0 })
		if own == nil {
			return
		}
		s.noteAbsence(*own)
		if s.NextButton == own.Seat {
			s.NextButton = own.MoveTo
		}
		own.Seat, own.MoveTo = own.MoveTo, 0
		own.MissedBlind = s.takeBack(own.Sitter)
		s.say(own.Seat, "poker.host.moved", "name", own.Name, "seat", own.Seat)
		s.Seats, s.Resting = leftOf(0, s.Seats), false
	}
}

// cashOutAll has everyone leave once the hand in play is over, which a pause would put off.
func (s *step) cashOutAll(hostOrder) error {
	if s.Closing {
		return s.setPaused(false)
	}
	if s.Hand != nil {
		s.say(0, "poker.host.closing")
	}
	s.Closing, s.Queue, s.Requests = true, nil, nil
	for i := range s.Seats {
		s.Seats[i].TopUp = 0
	}
	if s.Paused {
		return s.setPaused(false)
	}
	return nil
}

// sendEveryoneHome carries that out once the result has been seen, and opens the table again.
func (s *step) sendEveryoneHome() {
	if s.Closing && s.Hand == nil && !s.Resting {
		for len(s.Seats) > 0 {
			s.cashOut(s.Seats[0])
		}
		s.Closing = false
	}
}
