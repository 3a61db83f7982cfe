package api_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance"
	"cardroom/appliance/doctor"
	"cardroom/appliance/testbed"
	"cardroom/engine/pidro"
	betting "cardroom/engine/poker/table"
	"cardroom/storage"
)

// backUp takes a backup, and returns what restores it and starts the room again.
func backUp(t *testing.T, room *testbed.Room) (restore func()) {
	path := filepath.Join(t.TempDir(), "backup.db")
	room.SQL(`VACUUM INTO ?`, path)
	return func() {
		room.Stop()
		_, err := storage.Restore(t.Context(), room.DataDir, path)
		must(t, err)
		room.Restart()
	}
}

func TestARestoreVoidsAShuffledHoldemHandOnce(t *testing.T) {
	r := ringAt(t, testbed.Start(t, holdemWithoutPauses+noBots+cashTable("seats: 2")), "cash", "Ana", "Ben")
	r.join("Ana", "Ben")
	token, first := r.turn()
	r.Act(r.id, token, "raise", `{"to":50}`)
	restore := backUp(t, r.Room)
	r.callDown(2)

	restore()
	_, next := r.turn()
	expect(t, "the hand that was voided", fmt.Sprint(next.Last.GameID, next.Last.Voided), fmt.Sprint(*first.GameID, true))
	expect(t, "the chips", fmt.Sprint(r.escrow(), next.Pot, next.Seats[0].Stack+next.Seats[0].Bet), "400 3 200")

	r.Restart()
	_, resumed := r.turn()
	expect(t, "the hand after a plain restart", *resumed.GameID, *next.GameID)
	expect(t, "times told", len(r.Events("table_rewound")), 1)
}

func TestARestoreDealsAPidroHandAgainAndKeepsTheScore(t *testing.T) {
	room := testbed.Start(t, pidroWithoutPauses)
	p := seatFour(t, room, "finnish")
	v := p.view("")
	for v.HandNumber == 1 {
		v = p.move(v)
	}
	held := func() string { return fmt.Sprint(p.view(p.tokens[0]).Players[0].Hand) }
	dealt, standing := held(), fmt.Sprint(v.HandNumber, *v.CurrentDealer, v.Scores, len(v.Results))
	for v.Phase != pidro.Playing {
		v = p.move(v)
	}

	backUp(t, room)()
	v = p.view("")
	expect(t, "the phase", v.Phase, pidro.Bidding)
	expect(t, "the hand, dealer and score", fmt.Sprint(v.HandNumber, *v.CurrentDealer, v.Scores, len(v.Results)), standing)
	expect(t, "the news", v.Events[len(v.Events)-2].Type, "thrown_in")
	expect(t, "north has the same cards", held() == dealt, false)
}

func TestARestoreOfAnOlderSchemaCallsOffOnlyTheShuffledHands(t *testing.T) {
	room := testbed.Start(t, frozenConfig)
	room.Stop()
	_, err := storage.Restore(t.Context(), room.DataDir, "testdata/frozen/format-1.db")
	must(t, err)
	room.Restart()
	expect(t, "the shuffled hand is void", testbed.Get[betting.View](room, "/api/tables/cash", "").Last.Voided, true)
	expect(t, "Pidro hands thrown in", len(room.Events("pidro_thrown_in")), 1)
	for _, table := range []string{"main", "felt"} {
		expect(t, "the real board of "+table, len(testbed.Get[struct{ Board []any }](room, "/api/tables/"+table, "").Board), 3)
	}
}

func TestPlayLostFromTheWALIsReportedAndItsHandIsVoided(t *testing.T) {
	r := ringAt(t, testbed.Launch(t, holdemWithoutPauses+noBots+cashTable("seats: 2")), "cash", "Ana", "Ben")
	r.join("Ana", "Ben")
	_, first := r.turn()
	dealt := walSize(t, r.Room)
	r.callDown(2)
	r.Kill()
	path := filepath.Join(r.DataDir, storage.FileName)
	wal, err := os.ReadFile(path + "-wal")
	must(t, err)
	wal[dealt+100] ^= 1
	must(t, os.WriteFile(path+"-wal", wal, 0o600))

	warns := func(report doctor.Report) bool {
		return slices.ContainsFunc(report.Checks, func(f doctor.Finding) bool {
			return f.Name == "database" && f.Status == doctor.Warning && strings.Contains(f.Detail, "were lost")
		})
	}
	expect(t, "the doctor warns before the start", warns(appliance.Examine(t.Context(), r.Config)), true)
	r.Restart()
	expect(t, "warnings in the log", len(r.Events("commits_lost")), 1)
	expect(t, "the doctor warns after it", warns(testbed.Get[doctor.Report](r.Room, "/admin/doctor", admin)), true)
	_, next := r.turn()
	expect(t, "the hand that was voided", fmt.Sprint(next.Last.GameID, next.Last.Voided), fmt.Sprint(*first.GameID, true))

	must(t, os.Remove(path+".lost"))
	r.Kill()
	r.Restart()
	expect(t, "the doctor warns once it is dismissed", warns(testbed.Get[doctor.Report](r.Room, "/admin/doctor", admin)), false)
}

func TestAHandWithUnreadCardsKeepsItsIDsThroughARestart(t *testing.T) {
	room := testbed.Start(t, testbed.LiveTable("", "")+"    game: holdem\n  - {id: cash, game: holdem}\n"+holdemWithoutPauses+noBots)
	room.Act("main", admin, "seat_player", `{"name":"Gus","buy_in":100}`)
	room.Act("main", admin, "seat_player", `{"name":"Hal","buy_in":100}`)
	room.Scan("seat1", "Kh")
	room.Scan("seat2", "Ah")
	room.Act("main", admin, "deal_in", `{"seat":1}`)
	room.Act("main", admin, "deal_in", `{"seat":2}`)
	room.Restart()
	cash := ringAt(t, room, "cash", "Ana", "Ben")
	cash.join("Ana", "Ben")
	cash.turn()

	room.Scan("seat1", "Ks")
	room.Scan("seat2", "As")
	expect(t, "hands by table", fmt.Sprint(room.SQL(`
		SELECT table_id || ' ' || count(*) FROM hand JOIN game ON game.id = game_id GROUP BY table_id`)), "[cash 2 main 2]")
}

func TestARejectedWriteIsNotBlamedOnTheDiskAndHoldsNoOtherTable(t *testing.T) {
	room := testbed.Start(t, testbed.LiveTable("", "")+"  - {id: cash, game: holdem}\n"+noBots)
	ana := room.SignIn("Ana").Token
	room.SQL(`CREATE TRIGGER bug BEFORE INSERT ON snapshot WHEN NEW.table_id = 'cash' BEGIN SELECT RAISE(FAIL, 'a broken key'); END`)
	expectAnswer(t, room, "POST /api/tables/cash/actions", ana, `{"event":"join","payload":{"buy_in":100}}`,
		http.StatusServiceUnavailable, "The cause is a bug")

	notice := func(path string) string { return testbed.Get[struct{ Notice string }](room, path, "").Notice }
	expect(t, "its banner names a bug", strings.Contains(notice("/api/tables/cash"), "because of a bug"), true)
	expect(t, "other banners", notice("/api/tables/main")+notice("/api/room"), "")
	for _, check := range testbed.Get[doctor.Report](room, "/admin/doctor", admin).Checks {
		expect(t, check.Name+" tells of it", strings.Contains(check.Detail, "a broken key"), check.Name == "database")
	}
	room.Deal("AsKs", "QhQd")
	expect(t, "holds", len(room.Events("play_on_hold")), 0)
}
