package storage

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/engine"
)

// A script added in a gap would never run on a database that is past it.
func TestMigrationsAreNumberedWithoutGaps(t *testing.T) {
	files, err := migrationFiles.ReadDir("migrations")
	must(t, err)
	for i, file := range files {
		if want := fmt.Sprintf("%03d_", i+1); !strings.HasPrefix(file.Name(), want) {
			t.Errorf("%s should start with %s", file.Name(), want)
		}
	}
}

// upgradedFrom opens a database that had an older schema and some rows.
func upgradedFrom(t *testing.T, version int, rows string) *Store {
	dir := t.TempDir()
	old, err := openWriter(filepath.Join(dir, FileName))
	must(t, err)
	script := fmt.Sprintf("%s\nPRAGMA user_version = %d;\n%s", strings.Join(migrations()[:version], "\n"), version, rows)
	_, err = old.conn.ExecContext(t.Context(), script)
	must(t, errors.Join(err, old.close()))
	return open(t, dir)
}

func TestAnUpgradeInMidHandIssuesNoHandIDThatTheGameMayHold(t *testing.T) {
	s := upgradedFrom(t, 7, `
		INSERT INTO snapshot (table_id, game, version, revision, state) VALUES ('main', 'holdem', 1, 1, '{"hand_ids":[5,6]}');
		INSERT INTO game (id, table_id, kind, status, started_at) VALUES ('deal', 'main', 'holdem', 'active', '');
		INSERT INTO hand (id, game_id, is_muck) VALUES (5, 'deal', 0)`)
	if id := s.HandID(); id <= 6 {
		t.Errorf("it issued %d", id)
	}
}

func TestHandsFromBeforeRecordsHadVersionsAreVersionOneAndKeepTheirMembers(t *testing.T) {
	s := upgradedFrom(t, 11, `
		INSERT INTO member (id, name, name_key) VALUES ('ana', 'Ana', 'ana');
		INSERT INTO game (id, table_id, kind, status, started_at, detail) VALUES
			('old', 't', 'holdem', 'finished', '', '{"players":[{"player_id":"ana"}]}'),
			('voided', 't', 'holdem', 'finished', '', '{"players":[{"player_id":"ana"}],"voided":true}'),
			('torn', 't', 'holdem', 'finished', '', '{"play')`)
	record := engine.Record{ID: "new", Started: noon, Ended: noon, Detail: "opaque", Version: 2, Members: []string{"ana"}}
	must(t, s.Journal("t").Commit(Commit{Snapshot: Snapshot{Game: "any"}, At: noon, Records: []engine.Record{record}}))
	hands, err := s.OwnHands("ana", Tonight, 9)
	must(t, err)
	var got []string
	for _, game := range hands.Games {
		got = append(got, fmt.Sprint(game.ID, game.Version))
	}
	if want := "[new2 old1]"; fmt.Sprint(got) != want {
		t.Errorf("Ana's hands are %v, want %s", got, want)
	}
}

func TestRowsOfHandsAndCardsStayUntilTheirDealIsWrittenAgain(t *testing.T) {
	s := upgradedFrom(t, 20, `
		INSERT INTO game (id, table_id, kind, status, started_at) VALUES ('old', 'main', 'live', 'finished', ''), ('game-1', 'main', 'live', 'active', '');
		INSERT INTO hand (id, game_id, is_muck) VALUES (7, 'old', 1), (1, 'game-1', 0);
		INSERT INTO card (game_id, card_suit, card_rank, is_board, hand_id, serial) VALUES
			('old', 'Club', '2', 0, 7, ''), ('game-1', 'Spade', 'A', 0, 1, ''), ('game-1', 'Heart', '10', 0, 1, '')`)
	check := func(wantCards, wantHands string) {
		t.Helper()
		if cards, hands := column(t, s, dealtCards), column(t, s, `SELECT id FROM hand ORDER BY 1`); cards != wantCards || hands != wantHands {
			t.Errorf("cards %q and hands %q, want %q and %q", cards, hands, wantCards, wantHands)
		}
	}
	check("10Heart:1 2Club:7 ASpade:1", "1 7")
	if id := s.HandID(); id != 8 {
		t.Errorf("the next hand id is %d", id)
	}
	must(t, s.Journal("main").Commit(deal(1, "Qs", "AsTh")))
	check("10Heart:1 2Club:7 ASpade:1 QSpade:board", "1 7")
	must(t, s.exec(`DELETE FROM game`))
	check("", "")
}
