package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/replay"
)

// midHands starts a hand at the Hold'em table "cash" and at the Pidro table
// "pidro", and returns Ana's token.
func midHands(t *testing.T, room *testbed.Room) (ana string) {
	r := ringAt(t, room, "cash", "Ana", "Ben")
	r.join("Ana", "Ben")
	token, _ := r.turn()
	room.Act("cash", token, "raise", `{"to":50}`)
	for _, name := range []string{"North", "East", "South", "West"} {
		token := room.SignIn(name).Token
		room.Act("pidro", token, "join", "")
		room.Act("pidro", token, "ready", "")
	}
	testbed.Await(room.Watch("pidro", ""), func(v struct{ Phase string }) bool { return v.Phase == "bidding" })
	return r.tokens["Ana"]
}

// expectKept checks that each table's one hand is listed and can be replayed, and that Ana has all her chips.
func expectKept(t *testing.T, room *testbed.Room, ana string, marks map[string]replay.Mark) {
	t.Helper()
	got := map[string]replay.Mark{}
	for _, hand := range handsAt(room, "").Hands {
		got[hand.Table] = hand.Mark
		expectAnswer(t, room, "GET /api/hands/"+hand.ID, "", "", http.StatusOK, `"steps"`)
	}
	expect(t, "the hands in history", fmt.Sprint(got), fmt.Sprint(marks))
	expect(t, "hands left in play", room.SQL(`SELECT count(*) FROM game WHERE status = 'active'`)[0], "0")
	expectAnswer(t, room, "GET /api/me", ana, "", http.StatusOK, `"balance":1000`)
}

func TestAHandIsKeptWhenTheAdminRemovesItsTable(t *testing.T) {
	room := testbed.Start(t, holdemWithoutPauses+noBots)
	room.Do("POST /admin/tables", admin, `{"id":"cash","game":"holdem"}`)
	room.Do("POST /admin/tables", admin, `{"id":"pidro","game":"pidro"}`)
	ana := midHands(t, room)
	room.Do("DELETE /admin/tables/cash", admin, "")
	room.Do("DELETE /admin/tables/pidro", admin, "")
	expectKept(t, room, ana, map[string]replay.Mark{"cash": replay.Voided, "pidro": replay.Voided})
}

func TestAHandIsKeptWhenItsTableLeavesTheConfig(t *testing.T) {
	room := testbed.Start(t, holdemWithoutPauses+noBots+threeSeats()+"  - {id: cash, game: holdem}\n  - {id: pidro, game: pidro}\n")
	ana := midHands(t, room)
	room.Deal("AsKs", "QhQd")
	room.Configure("tables: [{id: other}]\n")
	room.Restart()
	expectKept(t, room, ana, map[string]replay.Mark{"cash": replay.Voided, "pidro": replay.Voided, "main": ""})
}

func TestAHandIsKeptWhenItsStoppedTableIsVoided(t *testing.T) {
	const tables = holdemWithoutPauses + noBots + "tables: [{id: cash, game: %s}, {id: pidro, game: %s}]\n"
	room := testbed.Start(t, fmt.Sprintf(tables, "holdem", "pidro"))
	ana := midHands(t, room)
	room.Configure(fmt.Sprintf(tables, "pidro", "live")) // neither can go on as another game
	room.Restart()
	room.Do("DELETE /admin/game?table=cash", admin, "")
	room.Do("DELETE /admin/game?table=pidro", admin, "")
	expectKept(t, room, ana, map[string]replay.Mark{"cash": replay.Voided, "pidro": replay.Voided})
}
