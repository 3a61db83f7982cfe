package browser_test

import (
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestAPhoneIsShutOutByANewPINAndSignsOutForGood(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "tables: [{id: cash, game: holdem}]\n")
	own := room.SignIn("Ana").Token
	room.Do("POST /api/me", own, `{"pin":"1234"}`)
	page := browser.Start(t).Open(t, room.URL+"/play/cash", phone)
	page.ExpectFailedRequests()
	comeIn(page, "Ana", "1234")
	page.WaitText(".balance", "You have")
	room.Do("POST /api/me", own, `{"pin":"9876"}`)
	page.WaitText(".sign-in", "Who’s playing?")

	page.Type(".sign-in [name=pin]", "9876\r")
	page.WaitText(".balance", "You have")
	token := browser.Evaluate[string](page, `JSON.parse(localStorage["cardroom.player"]).token`)
	page.Follow(`header a[href="/"]`)
	page.Click(".account")
	pressButton(page, ".sheet", "Sign out")
	page.Click(".sheet .danger")
	page.WaitText(".sign-in", "Who’s playing?")
	if status, _ := room.Try("GET /api/me", token, ""); status != http.StatusUnauthorized {
		t.Errorf("after signing out, the phone's token gets %d", status)
	}
}
