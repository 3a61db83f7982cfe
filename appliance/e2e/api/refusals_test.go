package api_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

const refusingRoom = "tables: [{id: main}, {id: cash, game: holdem}, {id: club, game: pidro}]\n"

func TestAnAddressThatFailsGivesAPersonAPageAndAProgramJSON(t *testing.T) {
	room := testbed.Start(t, refusingRoom)
	const browser, java = "text/html,application/xhtml+xml,*/*;q=0.8", "text/html, image/gif, image/jpeg, */*; q=.2"
	for _, c := range []struct {
		path, accept string
		status       int
		want         string
	}{
		{"/tv/A3F9", "", 404, "<h1>There is no table called “A3F9”. It may have closed"},
		{"/play/%3Cb%3E", browser, 404, "<h1>There is no table called “&lt;b&gt;”"},
		{"/dealer/gone", browser, 404, "<h1>There is no table called “gone”"},
		{"/overlay/gone", browser, 404, "<h1>There is no table called “gone”"},
		{"/play/main", browser, 404, "<h1>Table main has no page for players’ phones"},
		{"/dealer/club", browser, 404, "<h1>Table club has no dealer’s page"},
		{"/overlay/club", browser, 404, "<h1>Table club has no overlay"},
		{"/tv", browser, 404, "<h1>There is nothing at this address"},
		{"/admin/ledger.csv", browser, 401, "<h1>This address needs you to sign in"},
		{"/api/tables/main/phh", browser, 409, "<h1>A live table has no hands in PHH"},
		{"/api/tables/gone", java, 404, `{"error":"not_found","key":"table.not_found"}`},
		{"/tv", "*/*", 404, `{"error":"There is no route GET /tv"}`},
	} {
		request := room.Request("GET "+c.path, "", "")
		request.Header.Set("Accept", c.accept)
		got := room.Send(http.Client{}, request)
		isPage := strings.HasPrefix(got.Header.Get("Content-Type"), "text/html")
		if got.Status != c.status || !strings.Contains(got.Body, c.want) || isPage != (c.want[0] == '<') {
			t.Errorf("%s with %q: got %d %s, want %d %s", c.path, c.accept, got.Status, got.Body, c.status, c.want)
		}
	}
}

var fieldInReason = regexp.MustCompile(`"(error|reason)":"(\\.|[^"\\])*_`)

func TestWhatAFormCanSendIsRefusedWithoutAFieldsName(t *testing.T) {
	room := testbed.Start(t, refusingRoom)
	ana := room.SignIn("Ana").Token
	for _, c := range [][4]string{
		{"POST /api/tables", ana, `{"game":"holdem","small_blind":5,"big_blind":2}`, "The big blind cannot be less than the small blind, which is 5"},
		{"POST /api/tables", ana, `{"game":"holdem","small_blind":2000000000}`, "The small blind must be from 1 to 1000000000"},
		{"POST /admin/tables/cash", admin, `{"small_blind":5}`, "the big blind cannot be less than the small blind, which is 5"},
		{"POST /admin/tables/cash", admin, `{"big_blind":2000000000}`, "the big blind: "},
		{"POST /admin/tables/main", admin, `{"broadcast_delay_seconds":3601}`, "the broadcast delay: "},
		{"POST /api/tables/cash/actions", ana, `{"event":"join","payload":{"buy_in":1}}`, "Bring at least 2 to the table"},
		{"POST /api/tables/cash/actions", ana, `{"event":"join","payload":{"buy_in":9000000}}`, "Not enough chips: that needs 9000000"},
	} {
		status, answer := room.Try(c[0], c[1], c[2])
		if status/100 != 4 || !strings.Contains(answer, c[3]) || fieldInReason.MatchString(answer) {
			t.Errorf("%s %s: got %d %s, want %q", c[0], c[2], status, answer, c[3])
		}
	}
}
