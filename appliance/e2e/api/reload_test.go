package api_test

import (
	"net/http"
	"strings"
	"syscall"
	"testing"

	"cardroom/appliance/house"
	"cardroom/appliance/testbed"
	"cardroom/engine/poker/live"
	betting "cardroom/engine/poker/table"
)

func TestSIGHUPReloadsInMidHandAndRefusesABadFile(t *testing.T) {
	room := testbed.Launch(t, threeSeats())
	room.Deal("AsKs", "QhQd")
	tv := room.Watch("main", "")
	hand := testbed.Get[live.View](room, "/api/tables/main", "").GameID

	room.Configure(threeSeats() + "    reveal: sometimes\n")
	must(t, room.Process.Signal(syscall.SIGHUP))
	logged := room.AwaitEvents("config_refused", 1)[0]["error"]
	if shown := testbed.Get[house.Report](room, "/admin/config", admin).Refused; shown != logged || !strings.Contains(shown, "sometimes") {
		t.Errorf("the page says %q, and the log %q", shown, logged)
	}
	room.Scan("board", "Qs7s")
	expect(t, "under the old file", felt(room, "main", ""), "Ana: Ben: Qs7s")

	room.Configure("data_dir: elsewhere\nlog: {hole_cards: false}\ndecks: {red: {04a1b2c3d4e5f6: 9c}}\n" + threeSeats() +
		"      - {device: spare, role: board}\n    reveal: always\n  - {id: cash, game: holdem}\n")
	must(t, room.Process.Signal(syscall.SIGHUP))
	room.AwaitEvents("config_reloaded", 1)
	room.Scan("spare", "2d")
	view := testbed.Await(tv, func(v live.View) bool { return len(v.Board) == 3 })
	expect(t, "the hand", *view.GameID, *hand)
	expect(t, "Ana's cards, on the socket that stayed open", spell(view.Players[0].Hand), "AsKs")
	room.Do("GET /api/tables/cash", "", "")
	room.Do("POST /card", reader, `{"device_id":"muck","pair_id":1,"uid":"04a1b2c3d4e5f6"}`)
	report := testbed.Get[house.Report](room, "/admin/config", admin)
	expect(t, "the report", report.Refused+strings.Join(report.NeedsRestart, ";"), "data_dir has changed, which needs a restart")
	expect(t, "the log", room.Events("restart_needed")[0]["msg"], any(report.NeedsRestart[0]))

	room.Act("main", admin, "next_hand", "")
	before := len(room.Log())
	room.Deal("JhJd")
	room.Act("main", admin, "misdeal", "")
	if log := room.Log()[before:]; strings.Contains(log, "Jh") {
		t.Errorf("the log still names hole cards:\n%s", log)
	}
}

func TestAReloadThatMovesAnAntennaIsRefusedInMidHand(t *testing.T) {
	const twoSeats = "tables: [{id: main, antennas: [{device: seat1, seat: 1}, {device: seat2, seat: 2}]}]\n"
	room := testbed.Start(t, twoSeats)
	room.Deal("AsKs")
	for _, other := range []string{"{device: seat1, seat: 3}", "{device: seat1, role: muck}", "{device: spare, seat: 1}"} {
		room.Configure(strings.Replace(twoSeats, "{device: seat1, seat: 1}", other, 1))
		expectAnswer(t, room, "POST /admin/config/reload", admin, "", http.StatusConflict, "Antenna seat1-1 is seat 1 at table main, which has a hand in play")
	}
	room.Deal("AsKs", "QhQd")
	expect(t, "view", felt(room, "main", broadcast), "Seat 1:AsKs=0.4621 Seat 2:QhQd=0.5379")
	room.Act("main", admin, "next_hand", "")
	room.Do("POST /admin/config/reload", admin, "")
}

func TestAReloadRepacesPlayersTablesAndClosesNone(t *testing.T) {
	room := testbed.Start(t, "holdem: {turn_seconds: 3000}\nbots: {enabled: false}\ntables: [{id: old}]\n")
	ana, ben := room.SignIn("Ana").Token, room.SignIn("Ben").Token
	code := room.Open(ana, `{"game":"holdem"}`)
	room.Act(code, ana, "join", `{"buy_in":100}`)

	room.Configure("tables: [{id: " + code + "}]\n")
	expectAnswer(t, room, "POST /admin/config/reload", admin, "", http.StatusConflict, "Players have a table open")
	room.Configure("holdem: {turn_seconds: 4000, next_hand_ms: 0}\nbots: {enabled: false}\ntables: [{id: new}]\n")
	expectAnswer(t, room, "POST /admin/config/reload", admin, "", http.StatusOK, "table old is no longer in the file")
	room.Do("GET /api/tables/old", "", "")

	room.Act(code, ben, "join", `{"buy_in":100}`)
	type timed struct{ Clock map[string]int64 }
	view := testbed.Await(room.Watch(code, ana), func(v timed) bool { return v.Clock != nil })
	expect(t, "the turn's length", view.Clock["total_ms"], 4000_000)
}

