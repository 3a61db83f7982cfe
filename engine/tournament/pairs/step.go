package pairs

import (
	"log/slog"

	"cardroom/engine"
	"cardroom/engine/seating"
	"cardroom/engine/tournament"
)

const logLines = 30

// step is one input at work on a copy of the tournament.
type step struct {
	*Tournament
	before *Tournament
	env    engine.Env
	out    engine.Step
	// deed is the line that tells what a person did, if it can be undone.
	deed *seating.Line[struct{}]
}

// Apply implements [engine.Game].
func (t *Tournament) Apply(in engine.Input, env engine.Env) (engine.Step, error) {
	s := &step{Tournament: t.clone(), before: t, env: env}
	var err error
	switch in := in.(type) {
	case tournament.Open:
		s.out.Events = []engine.Event{{Name: "tournament_opened", Message: "Tournament opened", Attrs: []slog.Attr{slog.String("name", t.Settings.Name)}}}
	case engine.Rewound, engine.Clear: // it deals no cards
		return engine.Step{}, nil
	case engine.Action:
		err = s.act(in)
	case tournament.Register:
		err = s.register(Player{ID: in.Player, Name: in.Name, Guest: in.Guest}, in.Action)
	case engine.MemberChanged:
		s.changePlayer(Player{ID: in.Player, Name: in.Name, Guest: in.Guest})
	case engine.Letter:
		err = s.read(in)
	case drawDue:
		s.moveOn()
	default:
		err = malformed("%s is a tournament, and not a table", t.ID)
	}
	if err != nil {
		return engine.Step{}, err
	}
	return s.finish()
}

// finish adds what follows from the difference that the input has made.
func (s *step) finish() (engine.Step, error) {
	books, was := s.books(), s.before.books()
	if err := books.Settle(was, s.env, &s.out); err != nil {
		return engine.Step{}, err
	}
	s.out.Result = books.Result(was, s.env.Now)
	s.arrangeTables()
	s.keepUndo()
	s.out.Next = s.Tournament
	return s.out, nil
}

func (s *step) act(action engine.Action) error {
	forPlayers := map[string]func(engine.Action) error{tournament.EventRegister: s.registerSelf, "withdraw": s.withdraw}
	forHost := map[string]func(engine.Action) error{
		"name_pair": s.namePair, tournament.EventAmend: s.amend, "start": s.start, "pause": s.pause, "resume": s.resume,
		"result": s.enterResult, "correct": s.correct, "clear_result": s.clearResult,
		"next_round": s.nextRound, "redraw": s.redraw, "cancel": s.cancel, "undo": s.undo,
	}
	role := action.By.Role
	if do, ok := forPlayers[action.Event]; ok {
		if role != engine.Player && role != engine.Admin {
			return engine.Refuse(engine.Forbidden, "tournament.refuse.sign_in")
		}
		return do(action)
	}
	do, ok := forHost[action.Event]
	switch {
	case !ok:
		return malformed("Unknown event %.40q", action.Event)
	case role != engine.Admin:
		return hostOnly()
	}
	return do(action)
}

// needPlay refuses what can only be done between the start and the finish.
func (t *Tournament) needPlay() error {
	if t.Status == tournament.Registering {
		return illegal("tournament.refuse.not_started")
	}
	return t.needUnfinished()
}

func (t *Tournament) needUnfinished() error {
	if t.Status == tournament.Finished {
		return illegal("tournament.refuse.finished")
	}
	return nil
}

// tell adds a line to the log that screens show, and to the appliance's.
func (s *step) tell(name string, message engine.Message) {
	s.Log = s.Log.Add(message, struct{}{}, logLines)
	s.out.Events = append(s.out.Events, engine.Event{Name: "tournament_" + name, Message: message.String(), Level: slog.LevelInfo})
}

// did tells what a person has done, and lets it be undone.
func (s *step) did(name string, message engine.Message) {
	s.tell(name, message)
	s.deed, s.lastOrder = &s.Log[len(s.Log)-1], tournament.LastOrder{}
}

func illegal(key string, args ...any) error { return engine.Refuse(engine.Illegal, key, args...) }

func hostOnly() error { return engine.Refuse(engine.Forbidden, "tournament.refuse.host_only") }
