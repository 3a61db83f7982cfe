package match

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/pad"
	"cardroom/engine/pidro/referee"
)

// With an antenna at every seat, a referee follows each hand and writes its points on the sheet.

// refereeDue is the input that ends the referee's wait.
type refereeDue struct{}

func (g *game) hasReferee() bool { return g.Real.On && len(g.Antennas) == int(pidro.Seats) }

// refereed returns the sheet's latest hand, if the referee has followed it.
func (g *game) refereed() (pad.Hand, bool) {
	hand, ok := g.Real.Sheet.Last()
	return hand, ok && hand.ID == g.Real.Refereed
}

func (s *step) startReferee(hand pad.Hand) {
	s.Real.Referee, s.Real.Refereed = s.Real.Referee.Forget(), ""
	if c := hand.Contract; c != nil && s.hasReferee() {
		contract := referee.Contract{Rules: hand.Rules, Bidder: c.Bidder, Trump: c.Trump}
		s.Real.Referee, s.Real.Refereed = s.Real.Referee.Begin(contract, s.env.Clock), hand.ID
	}
}

// overruleReferee follows the players' own points, or an undo.
func (s *step) overruleReferee() {
	if hand, ok := s.refereed(); ok {
		s.Real.Referee = s.Real.Referee.Wait(s.env.Clock).Overrule(hand.Points != nil)
	} else {
		s.startReferee(pad.Hand{})
	}
}

func (s *step) read(read felt.Read) (engine.Step, error) {
	if err := read.Check(); err != nil {
		return engine.Step{}, err
	}
	if _, ok := s.refereed(); !ok || !s.Real.Referee.Following() {
		return engine.Step{Reply: dealing.Ignored}, nil
	}
	next, outcome, telling := s.Real.Referee.Read(read, s.env.Clock)
	s.out.Reply = outcome
	return s.stepQuietly(next, telling)
}

// stepQuietly takes a step that nobody learns of unless the referee's finding has changed.
// A new revision would tell that a hidden card is a trump.
func (s *step) stepQuietly(next referee.Referee, telling bool) (engine.Step, error) {
	before := s.Real.Referee
	if next.Following() == before.Following() && next.Finding().Equal(before.Finding()) {
		s.Real.Referee, s.out.Unseen, s.out.Fleeting = next, telling, !telling
		return s.done(), nil
	}
	if err := s.hear(next); err != nil {
		return engine.Step{}, err
	}
	s.moveOn()
	return s.done(), nil
}

// hear acts on what the referee has found since the last step.
func (s *step) hear(next referee.Referee) error {
	before, found := s.Real.Referee.Finding(), next.Finding()
	s.Real.Referee = next
	for _, flag := range found.Flags {
		if !slices.ContainsFunc(before.Flags, func(f referee.Flag) bool { return f.ID() == flag.ID() }) {
			s.out.Events = append(s.out.Events, engine.Event{
				Name: "referee_flag", Message: s.flagMessage(flag).String(), Attrs: []slog.Attr{slog.String("kind", string(flag.Kind))},
			})
		}
	}
	switch hand, _ := s.refereed(); {
	case hand.Points == nil && found.Points != nil:
		return s.scoreReal(*found.Points, found.Plays())
	case hand.Points != nil && !slices.Equal(before.Plays(), found.Plays()): // they play on after the points are certain
		s.recordReal(hand, found.Plays())
	}
	return nil
}

func (s *step) endHand(engine.Action) error {
	if _, err := s.Real.Sheet.Awaited(); err != nil {
		return err
	}
	if _, ok := s.refereed(); !ok {
		return engine.Refuse(engine.Illegal, "pad.refusal.no_referee")
	}
	next := s.Real.Referee.End(s.env.Clock)
	found := next.Finding()
	if found.Points == nil && len(found.Tricks) == 0 {
		return engine.Refuse(engine.Illegal, "referee.refusal.no_play")
	}
	if found.Points == nil { // the flag goes up, and the sender learns why there is no score
		s.out.Reply = &engine.Refusal{Fault: engine.Illegal, Reason: s.flagMessage(found.Flags[len(found.Flags)-1])}
	}
	return s.hear(next)
}

func (s *step) dismissFlag(action engine.Action) error {
	var sent struct {
		Flag *string `json:"flag"`
	}
	switch err := action.Decode(&sent); {
	case err != nil:
		return err
	case sent.Flag == nil:
		return missing("flag")
	}
	next, ok := s.Real.Referee.Dismiss(*sent.Flag)
	if !ok {
		return engine.Refuse(engine.Missing, "referee.refusal.no_flag")
	}
	s.Real.Referee = next
	return nil
}

func (g *game) flagMessage(flag referee.Flag) engine.Message {
	var name engine.Message
	if flag.Seat != nil {
		if name = seatName(*flag.Seat); g.nameAt(*flag.Seat) != "" {
			name = engine.Plain("%s", g.nameAt(*flag.Seat))
		}
	}
	return flag.Message(name)
}

// showReferee adds what the referee has found in the sheet's latest hand.
func (g *game) showReferee(v *View, viewer engine.Viewer) {
	hand, refereed := g.refereed()
	if refereed || g.hasReferee() {
		v.Referee = &Referee{Flags: []Flag{}}
	}
	if !refereed {
		return
	}
	found := g.Real.Referee.Finding()
	if v.Referee.Following = hand.Points == nil && g.Real.Referee.Following(); v.Referee.Following {
		v.CurrentTurn = found.Turn
	}
	for i, trick := range found.Tricks {
		if !trick.Finished {
			v.CurrentTrick = plays(trick.Plays)
			continue
		}
		v.LastTrick = &Trick{Number: i + 1, Plays: plays(trick.Plays), Winner: trick.Winner, WinnerName: v.PlayedBy[trick.Winner], Points: trick.Points}
		if v.Tricks = append(v.Tricks, *v.LastTrick); hand.Points == nil {
			v.Points = v.Points.Plus(trick.Points)
		}
	}
	for seat, player := range v.Players {
		player.Cold = found.Cold[seat]
		v.Players[seat] = player
	}
	for _, flag := range slices.Backward(found.Flags) {
		v.Referee.Flags = append(v.Referee.Flags, Flag{
			ID: flag.ID(), Kind: string(flag.Kind), Position: flag.Seat, Message: g.flagMessage(flag).For(viewer), Answers: answers(flag, viewer),
		})
	}
}

func answers(flag referee.Flag, viewer engine.Viewer) (list []Answer) {
	add := func(label engine.Message, event string, payload any) {
		list = append(list, Answer{Label: label.For(viewer), Event: event, Payload: payload})
	}
	dismissal := struct {
		Flag string `json:"flag"`
	}{flag.ID()}
	for _, points := range flag.Choices {
		add(engine.Say("referee.answer.points", "north_south", points[pidro.NorthSouth], "east_west", points[pidro.EastWest]), "points", points)
	}
	switch {
	case len(list) > 0:
	case flag.Ends:
		add(engine.Say("pad_page.end_hand"), "end_hand", struct{}{})
	case flag.Counted:
		add(engine.Say("referee.answer.right"), "dismiss", dismissal)
		add(engine.Say("referee.answer.wrong"), "undo", struct{}{})
	default:
		add(engine.Say("referee.answer.play_on"), "dismiss", dismissal)
	}
	return list
}
