package tournament

import (
	"log/slog"

	"cardroom/engine"
)

const logLines = 30

// step is one input at work on a copy of the tournament.
type step struct {
	*Tournament
	// before is the state that the input met, with its clock brought up to date.
	before *Tournament
	env    engine.Env
	out    engine.Step
}

// Register is the input by which the admin enters a member, whom the appliance has looked up.
type Register struct {
	Action       engine.Action
	Player, Name string
	Guest        bool
}

// EventRegister is the event that the appliance turns into a [Register] when the admin sends it.
const EventRegister = "register"

// EventAmend changes the settings. The appliance first looks for any tables that they name.
const EventAmend = "amend"

// Apply implements [engine.Game].
func (t *Tournament) Apply(in engine.Input, env engine.Env) (engine.Step, error) {
	s := &step{Tournament: t.clone(), env: env}
	s.out.Next = s.Tournament
	quiet := s.runClock()
	s.before = s.clone()
	if _, ticked := in.(tick); ticked {
		s.out.Unseen = quiet
	} else if err := s.apply(in); err != nil {
		return engine.Step{}, err
	}
	_, reported := in.(engine.Letter)
	if s.direct(); reported {
		s.out.Unseen = quiet && s.onlyRecounted()
	}
	if err := s.finish(); err != nil {
		return engine.Step{}, err
	}
	s.outdateUndos(reported)
	if s.writeToVenues(t); !s.out.Unseen {
		s.shown = env.Clock
	}
	return s.out, nil
}

func (s *step) apply(in engine.Input) error {
	switch in := in.(type) {
	case engine.Action:
		return s.act(in)
	case Register:
		return s.register(Entrant{Player: in.Player, Name: in.Name, Guest: in.Guest})
	case engine.Letter:
		return s.receive(in)
	case Stage:
		return s.feature(in)
	case Open:
		s.out.Events = []engine.Event{{Name: "tournament_opened", Message: "Tournament opened", Attrs: []slog.Attr{slog.String("name", s.Settings.Name)}}}
		return nil
	case engine.Rewound, engine.Clear: // it deals no cards
		return nil
	case engine.MemberChanged:
		s.changeMember(in)
		return nil
	}
	return malformed("%s is a tournament, and not a table", s.ID)
}

// finish adds what follows from the difference that the input has made.
func (s *step) finish() error {
	if err := s.settle(); err != nil {
		return err
	}
	s.keepUndo()
	s.report()
	return nil
}

// event is something that a person may send.
type event struct {
	do func(*step, engine.Action) error
	// players says that a player may send it too. It then concerns themselves.
	players bool
}

func events() map[string]event {
	return map[string]event{
		EventRegister:  {do: (*step).registerSelf, players: true},
		"withdraw":     {do: (*step).withdraw, players: true},
		"rebuy":        {do: (*step).rebuy, players: true},
		"add_on":       {do: (*step).addOn, players: true},
		"start":        {do: (*step).start},
		"pause":        {do: (*step).pause},
		"resume":       {do: (*step).resume},
		"set_level":    {do: (*step).setLevel},
		"set_time":     {do: (*step).setTime},
		"bust":         {do: (*step).bust},
		"move":         {do: (*step).moveByHand},
		"move_instead": {do: (*step).moveInstead},
		"clear_moves":  {do: (*step).clearMoves},
		"deal":         {do: (*step).makeDeal},
		EventAmend:     {do: (*step).amend},
		"cancel":       {do: (*step).cancel},
		"undo":         {do: (*step).undo},
	}
}

func (s *step) act(action engine.Action) error {
	e, known := events()[action.Event]
	switch {
	case action.Event == EventFeature: // the admin's comes as a [Stage]
	case !known:
		return malformed("Unknown event %.40q", action.Event)
	case action.By.Role == engine.Admin, action.By.Role == engine.Player && e.players:
		return e.do(s, action)
	case e.players:
		return engine.Refuse(engine.Forbidden, "tournament.refuse.sign_in")
	}
	return engine.Refuse(engine.Forbidden, "tournament.refuse.host_only")
}

// subject returns the entrant whom an action concerns: a player themselves, or whom the admin names.
func (s *step) subject(action engine.Action) (*Entrant, error) {
	var named struct {
		Player string `json:"player_id"`
	}
	switch err := action.Decode(&named); {
	case err != nil:
		return nil, err
	case action.By.Role != engine.Player:
		return s.find(named.Player)
	case named.Player != "" && named.Player != action.By.Player:
		return nil, engine.Refuse(engine.Forbidden, "tournament.refuse.host_only")
	}
	return s.find(action.By.Player)
}

func (s *step) find(player string) (*Entrant, error) {
	if player == "" {
		return nil, malformed(`Say which player, with "player_id"`)
	}
	if e := s.entrant(player); e != nil {
		return e, nil
	}
	return nil, engine.Refuse(engine.Missing, "tournament.refuse.not_entered")
}

// needPlay refuses what can only be done between the start and the finish.
func (t *Tournament) needPlay() error {
	if t.Status == Registering {
		return illegal("tournament.refuse.not_started")
	}
	return t.needUnfinished()
}

func (t *Tournament) needUnfinished() error {
	if t.Status == Finished {
		return illegal("tournament.refuse.finished")
	}
	return nil
}

func (t *Tournament) needRegistering() error {
	if t.inPlay() {
		return illegal("tournament.refuse.started")
	}
	return t.needUnfinished()
}

// needPhysical refuses what the tables see to by themselves when play is on phones.
func (t *Tournament) needPhysical() error {
	if t.Settings.Play != Physical {
		return illegal("tournament.refuse.physical_only")
	}
	return t.needPlay()
}

// tell adds a line to the log that screens show, and to the appliance's.
func (s *step) tell(name string, message engine.Message) {
	s.Log = s.Log.Add(message, struct{}{}, logLines)
	s.out.Events = append(s.out.Events, engine.Event{Name: "tournament_" + name, Message: message.String(), Level: slog.LevelInfo})
}

func illegal(key string, args ...any) error { return engine.Refuse(engine.Illegal, key, args...) }
