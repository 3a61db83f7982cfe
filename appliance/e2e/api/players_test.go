package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"cardroom/appliance/access"
	"cardroom/appliance/testbed"
)

func TestAPINBringsAPlayerBackOnAnotherPhone(t *testing.T) {
	room := testbed.Start(t, "")
	signIn := func(body string, status int, text string) {
		t.Helper()
		expectAnswer(t, room, "POST /api/players", "", body, status, text)
	}
	asa := room.SignIn("Åsa")
	signIn(`{"name":"åSA","pin":"1234"}`, http.StatusConflict, "taken")
	expectAnswer(t, room, "POST /api/me", asa.Token, `{"pin":"12a45"}`, http.StatusBadRequest, "4 to 12 digits")
	room.Do("POST /api/me", asa.Token, `{"pin":"0071"}`)

	room.Restart()
	signIn(`{"name":"Åsa"}`, http.StatusConflict, "enter its PIN")
	signIn(`{"name":"Åsa","pin":"7100"}`, http.StatusForbidden, "not the PIN")
	var again access.Pass
	must(t, json.Unmarshal([]byte(room.Do("POST /api/players", "", `{"name":" ÅSA ","pin":"0071"}`)), &again))
	for _, token := range []string{asa.Token, again.Token} {
		expectAnswer(t, room, "GET /api/me", token, "", http.StatusOK, `"id":"`+asa.ID+`","name":"Åsa"`)
	}

	for range 5 {
		room.Try("POST /api/players", "", `{"name":"Åsa","pin":"0000"}`)
	}
	signIn(`{"name":"Åsa","pin":"0071"}`, http.StatusTooManyRequests, "wait a minute")
}

func TestSigningOutRevokesOneTokenAndClosesItsSocket(t *testing.T) {
	room := testbed.Start(t, dealtTable(0))
	first, second := twoPhones(t, room)
	leaving, staying := room.Watch("main", first), room.Watch("main", second)
	expectAnswer(t, room, "DELETE /api/me/token", first, "", http.StatusNoContent, "")
	expectHungUp(t, leaving)
	staying.Send(`{"event":"sit_out"}`)

	room.Restart()
	expectAnswer(t, room, "GET /api/me", first, "", http.StatusUnauthorized, "")
	room.Do("DELETE /api/me/token", second, "")
	expectAnswer(t, room, "GET /api/tables/main/guests", admin, "", http.StatusOK, `"guests":[]`)
	expectAnswer(t, room, "POST /api/players", "", `{"name":"Ana","pin":"1234"}`, http.StatusOK, "token")
}

func TestANewPINShutsOutTheOtherPhones(t *testing.T) {
	room := testbed.Start(t, "")
	own, borrowed := twoPhones(t, room)
	ben, screen := room.SignIn("Ben").Token, room.Watch("main", borrowed)
	expectAnswer(t, room, "POST /api/me", own, `{"pin":"1"}`, http.StatusBadRequest, "digits")
	room.Do("GET /api/me", borrowed, "")
	room.Do("POST /api/me", own, `{"pin":"9876"}`)
	expectHungUp(t, screen)
	for token, status := range map[string]int{own: http.StatusOK, ben: http.StatusOK, borrowed: http.StatusUnauthorized} {
		expectAnswer(t, room, "GET /api/me", token, "", status, "")
	}
}

// twoPhones returns two tokens of Ana, whose PIN is 1234.
func twoPhones(t *testing.T, room *testbed.Room) (first, second string) {
	var passes [2]access.Pass
	for i := range passes {
		must(t, json.Unmarshal([]byte(room.Do("POST /api/players", "", `{"name":"Ana","pin":"1234"}`)), &passes[i]))
	}
	return passes[0].Token, passes[1].Token
}

func TestAWholeClubGetsInButAFloodDoesNot(t *testing.T) {
	room := testbed.Start(t, "")
	for i := range 150 {
		room.SignIn(fmt.Sprint("Member ", i))
	}
	for range 1000 {
		if status, _ := room.Try("POST /api/players", "", `{"name":""}`); status == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("a flood of sign-ins was never refused")
}
