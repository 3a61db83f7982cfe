package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// hurried is a person who taps everything twice.
type hurried struct {
	t *testing.T
	*browser.Page
}

// hurry starts to note each click that gets through to the page.
func hurry(t *testing.T, page *browser.Page) hurried {
	browser.Evaluate[bool](page, `window.clicks = [], document.addEventListener("click",
		({target}) => clicks.push(target.className + " " + target.textContent.slice(0, 20)), true), true`)
	return hurried{t, page}
}

// tap double-taps a control. The second touch comes at the worst moment, once the first
// has had its effect: something that matches the selector after is on show.
func (h hurried) tap(control, after string) {
	h.t.Helper()
	h.Wait(fmt.Sprintf(`document.querySelector(%q)?.matches(":not(:disabled)")`, control))
	h.again(h.Tap(control), control, after)
}

func (h hurried) again(at browser.Point, control, after string) {
	h.t.Helper()
	h.WaitText(after, "")
	h.TapAgain(at)
	h.Settle()
	if got := browser.Evaluate[[]string](h.Page, "clicks.splice(0)"); len(got) != 1 {
		h.t.Fatalf("a double tap on %s pressed %q", control, got)
	}
}

// peek opens a sheet, and closes it by its cross.
func (h hurried) peek(opener string) {
	h.t.Helper()
	h.tap(opener, ".sheet")
	h.tap(".sheet-close", noSheet)
}

const noSheet = "body:not(:has(.sheet))"

func TestADoubleTapPressesOnce(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	for name, tour := range map[string]func(*testing.T, *browser.Browser){
		"lobby": hurryInTheLobby, "holdem": hurryAtHoldem, "pidro": hurryAtPidro,
		"live dealer": hurryAsLiveDealer, "holdem dealer": hurryAsHoldemDealer, "admin": hurryAsAdmin,
	} {
		t.Run(name, func(t *testing.T) { tour(t, b) })
	}
}

func hurryInTheLobby(t *testing.T, b *browser.Browser) {
	room := testbed.Start(t, "")
	h := hurry(t, b.Open(t, room.URL, phone))
	h.Type(".sign-in [name=name]", "Ana")
	h.tap(".sign-in [type=submit]", ".quick-seat")
	h.peek(".open-pidro")
	h.tap(".open-holdem", ".sheet")
	outside := browser.Point{X: 300, Y: 30}
	h.TapAt(outside)
	h.again(outside, "the room beside a sheet", noSheet)
	h.Type("[name=code]", "NONE")
	h.tap(".by-code [type=submit]", ".by-code .refusal:not(:empty)")
	h.tap(".account", ".sheet")
	h.Type(".sheet [name=pin]", "1234")
	h.tap(".sheet [type=submit]", noSheet)
	h.tap(".account", ".sheet")
	h.tap(".sheet .buttons button", ".sheet .danger")
	h.tap(".sheet + .sheet .buttons :first-child", "body:not(:has(.danger))")

	// The second touch of a tap on a link lands on the next page.
	page := b.Open(t, room.URL, phone)
	page.Wait("performance.now() > 1000")
	at := page.Tap(".quick-seat")
	page.WaitText(".buy-in [type=submit]", "Buy in")
	hurry(t, page).TapAgain(at)
	page.Settle()
	if got := browser.Evaluate[[]string](page, "clicks"); len(got) > 0 {
		t.Errorf("a double tap on Quick Seat pressed %q at the table", got)
	}
}

func hurryAtHoldem(t *testing.T, b *browser.Browser) {
	room := testbed.Start(t, patientHoldem+"bots: {enabled: false}\n")
	ben := room.SignIn("Ben").Token
	code := room.Open(ben, `{"game":"holdem","seats":2,"small_blind":1,"big_blind":2}`)
	room.Act(code, ben, "join", `{"buy_in":200}`)
	page := b.Open(t, room.URL+"/play/"+code, phone)
	comeIn(page, "Ana", "")
	h := hurry(t, page)

	// A stepper is the one control that counts both taps.
	h.TapAgain(h.Tap(`.buy-in [aria-label="More"]`))
	h.WaitText(".buy-in [type=submit]", "Buy in 204")
	browser.Evaluate[int](page, "clicks.length = 0")
	h.tap(".buy-in [type=submit]", ".own-seat .card")

	room.Act(code, ben, "raise", `{"to":200}`)
	const facingAllIn = noSheet + " .move.call:enabled"
	h.tap(".open-menu", ".menu")
	h.tap(".menu .top_up", ".sheet .amount")
	h.tap(".sheet [type=submit]", facingAllIn)
	h.tap(".open-menu", ".menu")
	h.tap(".menu .leave", ".sheet:not(.menu)")
	h.tap(".sheet .buttons :first-child", facingAllIn)
	h.tap(".open-menu", ".menu")
	h.tap(".menu .sit_out", facingAllIn)
	if view := holdemView(room, code, ""); view.ToAct == nil || *view.ToAct != 2 {
		t.Fatalf("Ana has acted, and the hand is at %q", view.Phase)
	}
	h.tap(".move.fold", ".prompt .sit_in")
	h.tap(".prompt .sit_in", ".prompt :is(.show, .last)")
	h.tap(".open-menu", ".menu")
	h.tap(".menu .leave", ".sheet:not(.menu)")
	h.tap(".sheet .danger", ".buy-in [type=submit]")
}

