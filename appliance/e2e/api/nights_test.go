package api_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	betting "cardroom/engine/poker/table"
	"cardroom/storage"
)

type nightResults struct {
	ID      int64
	OffBy   int64 `json:"off_by"`
	Results []struct {
		Name string
		Net  int64
	}
	Debts []struct {
		From, To string
		Amount   int64
	}
}

// expectNight compares a night's id, how far its books are off, its results and its debts.
func expectNight(t *testing.T, room *testbed.Room, path, want string) {
	t.Helper()
	expect(t, path, fmt.Sprint(testbed.Get[nightResults](room, path, "")), want)
}

func TestBookingsCountInANightThatIsKept(t *testing.T) {
	room := testbed.Start(t, "")
	ana := room.SignIn("=Ana")
	ids := strings.NewReplacer("ANA", ana.ID, "BEN", room.SignIn("Ben").ID, "CY", room.SignIn("Cy").ID)
	book := func(player, fields string, status int, text string) {
		t.Helper()
		expectAnswer(t, room, "POST /admin/ledger/book", admin, ids.Replace(`{"player_id":"`+player+`",`+fields+"}"), status, text)
	}
	for range 2 {
		book("ANA", `"bought_in":5000,"cashed_out":5300,"key":"k"`, http.StatusOK, "")
	}
	book("ANA", `"bought_in":5000,"cashed_out":1,"key":"k"`, http.StatusConflict, "different")
	book("ANA", `"bought_in":-1`, http.StatusBadRequest, "negative")
	book("ANA", `"bought_in":0`, http.StatusBadRequest, "needs chips")
	book("ANA", `"bought_in":1.5`, http.StatusBadRequest, "bought_in")
	book("ANA", `"cashed_out":1000000000001`, http.StatusBadRequest, "at most")
	book("ANA", `"bought_in":1,"night":1`, http.StatusNotFound, "no night 1")
	book("", `"bought_in":1`, http.StatusBadRequest, "player_id")
	book("nobody", `"bought_in":1`, http.StatusNotFound, "no player")
	book("BEN", `"bought_in":200`, http.StatusOK, "")
	book("CY", `"bought_in":200,"cashed_out":150`, http.StatusOK, "")
	expectNight(t, room, "/api/ledger", "{0 50 [{=Ana 300} {Cy -50} {Ben -200}] [{Ben =Ana 200} {Cy =Ana 50}]}")
	expectAnswer(t, room, "GET /api/me", ana.Token, "", http.StatusOK, `"balance":1000`)

	expectAnswer(t, room, "POST /admin/ledger/night", admin, `{"cash_out":true}`, http.StatusNoContent, "")
	book("ANA", `"bought_in":100`, http.StatusOK, "")
	book("BEN", `"bought_in":100,"cashed_out":130`, http.StatusOK, "")
	for range 2 { // Cy's 150 were 100
		expectAnswer(t, room, "DELETE /admin/ledger/bookings/3", admin, "", http.StatusNoContent, "")
	}
	expectAnswer(t, room, "DELETE /admin/ledger/bookings/6", admin, "", http.StatusNotFound, "no booking")
	book("CY", `"bought_in":200,"cashed_out":100,"night":0`, http.StatusOK, "")
	room.Restart()

	expectNight(t, room, "/api/nights/0", "{0 0 [{=Ana 300} {Cy -100} {Ben -200}] [{Ben =Ana 200} {Cy =Ana 100}]}")
	expectNight(t, room, "/api/nights/1", "{1 -70 [{Ben 30} {=Ana -100}] [{=Ana Ben 30}]}")
	expectAnswer(t, room, "GET /admin/ledger/bookings?night=0", admin, "", http.StatusOK, `"cancelled":true`)
	expectAnswer(t, room, "GET /api/nights", "", "", http.StatusOK, ids.Replace(`"totals":[{"name":"=Ana","player_id":"ANA","nights":2,"net":200},{"name":"Cy"`))
	expectAnswer(t, room, "GET /api/ledger.csv?night=0", "", "", http.StatusOK, "\n'=Ana,5000,5300,0,300,0\n")
	expectAnswer(t, room, "GET /api/nights.csv", "", "", http.StatusOK, "Z,'=Ana,100,0,0,-100,0\n0,")
	expectAnswer(t, room, "GET /api/nights/2", "", "", http.StatusNotFound, "no night 2")
	expectAnswer(t, room, "GET /api/nights/-1", "", "", http.StatusBadRequest, "whole numbers")
}

func TestTheListOfNightsComesInPages(t *testing.T) {
	room := testbed.Start(t, "")
	room.SQL(`WITH RECURSIVE n (seq) AS (SELECT 1 UNION ALL SELECT seq + 1 FROM n WHERE seq < 201)
		INSERT INTO night (seq, after_transfer, started_at) SELECT seq, 1, '2026-01-01T00:00:00.000Z' FROM n`)
	for query, want := range map[string]string{"": "201 200 true", "?before=2": "1 2 false"} {
		page := testbed.Get[struct {
			Nights []nightResults
			More   bool
		}](room, "/api/nights"+query, "")
		expect(t, "the first id, the count and more", fmt.Sprint(page.Nights[0].ID, len(page.Nights), page.More), want)
	}
	expectAnswer(t, room, "GET /api/nights?before=0", "", "", http.StatusOK, `"nights":[]`)
}

