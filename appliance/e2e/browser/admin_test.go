package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// pressButton clicks the first visible button or link within scope that says exactly these words.
func pressButton(page *browser.Page, scope, words string) {
	find := fmt.Sprintf(`[...document.querySelectorAll("%s :is(button, a)")].find(e => e.textContent === %q && e.checkVisibility())`, scope, words)
	page.Wait(fmt.Sprintf(`(e => e && (e.click(), true))(%s)`, find))
}

func signInAsAdmin(t *testing.T, b *browser.Browser, room *testbed.Room) *browser.Page {
	t.Helper()
	page := b.Open(t, room.URL+"/admin", phone)
	page.Type("[name=key]", testbed.AdminKey)
	page.Click("[type=submit]")
	page.WaitText("h1", "Set-up")
	return page
}

func TestTheAdminSignsInPairsAndRevokesScreensByClicking(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben"))
	// Cookies go by host name, so a second name for the room makes a second device.
	elsewhere := "http://localhost" + room.URL[len("http://127.0.0.1"):]
	b := browser.Start(t)
	admin := signInAsAdmin(t, b, room)
	admin.WaitText(".steps [aria-current]", "Switch the readers on")
	room.Deal("AhKh", "QsQd")
	room.Scan("board", "2c7d9s")
	admin.WaitText(".steps [aria-current]", "Can the players see the TV?")
	public := b.Open(t, room.URL+"/tv/main", browser.Size{Width: 1280, Height: 720})

	screen := b.Open(t, elsewhere+"/dealer/main", browser.Size{Width: 1280, Height: 720})
	screen.ExpectFailedRequests()
	screen.WaitText("h1", "Pair this screen to deal at main")
	screen.Wait(`/\d{3} \d{3}/.test(document.body.innerText)`)
	pressButton(admin, ".steps", "No: pair it to show every card")
	admin.Type(".sheet [name=code]", screen.Texts(".code")[0])
	admin.Type(".sheet [name=name]", "<b>Bar TV</b>")
	admin.Click(".sheet [type=submit]")
	admin.WaitText(".steps [aria-current]", "Deal the first hand")
	room.AwaitEvents("broadcast_read", 1)
	screen.WaitText(seat(2, ""), "Pair of queens")
	public.WaitText(".exposed", "Hole cards on air")
	wantCards(t, public, ".seat", "")
	room.Act("main", testbed.AdminKey, "next_hand", "")
	admin.WaitText("h2", "Table main is ready")
	room.Deal("AdKd", "QsQc")
	screen.WaitText(seat(2, ""), "Pair of queens")

	admin.Click(`nav [href="#screens"]`)
	admin.WaitText(".rows", "<b>Bar TV</b>")
	pressButton(admin, "main", "Overlays for OBS")
	admin.WaitText(".sheet", "/overlay/main?key="+testbed.BroadcastKey)
	admin.Click(".sheet-close")
	pressButton(admin, ".rows", "Revoke")
	admin.Click(".sheet .danger")
	screen.Wait(`!document.body.innerText.includes("Pair of queens") && !document.body.matches(".stale")`)

	admin.ExpectFailedRequests() // a poll may cross the sign-out
	admin.Click(".sign-out")
	admin.WaitText("h1", "Run the room")
}

func TestTheAdminRunsTablesChipsAndTheConfigByClicking(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	room.SignIn("Ana")
	admin := signInAsAdmin(t, browser.Start(t), room)

	admin.Click(`nav [href="#tables"]`)
	pressButton(admin, "main", "Add a table")
	admin.Type(".sheet [name=id]", "cash")
	admin.Click(".sheet [value=holdem]")
	admin.Click(".sheet [type=submit]")
	admin.WaitText(".rows", "blinds 1/2")
	pressButton(admin, ".rows li:last-child", "Settings")
	admin.Click(".sheet [value=always]")
	admin.Click(".sheet [type=submit]")
	admin.WaitText(".rows li:last-child", "Cards face up")

	admin.ExpectFailedRequests()
	room.Stop()
	room.SQL(`UPDATE snapshot SET state = 'torn' WHERE table_id = 'cash'`)
	room.Restart()
	pressButton(admin, ".rows", "Void")
	admin.Click(".sheet .danger")
	room.AwaitEvents("table_voided", 1)

	admin.Click(`nav [href="#chips"]`)
	pressButton(admin, ".rows", "Grant")
	admin.Type(".sheet [name=amount]", "250")
	admin.Click(".sheet [type=submit]")
	admin.WaitText(".rows", "1,250")

	room.Configure("game_timeout: 5\n")
	admin.Click(`nav [href="#config"]`)
	pressButton(admin, "main", "Reload the file")
	admin.WaitText(".cause", "game_timeout")
}
