package storage

import (
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
)

var noon = time.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC)

// deal is a step in which each hand of two cards has its seat for an id.
func deal(revision int64, board string, hands ...string) Commit {
	record := engine.Record{ID: "game-1", Started: noon}
	for i, hand := range hands {
		var id int64
		if len(hand) == 4 {
			id = int64(i + 1)
			record.Hands = append(record.Hands, engine.HandRecord{ID: id, Equity: new(1 / float64(len(hands)))})
		}
		for _, card := range cards.MustParse(hand) {
			record.Cards = append(record.Cards, engine.CardRecord{Card: card, HandID: id})
		}
	}
	for _, card := range cards.MustParse(board) {
		record.Cards = append(record.Cards, engine.CardRecord{Card: card, Board: true})
	}
	return Commit{Snapshot: Snapshot{Game: "live", Version: 1, Revision: revision, State: []byte(`{}`)}, At: noon, Records: []engine.Record{record}}
}

const dealtCards = `SELECT card_rank || card_suit || ':' || iif(is_board, 'board', coalesce(hand_id, '-')) FROM card ORDER BY 1`

func TestHistoryFollowsADealThroughACorrectionAndARestart(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	journal := s.Journal("main")
	check := func(commit Commit, wantCards, wantHands string) {
		t.Helper()
		must(t, journal.Commit(commit))
		gotCards, gotHands := column(t, s, dealtCards), column(t, s, `SELECT id || '=' || equity FROM hand`)
		if gotCards != wantCards || gotHands != wantHands {
			t.Fatalf("cards %q and hands %q, want %q and %q", gotCards, gotHands, wantCards, wantHands)
		}
	}
	check(deal(1, "", "AsTh"), "10Heart:1 ASpade:1", "1=1.0")
	check(deal(2, "", "As", "Th2c"), "10Heart:2 2Club:2 ASpade:-", "2=0.5")
	for range 2 {
		journal.HandID() // as the game did
	}
	check(deal(3, "", "AsKd", "Th3c"), "10Heart:2 3Club:2 ASpade:1 KDiamond:1", "1=0.5 2=0.5")

	must(t, s.Close())
	s = open(t, dir)
	journal = s.Journal("main")
	if snapshot, err := journal.Load(); err != nil || snapshot.Revision != 3 || journal.HandID() != 3 {
		t.Fatalf("after a restart: %+v, %v", snapshot, err)
	}
	last := deal(4, "Qs", "AsKd")
	last.Records[0].Ended = noon.Add(time.Minute)
	check(last, "ASpade:1 KDiamond:1 QSpade:board", "1=1.0")
	if got := column(t, s, `SELECT status || ' ' || (unixepoch(ended_at) - unixepoch(started_at)) FROM game`); got != "finished 60" {
		t.Errorf("game = %q", got)
	}
}

func TestTheHandIDsOfAClosedTableAreNotIssuedAgain(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	last := deal(1, "", "AsTh")
	last.Records[0].Hands[0].ID, last.Closed = s.HandID(), true
	must(t, errors.Join(s.Journal("main").Commit(last), s.Close()))
	if id := open(t, dir).HandID(); id != 2 {
		t.Errorf("it issued %d", id)
	}
}

func TestAFullDiskLosesNothingAndWritesResume(t *testing.T) {
	s := open(t, t.TempDir())
	journal := s.Journal("main")
	must(t, journal.Commit(deal(1, "", "AsKd")))

	big := deal(2, "", "AsKd", "QhQc")
	big.Events = []engine.Event{{Name: "big", Attrs: []slog.Attr{slog.String("text", strings.Repeat("x", 1<<16))}}}
	must(t, s.writes.exec(`PRAGMA max_page_count = 1`))
	if err := journal.Commit(big); !errors.Is(err, ErrNotSaved) || !strings.Contains(err.Error(), "full") {
		t.Fatalf("commit on a full disk: %v", err)
	}
	if snapshot, _ := journal.Load(); snapshot.Revision != 1 || column(t, s, dealtCards) != "ASpade:1 KDiamond:1" {
		t.Error("part of a failed step was stored")
	}
	if s.Health(t.Context()) == nil {
		t.Error("the store is healthy after a failed commit")
	}

	must(t, s.writes.exec(`PRAGMA max_page_count = 100000`))
	must(t, journal.Commit(big))
	must(t, s.Health(t.Context()))
	if got := column(t, s, dealtCards); got != "ASpade:1 KDiamond:1 QClub:2 QHeart:2" {
		t.Errorf("after the retry: %s", got)
	}
}
