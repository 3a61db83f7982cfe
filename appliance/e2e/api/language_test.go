package api_test

import (
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

func TestTheAPISpeaksTheLanguageThatIsAskedForAndElseEnglish(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "language: fi\n"+testbed.LiveTable("", "Seat 1"))
	ana := room.SignIn("Ana").Token
	room.Open(ana, `{"game":"holdem","small_blind":500,"big_blind":1000}`)
	pidro := room.Open(ana, `{"game":"pidro"}`)
	room.Act(pidro, ana, "join", `{"position":"south"}`)
	room.Act(pidro, ana, "add_bot", `{"position":"west"}`)
	room.Deal("AsKs", "QhQd")
	room.Act("main", admin, "fold", `{"seat":2}`)
	room.Act("main", admin, "next_hand", "")

	for _, c := range []struct{ route, key, body, english, swedish string }{
		{"GET /api/tables", "", "", `"Blinds 500/1000"`, "\"Mörkar 500/1\u00a0000\""},
		{"GET /api/tables/main", "", "", `"Seat 1 was last in"`, `"Plats 1 var ensam kvar"`},
		{"GET /api/tables/main", "", "", `"seat":2,"name":"Seat 1"`, `"seat":2,"name":"Seat 1"`}, // which a person typed
		{"GET /api/tables/" + pidro, "", "", `"West bot"`, `"Bott Väst"`},
		{"GET /api/tables", "", "", `"West bot"`, `"Bott Väst"`},
		{"POST /api/players", "", `{"name":"Ana"}`, "That name is taken", "Namnet är upptaget"},
		{"POST /api/tables/main/actions", admin, `{"event":"redo"}`, "nothing to redo", "inget att göra om"},
		{"POST /api/tables/main/actions", admin, `{"event":"set_variant","payload":{"variant":"omaha"}}`, "The next hand is", "Nästa giv är"},
	} {
		for query, want := range map[string]string{"": c.english, "?lang=xx": c.english, "?lang=sv": c.swedish} {
			request := room.Request(c.route+query, c.key, c.body)
			request.Header.Set("Accept-Language", "fi")
			request.Header.Set("Cookie", "cardroom_language=fi")
			if got := room.Send(http.Client{}, request).Body; !strings.Contains(got, want) {
				t.Errorf("%s%s lacks %s: %s", c.route, query, want, got)
			}
		}
	}
}