func TestANightEndsAfterTheHandInPlayDespiteAKill(t *testing.T) {
	room := testbed.Launch(t, holdemWithoutPauses+noBots)
	ana, ben := room.SignIn("Ana"), room.SignIn("Ben")
	code := room.Open(ana.Token, `{"game":"holdem","seats":2,"small_blind":5,"big_blind":10}`)
	room.Act(code, ana.Token, "join", `{"buy_in":300}`)
	room.Act(code, ben.Token, "join", `{"buy_in":200}`)
	testbed.AwaitPublic(room, code, func(v betting.View) bool { return v.ToAct != nil })

	const night = " /admin/ledger/night"
	expectAnswer(t, room, "POST"+night, admin, "", http.StatusConflict, "still chips on "+code)
	expectAnswer(t, room, "POST"+night, admin, `{"cash_out":true}`, http.StatusAccepted, `"chips":500`)
	expectAnswer(t, room, "DELETE"+night, admin, "", http.StatusNoContent, "")
	expectAnswer(t, room, "GET"+night, admin, "", http.StatusOK, `"ending":false`)
	for range 2 {
		expectAnswer(t, room, "POST"+night, admin, `{"cash_out":true}`, http.StatusAccepted, `"ending":true`)
	}
	expect(t, "times that the table was told", len(room.Events("host_control")), 1)
	room.Kill()
	room.Restart()
	expectAnswer(t, room, "GET"+night, admin, "", http.StatusOK, `{"ending":true,"tables":[{"id":"`+code+`","chips":500`)

	room.Act(code, ana.Token, "fold", "")
	room.AwaitEvents("night_started", 1)
	expectNight(t, room, "/api/ledger", "{1 0 [] []}")
	expectNight(t, room, "/api/nights/0", "{0 0 [{Ben 5} {Ana -5}] [{Ana Ben 5}]}")
	expectAnswer(t, room, "GET /api/me", ben.Token, "", http.StatusOK, `"balance":1005`)
	expectAnswer(t, room, "GET /api/recap", ben.Token, "", http.StatusOK, `"hands":[]`)
	expectAnswer(t, room, "GET /api/recap?night=0", ben.Token, "", http.StatusOK, `"net":5,"expected":5`)

	// Ben comes back with a new phone, and takes his night with him.
	again := room.SignIn("Ben again")
	room.Do("POST /admin/members/"+ben.ID+"/merge", admin, `{"into":"`+again.ID+`"}`)
	expectNight(t, room, "/api/nights/0", "{0 0 [{Ben again 5} {Ana -5}] [{Ana Ben again 5}]}")
	expectAnswer(t, room, "GET /api/recap?night=0", again.Token, "", http.StatusOK, `"net":5,"expected":5`)
}

func TestTheNightsOfAFormatOneDatabaseAreListed(t *testing.T) {
	database, err := os.ReadFile("testdata/frozen/format-1.db")
	must(t, err)
	room := testbed.Start(t, frozenConfig)
	room.Stop()
	must(t, os.WriteFile(filepath.Join(room.DataDir, storage.FileName), database, 0o600))
	// The frozen room is in its first night. These end it as that release would have.
	room.SQL(`INSERT INTO transfer (key, kind, source, target, amount, memo, at)
		SELECT 'out' || seq, 'TABLE_CASH_OUT', target, source, iif(seq % 2, 160, 240), '', at FROM transfer WHERE kind = 'TABLE_BUY_IN'`)
	room.SQL(`DELETE FROM snapshot WHERE holdings <> '[]'`)
	room.SQL(`INSERT INTO night (after_transfer, after_game, started_at) SELECT 17, max(seq), '2026-12-26T18:00:00.000Z' FROM game`)
	room.Restart()
	expectNight(t, room, "/api/ledger", "{1 0 [] []}")
	expectAnswer(t, room, "GET /api/nights", "", "", http.StatusOK,
		`{"id":0,"started_at":"","played_at":"2026-12-25T05:06:23.300Z","ended_at":"2026-12-26T18:00:00.000Z","off_by":0`)
	expectAnswer(t, room, "GET /api/nights/0", "", "", http.StatusOK, `"bought_in":200,"cashed_out":240,"on_table":0,"net":40`)
}

func TestPhysicalChipsAreInPlayUntilTheNightBooksThemOut(t *testing.T) {
	room := testbed.Start(t, noBots+`tables: [{id: felt, game: holdem, chips: physical,
  antennas: [{device: felt1, seat: 1}, {device: felt2, seat: 2}, {device: felt, role: board}]}]`)
	room.Act("felt", admin, "seat_player", `{"seat":1,"name":"Ana","buy_in":5000}`)
	expectAnswer(t, room, "GET /api/ledger", "", "", http.StatusOK, `"bought_in":5000,"cashed_out":0,"on_table":5000,"net":0`)
	expectNight(t, room, "/api/ledger", "{0 0 [{Ana 0}] []}")
	expectAnswer(t, room, "POST /admin/ledger/night", admin, `{"cash_out":true}`, http.StatusNoContent, "")
	expectAnswer(t, room, "GET /api/nights/0", "", "", http.StatusOK, `"bought_in":5000,"cashed_out":5000,"on_table":0,"net":0`)
}
