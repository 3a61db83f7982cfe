package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
	betting "cardroom/engine/poker/table"
)

func TestAPauseAndACashOutOfAllSurviveAKill(t *testing.T) {
	room := testbed.Launch(t, "tables: [{id: main, game: holdem, bots: 0, turn_seconds: 0}]\nholdem: {next_hand_ms: 0}\n")
	ana, ben := room.SignIn("Ana").Token, room.SignIn("Ben").Token
	room.Act("main", ana, "join", `{"buy_in":100}`)
	room.Act("main", ben, "join", `{"buy_in":100}`)
	testbed.AwaitPublic(room, "main", func(v betting.View) bool { return v.ToAct != nil })
	for _, event := range []string{"pause", "resume", "remove_player", "move_player", "cash_out_all", "approve_buy_in", "set_stack", "undo_move"} {
		for _, key := range []string{"", ana, broadcast} {
			if status, answer := room.Try("POST /api/tables/main/actions", key, fmt.Sprintf(`{"event":%q,"payload":{"seat":1,"to":3}}`, event)); status != http.StatusUnauthorized && status != http.StatusForbidden {
				t.Errorf("%s with the key %q: %d %s", event, key, status, answer)
			}
		}
	}

	room.Act("main", admin, "pause", "")
	room.Kill()
	room.Restart()
	expectAnswer(t, room, "POST /api/tables/main/actions", ana, `{"event":"call"}`, http.StatusConflict, "paused")
	room.Act("main", admin, "cash_out_all", "")
	room.Kill()
	room.Restart()
	expect(t, "the escrow in mid-hand", escrowAt(room), 200)
	room.Act("main", ana, "fold", "")
	testbed.AwaitPublic(room, "main", func(v betting.View) bool { return len(v.Seats) == 0 })
	expect(t, "the escrow afterwards", escrowAt(room), 0)
	expect(t, "uses on record", fmt.Sprint(room.SQL(`SELECT count(*) FROM event WHERE name = 'host_control'`)), "[2]")
}

func TestAnOperatorSeatsAnyoneWithRealChipsAndNoBalanceMoves(t *testing.T) {
	room := testbed.Start(t, testbed.LiveTable("", "", "")+"    game: holdem\n    chips: physical\nholdem: {next_hand_ms: 0}\n")
	ana := room.SignIn("Ana").Token
	room.SignIn("Ben")
	transfers := room.SQL(`SELECT count(*) FROM transfer`)
	listed := testbed.Get[struct{ Guests []struct{ ID, Name string } }](room, "/api/tables/main/guests", admin).Guests
	room.Act("main", admin, "seat_player", fmt.Sprintf(`{"player_id":%q,"buy_in":5000}`, listed[0].ID))
	room.Act("main", admin, "seat_player", `{"name":"ben","buy_in":300}`)
	room.Act("main", admin, "seat_player", `{"name":"Gus","buy_in":200}`)
	room.Deal("KhKs", "7c2d", "AhAs")
	expect(t, "Ana's cards on her phone", len(testbed.Get[betting.View](room, "/api/tables/main", ana).Seats[0].Hand), 2)
	room.Act("main", admin, "raise", `{"seat":1,"to":20}`)
	room.Scan("muck", "7c2d")
	room.Act("main", admin, "fold", `{"seat":3}`)
	expect(t, "stacks", stacksAt(room), "[5003 299 198]")
	room.Do("GET /api/hands/"+dealersView(room).Last.GameID+"/phh", "", "")
	expectAnswer(t, room, "GET /api/recap", ana, "", http.StatusOK, `"net":3`)

	room.Act("main", admin, "cash_out_all", "")
	testbed.AwaitPublic(room, "main", func(v betting.View) bool { return len(v.Seats) == 0 })
	expectAnswer(t, room, "GET /api/ledger", "", "", http.StatusOK, `"bought_in":5000,"cashed_out":5003`)
	expect(t, "transfers", fmt.Sprint(room.SQL(`SELECT count(*) FROM transfer`)), fmt.Sprint(transfers))
}
