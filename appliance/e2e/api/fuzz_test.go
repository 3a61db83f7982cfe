package api_test

import (
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

// FuzzRequests sends one query and one body to every route of the API that reads either. They
// may be refused, but are never the server's fault, and the ledger still balances. Like
// [FuzzSocketFrames], it starts an appliance for each try.
func FuzzRequests(f *testing.F) {
	f.Add("table=main&before=9&limit=5&night=0&season=1&game=pidro&players=9&stack=5000&minutes=90&name=red&as=public&lang=fi",
		`{"name":"Cy","pin":"1234","into":"ANA","player_id":"ANA","from":"TREASURY","to":"USER:ANA","amount":5,"memo":"Prize","kind":"buy_in","key":"k"}`)
	f.Add("before=-1&season=all", `{"id":"side","game":"holdem","title":"Friday","antenna_type_name":"board","board":2,"names":{"1":"Bo"},"cash_out":true}`)
	f.Add("", `{"name":"Spring","levels":[{"small_blind":5,"big_blind":10,"seconds":60}]}`)
	source, err := os.ReadFile("../../web/routes.go")
	must(f, err)
	routes := regexp.MustCompile(`"((?:GET|POST) /(?:api|admin)/\S+)":`).FindAllStringSubmatch(string(source), -1)
	f.Fuzz(func(t *testing.T, query, body string) {
		room := testbed.Start(t, threeSeats())
		ana, ben := room.SignIn("Ana"), room.SignIn("Ben")
		values, _ := url.ParseQuery(query) // what it cannot read, it leaves out
		for _, route := range routes {
			key, id := admin, "1"
			switch pattern := route[1]; {
			case strings.Contains(pattern, "/tables/"):
				id = "main"
			case strings.Contains(pattern, "/members/"), strings.Contains(pattern, "/players/"):
				id = ben.ID
			case pattern == "POST /api/me", pattern == "POST /api/tables", pattern == "GET /api/recap":
				key = ana.Token
			}
			path := strings.NewReplacer("{id}", id, "{table}", "main", "{name}", "reader", "{step}", "skip").Replace(route[1])
			if status, answer := room.Try(path+"?"+values.Encode(), key, strings.ReplaceAll(body, "ANA", ana.ID)); status >= http.StatusInternalServerError {
				t.Errorf("%s: %d %s", path, status, answer)
			}
		}
		expect(t, "the sum of the balances", room.SQL(`SELECT sum(chips) FROM balance`)[0], "0")
	})
}
