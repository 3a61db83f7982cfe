package browser_test

import (
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestLobbyLeadsToTheTVWithItsKey(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben")+"  - id: side\n")
	room.Deal("AhKh", "QsQd")

	page := b.Open(t, room.URL+"/?key="+testbed.BroadcastKey, phone)
	page.WaitText(".tables", "side")
	wantTexts(t, page, ".table h3", "main", "side")

	page.Follow(".to-tv")
	page.WaitText(seat(2, ""), "Pair of queens")
}

func TestTheLobbyMarksTablesWithRealCards(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, dealtTable(0)+"  - {id: cash, game: holdem}\n")
	page := browser.Start(t).Open(t, room.URL, phone)
	page.WaitText(`[data-table="main"]`, "Real cards")
	wantTexts(t, page, `[data-table="cash"] :is(h3, .real-cards)`, "cash")
}

func comeIn(page *browser.Page, name, pin string) {
	page.Type(".sign-in [name=name]", name)
	if pin != "" {
		page.Type(".sign-in [name=pin]", pin)
	}
	page.Click(".sign-in [type=submit]")
}

func TestAPINBringsAPlayerBackToTheirSeat(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, "")
	ben := room.SignIn("<i>Ben</i>")
	code := room.Open(ben.Token, `{"game":"pidro"}`)
	room.Act(code, ben.Token, "join", `{"position":"east"}`)

	page := b.Open(t, room.URL, phone)
	comeIn(page, "Ana", "")
	page.WaitText(".sitters", "<i>Ben</i>")
	page.Click(".account")
	page.Type(".sheet [name=pin]", "2468")
	page.Click(".sheet [type=submit]")
	page.WaitText(".toast", "Your PIN is set")
	page.Type("[name=code]", "0000")
	page.Click(".by-code button")
	page.WaitText(".refusal", "No table has the code “0000”")
	page.Type("[name=code]", "\b\b\b\b"+strings.ToLower(code))
	page.Follow(".by-code button")
	page.Click(`.chair[data-position="west"] .sit`)
	page.WaitText(".chair", "You")

	// The room does not know this token, as after a restore from an older backup.
	browser.Evaluate[string](page, `localStorage["cardroom.player"] = '{"name":"","token":"forgotten"}'`)
	page = b.Open(t, room.URL+"/play/"+code, phone)
	page.ExpectFailedRequests()
	page.WaitText(".sign-in", "playing")
	comeIn(page, "ana", "2468")
	page.WaitText(`.chair[data-position="west"]`, "You")
	page.Follow(".back")
	page.WaitText(".own .you", "Ana")
	if browser.Evaluate[bool](page, "document.documentElement.scrollWidth > innerWidth") {
		t.Error("the lobby scrolls sideways")
	}
}

func TestTheLobbyKnowsAPlayersTournamentAsSoonAsTheyComeIn(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	ana := room.SignIn("Ana").Token
	room.Do("POST /api/me", ana, `{"pin":"1234"}`)
	openContest(room, longLevels).Act(ana, "register", "")
	page := browser.Start(t).Open(t, room.URL, phone)
	page.WaitText(".to-tournament", "Register")
	page.Wait(`Object.defineProperty(document, "hidden", {value: true}).hidden`) // which stops the polling
	comeIn(page, "Ana", "1234")
	page.WaitText(".to-tournament", "Return")
}

func TestTheLobbyLeadsToHoldem(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, "ledger: {welcome_chips: 2500}\n")
	page := b.Open(t, room.URL, phone)
	comeIn(page, "Ana", "")
	page.WaitText(".balance", "2,500 chips")

	page.Click(".open-holdem")
	// The choice lies under the form's button until the sheet is scrolled.
	page.Wait(`(e => e && (e.scrollIntoView({block: "center"}), true))(document.querySelector('[value="TIGHT"]'))`)
	page.Click(`input[value="TIGHT"]`)
	page.Wait(`document.querySelector('[value="TIGHT"]').checked`)
	page.Follow(".sheet [type=submit]")
	opened := browser.Evaluate[string](page, "location.pathname")

	page = b.Open(t, room.URL, phone)
	page.Follow(".quick-seat")
	if got := browser.Evaluate[string](page, "location.pathname"); got != opened {
		t.Errorf("Quick Seat led to %s, want the one table, at %s", got, opened)
	}
}

func TestATablesQRCodeLeadsStraightToIt(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "http: {public_url: 'http://cardroom.test'}\n")
	code := room.Open(room.SignIn("Ana").Token, `{"game":"pidro"}`)
	if room.Do("GET /qr.svg?table=main", "", "") != room.Do("GET /qr.svg", "", "") {
		t.Error("a live table has no seats for phones, but its code is not the lobby's")
	}
	got := room.Do("GET /qr.svg?table="+code, "", "")

	// The same address always gives the same picture.
	other := testbed.Start(t, "http: {public_url: 'http://cardroom.test/play/"+code+"'}\n")
	if got != other.Do("GET /qr.svg", "", "") {
		t.Errorf("the code does not lead to /play/%s", code)
	}
}
