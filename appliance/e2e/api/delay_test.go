package api_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/testbed"
)

func TestADelayedBroadcastDoesNotJumpAheadAfterAKill(t *testing.T) {
	const delay = 2 * time.Second
	room := testbed.Launch(t, noBots+threeSeats()+"    broadcast_delay_seconds: 2\n"+
		"  - {id: cash, game: holdem, broadcast_delay_seconds: 2}\n  - {id: pidro, game: pidro, broadcast_delay_seconds: 2}\n")
	zoe := room.SignIn("Zoe").Token
	room.Deal("AhKh", "QhQd")
	room.Scan("board", "2c7s9h")
	room.Act("cash", zoe, "join", `{"buy_in":200}`)
	room.Act("pidro", room.SignIn("Yan").Token, "join", `{"position":"south"}`)
	room.Kill()
	began := time.Now()
	room.Restart()

	news := map[string]string{"main": "spades", "cash": "Zoe", "pidro": "Yan"}
	screens := map[string]*testbed.Screen{}
	for table, word := range news {
		screens[table] = room.Watch(table, broadcast)
		expect(t, "the room sees "+word, strings.Contains(room.Do("GET /api/tables/"+table, "", ""), word), true)
		frame := room.Do("GET /api/tables/"+table, broadcast, "")
		if time.Since(began) < delay && (strings.Contains(frame, word) || !strings.Contains(frame, `"awaiting_delay":true`)) {
			t.Errorf("table %s does not wait for its delay: %s", table, frame)
		}
	}
	for table, word := range news {
		frame := testbed.Await(screens[table], func(frame json.RawMessage) bool { return strings.Contains(string(frame), word) })
		expect(t, word+" waited out the delay", time.Since(began) >= delay, true)
		expect(t, "the frame still says that it waits", strings.Contains(string(frame), "awaiting_delay"), false)
	}
}
