package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
)

func TestSeatsAreNamedTogetherOrNotAtAll(t *testing.T) {
	room := testbed.Start(t, testbed.LiveTable("", "", "Cy"))
	const route = "POST /admin/tables/main/names"
	room.Do(route, admin, `{"names":{"1":"Ana"}}`)
	room.Do(route, admin, `{"names":{"1":"","2":"Ana"}}`)
	expectAnswer(t, room, route, admin, `{"names":{"1":"Ben","3":"Di"}}`, http.StatusConflict, "Seat 3 is named in the config file")
	expectAnswer(t, room, route, admin, `{"names":{"1":"Ben","9":"Di"}}`, http.StatusNotFound, "no antenna at seat 9")
	expectAnswer(t, room, route, admin, `{"names":{"1":"Ben","2":"D\ni"}}`, http.StatusBadRequest, "control character")
	expectAnswer(t, room, route, admin, `{"names":{"first":"Ben"}}`, http.StatusBadRequest, "")

	room.Restart()
	players := testbed.Get[struct{ Players []struct{ Name string } }](room, "/admin/player", admin).Players
	expect(t, "the seats", fmt.Sprint(players), "[{Seat 1} {Ana} {Cy}]")
	room.Deal("AhKh", "QsQd")
	expectAnswer(t, room, "GET /api/tables/main", "", "", http.StatusOK, `"name":"Ana"`)
}
