package api_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
)

func TestATablesRulesAndAnteAreAppliedAndKept(t *testing.T) {
	room := testbed.Start(t, cashTable("ante: 3"))
	room.Do("POST /admin/tables", admin, `{"id":"p","game":"pidro","rules":"finnish"}`)
	room.Do("POST /admin/tables", admin, `{"id":"h","game":"holdem","ante":1}`)
	room.Restart()
	for id, want := range map[string]string{"cash": `"ante":3`, "h": `"ante":1`, "p": `"rules":"finnish"`} {
		expectAnswer(t, room, "GET /api/tables/"+id, "", "", http.StatusOK, want)
	}
	room.Do("POST /admin/tables/p", admin, `{"rules":"house"}`)
	room.Do("POST /admin/tables/h", admin, `{"ante":0}`)
	expectAnswer(t, room, "GET /api/tables/p", "", "", http.StatusOK, `"rules":"house"`)
	expectAnswer(t, room, "GET /api/tables/h", "", "", http.StatusOK, `"ante":0`)

	listed := testbed.Get[struct{ Tables []json.RawMessage }](room, "/admin/tables", admin).Tables
	for i, id := range []string{"cash", "p", "h"} {
		room.Do("POST /admin/tables/"+id, admin, string(listed[i]))
	}
}

func TestASettingThatCannotBeAppliedIsRefused(t *testing.T) {
	room := testbed.Start(t, cashTable("ante: 3"))
	ana := room.SignIn("Ana").Token
	before := room.Do("GET /admin/tables", admin, "") + room.Do("GET /api/tables", "", "")
	for _, c := range []struct {
		route, key, body string
		status           int
		text             string
	}{
		{"POST /admin/tables", admin, `{"id":"x","game":"holdem","rules":"house"}`, http.StatusBadRequest, "do not apply to a holdem"},
		{"POST /admin/tables", admin, `{"id":"x","game":"pidro","ante":1}`, http.StatusBadRequest, "do not apply to a pidro"},
		{"POST /admin/tables", admin, `{"id":"x","game":"pidro","rules":"cajun"}`, http.StatusBadRequest, "finnish"},
		{"POST /admin/tables", admin, `{"id":"x","game":"holdem","ante":-1}`, http.StatusBadRequest, "-1"},
		{"POST /admin/tables", admin, `{"id":"x","antennas":[]}`, http.StatusBadRequest, `antennas\" is not a setting`},
		{"POST /admin/tables/cash", admin, `{"seats":4,"game":"pidro"}`, http.StatusConflict, "cannot change its game"},
		{"POST /admin/tables/cash", admin, `{"seats":4,"id":"other"}`, http.StatusConflict, "cannot change its id"},
		{"POST /admin/tables/cash", admin, `{"seats":4,"bigblind":4}`, http.StatusBadRequest, `bigblind\" is not a setting`},
		{"POST /admin/tables/cash", admin, `{"ante":4}`, http.StatusBadRequest, "config file"},
		{"POST /api/tables", ana, `{"game":"holdem","reveal":"always"}`, http.StatusBadRequest, `reveal\" is not a setting`},
		{"POST /api/tables", ana, `{"game":"holdem","rules":"house"}`, http.StatusBadRequest, "Only a Pidro table"},
		{"POST /api/tables", ana, `{"game":"pidro","seats":6}`, http.StatusBadRequest, "four seats"},
	} {
		expectAnswer(t, room, c.route, c.key, c.body, c.status, c.text)
	}
	expect(t, "the tables", room.Do("GET /admin/tables", admin, "")+room.Do("GET /api/tables", "", ""), before)
}
