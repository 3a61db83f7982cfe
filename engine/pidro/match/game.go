// Package match runs Pidro at a table: seats, games, clocks and bots, or with real
// cards the score.
package match

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
	"cardroom/engine/seating"
)

// Setup is the input that gives a table its settings. An equal one changes nothing.
type Setup struct {
	Rules pidro.Rules `json:"rules"`          // for the next game
	Goal  int         `json:"goal,omitempty"` // likewise; 0 is the usual one
	// RealCards makes the table a score pad, once no game is in progress. So does an antenna at a seat.
	RealCards bool `json:"real_cards,omitempty"`
	NoHints   bool `json:"no_hints,omitempty"`
	// Turn is how long a player has to move, and how long they may be gone before
	// a bot stands in. Zero turns both off.
	Turn     time.Duration `json:"turn"`
	Think    time.Duration `json:"think"`
	NextHand time.Duration `json:"next_hand"`
	// Abandon is how long the table lasts with none of its players there. Then it
	// closes if Closes is set, and is emptied if not.
	Abandon time.Duration `json:"abandon"`
	Closes  bool          `json:"closes"`
	// Reveal shows every hand on the public view, from the next deal.
	Reveal bool `json:"reveal"`
	// Exhibition keeps bots playing in every seat that no visitor wants.
	Exhibition bool `json:"exhibition"`
}

func (s Setup) goal() int { return cmp.Or(s.Goal, pidro.UsualGoal) }

// game is a table's state. Its slices are shared with earlier states, so they
// are replaced and never written to.
type game struct {
	Setup Setup                 `json:"setup"`
	Seats [pidro.Seats]occupant `json:"chairs"`

	ID     string `json:"id"`     // of the game on the table
	Number int    `json:"number"` // how many games have begun
	// Deal is the hand on the table. It is zero while the seats fill.
	Deal deal `json:"deal,omitzero"`
	past
	Events seating.Log[EventTag] `json:"events"`
	Tally  tally                 `json:"tally,omitzero"`

	Real     realTable      `json:"real,omitzero"`
	Antennas []dealing.Seat `json:"antennas,omitempty"`

	Engagement engagement `json:"engagement,omitzero"`

	presence seating.Presence
}

// past is what changes only between hands.
type past struct {
	Results []Result `json:"results,omitempty"`
}

// Split implements [engine.Splittable].
func (g *game) Split() (any, any) {
	present := *g
	present.past = past{}
	return &present, g.past
}

// deal is a hand, and what its history will need.
type deal struct {
	ID         string           `json:"id"`
	Number     int              `json:"number"`
	Started    time.Time        `json:"started"`
	Hand       pidro.Hand       `json:"hand"`
	Transcript pidro.Transcript `json:"transcript"`
	Handovers  []Handover       `json:"handovers,omitempty"`
	// Players is who sat where when the hand ended, and nil until then.
	Players []Participant `json:"players,omitempty"`
	// Revealed says that the public view has had every card since the deal.
	Revealed bool `json:"revealed,omitempty"`
}

// New returns an empty table, which expects a [Setup].
func New() engine.Seated { return &game{} }

// Format reads this game's snapshots. Version 1 held sentences where 2 holds messages.
func Format() engine.Format {
	return engine.Format{Game: "pidro", Version: 2, Decode: func(_ int, snapshot []byte) (engine.Game, error) {
		g := &game{}
		err := json.Unmarshal(snapshot, g)
		if err == nil && g.Deal.Hand.Over() {
			g.Deal.Players = g.handPlayers() // the first release did not keep them
		}
		return g, err
	}}
}

// phase is that of the shuffled hand.
func (g *game) phase() pidro.Phase { return phaseOf(&g.Deal.Hand.Public) }

func phaseOf(hand *pidro.Public) pidro.Phase {
	if hand.Over() && hand.Result().Won {
		return pidro.Complete
	}
	return hand.Phase
}

// playing reports whether a shuffled game has begun and is not yet won.
func (g *game) playing() bool {
	return g.phase() != pidro.DealerSelection && g.phase() != pidro.Complete
}

// turn returns whose move it is, if anyone's.
func (g *game) turn() (pidro.Seat, bool) {
	return g.Deal.Hand.Turn, g.playing() && !g.Deal.Hand.Over()
}

// step is the next state while an input is being applied.
type step struct {
	game
	env engine.Env
	out engine.Step
}

func (g *game) Apply(in engine.Input, env engine.Env) (engine.Step, error) {
	s := &step{game: *g, env: env}
	switch in := in.(type) {
	case engine.Seen:
		return s.see(in), nil
	case engine.Action:
		if in.Event == "hint" {
			return g.hint(in.By)
		}
		if err := s.act(in); err != nil {
			return engine.Step{}, err
		}
	case Setup:
		if s.setUp(in); s.Setup == g.Setup && s.Engagement == g.Engagement {
			return engine.Step{}, nil
		}
	case engine.Letter:
		if err := s.readLetter(in); err != nil {
			return engine.Step{}, err
		}
	case engine.MemberChanged:
		s.changeMember(in)
	case dealing.Antennas:
		if !s.noteAntennas(in) {
			return engine.Step{}, nil
		}
	case felt.Read:
		return s.read(in)
	case refereeDue:
		return s.stepQuietly(s.Real.Referee.Wait(env.Clock), false)
	case engine.Clear:
		switch why := engine.Say("pidro.ended.by_admin"); {
		case len(g.Real.Sheet.Hands) > 0:
			s.clearSheet(why)
		case g.phase() != pidro.DealerSelection:
			s.end(why)
		default:
			return engine.Step{}, nil
		}
	case engine.Rewound:
		if _, inHand := g.turn(); !inHand {
			return engine.Step{}, nil
		}
		s.dealAgain()
	case timer:
		in(s)
	default:
		return engine.Step{}, fmt.Errorf("a Pidro table has no input %T", in)
	}
	if !s.out.Closed {
		s.moveOn()
	}
	return s.done(), nil
}

func (s *step) done() engine.Step {
	s.sendNews()
	s.out.Next = new(s.game)
	return s.out
}

// moveOn does whatever needs neither a person nor a pause.
func (s *step) moveOn() {
	if s.chooseCards(); s.Real.On {
		return
	}
	if s.Setup.Exhibition {
		s.fillWithBots()
	}
	switch phase := s.phase(); {
	case phase == pidro.HandComplete && s.Setup.NextHand <= 0:
		s.dealNext()
	case s.playing() || !s.allReady():
	case s.hasHumans(), s.Setup.Exhibition && phase == pidro.DealerSelection: // its later games follow a pause
		s.begin()
	}
}

func (g *game) goal() int {
	if g.phase() == pidro.DealerSelection {
		return g.Setup.goal()
	}
	return g.Deal.Hand.ToWin()
}

func (g *game) rules() pidro.Rules {
	if hand, _ := g.Real.Sheet.Last(); g.Real.Sheet.InGame() {
		return hand.Rules
	}
	if g.phase() == pidro.DealerSelection {
		return g.Setup.Rules
	}
	return g.Deal.Hand.Rules
}

// LatestDeal implements [engine.Dealt].
func (g *game) LatestDeal() (id string, inPlay bool) {
	_, inPlay = g.turn()
	return g.Deal.ID, inPlay
}

func (g *game) Listing() engine.Listing {
	return engine.Listing{
		Title: engine.Say("pidro.rules." + g.rules().String()), Seats: len(g.Seats), Sitters: g.sitters(), Playing: g.inGame(),
		Tournament: g.Engagement.Tournament,
	}
}
