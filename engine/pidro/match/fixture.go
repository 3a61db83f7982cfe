package match

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

// The subjects of the letters between a tournament and a table.
const (
	FixtureSubject = "pidro_fixture" // a [Fixture], to the table
	NewsSubject    = "pidro_news"    // [News], from it
)

// Fixture is the one game that a tournament has a table play. The same Serial again only
// changes its players. A farewell from the tournament ends it.
type Fixture struct {
	Serial int `json:"serial"`
	// Round and Table are what people call it.
	Round     int    `json:"round"`
	Table     int    `json:"table"`
	Rules     string `json:"rules,omitempty"` // empty is the table's own
	Goal      int    `json:"goal,omitempty"`
	RealCards bool   `json:"real_cards,omitempty"`

	Teams [2]string           `json:"teams"`
	Names [pidro.Seats]string `json:"names"`
	// Players has the id of whom each seat is kept for. Anyone may take a seat that has none.
	Players [pidro.Seats]string `json:"players"`
}

// News is what a table tells its tournament: how the game stands, or that it cannot have it.
type News struct {
	Serial   int    `json:"serial"`
	Report   Report `json:"report"`
	Declined bool   `json:"declined,omitempty"`
}

// Report is how a game stands. The zero Report is a game that has not begun.
type Report struct {
	Begun  bool        `json:"begun,omitempty"`
	Score  pidro.Score `json:"score"`
	Won    bool        `json:"won,omitempty"`
	Winner pidro.Team  `json:"winner"`
}

// engagement is a table's fixture, while it has one.
type engagement struct {
	Tournament string  `json:"tournament"`
	Fixture    Fixture `json:"fixture"`
	Own        Setup   `json:"own"`  // the table's settings, which hold again afterwards
	Told       Report  `json:"told"` // the latest that was sent
}

func (g *game) engaged() bool { return g.Engagement.Tournament != "" }

// setUp gives the table its settings, but for those that a fixture decides.
func (s *step) setUp(setup Setup) {
	if e := &s.Engagement; s.engaged() {
		e.Own = setup
		_ = setup.Rules.UnmarshalText([]byte(e.Fixture.Rules)) // an empty name leaves them alone
		setup.Goal, setup.RealCards, setup.NoHints = e.Fixture.Goal, e.Fixture.RealCards, true
		setup.Abandon, setup.Closes, setup.Exhibition = 0, false, false
	}
	s.Setup, s.Deal.Revealed = setup, s.Deal.Revealed && setup.Reveal
}

// readLetter declines a fixture while the table is busy with another game.
func (s *step) readLetter(letter engine.Letter) error {
	own := letter.From == s.Engagement.Tournament
	if letter.Subject == engine.Farewell && own {
		s.release()
	}
	if letter.Subject != FixtureSubject {
		return nil
	}
	var fixture Fixture
	switch err := letter.Decode(&fixture); {
	case err != nil:
		return err
	case own && fixture.Serial == s.Engagement.Fixture.Serial:
	case s.engaged() || s.inGame():
		s.out.Letters = append(s.out.Letters, engine.Write(letter.From, NewsSubject, News{Serial: fixture.Serial, Declined: true}))
		return nil
	default:
		s.wipe()
		s.Engagement = engagement{Tournament: letter.From, Fixture: fixture}
		s.setUp(s.Setup)
		s.chooseCards()
		s.tell(pidro.DealerSelection, nil, "fixture", engine.Say("pairs.event.fixture", "round", fixture.Round, "first", fixture.Teams[0], "second", fixture.Teams[1]))
	}
	s.seatFixture(fixture)
	return nil
}

func (s *step) seatFixture(fixture Fixture) {
	s.Engagement.Fixture = fixture
	if s.Real.On {
		s.Real.Names = fixture.Names
	}
	for seat, player := range fixture.Players {
		if taken, ok := s.seatOf(player); player == "" || ok && int(taken) == seat {
			continue
		} else if ok {
			s.Seats[taken] = occupant{}
		}
		s.Seats[seat] = occupant{Name: fixture.Names[seat], Player: player}
	}
}

func (s *step) release() {
	own := s.Engagement.Own
	s.Engagement = engagement{}
	s.wipe()
	s.setUp(own)
}

// wipe leaves the table with no game and nobody seated.
func (s *step) wipe() {
	if why := engine.Say("pad.event.cleared"); len(s.Real.Sheet.Hands) > 0 {
		s.clearSheet(why)
	} else if s.phase() != pidro.DealerSelection {
		s.end(why)
	}
	s.Seats, s.Real.Names, s.Tally = [pidro.Seats]occupant{}, [pidro.Seats]string{}, tally{}
}

// checkFixture refuses what would change who plays a fixture, or begin a second game.
func (g *game) checkFixture(action engine.Action) error {
	if !g.engaged() {
		return nil
	}
	drawn := action.By.Player != "" && slices.Contains(g.Engagement.Fixture.Players[:], action.By.Player)
	switch event := action.Event; {
	case drawn && (event == "join" || event == "leave"), event == "add_bot", event == "remove_bot", event == "name_seats":
		return engine.Refuse(engine.Illegal, "pairs.refuse.seats_drawn")
	case event == "clear_pad":
		return engine.Refuse(engine.Illegal, "pairs.refuse.clear_pad")
	case g.report().Won && slices.Contains([]string{"ready", "rematch", "contract", "all_passed"}, event):
		return engine.Refuse(engine.Illegal, "pairs.refuse.one_game")
	}
	return nil
}

func (g *game) report() Report {
	hand := g.Deal.Hand.Public
	if last, ok := g.Real.Sheet.Last(); ok {
		hand = last.Public()
	} else if g.phase() == pidro.DealerSelection {
		return Report{}
	}
	if !hand.Over() {
		return Report{Begun: true, Score: hand.Before}
	}
	result := hand.Result()
	return Report{Begun: true, Score: result.After, Won: result.Won, Winner: result.Winner}
}

// sendNews tells the tournament of any change in the score, whatever has made it.
func (s *step) sendNews() {
	if e := &s.Engagement; s.engaged() && e.Told != s.report() {
		e.Told = s.report()
		s.out.Letters = append(s.out.Letters, engine.Write(e.Tournament, NewsSubject, News{Serial: e.Fixture.Serial, Report: e.Told}))
	}
}

// FixtureView says which of a tournament's matches a table has.
type FixtureView struct {
	Round int `json:"round"`
	Table int `json:"table"`
}

func (g *game) showFixture(v *View) {
	if f := g.Engagement.Fixture; g.engaged() {
		v.Tournament, v.Fixture = g.Engagement.Tournament, &FixtureView{f.Round, f.Table}
		v.TeamNames = map[pidro.Team]string{pidro.NorthSouth: f.Teams[0], pidro.EastWest: f.Teams[1]}
	}
}
