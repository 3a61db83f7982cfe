package api_test

import (
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

type banner struct{ Notice string }

func onHold(b banner) bool  { return strings.Contains(b.Notice, "cannot save") }
func resumed(b banner) bool { return b.Notice == "" }

func TestAFullDiskHoldsTheWholeRoomAndPlayResumesByItself(t *testing.T) {
	room := testbed.Launch(t, noBots+threeSeats()+"  - {id: late, broadcast_delay_seconds: 3600}\n  - {id: cash, game: holdem}\n")
	cash := ringAt(t, room, "cash", "Ana")
	room.Deal("AsKs", "Qh")
	screens := []*testbed.Screen{room.Watch("main", ""), room.Watch("late", broadcast), room.Watch("cash", cash.tokens["Ana"])}
	for _, screen := range screens {
		testbed.Await(screen, resumed)
	}
	free := room.FillDisk()

	if room.Publish("seat2", "card", testbed.UID("Qd")) == nil {
		t.Error("the scan was acknowledged")
	}
	for _, screen := range screens {
		testbed.Await(screen, onHold)
	}
	expectAnswer(t, room, cash.actions(), cash.tokens["Ana"], `{"event":"join","payload":{"buy_in":200}}`, http.StatusServiceUnavailable, "did not happen")
	expectAnswer(t, room, "POST /api/players", "", `{"name":"Ben"}`, http.StatusServiceUnavailable, "did not happen")
	expectAnswer(t, room, "GET /healthz", "", "", http.StatusServiceUnavailable, "last commit failed")
	expectAnswer(t, room, "GET /api/room", "", "", http.StatusOK, "cannot save")
	expectAnswer(t, room, "GET /admin/doctor", admin, "", http.StatusOK, `{"name":"disk","status":"fault"`)

	free()
	for _, screen := range screens {
		testbed.Await(screen, resumed)
	}
	room.Do("GET /healthz", "", "")
	room.AwaitEvents("play_resumed", 1)
	expect(t, "times on hold", len(room.Events("play_on_hold")), 1)

	room.Kill()
	room.Restart()
	expect(t, "what was kept", felt(room, "main", broadcast), "Ana:AsKs")
	expect(t, "chips of the refused buy-in", cash.escrow(), 0)
	room.Scan("seat2", "Qd")
	expect(t, "view", felt(room, "main", broadcast), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")
	expect(t, "integrity", room.SQL(`PRAGMA integrity_check`)[0], "ok")
}
