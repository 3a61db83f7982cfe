package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

func TestNpmsPhoenixClientPlaysAHand(t *testing.T) {
	node := testbed.Tool(t, "node")
	modules, err := filepath.Abs("../../../.ci/node_modules")
	must(t, err)
	for _, name := range []string{"phoenix", "ws"} {
		if _, err := os.Stat(filepath.Join(modules, name)); err != nil {
			t.Skipf("needs npm's %s: npm ci --prefix .ci", name)
		}
	}
	room := testbed.Start(t, pidroAtRest)
	token := room.SignIn("Ana").Token
	ctx, cancel := context.WithTimeout(t.Context(), testbed.Patience)
	defer cancel()
	table := room.Open(token, `{"game":"pidro","rules":"finnish"}`)
	output, err := exec.CommandContext(ctx, node, "testdata/phoenix.mjs", modules, room.SocketURL(""), token, table).CombinedOutput()
	if err != nil || string(output) != "14 points\n" {
		t.Fatalf("%v\n%s", err, output)
	}
}

// ask sends a frame, and returns the first that holds replyMark.
func ask(socket *testbed.Screen, frame, replyMark string) string {
	socket.Say(frame)
	return socket.Until(replyMark)
}

func TestAPhoenixSocketAnswersEachFrame(t *testing.T) {
	room := testbed.Start(t, pidroAtRest+"tables: [{id: club, game: pidro}]\n")
	token := room.SignIn("Ana").Token
	expectAnswer(t, room, "GET /socket/websocket?vsn=1.0.0", "", "", http.StatusBadRequest, "2.0.0")
	expectAnswer(t, room, "GET /socket/websocket?vsn=2.0.0&token=guess", "", "", http.StatusUnauthorized, "wrong key")
	client := room.Dial("/socket/websocket?vsn=2.0.0&token="+token, nil)
	for _, exchange := range [][2]string{
		{`[null,"1","phoenix","heartbeat",{}]`, `[null,"1","phoenix","phx_reply",{"status":"ok","response":{}}]`},
		{`{"event":"ready"}`, `A frame is [join_ref`},
		{`["2","2","game:club","join",{}]`, `unmatched topic`},
		{`["3","3","lobby","phx_join",{}]`, `unmatched topic`},
		{`["4","4","game:club","phx_join",{}]`, `["4","4","game:club","phx_reply",{"status":"ok"`},
		{`["5","5","game:club","phx_join",{}]`, `"status":"ok"`},
		{`["4","6","game:club","phx_leave",{}]`, `"status":"ok"`}, // of the join that was replaced
		{`["5","7","game:club","join",{"revision":0}]`, `Stale revision`},
		{`["5","8","game:club","join",{"position":"east"}]`, `"response":{"position":"east"}`},
		{`["5","9","game:club","phx_leave",{}]`, `"status":"ok"`},
		{`["5","10","game:club","ready",{}]`, `unmatched topic`},
	} {
		if reply := ask(client, exchange[0], `"phx_reply"`); !strings.Contains(reply, exchange[1]) {
			t.Errorf("%s got %s, want %s", exchange[0], reply, exchange[1])
		}
	}
	ask(client, `["11","11","game:club","phx_join",{}]`, `"phx_reply"`)
	view := room.Do("GET /api/tables/club", token, "")
	expect(t, "push", client.Until("state_update"), `["11",null,"game:club","state_update",`+view+`]`)
}

func TestAPhoenixChannelHearsThatItsTableHasClosed(t *testing.T) {
	room := testbed.Start(t, "game_timeout_seconds: 1\n")
	client := room.Dial("/socket/websocket?vsn=2.0.0", nil)
	join := fmt.Sprintf(`["1","1","game:%s","phx_join",{}]`, room.Open(room.SignIn("Ana").Token, `{"game":"pidro"}`))
	if strings.Contains(ask(client, join, `"phx_reply"`), `"ok"`) { // on a slow machine it has closed already
		client.Until(`"phx_error"`)
	}
	room.AwaitEvents("pidro_ended", 1)
	expect(t, "joining again is refused", strings.Contains(ask(client, join, `"phx_reply"`), `"error"`), true)
}

// FuzzSocketFrames sends a seated player's frame down both sockets, bare and as
// an action. Each must be answered, and neither socket nor table may suffer.
// Fuzz it with -fuzzminimizetime 0: each try starts an appliance, so minimising
// would take all the time.
func FuzzSocketFrames(f *testing.F) {
	for _, seed := range [][2]string{
		{"bid", `{"amount":8}`}, {"bid", `{"amount":1e99}`}, {"declare_trump", `{"suit":null}`}, {"hint", `null`},
		{"play_card", `{"card":{"rank":-1,"suit":"clubs"}}`}, {"select_hand", `{"cards":[null,{}]}`}, {"join", `[]`},
		{"phx_join", `[1,2,3,4,5,6]`}, {"", "{\"ref\":\"\xff\"}"}, {"", "[\"\xff\",\"\xff\"]"}, {"leave", ``},
	} {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, event, payload string) {
		if len(event)+len(payload) > 2000 {
			return // an oversized frame does close the socket
		}
		room := testbed.Start(t, pidroAtRest)
		p := seatFour(t, room, "finnish")
		token := p.tokens[*p.view("").CurrentTurn]
		name, err := json.Marshal(event)
		must(t, err)

		plain := room.Dial("/ws?table="+p.id+"&key="+token, nil)
		for _, frame := range []string{payload, fmt.Sprintf(`{"event":%s,"payload":%s}`, name, payload)} {
			ask(plain, frame, `{"event":"reply"`)
		}
		phoenix := room.Dial("/socket/websocket?vsn=2.0.0&token="+token, nil)
		const message = `["1","1","game:%s",%s,%s]`
		for _, frame := range []string{fmt.Sprintf(message, p.id, `"phx_join"`, "{}"), payload, fmt.Sprintf(message, p.id, name, payload)} {
			ask(phoenix, frame, `"phx_reply"`)
		}
		expect(t, "hand", p.view("").HandNumber, 1)
	})
}
