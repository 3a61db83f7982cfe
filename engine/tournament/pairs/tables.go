package pairs

import (
	"encoding/json"
	"fmt"
	"slices"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/tournament"
)

// maxReplacements bounds how often a match is given another table, in case none can be opened.
const maxReplacements = 3

// Table is one of the room's tables, at which a match of the present round is played.
type Table struct {
	ID string `json:"id"` // empty once it has gone
	// Fixture is what it was last told.
	Fixture match.Fixture `json:"fixture"`
	// Pairs are those of its match, which a new draw of the round may change.
	Pairs [2]int `json:"pairs"`
	Lost  int    `json:"lost,omitempty"` // how many tables the match has lost
}

func (t Table) hosts(m Match) bool {
	return t.Fixture.Round == m.Round && t.Fixture.Table == m.Table && t.Pairs == m.Pairs
}

// tableOf returns the table at which a match is played, or nil.
func (t *Tournament) tableOf(m Match) *Table {
	if i := slices.IndexFunc(t.Tables, func(table Table) bool { return table.hosts(m) }); i >= 0 {
		return &t.Tables[i]
	}
	return nil
}

// arrangeTables closes the tables whose round is over, gives one to each match that is yet to be
// decided, and tells each of any change to its players. A table stays open after its result, so
// that its players can put a slip right.
func (s *step) arrangeTables() {
	var playing []Match
	if s.inPlay() {
		playing = s.present()
	}
	s.Tables = slices.DeleteFunc(s.Tables, func(table Table) bool {
		over := !slices.ContainsFunc(playing, table.hosts)
		if over && table.ID != "" {
			s.out.Letters = append(s.out.Letters, engine.Write(table.ID, engine.Farewell, nil))
		}
		return over
	})
	for _, m := range playing {
		if s.tableOf(m) == nil && !s.decided(m) {
			s.Tables = append(s.Tables, Table{Fixture: match.Fixture{Round: m.Round, Table: m.Table}, Pairs: m.Pairs})
		}
		switch table := s.tableOf(m); {
		case table == nil:
		case table.ID == "" && !s.decided(m) && table.Lost <= maxReplacements:
			s.open(table, m)
		case table.ID != "" && table.Fixture != s.fixture(m, table.Fixture.Serial):
			s.send(table, m, nil)
		}
	}
}

// open gives a match a table with antennas if the host has named one for it and that has not
// failed it, and otherwise a new table.
func (s *step) open(table *Table, m Match) {
	s.Opened++
	table.Fixture.Serial = s.Opened
	if own := s.Settings.AntennaTables; m.Table <= len(own) && table.Lost == 0 {
		table.ID = own[m.Table-1]
		s.send(table, m, nil)
		return
	}
	order := map[string]any{"game": Game, "cards": "real", "hints": false, "goal": s.Settings.Goal}
	if s.Settings.Play == tournament.Phones {
		order["cards"] = "shuffled"
	}
	if s.Settings.Rules != "" {
		order["rules"] = s.Settings.Rules
	}
	opens := engine.Values{}
	for key, value := range order {
		opens[key], _ = json.Marshal(value) // text, a number or a switch
	}
	table.ID = fmt.Sprintf("%s-%d", s.ID, s.Opened)
	s.send(table, m, opens)
}

func (s *step) send(table *Table, m Match, opens engine.Values) {
	table.Fixture = s.fixture(m, table.Fixture.Serial)
	letter := engine.Write(table.ID, match.FixtureSubject, table.Fixture)
	letter.Opens = opens
	s.out.Letters = append(s.out.Letters, letter)
}

// fixture keeps no seat at a score pad for a player who has no phone, so that someone else may take it.
func (t *Tournament) fixture(m Match, serial int) match.Fixture {
	f := match.Fixture{
		Serial: serial, Round: m.Round, Table: m.Table, Rules: t.Settings.Rules, Goal: t.Settings.Goal, RealCards: t.Settings.Play == tournament.Physical,
	}
	for seat := range pidro.Seats {
		pair := t.Pairs[m.Pairs[seat.Team()]]
		player := pair.Players[seat/2]
		f.Teams[seat.Team()], f.Names[seat] = pair.title(), player.Name
		if !player.Guest || !f.RealCards {
			f.Players[seat] = player.ID
		}
	}
	return f
}

// read takes a letter from a table. One about a match that it no longer has is too late.
func (s *step) read(letter engine.Letter) error {
	var news match.News
	if letter.Subject == match.NewsSubject {
		if err := letter.Decode(&news); err != nil {
			return err
		}
	}
	for i, m := range s.present() {
		switch table := s.tableOf(m); {
		case table == nil || table.ID != letter.From:
		case letter.Subject == engine.Farewell || news.Serial == table.Fixture.Serial && news.Declined:
			s.lose(table, &s.present()[i])
		case news.Serial == table.Fixture.Serial:
			s.takeReport(&s.present()[i], news.Report)
		}
	}
	return nil
}

// lose gives up a table that has been voided, or that could not take its match.
func (s *step) lose(table *Table, m *Match) {
	table.ID = ""
	table.Lost++
	if !m.Reported.Won {
		m.Reported = match.Report{}
		s.tell("table_lost", engine.Say("pairs.log.table_lost", "table", m.Table))
	}
}

func (s *step) takeReport(m *Match, report match.Report) {
	was := m.Reported
	switch m.Reported = report; {
	case m.Typed.Won && report.Won && report != m.Typed:
		s.tell("overruled", engine.Say("pairs.log.overruled", "table", m.Table, "result", s.describe(Match{Pairs: m.Pairs, Reported: report})))
	case m.Typed.Won:
	case report.Won:
		s.tell("result", engine.Say("pairs.log.result", "table", m.Table, "result", s.describe(*m)))
	case was.Won:
		s.tell("reopened", engine.Say("pairs.log.reopened", "table", m.Table))
	}
}