func hurryAtPidro(t *testing.T, b *browser.Browser) {
	room := testbed.Start(t, "bots: {think_ms: 0}\npidro: {turn_seconds: 600, next_hand_ms: 600000}\n")
	code := room.Open(room.SignIn("Host").Token, `{"game":"pidro"}`)
	page := b.Open(t, room.URL+"/play/"+code, phone)
	comeIn(page, "Aino", "")
	h := hurry(t, page)
	h.tap(`.chair[data-position="south"] .sit`, ".fill")
	h.tap(".fill", "body:not(:has(.fill)) .ready")
	h.WaitText(".prompt", "The table is full")
	h.tap(".ready", ".your-turn")
	for _, opener := range []string{".score", ".open-rules", ".open-table"} {
		h.peek(opener)
	}
	for nextTurn(page, "hand_complete") != "hand_complete" {
		before := h.Attributes(".phone", "data-revision")[0]
		h.tap(boldestMove(page), fmt.Sprintf(`.phone:not([data-revision=%q]):is([data-phase="hand_complete"], :has(.your-turn))`, before))
	}
}

func hurryAsLiveDealer(t *testing.T, b *browser.Browser) {
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben", "Chloe"))
	room.Deal("AhKh", "QsQd", "9d")
	room.Scan("board", "Qh7h2c")
	h := hurry(t, openDealer(t, b, room))
	h.tap(".doubt .button", ".ranks")
	h.tap(`.ranks [value="9"]`, ".suits :enabled")
	h.tap(`.suits [value="clubs"]`, noSheet+":not(:has(.doubt))")
	h.tap(`[data-seat="2"] .read-fold`, `[data-seat="2"][data-status="folded"]`)
	h.tap(`[data-seat="3"] .read-fold`, `[data-seat="3"][data-status="folded"]`)
	h.tap(".undo", `[data-seat="3"][data-status="in"]`)
	h.tap(`.spot:has([data-card="2c"])`, ".correction")
	h.tap(".correction", noSheet+`:not(:has([data-card="2c"]))`)
	h.peek(".spot.next")
	h.peek(`[data-seat="1"] .read-open`)
	h.WaitText(".state", "2 in") // one fold was undone, and no hand was shown
	h.tap(".next-hand", ".next-hand:disabled")
}

func hurryAsHoldemDealer(t *testing.T, b *browser.Browser) {
	room := testbed.Start(t, "ledger: {welcome_chips: 3000}\n"+dealtTable(0))
	h := hurry(t, b.Open(t, room.URL+"/dealer/main?key="+testbed.AdminKey, phone))
	for seat, name := range []string{"Gus", "Hal"} {
		tile := fmt.Sprintf(`[data-seat="%d"]`, seat+1)
		h.tap(tile+" .read-open", ".sheet")
		h.Type(".sheet [name=name]", name)
		h.tap(".sheet [type=submit]", noSheet+" "+tile+":not(.open)")
	}
	room.Deal("AsKs", "QhQd")
	const guestsTurn = noSheet + " .move.fold:enabled"
	h.WaitText(guestsTurn, "")
	h.tap(`[data-seat="1"] .read-open`, ".sheet")
	h.tap(".sheet .top_up", ".sheet .form")
	h.tap(".sheet [type=submit]", guestsTurn)
	h.tap(".misdeal", ".sheet")
	h.tap(".sheet .buttons :first-child", guestsTurn)
	h.tap(".move.call", `[data-seat="2"][aria-current="true"]`)
	h.tap(".move.fold", ".amend:enabled")
	h.peek(".amend")
	h.tap(`[data-seat="2"] .read-open`, ".sheet")
	h.tap(".sheet .leave", ".sheet .danger")
	h.tap(".sheet .danger", `[data-seat="2"].open`)
}

func hurryAsAdmin(t *testing.T, b *browser.Browser) {
	room := testbed.Start(t, "")
	room.SignIn("Ana")
	// Under a name of its own, the admin's cookie is kept from the other rooms.
	h := hurry(t, b.Open(t, strings.Replace(room.URL, "127.0.0.1", "localhost", 1)+"/admin", phone))
	h.Type("[name=key]", testbed.AdminKey)
	h.tap("[type=submit]", "nav")
	h.tap(`nav [href="#chips"]`, `[href="#chips"][aria-current]`)
	h.tap(".rows button", ".sheet")
	h.Type(".sheet [name=amount]", "250")
	h.tap(".sheet [type=submit]", noSheet)
	h.WaitText(".rows", "1,250")
}

func TestBackClosesASheetAndThenLeavesThePage(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	page := browser.Start(t).Open(t, room.URL+"/ledger", phone)
	back := func(then string) {
		t.Helper()
		browser.Evaluate[bool](page, "setTimeout(() => history.back()), true")
		page.Wait(then)
	}
	page.Follow(".brand")
	comeIn(page, "Ana", "")

	page.Click(".open-pidro")
	page.WaitText(".sheet", "Pidro")
	back(`!document.querySelector(".sheet") && location.pathname === "/"`)

	// Sheets that were closed in other ways cost no press of Back.
	for range 2 {
		page.Click(".open-holdem")
		page.Click(".sheet-close")
		page.Wait(`!document.querySelector(".sheet")`)
	}
	back(`location.pathname === "/ledger"`)
}
