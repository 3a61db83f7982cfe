package api_test

import (
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

const (
	admins   = "admin-key admin-cookie"
	watchers = admins + " none broadcast-key broadcast-screen dealer other-dealer player"
	everyone = watchers + " wrong reader monitor"
	// The dealer's page is served for any key in its address, and its socket judges that.
	dealers = admins + " dealer wrong reader monitor broadcast-key player"
)

// doors says who gets past each route's check of credentials.
func doors() map[string]string {
	return map[string]string{
		"GET /healthz":                    everyone,
		"GET /{$}":                        everyone,
		"GET /tv/{id}":                    everyone,
		"GET /play/{id}":                  everyone,
		"GET /static/parts/catalogues.js": everyone,
		"GET /static/{file...}":           everyone,
		"GET /demo":                       everyone,
		"GET /qr.svg":                     everyone,

		"GET /api/games":                watchers,
		"GET /api/room":                 watchers,
		"GET /api/tables":               watchers,
		"GET /api/tables/{id}":          watchers,
		"POST /api/tables/{id}/actions": watchers,
		"GET /ws":                       watchers,
		"GET /socket/websocket":         watchers,

		"POST /api/players":    everyone,
		"GET /api/me":          "player",
		"POST /api/me":         "player",
		"DELETE /api/me/token": "player",
		"POST /api/tables":     "player",

		"POST /api/quick-seat":        "player",
		"GET /api/hands/{id}/phh":     watchers,
		"GET /api/tables/{id}/phh":    watchers,
		"GET /api/tables/{id}/guests": admins + " dealer",
		"GET /admin/hands/{id}/bots":  admins,

		"GET /dealer/{id}":    dealers,
		"GET /overlay/{id}":   everyone,
		"GET /history":        everyone,
		"GET /history/{id}":   everyone,
		"GET /api/hands":      watchers,
		"GET /api/hands/{id}": watchers,

		"GET /api/broadcast":          watchers,
		"GET /pictures/{hash}":        everyone,
		"POST /admin/broadcast":       admins,
		"POST /admin/pictures/{id}":   admins,
		"DELETE /admin/pictures/{id}": admins,

		"GET /recap":     everyone,
		"GET /api/recap": "player",

		"POST /device/boot": "reader",
		"POST /card":        "reader",

		"GET /admin":            everyone,
		"GET /admin/session":    everyone,
		"POST /admin/session":   "",
		"DELETE /admin/session": everyone,
		"GET /pair":             everyone,
		"POST /api/pairing":     everyone,

		"GET /admin/passes":         admins,
		"POST /admin/passes":        admins,
		"DELETE /admin/passes/{id}": admins,
		"GET /admin/keys":           admins,
		"POST /admin/keys/{name}":   admins,
		"GET /admin/tables":         admins,
		"POST /admin/tables":        admins,
		"POST /admin/tables/{id}":   admins,
		"DELETE /admin/tables/{id}": admins,
		"GET /admin/config":         admins,
		"POST /admin/config/reload": admins,

		"GET /admin/status":              admins,
		"GET /admin/doctor":              admins + " monitor",
		"GET /metrics":                   admins + " monitor",
		"GET /admin/backup":              admins,
		"DELETE /admin/game":             admins,
		"GET /admin/export/{table}":      admins,
		"GET /admin/recording/{table}":   admins,
		"GET /admin/antenna":             admins,
		"POST /admin/antenna/{id}":       admins,
		"DELETE /admin/antenna/{id}":     admins,
		"GET /admin/player":              admins,
		"POST /admin/player/{id}":        admins,
		"GET /admin/player/{id}/hand":    admins,
		"DELETE /admin/player/{id}/hand": admins,

		"GET /admin/members":             admins,
		"POST /admin/members/{id}":       admins,
		"POST /admin/members/{id}/claim": admins,
		"POST /admin/members/{id}/merge": admins,
		"POST /admin/tables/{id}/names":  admins,

		"GET /admin/task":                   admins,
		"POST /admin/task":                  admins,
		"POST /admin/task/{step}":           admins,
		"DELETE /admin/task":                admins,
		"GET /admin/decks":                  admins,
		"GET /admin/decks.yaml":             admins,
		"DELETE /admin/decks":               admins,
		"POST /admin/decks/swap":            admins,
		"DELETE /admin/command-cards/{uid}": admins,

		"GET /league":                         everyone,
		"GET /league/tv":                      everyone,
		"GET /league/{id}":                    everyone,
		"GET /api/league":                     watchers,
		"GET /api/league.csv":                 watchers,
		"GET /api/league/results.csv":         watchers,
		"GET /api/league/players/{id}":        watchers,
		"POST /admin/league/seasons":          admins,
		"POST /admin/league/seasons/{id}":     admins,
		"DELETE /admin/league/seasons/{id}":   admins,
		"POST /admin/league/tournaments/{id}": admins,

		"GET /ledger":                   everyone,
		"GET /api/ledger":               watchers,
		"GET /api/ledger.csv":           watchers,
		"GET /admin/ledger":             admins,
		"GET /admin/ledger.csv":         admins,
		"POST /admin/ledger/grant":      admins,
		"POST /admin/ledger/correction": admins,
		"POST /admin/ledger/night":      admins,
		"GET /admin/ledger/night":       admins,
		"DELETE /admin/ledger/night":    admins,

		"POST /admin/ledger/book":            admins,
		"GET /admin/ledger/bookings":         admins,
		"DELETE /admin/ledger/bookings/{id}": admins,
		"GET /ledger/nights":                 everyone,
		"GET /api/nights":                    watchers,
		"GET /api/nights.csv":                watchers,
		"GET /api/nights/{id}":               watchers,

		"GET /clock/{$}":       everyone,
		"GET /clock/{id}":      everyone,
		"GET /tournament/{id}": everyone,
		"GET /host/{id}":       everyone,
		"GET /sheet/{id}":      everyone,

		"GET /api/tournaments":               watchers,
		"GET /api/tournaments/{id}":          watchers,
		"POST /api/tournaments/{id}/actions": watchers,
		"POST /admin/tournaments":            admins,
		"DELETE /admin/tournaments/{id}":     admins,
		"GET /admin/tournament-setups":       admins,
		"POST /admin/tournament-setups":      admins,
		"DELETE /admin/tournament-setups":    admins,
		"GET /admin/tournament-proposal":     admins,
		"GET /admin/tournament-payouts":      admins,
		"GET /admin/tournament-stages":       admins,
	}
}

// callers returns a client for every kind of credential.
func callers(t *testing.T, room *testbed.Room) map[string]*caller {
	all := map[string]*caller{
		"admin-cookie":     signedIn(t, room, admin),
		"broadcast-screen": paired(t, room, "broadcast", "main"),
		"dealer":           paired(t, room, "dealer", "main"),
		"other-dealer":     paired(t, room, "dealer", "side"),
	}
	for who, key := range map[string]string{
		"none": "", "wrong": "guess", "admin-key": admin, "reader": reader, "monitor": testbed.MonitorKey, "broadcast-key": broadcast, "player": room.SignIn("Cy").Token,
	} {
		all[who] = newCaller(t, room)
		all[who].key = key
	}
	return all
}

func TestEveryRouteIsInTheTableOfDoors(t *testing.T) {
	source, err := os.ReadFile("../../web/routes.go")
	must(t, err)
	listed := doors()
	for _, found := range regexp.MustCompile(`"((?:[A-Z]+ )?/[^"]+)":`).FindAllStringSubmatch(string(source), -1) {
		if _, ok := listed[found[1]]; !ok {
			t.Errorf("doors does not say who may use %q", found[1])
		}
		delete(listed, found[1])
	}
	for route := range listed {
		t.Errorf("doors lists %q, which is no route", route)
	}
}

func TestEachRouteOpensOnlyToItsCredentials(t *testing.T) {
	room := testbed.Start(t, threeSeats()+"  - id: side\n")
	all := callers(t, room)
	signOuts := []string{"DELETE /api/me/token", "DELETE /admin/session"} // last, or they would end the credentials under test
	routes := slices.DeleteFunc(slices.Sorted(maps.Keys(doors())), func(route string) bool { return slices.Contains(signOuts, route) })
	for _, route := range append(routes, signOuts...) {
		request := regexp.MustCompile(`\{.+?\}`).ReplaceAllString(strings.Replace(route, "{$}", "", 1), "main")
		for who, c := range all {
			status, _ := c.try(request, "{}")
			refused := slices.Contains([]int{http.StatusUnauthorized, http.StatusSeeOther, http.StatusTooManyRequests}, status)
			if refused == slices.Contains(strings.Fields(doors()[route]), who) || status >= 500 {
				t.Errorf("%s as %s: %d", route, who, status)
			}
		}
	}
}

func TestOnlyATablesOwnDealerDealsAndOnlyTheBroadcastSees(t *testing.T) {
	room := testbed.Start(t, threeSeats()+"  - id: side\n")
	all := callers(t, room)
	room.Deal("AsKs", "QhQd")
	for who := range strings.FieldsSeq(watchers) {
		view := all[who].do("GET /api/tables/main", "")
		expect(t, who+" sees cards", strings.Contains(view, "spades"), strings.HasPrefix(who, "broadcast"))
		status, _ := all[who].try("POST /api/tables/main/actions", `{"event":"fold","payload":{"seat":9}}`)
		expect(t, who+" may deal", status != http.StatusForbidden, who == "dealer" || strings.HasPrefix(who, "admin"))
	}
	expect(t, "another table's dealer's view", all["other-dealer"].do("GET /api/tables/main", ""), all["none"].do("GET /api/tables/main", ""))
	expect(t, "the dealer's view", all["dealer"].do("GET /api/tables/main", ""), all["admin-key"].do("GET /api/tables/main", ""))
	if reply := room.Watch("main", all["other-dealer"].cookie("cardroom_screen")).Send(`{"event":"show_hands"}`); !strings.Contains(reply, `"error"`) {
		t.Errorf("another table's dealer, on the socket: %s", reply)
	}
}

func TestACookieWorksButNotFromAnotherSite(t *testing.T) {
	room := testbed.Start(t, "")
	for site, want := range map[string]int{room.URL: http.StatusNoContent, "http://elsewhere.example": http.StatusForbidden} {
		request := room.Request("DELETE /admin/game", "", "")
		request.Header.Set("Origin", site)
		request.AddCookie(&http.Cookie{Name: "cardroom_key", Value: admin})
		expect(t, "status from "+site, room.Send(http.Client{}, request).Status, want)
	}
}

// overhear plays a hand in which only seats 1 and 2 are ever tabled, and returns
// every byte that anyone without the broadcast key was sent.
func overhear(t *testing.T, folded string, tabled bool, hands ...string) string {
	room := testbed.Start(t, "log: {hole_cards: false}\n"+threeSeats())
	screens := map[string]*testbed.Screen{"": room.Watch("main", ""), admin: room.Watch("main", admin)}
	feedback := room.Feedback("seat3")
	var heard strings.Builder
	look := func() {
		for _, key := range []string{"", admin} {
			view := room.Do("GET /api/tables/main", key, "")
			for frame := ""; frame != view; { // the socket sends these very bytes
				frame = screens[key].Next()
			}
			_, refusal := room.Try("POST /api/tables/main/actions", key, `{"event":"fold","payload":{"seat":9}}`)
			heard.WriteString(view + refusal + room.Do("GET /api/tables", key, "") + "\n")
		}
	}
	look()
	for _, play := range []func(){
		func() { room.Deal(hands...) },
		func() { room.Scan("seat3", folded); heard.WriteString(<-feedback + <-feedback) },
		func() { room.Scan("muck", folded[:2]) },
		func() { room.Scan("board", "Qs7s2d") },
		func() {
			if tabled {
				room.Act("main", admin, "show_hands", "")
			}
			room.Scan("board", "9c")
		},
		func() { room.Scan("board", "4c") },
		func() { room.Act("main", admin, "next_hand", "") },
	} {
		play()
		look()
	}
	_, log, _ := strings.Cut(room.Log(), `"event":"game_started"`)
	return regexp.MustCompile(`[0-9a-f-]{36}|"time":"[^"]*"`).ReplaceAllString(heard.String()+log, "")
}

func TestHiddenCardsChangeNoByteThatOthersGet(t *testing.T) {
	expect(t, "what is heard of other hands", overhear(t, "Ts3s", false, "AsKs", "QhQd"), overhear(t, "8dJh", false, "2c3h", "AhAd"))
	shown := overhear(t, "Ts3s", true, "AsKs", "QhQd")
	expect(t, "what is heard of another folded hand", overhear(t, "8dJh", true, "AsKs", "QhQd"), shown)
	if overhear(t, "Ts3s", true, "AsKs", "JhJd") == shown {
		t.Error("tabled cards are not heard, so this test cannot see a leak")
	}
}
