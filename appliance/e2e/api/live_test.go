package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/cards"
	"cardroom/engine/poker/live"
)

func threeSeats() string { return testbed.LiveTable("Ana", "Ben", "") }

// felt writes a table's view as a line: each hand with its equity, then the board.
func felt(room *testbed.Room, table, key string) string {
	view := testbed.Get[live.View](room, "/api/tables/"+table, key)
	var words []string
	for _, p := range view.Players {
		word := p.Name + ":" + spell(p.Hand)
		if p.Equity != nil {
			word += fmt.Sprintf("=%.4f", *p.Equity)
		}
		words = append(words, word)
	}
	return strings.TrimSpace(strings.Join(words, " ") + " " + spell(view.Board))
}

func spell(faces []cards.Face) (text string) {
	for _, face := range faces {
		text += face.Rank + face.Suit.String()[:1]
	}
	return text
}

func TestAHandIsDealtFoldedShownAndKept(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	tv := room.Watch("", broadcast)
	room.Deal("AsKs", "QhQd")
	testbed.Await(tv, func(v live.View) bool { return len(v.Players) == 2 })
	expect(t, "broadcast", felt(room, "main", broadcast), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")

	room.Scan("seat3", "Ts3s")
	room.Scan("muck", "Ts")
	room.Scan("board", "Qs7s2d")
	expect(t, "public", felt(room, "main", ""), "Ana: Ben: Qs7s2d")
	expect(t, "admin", felt(room, "main", admin), "Ana: Ben: Qs7s2d")

	room.Act("main", admin, "show_hands", "")
	expect(t, "public", felt(room, "main", ""), "Ana:AsKs=0.2556 Ben:QhQd=0.7444 Qs7s2d")
	expect(t, "broadcast, to which two spades are dead", felt(room, "main", broadcast), "Ana:AsKs=0.2060 Ben:QhQd=0.7940 Qs7s2d")

	room.Scan("board", "9s4c8h")
	expect(t, "river", felt(room, "main", ""), "Ana:AsKs=1.0000 Ben:QhQd=0.0000 Qs7s2d9s4c")
	id := *testbed.Get[live.View](room, "/api/tables/main", "").GameID
	expectAnswer(t, room, "DELETE /admin/game", admin, "", http.StatusNoContent, "")
	testbed.Await(tv, func(v live.View) bool { return v.GameID == nil && len(v.Players) == 0 })

	for _, name := range []string{
		"game_started", "card_added", "hand_added", "muck_initiated", "hand_mucked",
		"board_card_added", "board_card_limit_exceeded", "game_finished", "game_cleared",
	} {
		expect(t, name+"'s game", room.AwaitEvents(name, 1)[0]["game_id"], any(id))
	}
	expect(t, "game", room.SQL(`SELECT id || ' ' || status FROM game`)[0], id+" finished")
	expect(t, "hands", fmt.Sprint(room.SQL(`
		SELECT seat || ':' || is_muck || ':' || count(*) FROM hand JOIN player ON player.id = player_id JOIN card ON hand_id = hand.id
		GROUP BY seat`)), "[1:0:2 2:0:2 3:1:2]")
	expect(t, "board rows", room.SQL(`SELECT count(*) FROM card WHERE is_board`)[0], "5")
}

func TestEverySixthBoardCardIsLogged(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Scan("board", "2c3c4c5c6c")
	room.Scan("board", "2d3d4d5d6d7d8d9dTdJdQdKd")
	expect(t, "events", len(room.Events("board_card_limit_exceeded")), 12)
}

func TestRepeatsAndFlickerWriteNothing(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Deal("AsKs", "QhQd")
	room.Scan("board", "Qs7s2d")
	before := walSize(t, room)
	room.Deal("AsKs", "QhQd")
	for _, present := range []bool{false, true, false, true} {
		must(t, room.Publish("seat1", "card", fmt.Sprintf(`{"uid":%q,"present":%v}`, testbed.UID("As"), present)))
	}
	room.Scan("board", "7s")
	room.Do("GET /healthz", "", "")
	expect(t, "bytes in the WAL", walSize(t, room), before)
}

func TestAFailedCommitIsNeitherAcknowledgedNorShown(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Deal("AsKs", "Qh")
	mend := room.BreakDisk()

	if room.Publish("seat2", "card", testbed.UID("Qd")) == nil {
		t.Error("the scan was acknowledged")
	}
	expectAnswer(t, room, "POST /card", reader, httpScan("seat2", "Qd"), http.StatusServiceUnavailable, "did not happen")
	expectAnswer(t, room, "GET /healthz", "", "", http.StatusServiceUnavailable, "last commit failed")
	expect(t, "view", felt(room, "main", broadcast), "Ana:AsKs")
	expect(t, "hands logged", len(room.Events("hand_added")), 1)
	expect(t, "cards stored", room.SQL(`SELECT count(*) FROM card`)[0], "3")

	mend()
	room.Scan("seat2", "Qd")
	expect(t, "view", felt(room, "main", broadcast), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")
	room.Do("GET /healthz", "", "")
}

func TestTablesAndDecksAreIndependent(t *testing.T) {
	room := testbed.Start(t, threeSeats()+`
  - id: side
    reveal: always
    antennas: [{device: side-1, role: player, seat: 4, name: Dev}]
decks:
  red: {0a0a0a01: As, 0a0a0a02: Ks}
`)
	room.Deal("AsKs")
	must(t, room.Publish("side-1", "card", "0a0a0a01"))
	must(t, room.Publish("side-1", "card", "0a0a0a02"))
	expect(t, "main", felt(room, "main", ""), "Ana:")
	expect(t, "side", felt(room, "side", ""), "Dev:AsKs")
	room.Do("DELETE /admin/game?table=side", admin, "")
	expect(t, "main", felt(room, "main", ""), "Ana:")
	expect(t, "side", felt(room, "side", ""), "")
}

func TestAnUnreadableSnapshotSetsOneTableAside(t *testing.T) {
	room := testbed.Start(t, threeSeats()+"  - id: side\n")
	room.Deal("AsKs")
	room.Stop()
	room.SQL(`UPDATE snapshot SET state = '{"torn' WHERE table_id = 'main'`)
	room.Restart()

	expectAnswer(t, room, "GET /api/tables/main", "", "", http.StatusServiceUnavailable, "cannot be read")
	expectAnswer(t, room, "GET /api/tables", "", "", http.StatusOK, "cannot be read")
	expectAnswer(t, room, "POST /card", reader, httpScan("seat2", "Qd"), http.StatusServiceUnavailable, "table_stopped")
	room.Do("GET /api/tables/side", "", "")

	room.Do("DELETE /admin/game?table=main", admin, "")
	room.Deal("2c2d")
	expect(t, "view", felt(room, "main", broadcast), "Ana:2d2c")
	expect(t, "kept", room.SQL(`SELECT state FROM voided_snapshot`)[0], `{"torn`)
	if got := room.SQL(`SELECT status FROM game ORDER BY seq`); !slices.Equal(got, []string{"finished", "active"}) {
		t.Errorf("games = %v", got)
	}
}

func TestAnIdleGameTimesOut(t *testing.T) {
	room := testbed.Start(t, "game_timeout_seconds: 1\n"+threeSeats())
	room.Scan("seat1", "As")
	room.AwaitEvents("game_finished", 1)
	expectAnswer(t, room, "GET /api/tables/main", "", "", http.StatusOK, `"game_id":null`)
}
