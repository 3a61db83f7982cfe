package api_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/testbed"
)

// caller keeps cookies as a browser does, and may send a key too.
type caller struct {
	t      *testing.T
	room   *testbed.Room
	client http.Client
	key    string
	header http.Header // of the last answer
}

func newCaller(t *testing.T, room *testbed.Room) *caller {
	jar, err := cookiejar.New(nil)
	must(t, err)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &caller{t: t, room: room, client: http.Client{Jar: jar, CheckRedirect: stay}}
}

func (c *caller) try(route, body string) (status int, answer string) {
	c.t.Helper()
	got := c.room.Send(c.client, c.room.Request(route, c.key, body))
	c.header = got.Header
	return got.Status, got.Body
}

func (c *caller) status(route string) int {
	c.t.Helper()
	status, _ := c.try(route, "")
	return status
}

func (c *caller) do(route, body string) string {
	c.t.Helper()
	status, answer := c.try(route, body)
	if status/100 != 2 {
		c.t.Fatalf("%s: %d %s", route, status, answer)
	}
	return answer
}

// field returns one string of a route's answer.
func (c *caller) field(route, name string) string {
	c.t.Helper()
	var answer map[string]string
	must(c.t, json.Unmarshal([]byte(c.do(route, "")), &answer))
	return answer[name]
}

func (c *caller) cookie(name string) string {
	home, err := url.Parse(c.room.URL)
	must(c.t, err)
	for _, cookie := range c.client.Jar.Cookies(home) {
		if cookie.Name == name {
			return cookie.Value
		}
	}
	return ""
}

// pair has the admin approve the caller's code, and returns the page that it is sent to.
func (c *caller) pair(role, table string) string {
	c.t.Helper()
	code := c.field("POST /api/pairing", "code")
	c.room.Do("POST /admin/passes", admin, fmt.Sprintf(`{"code":%q,"role":%q,"table":%q}`, code, role, table))
	return c.field("POST /api/pairing", "page")
}

func paired(t *testing.T, room *testbed.Room, role, table string) *caller {
	c := newCaller(t, room)
	c.pair(role, table)
	return c
}

func signedIn(t *testing.T, room *testbed.Room, key string) *caller {
	c := newCaller(t, room)
	c.do("POST /admin/session", fmt.Sprintf(`{"key":%q}`, key))
	return c
}

func expectHungUp(t *testing.T, screen *testbed.Screen) {
	t.Helper()
	must(t, screen.SetReadDeadline(time.Now().Add(testbed.Patience/3)))
	for {
		if _, _, err := screen.ReadMessage(); err != nil {
			if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
				t.Error("the socket is still open")
			}
			return
		}
	}
}

func TestASessionIsNotTheKeyAndEndsAtSignOut(t *testing.T) {
	room := testbed.Start(t, "")
	c := signedIn(t, room, admin)
	set, session := c.header.Get("Set-Cookie"), c.cookie("cardroom_admin")
	if strings.Contains(set, admin) || !strings.Contains(set, "HttpOnly; SameSite=Strict") {
		t.Errorf("the cookie is %s", set)
	}
	room.Restart()
	if keys := c.do("GET /admin/keys", ""); strings.Contains(keys, admin) || !strings.Contains(keys, reader) {
		t.Errorf("a session is shown %s", keys)
	}
	screen := room.Watch("main", session)
	c.do("DELETE /admin/session", "")
	expectHungUp(t, screen)
	expectAnswer(t, room, "GET /admin/status", session, "", http.StatusUnauthorized, "wrong key")
}

func TestGuessingAtTheSignInIsSlowed(t *testing.T) {
	room := testbed.Start(t, "")
	for range 10 {
		expectAnswer(t, room, "POST /admin/session", "", `{"key":"`+broadcast+`"}`, http.StatusUnauthorized, "cardroom keys")
	}
	expectAnswer(t, room, "POST /admin/session", "", `{"key":"`+admin+`"}`, http.StatusTooManyRequests, "wait")
}

func TestARevokedScreenIsCutOffAndThenWatchesAsThePublic(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Deal("AsKs", "QhQd")
	tv := newCaller(t, room)
	expect(t, "the page", tv.pair("broadcast", "main"), "/tv/main")
	room.Restart()
	screen := room.Watch("main", tv.cookie("cardroom_screen"))
	expect(t, "it sees cards", strings.Contains(screen.Next(), "spades"), true)

	room.Do("DELETE /admin/passes/1", admin, "")
	expectHungUp(t, screen)
	expect(t, "with the stale cookie", tv.status("GET /api/tables/main"), http.StatusUnauthorized)
	expect(t, "the next view", tv.do("GET /api/tables/main", ""), room.Do("GET /api/tables/main", "", ""))
}

func TestOneBrowserCanBeAdminScreenAndPlayer(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Deal("AsKs", "QhQd")
	laptop := signedIn(t, room, admin)
	expect(t, "an admin's TV has cards", strings.Contains(laptop.do("GET /api/tables/main", ""), "spades"), false)
	expect(t, "the page", laptop.pair("dealer", "main"), "/dealer/main")
	laptop.pair("broadcast", "main")
	expect(t, "passes, once the second pairing has replaced the first", len(room.SQL(`SELECT id FROM pass`)), 2)
	expect(t, "a paired TV has cards", strings.Contains(laptop.do("GET /api/tables/main", ""), "spades"), true)
	laptop.do("GET /admin/status", "")
	laptop.key = room.SignIn("Cy").Token
	laptop.do("GET /api/me", "")
}

func TestAChangedKeyCutsOffWhoeverUsedTheOldOne(t *testing.T) {
	room := testbed.Start(t, "")
	expectAnswer(t, room, "POST /admin/keys/reader", admin, "", http.StatusConflict, "config file")
	device, overlay, other := room.Reader("seat1"), room.Watch("main", broadcast), signedIn(t, room, admin)

	must(t, os.WriteFile(room.Config, []byte("keys: {admin: "+admin+"}"), 0o600))
	room.Do("POST /admin/config/reload", admin, "")
	expectHungUp(t, overlay)
	if token := device.Publish("cardroom/reader/seat1/status", 1, false, "online"); token.WaitTimeout(testbed.Patience) && token.Error() == nil {
		t.Error("a reader with the old key was still heard")
	}
	expectAnswer(t, room, "POST /card", reader, httpScan("seat1", "As"), http.StatusUnauthorized, "reader key")
	key := other.field("POST /admin/keys/broadcast", "key")
	overlay = room.Watch("main", key)
	other.do("POST /admin/keys/broadcast", "")
	expectHungUp(t, overlay)

	must(t, os.WriteFile(room.Config, nil, 0o600))
	room.Do("POST /admin/config/reload", admin, "")
	expect(t, "a session of the old admin key", other.status("GET /admin/status"), http.StatusUnauthorized)
	stored := room.SQL(`SELECT value FROM secret WHERE name = 'admin'`)[0]
	changer, other := signedIn(t, room, stored), signedIn(t, room, stored)
	key = changer.field("POST /admin/keys/admin", "key")
	room.Restart()
	changer.do("GET /admin/status", "")
	room.Do("GET /admin/status", key, "")
	expect(t, "another admin's session", other.status("GET /admin/status"), http.StatusUnauthorized)
}
