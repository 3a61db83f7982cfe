package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// audit visits pages in one room, and fails the test for what axe-core finds.
type audit struct {
	t    *testing.T
	axe  browser.Axe
	b    *browser.Browser
	room *testbed.Room
}

// check audits a page once something that matches the selector is on show.
func (a audit) check(page *browser.Page, selector string) {
	a.t.Helper()
	page.WaitText(selector, "")
	for _, fault := range a.axe.Faults(page) {
		a.t.Errorf("%s with %s: %s", browser.Evaluate[string](page, "location.pathname + location.hash"), selector, fault)
	}
}

func (a audit) visit(path string, size browser.Size, selector string) *browser.Page {
	a.t.Helper()
	page := a.b.Open(a.t, a.room.URL+path, size)
	a.check(page, selector)
	return page
}

func TestAxeFindsNoSeriousFaultOnAnyPage(t *testing.T) {
	t.Parallel()
	axe, b := browser.FindAxe(t, "../../../.ci/node_modules"), browser.Start(t)
	room := testbed.Launch(t, "http: {public_url: 'http://cardroom.test'}\n"+everyGame())
	playEveryGame(room)
	// They share the browser's storage, so the phones are signed in from the lobby on.
	// The admin goes last, because a cookie knows no ports and another room would refuse it.
	for _, tour := range []struct {
		name string
		walk func(audit)
	}{
		{"the audit itself", audit.planted}, {"history", audit.history}, {"live", audit.live},
		{"lobby", audit.lobby}, {"holdem", audit.holdem}, {"holdem by hand", audit.byHand},
		{"pidro", audit.pidro}, {"score pad", audit.pad}, {"real cards with betting", audit.dealt},
		{"tournament", audit.tournament}, {"admin", audit.admin},
	} {
		t.Run(tour.name, func(t *testing.T) { tour.walk(audit{t, axe, b, room}) })
	}
}

func (a audit) planted() {
	page := a.visit("/pair", hd, ".code")
	browser.Evaluate[bool](page, `document.querySelector("main").append(document.createElement("button")), true`)
	if faults := a.axe.Faults(page); len(faults) != 1 || !strings.HasPrefix(faults[0], "button-name") {
		a.t.Errorf("a button with no name gives %q", faults)
	}
}

func (a audit) history() {
	a.visit("/history", phone, ".hand-mark")
	for table, size := range map[string]browser.Size{"main": hd, "cash": phone, "pidro": hd} {
		page := a.visit(latestReplay(a.room, table)+onAir, size, ".step")
		page.Click(".steps li:last-child .step")
		a.check(page, "li:last-child > [aria-current=step]")
	}
}

func (a audit) live() {
	tv := a.visit("/tv/main"+onAir, hd, ".lit")
	a.room.Deal("AsKs", "JhJd", "8d")
	a.room.Scan("board", "Qs7s2d")
	a.check(tv, ".flag")
	a.visit("/overlay/main"+onAir, fullHD, ".outs")
	dealer := a.visit("/dealer/main?key="+testbed.AdminKey, phone, ".doubt")
	dealer.Click(`[data-seat="1"] .read-fold`)
	a.check(dealer, `[data-status="folded"]`)
	a.visit("/tv/main", hd, `[data-standing="out"]`)
	dealer.Click(".doubt .button")
	pickCard(dealer, "Q", "spades")
	a.check(dealer, ".refusal:not(:empty)")
}

func (a audit) lobby() {
	page := a.visit("/", phone, ".sign-in")
	comeIn(page, "Dev", "")
	a.check(page, ".open-pidro")
	for _, opener := range []string{".account", ".open-pidro", ".open-holdem"} {
		page.Click(opener)
		a.check(page, ".sheet")
		page.Click(".sheet-close")
	}
}

// sit opens a table's page as the browser's player, who signs in if they have not.
func (a audit) sit(game string) (code string, page *browser.Page) {
	code = a.room.Open(a.room.SignIn("Host of "+game).Token, fmt.Sprintf(`{"game":%q}`, game))
	page = a.b.Open(a.t, a.room.URL+"/play/"+code, phone)
	if !browser.Evaluate[bool](page, `"cardroom.player" in localStorage`) {
		comeIn(page, "Dev", "")
	}
	return code, page
}

func (a audit) holdem() {
	code, page := a.sit("holdem")
	tv := a.visit("/tv/"+code, hd, ".seat.open")
	a.check(page, ".buy-in")
	page.Click(".buy-in [type=submit]")
	page.WaitText(".own-seat", "")
	rival := a.room.SignIn("Eve").Token
	a.room.Act(code, rival, "join", `{"buy_in":200}`)
	if awaitTurn(a.room, code); len(holdemView(a.room, code, rival).Legal) > 0 {
		a.room.Act(code, rival, "call", "")
	}
	a.check(page, ".player-area input:enabled")
	a.check(tv, ".clock")
	a.room.Act(code, rival, "leave", "")
	a.check(tv, `[data-kind="won"]`)
	page.Click(".open-menu")
	a.check(page, ".menu")
	a.visit("/overlay/cash"+onAir, fullHD, ".strip")
	a.visit("/ledger", phone, ".who")
	a.visit("/ledger/nights", phone, ".who")
	a.visit("/recap", phone, ".outcome")
}

