package api_test

import (
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
)

func TestATablesGameIsSetInTheFileByTheAdminOrByAPlayer(t *testing.T) {
	room := testbed.Start(t, "tables: [{id: filed, game: holdem, variant: omaha, straddle: true, big_blind_ante: 2}]\n")
	ana := room.SignIn("Ana").Token
	room.Do("POST /admin/tables", admin, `{"id":"added","game":"holdem","rotation":"omaha_hi_lo/fixed_limit, holdem"}`)
	opened := room.Open(ana, `{"game":"holdem","variant":"short_deck","limit":"pot_limit","run_it_twice":true}`)
	room.Restart()
	for table, wants := range map[string][]string{
		"filed": {`"variant":"omaha","limit":"pot_limit"`, `"straddle":true`, `"big_blind_ante":2`, `"ante":0`},
		"added": {`"game_name":"Fixed-limit Omaha Hi-Lo"`},
		opened:  {`"variant":"short_deck","limit":"pot_limit"`, `"run_it_twice":true`, `"boards":[[]]`},
	} {
		for _, want := range wants {
			expectAnswer(t, room, "GET /api/tables/"+table, "", "", http.StatusOK, want)
		}
	}
	for order, want := range map[string]string{
		`"variant":"omaha6","seats":8`:         "has cards for 7 seats",
		`"rotation":"holdem omaha5","seats":9`: "has cards for 8 seats",
		`"rotation":"holdem, stud"`:            "There is no variant",
		`"variant":"stud"`:                     "omaha5_hi_lo",
		`"ante":1,"big_blind_ante":2`:          "not both",
	} {
		expectAnswer(t, room, "POST /api/tables", ana, `{"game":"holdem",`+order+`}`, http.StatusBadRequest, want)
		expectAnswer(t, room, "POST /admin/tables", admin, `{"id":"bad","game":"holdem",`+order+`}`, http.StatusBadRequest, want)
	}
	expectAnswer(t, room, "POST /api/tables/filed/actions", admin, `{"event":"set_variant","payload":{"variant":"omaha5"}}`, http.StatusOK, "The next hand is Pot-limit 5-card Omaha")
}
