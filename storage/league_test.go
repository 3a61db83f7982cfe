package storage

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

func leagueOf(t *testing.T, names ...string) *Store {
	t.Helper()
	s := open(t, t.TempDir())
	for _, name := range names {
		must(t, s.AddMember(Member{ID: strings.ToLower(name), Name: name, NameKey: strings.ToLower(name)}, []byte(name), 0))
	}
	return s
}

func expectSeason(t *testing.T, s *Store, id int64, want string) {
	t.Helper()
	l, err := s.League(id)
	must(t, err)
	var got []string
	for _, tournament := range l.Tournaments {
		got = append(got, tournament.ID+":")
		for _, p := range tournament.Placings {
			got = append(got, fmt.Sprint(p.Name, "=", p.Place))
		}
	}
	for _, cash := range l.Cash {
		got = append(got, fmt.Sprintf("%s%+d", cash.Name, cash.Net))
	}
	if strings.Join(got, " ") != want {
		t.Fatalf("season %d has %q, want %q", l.Season.ID, got, want)
	}
}

func TestASeasonHasWhatWasPlayedSinceItsStart(t *testing.T) {
	s := leagueOf(t, "Ana", "Ben")
	play := func(key, player string, in, out int64) {
		must(t, s.Book(Tonight, ledger.Booking{Key: key, Player: player, BoughtIn: in, CashedOut: out}))
	}
	play("cash 1", "ana", 100, 130)
	play("entry 1", "ana", 50, 0)
	play("entry 2", "ben", 50, 100)
	finish(t, s, "A", engine.Placing{Player: "ben", Place: 1, Paid: 50, Prize: 100}, engine.Placing{Player: "ana", Place: 2, Paid: 50})
	expectSeason(t, s, ThisSeason, "A: Ben=1 Ana=2 Ana+30")

	_, err := s.StartSeason(1, SeasonChange{})
	must(t, err)
	if _, err := s.StartSeason(1, SeasonChange{}); err == nil {
		t.Error("a doubled request started two seasons")
	}
	expectSeason(t, s, ThisSeason, "")
	play("cash 2", "ana", 100, 95)
	finish(t, s, "B", engine.Placing{Player: "ana", Place: 1})
	// A is undone and finished again, and stays in its season.
	finish(t, s, "A")
	finish(t, s, "A", engine.Placing{Player: "ben", Place: 1, Paid: 50, Prize: 100}, engine.Placing{Player: "ana", Place: 1, Paid: 50})
	expectSeason(t, s, 1, "A: Ana=1 Ben=1 Ana+30")
	expectSeason(t, s, 2, "B: Ana=1 Ana-5")

	must(t, s.UndoSeason(2))
	expectSeason(t, s, ThisSeason, "A: Ana=1 Ben=1 B: Ana=1 Ana+25")
	if s.UndoSeason(1) == nil {
		t.Error("the only season was taken back")
	}
}

func TestTheLeagueFollowsAMergeInEverySeason(t *testing.T) {
	s := leagueOf(t, "Ana", "Anna", "Ben")
	must(t, s.Book(Tonight, ledger.Booking{Key: "1", Player: "anna", CashedOut: 7}))
	finish(t, s, "A", engine.Placing{Player: "anna", Place: 1}, engine.Placing{Player: "ben", Place: 2}, engine.Placing{Player: "ana", Place: 3})
	_, err := s.StartSeason(ThisSeason, SeasonChange{})
	must(t, err)
	_, err = s.Merge("anna", "ana")
	must(t, err)
	expectSeason(t, s, 1, "A: Ana=1 Ben=2 Ana+7")
	expectSeason(t, s, 2, "")
}
