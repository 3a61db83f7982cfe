package api_test

import (
	"fmt"
	"net"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"cardroom/appliance/testbed"
	"cardroom/engine/poker/live"
)

func TestASocketAnswersEachFrameAndStaysOpen(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Deal("AsKs", "QhQd")
	dealer := room.Watch("main", admin)
	for _, exchange := range [][2]string{
		{`not json`, `"ref":null,"status":"error","response":{"reason":"Invalid payload`},
		{`{"ref":1}`, `"ref":1,"status":"error"`},
		{`{"ref":2,"event":"fold","payload":{"seat":"one"}}`, `seat cannot be string`},
		{`{"ref":3,"event":"show_hands","revision":0}`, `{"key":"table.stale","reason":"Stale revision`},
		{`{"ref":3,"event":"unfold","payload":{"seat":1}}`, `{"args":{"seat":1},"key":"correct.not_folded","reason":"Seat 1 has not folded"}`},
		{`{"ref":"four","event":"show_hands"}`, `{"event":"reply","ref":"four","status":"ok","response":{}}`},
	} {
		if reply := dealer.Send(exchange[0]); !strings.Contains(reply, exchange[1]) {
			t.Errorf("%s got %s, want %s", exchange[0], reply, exchange[1])
		}
	}

	must(t, dealer.WriteMessage(websocket.TextMessage, make([]byte, 17<<10)))
	var err error
	for err == nil {
		_, _, err = dealer.ReadMessage()
	}
	expect(t, "view after an oversized frame", felt(room, "main", ""), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")
}

func TestAScreenThatStopsReadingHoldsNobodyUp(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	stalled, tv := room.Watch("main", broadcast), room.Watch("main", "")
	must(t, stalled.NetConn().(*net.TCPConn).SetReadBuffer(1))
	// Its own replies fill its buffers sooner than views would.
	flood := fmt.Appendf(nil, `{"ref":%q}`, strings.Repeat("x", 16_000))
	go func() {
		for range 1000 {
			_ = stalled.WriteMessage(websocket.TextMessage, flood) // it fails once the room has stopped
		}
	}()
	for i := range 50 {
		name := fmt.Sprint("Player ", i)
		room.Do("POST /admin/player/3", admin, fmt.Sprintf(`{"name":%q}`, name))
		testbed.Await(tv, func(v live.View) bool { return v.Seats[2].Name == name })
	}
	room.Stop()
}