func TestTheAdminsTablesOutlastARestartAndYieldToTheFile(t *testing.T) {
	room := testbed.Start(t, "")
	room.Do("POST /admin/tables/main", admin, `{"reveal":"always","broadcast_delay_seconds":30}`)
	room.Do("POST /admin/tables", admin, `{"id":"cash","game":"holdem","seats":9,"small_blind":5,"big_blind":10}`)
	for _, bad := range [][3]string{
		{"POST /admin/tables", `{"id":"MAIN"}`, "already a table"},
		{"POST /admin/tables", `{"id":"a/b"}`, "part of an address"},
		{"POST /admin/tables", `{"id":"x","game":"snap"}`, "live, holdem or pidro"},
		{"POST /admin/tables/main", `{"broadcast_delay_seconds":3601}`, "3600"},
		{"POST /admin/tables/main", `{"seats":4}`, "do not apply"},
		{"POST /admin/tables/cash", `{"big_blind":4}`, "less than the small blind, which is 5"},
		{"DELETE /admin/tables/main", "", "comes from the config"},
	} {
		if status, answer := room.Try(bad[0], admin, bad[1]); status/100 != 4 || !strings.Contains(answer, bad[2]) {
			t.Errorf("%s %s: %d %s", bad[0], bad[1], status, answer)
		}
	}

	room.Configure("tables: [{id: main, reveal: tabled}]\n")
	room.Restart()
	type settings struct {
		Reveal   string
		Delay    int      `json:"broadcast_delay_seconds"`
		ReadOnly []string `json:"read_only"`
	}
	main := testbed.Get[struct{ Tables []settings }](room, "/admin/tables", admin).Tables[0]
	expect(t, "reveal", main.Reveal+" "+strings.Join(main.ReadOnly, " "), "tabled reveal")
	expect(t, "the delay", main.Delay, 30)
	expectAnswer(t, room, "POST /admin/tables/main", admin, `{"reveal":"always"}`, http.StatusBadRequest, "set in the config file")
	cash := testbed.Get[betting.View](room, "/api/tables/cash", "")
	expect(t, "seats and big blind", [2]int64{int64(cash.MaxSeats), cash.BigBlind}, [2]int64{9, 10})
}

func TestRemovingATableRefundsItAndDismissesItsDealer(t *testing.T) {
	room := testbed.Start(t, "")
	room.Do("POST /admin/tables", admin, `{"id":"cash","game":"holdem"}`)
	ana, dealer := room.SignIn("Ana").Token, paired(t, room, "dealer", "cash")
	room.Act("cash", ana, "join", `{"buy_in":300}`)

	room.Do("DELETE /admin/tables/cash", admin, "")
	expect(t, "Ana's chips", testbed.Get[struct{ Balance int }](room, "/api/me", ana).Balance, 1000)
	expect(t, "its dealer", dealer.status("GET /api/tables"), http.StatusUnauthorized)
	room.Restart()
	expectAnswer(t, room, "GET /api/tables/cash", "", "", http.StatusNotFound, "not_found")
}

func TestAnAddedLiveTableTakesAntennasAndGivesThemBack(t *testing.T) {
	room := testbed.Start(t, "")
	room.Do("POST /admin/tables", admin, `{"id":"side","reveal":"always"}`)
	room.Do("POST /device/boot", reader, `{"device_id":"seat1","pair_ids":[1]}`)
	room.Do("POST /admin/antenna/1", admin, `{"antenna_type_name":"player","table":"side"}`)
	room.Deal("AsKs")
	if seen := felt(room, "side", ""); !strings.Contains(seen, "AsKs") {
		t.Errorf("the added table shows %q", seen)
	}
	room.Do("DELETE /admin/tables/side", admin, "")
	expectAnswer(t, room, "GET /admin/antenna", admin, "", http.StatusOK, `"antenna_type_name":"unknown"`)
}

func TestTheRoomIsToldOfAnUndelayedBroadcastInEveryGame(t *testing.T) {
	room := testbed.Start(t, "tables: [{id: live}, {id: holdem, game: holdem}, {id: pidro, game: pidro}, {id: late, broadcast_delay_seconds: 60}]\n")
	private := room.Open(room.SignIn("Ana").Token, `{"game":"pidro"}`)
	type header struct {
		Revision int64
		Live     bool `json:"broadcast_live"`
	}
	for id, told := range map[string]bool{"live": true, "holdem": true, "pidro": true, "late": false, private: false} {
		before := testbed.Get[header](room, "/api/tables/"+id, "")
		for range 3 {
			expect(t, id+" to the broadcast itself", testbed.Get[header](room, "/api/tables/"+id, broadcast).Live, false)
		}
		expect(t, id, testbed.Get[header](room, "/api/tables/"+id, ""), header{before.Revision, told})
	}
	recorded := room.SQL(`SELECT table_id FROM event WHERE name = 'broadcast_read' ORDER BY 1`)
	expect(t, "recorded", strings.Join(recorded, " "), "holdem live pidro")

	room.Do("POST /admin/tables/late", admin, `{"reveal":"always"}`)
	room.Do("POST /admin/tables/late", admin, `{"reveal":"tabled"}`)
	expect(t, "told after a flash of reveal", testbed.Get[header](room, "/api/tables/late", "").Live, true)
}
