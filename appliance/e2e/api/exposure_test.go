package api_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

// notices is what a TV says of those who may know its hidden cards.
type notices struct {
	Looked bool `json:"admin_looked"`
	OnAir  bool `json:"broadcast_live"`
}

func noticesAt(room *testbed.Room) notices { return testbed.Get[notices](room, "/api/tables/main", "") }

func TestAHandCannotBeEndedReadAndReopenedUnnoticed(t *testing.T) {
	for _, c := range []struct{ name, end, route, secret string }{
		{"its replay", "next_hand", "GET /api/hands/ID", "spades"},
		{"a misdeal's replay", "misdeal", "GET /api/hands/ID", "spades"},
		{"its summary", "next_hand", "GET /api/hands", "Ben held the best hand"},
	} {
		t.Run(c.name, func(t *testing.T) {
			room := testbed.Start(t, threeSeats())
			room.Deal("AsKs", "QhQd")
			room.Scan("board", "2c7d9hJc3d")
			room.Act("main", admin, c.end, "")
			route := strings.Replace(c.route, "ID", handsAt(room, "").Hands[0].ID, 1)
			tells := func(key string) bool { return strings.Contains(room.Do(route, key, ""), c.secret) }

			expect(t, "the admin key is told", tells(admin), false)
			expect(t, "notices until then", noticesAt(room), notices{})
			expect(t, "the broadcast key, which the admin has too, is told", tells(broadcast), true)
			room.Act("main", admin, "undo", "")
			expect(t, "the hand", felt(room, "main", ""), "Ana: Ben: 2c7d9hJc3d")
			expect(t, "notices", noticesAt(room), notices{OnAir: true})
		})
	}
}

func TestAReopenedHandForgetsThatTheTableOnceRevealedAll(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Do("POST /admin/tables/main", admin, `{"reveal":"always"}`)
	room.Scan("seat1", "As")
	room.Act("main", admin, "next_hand", "")
	room.Do("POST /admin/tables/main", admin, `{"reveal":"tabled"}`)
	room.Act("main", admin, "undo", "")
	room.Deal("Ks", "QhQd")
	room.Act("main", admin, "next_hand", "")
	replay := room.Do("GET /api/hands/"+handsAt(room, "").Hands[0].ID, admin, "")
	expect(t, "Ben is in the replay", strings.Contains(replay, "Cards for Ana and Ben"), true)
	expect(t, "his cards are too", strings.Contains(replay, "hearts"), false)
}

func TestHandsCannotBeShownAndHiddenAgainUnnoticed(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Deal("AsKs", "QhQd")
	room.Act("main", admin, "show_hands", "")
	expect(t, "the hands", felt(room, "main", admin), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")
	expect(t, "notices while everyone sees them", noticesAt(room), notices{})
	room.Act("main", admin, "undo", "")
	expect(t, "the hands", felt(room, "main", ""), "Ana: Ben:")
	expect(t, "notices", noticesAt(room), notices{Looked: true})
}

func TestAShortDelayDoesNotHideThatAHandInPlayIsOnAir(t *testing.T) {
	const delay = "    broadcast_delay_seconds: 1\n"
	for name, game := range map[string]struct {
		config string
		deal   func(*testing.T, *testbed.Room)
	}{
		"live": {threeSeats() + delay, func(_ *testing.T, room *testbed.Room) { room.Deal("AsKs", "QhQd") }},
		"holdem": {holdemWithoutPauses + noBots + "tables:\n  - id: main\n    game: holdem\n" + delay, func(t *testing.T, room *testbed.Room) {
			ringAt(t, room, "main", "Ana", "Ben").join("Ana", "Ben")
		}},
		"pidro": {pidroAtRest + "tables:\n  - id: main\n    game: pidro\n" + delay, func(_ *testing.T, room *testbed.Room) {
			ana := room.SignIn("Ana").Token
			room.Act("main", ana, "join", `{"position":"south"}`)
			for _, position := range []string{"west", "north", "east"} {
				room.Act("main", ana, "add_bot", `{"position":"`+position+`"}`)
			}
			room.Act("main", ana, "ready", "")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			room := testbed.Start(t, game.config)
			overlay := room.Watch("main", broadcast)
			game.deal(t, room)
			testbed.Await(overlay, func(frame json.RawMessage) bool { return bytes.Contains(frame, []byte(`"suit"`)) })
			expect(t, "notices", noticesAt(room), notices{OnAir: true})
			expect(t, "records", room.SQL(`SELECT count(*) FROM event WHERE name = 'broadcast_read'`)[0], "1")
		})
	}
}
