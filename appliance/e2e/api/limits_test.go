package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"cardroom/appliance/testbed"
)

// upTo is SQL for the numbers from 1 to a parameter, to fill a room quickly.
const upTo = `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?) `

func TestPlayersTokensAndAntennasStopAtTheirLimits(t *testing.T) {
	room := testbed.Launch(t, "")
	const ana = `{"name":"Ana","pin":"0071"}`
	room.Do("POST /api/players", "", ana)
	room.Stop()
	room.SQL(upTo+`INSERT INTO member_token SELECT randomblob(32), id FROM member, numbers`, 99)
	room.SQL(upTo+`INSERT INTO member (id, name, name_key) SELECT n, n, n FROM numbers`, 9998)
	room.SQL(upTo+`INSERT INTO antenna (device_id, pair_id) SELECT n, 1 FROM numbers`, 1999)
	room.Restart()

	room.SignIn("Ben")
	expectAnswer(t, room, "POST /api/players", "", `{"name":"Cy"}`, http.StatusTooManyRequests, "10000 players, which is the limit")
	_, token, _ := strings.Cut(strings.TrimSuffix(room.Do("POST /api/players", "", ana), `"}`), `"token":"`)
	room.Do("GET /api/me", token, "")
	expect(t, "Ana's tokens", room.SQL(`SELECT count(*) FROM member_token JOIN member ON id = member_id WHERE name = 'Ana'`)[0], "100")

	room.Do("POST /device/boot", reader, `{"device_id":"last","pair_ids":[1]}`)
	expectAnswer(t, room, "POST /device/boot", reader, `{"device_id":"last","pair_ids":[2]}`, http.StatusTooManyRequests, "2000 antennas, which is the limit")
}

func TestTablesStopAtTheirLimits(t *testing.T) {
	yaml := "tables:\n"
	for i := range 99 {
		yaml += fmt.Sprintf("  - {id: t%d}\n", i)
	}
	room := testbed.Launch(t, yaml)
	room.Do("POST /admin/tables", admin, `{"id":"last"}`)
	expectAnswer(t, room, "POST /admin/tables", admin, `{"id":"more"}`, http.StatusConflict, "100 tables, which is the limit")
	tokens := []string{room.SignIn("Ana").Token, room.SignIn("Ben").Token}
	for i := range 100 {
		room.Open(tokens[i%2], `{"game":"pidro"}`)
	}
	expectAnswer(t, room, "POST /api/tables", tokens[0], `{"game":"pidro"}`, http.StatusTooManyRequests, "200 tables, which is the limit")

	socket := room.Dial("/socket/websocket?vsn=2.0.0", nil)
	for i := range 17 {
		socket.Say(fmt.Sprintf(`["1","ref%d","game:t%[1]d","phx_join",{}]`, i+1))
	}
	frame := socket.Until("ref17")
	expect(t, frame, strings.Contains(frame, "may follow 16 tables"), true)
}

func TestSessionsAndPairingsStopAtTheirLimits(t *testing.T) {
	room := testbed.Start(t, "")
	room.Do("POST /admin/session", "", `{"key":"`+admin+`"}`)
	room.Stop()
	const passes = `INSERT INTO pass (hash, role, table_id, name, key_hash, issued_at) SELECT randomblob(32), `
	room.SQL(upTo+passes+`role, table_id, name, key_hash, issued_at FROM pass, numbers`, 19)
	room.SQL(upTo+passes+`'dealer', 'main', n, NULL, issued_at FROM pass, numbers WHERE id = 1`, 100)
	room.Restart()

	room.Do("POST /admin/session", "", `{"key":"`+admin+`"}`)
	expect(t, "sessions, and the oldest", room.SQL(`SELECT count(*) || ' ' || min(id) FROM pass WHERE role = 'admin'`)[0], "20 2")
	code := strings.TrimSuffix(room.Do("POST /api/pairing", "", "{}"), "}")
	expectAnswer(t, room, "POST /admin/passes", admin, code+`,"role":"dealer","table":"main"}`, http.StatusConflict, "100 screens are paired")
}

func TestOversizedHeadersAreRefused(t *testing.T) {
	expectAnswer(t, testbed.Start(t, ""), "GET /api/room", strings.Repeat("k", 21<<10), "", http.StatusRequestHeaderFieldsTooLarge, "Too Large")
}

func TestAnOversizedFrameClosesItsSocketAndSaysWhy(t *testing.T) {
	screen := testbed.Start(t, "").Watch("", "")
	screen.Next()
	must(t, screen.WriteMessage(websocket.TextMessage, make([]byte, 16<<10+1)))
	if _, _, err := screen.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseMessageTooBig) {
		t.Errorf("error = %v", err)
	}
}
