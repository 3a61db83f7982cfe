package table

import (
	"fmt"
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
)

// logLines is how many of the latest lines a view carries.
const logLines = 12

// step is a table in the course of one input, with what that has led to so far.
type step struct {
	table
	env engine.Env
	out engine.Step
}

// Apply implements [engine.Game].
func (t *table) Apply(in engine.Input, env engine.Env) (engine.Step, error) {
	s := &step{table: t.clone(), env: env}
	if seen, ok := in.(engine.Seen); ok {
		s.notice(seen)
		return engine.Step{Next: new(s.table), Fleeting: true}, nil
	}
	changed := (s.Felt.Antennas != 0 || s.byHand()) && s.passTime()
	var err error
	switch in := in.(type) {
	case Setup:
		if in == t.Setup {
			return engine.Step{}, nil
		}
		s.setUp(in)
	case dealing.Antennas:
		if s.Felt.Antennas = antennasOf(in); s.Felt.Antennas == t.Felt.Antennas {
			return engine.Step{}, nil
		}
	case felt.Read:
		if err = s.read(in, changed); s.out.Fleeting || s.out.Unseen {
			s.out.Next = new(s.table)
			return s.out, nil
		}
	case tick:
		if !changed {
			return engine.Step{Next: new(s.table), Fleeting: true}, nil
		}
	case dealing.SeatGuest:
		err = s.seatGuest(in)
	case engine.Clear:
		if t.Hand == nil && !t.pitching() {
			return engine.Step{}, nil
		}
		err = s.callOff(false)
	case engine.Rewound:
		if t.Hand == nil || t.Hand.ByHand {
			return engine.Step{}, nil
		}
		s.say(0, "The room went back to an earlier save, so hand %d cannot go on", t.Hand.Number)
		s.void()
	case engine.Action:
		err = s.act(in)
	case timer:
		err = in(s)
	default:
		err = engine.Refusef(engine.Illegal, "That does not apply to a Hold'em table")
	}
	if err == nil {
		err = s.follow()
	}
	if err != nil {
		return engine.Step{}, err
	}
	s.out.Next = new(s.table)
	return s.out, nil
}

func (s *step) setUp(setup Setup) {
	s.Setup = setup
	s.Queue = slices.DeleteFunc(s.Queue, func(w waiter) bool { return w.Seat > setup.Seats })
	for i := range s.Seats {
		if s.Seats[i].Seat > setup.Seats {
			s.Seats[i].LeaveAfterHand = true
		}
	}
}

func (s *step) act(action engine.Action) error {
	if action.By.Deals() && s.byHand() {
		return s.direct(action)
	}
	if action.By.Role != engine.Player {
		return engine.Refusef(engine.Forbidden, "Only a player can act at a Hold'em table")
	}
	var handle func(*seat) error
	switch action.Event {
	case eventJoin:
		return s.join(Sitter{Name: action.By.Name, PlayerID: action.By.Player}, action)
	case eventLeave:
		return s.leave(action.By.Player)
	case eventSitOut:
		handle = s.sitOut
	case eventSitIn:
		handle = s.sitIn
	case eventTopUp:
		handle = func(own *seat) error { return s.topUp(own, action) }
	case eventShow:
		handle = s.show
	case eventCheck, eventCall, eventFold, eventRaise:
		handle = func(own *seat) error { return s.bet(own, action) }
	default:
		if s.byHand() && dealersOwn(action.Event) {
			return engine.Refusef(engine.Forbidden, "Only the dealer or the admin may do that")
		}
		return engine.Refusef(engine.Malformed, "Unknown event %.40q", action.Event)
	}
	own := s.seatOf(action.By.Player)
	if own == nil {
		return notSeated()
	}
	return handle(own)
}

func (s *step) bet(own *seat, action engine.Action) error {
	var payload struct {
		To int64 `json:"to"`
	}
	if err := action.Decode(&payload); err != nil {
		return err
	}
	position, ok := s.Hand.position(own.Sitter)
	if !ok {
		return engine.Refusef(engine.Illegal, "Not your turn")
	}
	own.Timeouts, s.BotRun = 0, 0
	return s.play(position, poker.Move{Kind: poker.Kind(action.Event), To: payload.To})
}

func (s *step) transfer(transfers []ledger.Transfer) {
	s.out.Transfers = append(s.out.Transfers, transfers...)
}

// balance returns an account's chips after this step's transfers so far.
func (s *step) balance(account ledger.Account) int64 {
	chips := s.env.Balance(account)
	for _, t := range s.out.Transfers {
		switch account {
		case t.From:
			chips -= t.Amount
		case t.To:
			chips += t.Amount
		}
	}
	return chips
}

// say tells the screens of something that anyone may know.
func (s *step) say(seat int, format string, args ...any) {
	line := Line{ID: 1, Seat: seat, Text: fmt.Sprintf(format, args...)}
	if n := len(s.Log); n > 0 {
		line.ID += s.Log[n-1].ID
	}
	s.Log = append(s.Log[max(0, len(s.Log)+1-logLines):], line)
}

func (s *step) log(name, message string, attrs ...slog.Attr) {
	s.out.Events = append(s.out.Events, engine.Event{Name: name, Message: message, Attrs: attrs})
}
