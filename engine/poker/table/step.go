package table

import (
	"errors"
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// logLines is how many of the latest lines a view carries.
const logLines = 12

// step is a table in the course of one input, with what that has led to so far.
type step struct {
	table
	env engine.Env
	out engine.Step
	// byHost says that the dealer or the admin sent the input, so a purchase needs no approval.
	byHost bool
}

// Apply implements [engine.Game].
func (t *table) Apply(in engine.Input, env engine.Env) (engine.Step, error) {
	s := &step{table: t.clone(), env: env}
	if seen, ok := in.(engine.Seen); ok {
		s.presence = s.presence.See(seen, func(player string) bool { return s.seatOf(player) != nil || s.isWaiting(player) })
		return engine.Step{Next: new(s.table), Fleeting: true}, nil
	}
	changed := s.passTime()
	var err error
	switch in := in.(type) {
	case Setup:
		if in == t.ownSetup() {
			return engine.Step{}, nil
		}
		s.setUp(s.underOrders(in))
	case engine.Letter:
		err = s.receive(in)
	case dealing.Antennas:
		if changed := s.Felt.setAntennas(in); !changed {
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
		s.byHost = true
		if err = s.checkTournamentAction(eventJoin); err == nil {
			err = s.seatGuest(in)
		}
	case engine.MemberChanged:
		s.changeMember(in)
	case engine.Clear:
		if t.gameID() == "" {
			return engine.Step{}, nil
		}
		err = s.callOff(false)
	case engine.Rewound:
		if t.Hand == nil || t.source().hasDealer() {
			return engine.Step{}, nil
		}
		s.say(0, "poker.rewound", "number", t.Hand.Number)
		s.void()
	case engine.Action:
		s.byHost = in.By.Deals()
		if err = s.act(in); errors.Is(err, errAlreadySo) {
			return engine.Step{}, nil
		}
	case timer:
		err = in(s)
	default:
		err = engine.Refusef(engine.Illegal, "That does not apply to a Hold'em table")
	}
	if err == nil {
		err = s.followCards()
	}
	if err != nil {
		return engine.Step{}, err
	}
	s.out.Next = new(s.table)
	return s.out, nil
}

func (s *step) setUp(setup Setup) {
	if setup.Plan != s.Setup.Plan {
		s.Schedule = poker.Schedule{}
	}
	s.Setup = setup
	s.Queue = slices.DeleteFunc(s.Queue, func(w waiter) bool { return w.Seat > setup.Seats })
	for i := range s.Seats {
		own := &s.Seats[i]
		if own.LeaveAfterHand = own.LeaveAfterHand || own.Seat > setup.Seats; own.MoveTo > setup.Seats {
			own.MoveTo = 0
		}
	}
}

func (s *step) act(action engine.Action) error {
	if err := s.checkTournamentAction(action.Event); err != nil {
		return err
	}
	if do := hostControl(action.Event); do != nil {
		return s.control(action, do)
	}
	switch action.Event {
	case poker.EventSetVariant:
		return s.setVariant(action)
	case eventBombPot:
		return s.callBomb(action)
	}
	if action.By.Deals() && s.source().hasDealer() {
		return s.direct(action)
	}
	if action.By.Role != engine.Player {
		return engine.Refuse(engine.Forbidden, "poker.players_only")
	}
	var handle func(*seat) error
	switch action.Event {
	case eventJoin:
		return s.join(Sitter{Name: action.By.Name, PlayerID: action.By.Player}, action)
	case eventLeave:
		return s.leave(action.By.Player)
	case eventWithdrawBuyIn:
		return s.dropRequest(action.By.Player, "poker.buy.withdrawn")
	case eventSitOut:
		handle = s.sitOut
	case eventSitIn:
		handle = s.sitIn
	case eventTopUp:
		handle = func(own *seat) error { return s.topUp(own, action) }
	case eventStraddle:
		handle = func(own *seat) error { return s.straddle(own, action) }
	case eventRunIt:
		handle = func(own *seat) error { return s.runIt(own, action) }
	case eventShow:
		handle = s.show
	case eventCheck, eventCall, eventFold, eventRaise:
		handle = func(own *seat) error { return s.bet(own, action) }
	default:
		if s.source().hasDealer() && dealersOwn(action.Event) {
			return engine.Refuse(engine.Forbidden, "poker.dealer_only")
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
		return engine.Refuse(engine.Illegal, "poker.not_your_turn")
	}
	if s.Paused {
		return engine.Refuse(engine.Illegal, "poker.host.is_paused")
	}
	own.Timeouts, s.BotRun = 0, 0
	return s.play(position, poker.Move{Kind: poker.Kind(action.Event), To: payload.To})
}

// say tells the screens of something that anyone may know. The arguments are those of [engine.Say].
func (s *step) say(seat int, key string, args ...any) { s.post(seat, engine.Say(key, args...)) }

func (s *step) post(seat int, message engine.Message) {
	s.Log = s.Log.Add(message, about{seat}, logLines)
}

func (s *step) log(name, message string, attrs ...slog.Attr) {
	s.out.Events = append(s.out.Events, engine.Event{Name: name, Message: message, Attrs: attrs})
}
