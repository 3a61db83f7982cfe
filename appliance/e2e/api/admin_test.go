package api_test

import (
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
)

func TestATableIsSetUpAndRunThroughTheAdminAPI(t *testing.T) {
	room := testbed.Start(t, "")
	step := func(route, body string, status int, text string) {
		t.Helper()
		expectAnswer(t, room, route, admin, body, status, text)
	}
	step("GET /admin/antenna", "", http.StatusOK, `{"antenna":[],"awaited":[]}`)
	step("GET /admin/player", "", http.StatusOK, `{"players":[]}`)
	for _, device := range []string{"left-1", "right", "middle"} {
		must(t, room.Publish(device, "boot", `{"pair_ids":[1]}`))
	}
	step("GET /admin/antenna", "", http.StatusOK, `{"id":1,"device_id":"left-1","pair_id":1,"antenna_type_name":"unknown"`)
	step("POST /admin/antenna/1", `{"antenna_type_name":"player"}`, http.StatusOK, `"table":"main","seat":1`)
	step("POST /admin/antenna/2", `{"antenna_type_name":"player"}`, http.StatusOK, `"seat":2`)
	step("POST /admin/antenna/2", `{"antenna_type_name":"player"}`, http.StatusOK, `"seat":2`)
	step("POST /admin/antenna/3", `{"antenna_type_name":"board","table":"main"}`, http.StatusOK, `"board"`)
	step("POST /admin/player/1", `{"name":"Robert'); DROP TABLE hand;--"}`, http.StatusOK, `"device_id":"left-1"`)
	step("POST /admin/player/1", `{"name":" Åsa "}`, http.StatusOK, `"name":"Åsa"`)

	room.Restart()
	step("GET /admin/player/1/hand", "", http.StatusNotFound, "")
	room.Scan("left-1", "AsKs")
	room.Scan("right", "QhQd")
	expect(t, "view", felt(room, "main", broadcast), "Åsa:AsKs=0.4621 Seat 2:QhQd=0.5379")

	step("GET /admin/player/2/hand", "", http.StatusOK, `"player_id":2,"is_muck":false,"cards":[{"rank":"Q"`)
	expect(t, "looks recorded", room.SQL(`SELECT count(*) FROM event WHERE name = 'admin_looked'`)[0], "1")
	step("DELETE /admin/player/2/hand", "", http.StatusNoContent, "")
	expect(t, "view", felt(room, "main", broadcast), "Åsa:AsKs=1.0000")

	room.Do("DELETE /admin/game", admin, "")
	step("DELETE /admin/antenna/2", "", http.StatusNoContent, "")
	step("GET /admin/player/2/hand", "", http.StatusNotFound, "no player 2")
}

func TestTheAdminIsToldWhatIsWrong(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	must(t, room.Publish("seat1", "boot", `{"pair_ids":[1]}`))
	must(t, room.Publish("spare", "boot", `{"pair_ids":[1]}`))
	for _, c := range []struct {
		route, body string
		status      int
		text        string
	}{
		{"POST /admin/antenna/1", `{"antenna_type_name":"muck"}`, http.StatusConflict, "config file"},
		{"DELETE /admin/antenna/1", ``, http.StatusConflict, "config file"},
		{"POST /admin/antenna/2", `{"antenna_type_name":"rail"}`, http.StatusBadRequest, "player, board, muck"},
		{"POST /admin/antenna/2", `{"antenna_type_name":"player","seat":11}`, http.StatusBadRequest, "from 1 to 10"},
		{"POST /admin/antenna/2", `{"antenna_type_name":"muck","seat":1}`, http.StatusBadRequest, "has no seat"},
		{"POST /admin/antenna/2", `{"antenna_type_name":"muck","table":"x"}`, http.StatusBadRequest, "no live table"},
		{"POST /admin/antenna/9", `{"antenna_type_name":"muck"}`, http.StatusNotFound, "no antenna 9"},
		{"POST /admin/antenna/x", `{}`, http.StatusBadRequest, "not an id"},
		{"POST /admin/player/1", `{"name":"Al"}`, http.StatusConflict, "config file"},
		{"POST /admin/player/3", `{"name":""}`, http.StatusBadRequest, "name"},
		{"POST /admin/player/3", `{"name":7}`, http.StatusBadRequest, "cannot be number"},
		{"DELETE /admin/game?table=x", ``, http.StatusNotFound, "no table"},
		{"PUT /admin/game", ``, http.StatusNotFound, `{"error":"There is no route PUT /admin/game"}`},
	} {
		expectAnswer(t, room, c.route, admin, c.body, c.status, c.text)
	}
}