func (a audit) byHand() {
	a.room = testbed.Launch(a.t, patientHoldem+testbed.LiveTable("", "")+"    game: holdem\n")
	dealer := a.visit("/dealer/main?key="+testbed.AdminKey, tablet, ".read")
	dealer.Click(".read-open")
	a.check(dealer, ".sheet")
	dealer.Click(".sheet-close")
	for _, name := range []string{"Gus", "Hal"} {
		a.room.Act("main", testbed.AdminKey, "seat_player", fmt.Sprintf(`{"name":%q,"buy_in":200}`, name))
	}
	a.room.Deal("QsQd", "7c2d")
	a.check(dealer, ".move:enabled")
	a.visit("/tv/main", hd, ".seat")
}

func (a audit) dealt() {
	a.room = testbed.Launch(a.t, dealtTable(1))
	dealer := a.visit("/dealer/main?key="+testbed.AdminKey, tablet, ".read.open")
	seatGuest(dealer, 1, "Gus")
	page := buyIn(a.t, a.b, a.room, "main", "Ana")
	page.WaitText(".own-seat .stack", "1,000")
	a.room.Deal("QsQd", "7c2d", "AhKh")
	a.room.Scan("board", "Kd")
	a.check(dealer, ".dealer:has(.doubt) .move:enabled")
	tap(dealer, ".call", "Call")
	a.visit("/tv/main", hd, ".announcer p")
	a.check(page, ".move:enabled")
	tap(page, ".fold", "Fold")
	for _, seat := range []string{"1", "4"} {
		dealer.Click(`[data-seat="` + seat + `"] .read-open`)
		a.check(dealer, ".sheet")
		dealer.Click(".sheet-close")
	}
}

func (a audit) pidro() {
	code, page := a.sit("pidro")
	tv := a.visit("/tv/"+code, hd, ".welcome")
	a.check(page, ".chair .sit")
	page.Click(`.chair[data-position="south"] .sit`)
	page.WaitText(".chair", "You")
	startWithBots(page)
	for seen := map[string]bool{}; !seen["hand_complete"]; {
		phase := nextTurn(page, "hand_complete")
		if !seen[phase] {
			a.check(page, fmt.Sprintf(`.phone[data-phase=%q]`, phase))
			a.check(tv, fmt.Sprintf(`[data-phase=%q]`, phase))
		}
		if seen[phase] = true; phase != "hand_complete" {
			tapMove(page)
		}
	}
}

func (a audit) tournament() {
	c := openContest(a.room, `"buy_in":10,"seats":3,`+longLevels, "Gus", "Hal", "Ida", "Jo")
	tv := a.visit("/clock/"+c.ID, hd, ".names li")
	host := a.visit("/host/"+c.ID+"?key="+testbed.AdminKey, phone, ".tile")
	page := a.b.Open(a.t, c.address("tournament"), phone)
	if !browser.Evaluate[bool](page, `"cardroom.player" in localStorage`) {
		comeIn(page, "Dev", "")
	}
	page.Click(".register")
	page.WaitText(".withdraw", "")
	c.host("start", "")
	a.check(page, ".your-seat")
	c.For("bust", c.entrant("Gus").Player, c.entrant("Hal").Player)
	host.WaitText(".moves", "")
	a.check(tv, ".calls li")
	a.check(host, ".moves")
	host.Click(".open-menu")
	host.Click(".sheet .deal")
	a.check(host, ".amounts")
	c.For("bust", c.entrant("Ida").Player, c.entrant("Jo").Player)
	a.check(tv, ".winner")
	a.visit("/sheet/"+c.ID, hd, ".players")
	admin := a.b.Open(a.t, a.room.URL+"/admin?key="+testbed.AdminKey+"#tournaments", phone)
	admin.Click(".new-tournament")
	admin.Click(".levels-editor summary")
	a.check(admin, ".levels-grid")
}

func (a audit) admin() {
	a.visit("/admin", phone, "[name=key]")
	page := signInAsAdmin(a.t, a.b, a.room)
	for _, section := range page.Attributes("nav a", "href") {
		browser.Evaluate[string](page, fmt.Sprintf("location.hash = %q", section))
		page.WaitText(fmt.Sprintf(`[href=%q][aria-current]`, section), "")
		a.check(page, ".blocks :is(li, tr, dd, button)")
	}
}
