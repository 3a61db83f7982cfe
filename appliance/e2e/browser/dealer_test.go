package browser_test

import (
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	"cardroom/engine/poker/live"
)

const dealerParts = ".dealer > header, .board-reads, .read, .doubt, .outcome, .commands .button"

var tablet = browser.Size{Width: 1024, Height: 768}

func openDealer(t *testing.T, b *browser.Browser, room *testbed.Room) *browser.Page {
	t.Helper()
	page := b.Open(t, room.URL+"/dealer/main?key="+testbed.AdminKey, phone)
	page.Wait(`document.querySelector(".read")`)
	return page
}

func pickCard(page *browser.Page, rank, suit string) {
	page.Click(`.ranks [value="` + rank + `"]`)
	page.Click(`.suits [value="` + suit + `"]`)
}

func TestADealerRunsAHandByTappingAndSeesNoHoleCard(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	// Even a table that shows the room every card keeps them off this page.
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben", "Chloe")+"    reveal: always\n")
	page := openDealer(t, b, room)
	page.WaitText(".undo:disabled", "nothing to undo")

	room.Deal("AhKh", "QsQd", "9d")
	room.Scan("board", "Qh7h2c")
	page.WaitText(".doubt", "Seat 3 has read only one card")
	wantTexts(t, page, ".ticked", "", "", "", "", "")
	wantFit(t, page, dealerParts, sideways, tablet, phone)

	page.Click(".doubt .button")
	pickCard(page, "A", "hearts")
	page.WaitText(".sheet .refusal", "That card is already in play")
	pickCard(page, "9", "clubs")
	page.Wait(`!document.querySelector(".doubt, .sheet")`)

	page.Click(`[data-seat="2"] .read-fold`)
	page.WaitText(`[data-seat="2"]`, "Folded")
	page.Click(".undo")
	page.WaitText(".state", "Flop · 3 in")

	page.Click(".spot.next")
	pickCard(page, "3", "spades")
	page.WaitText(".state", "Turn")
	page.Wait(`!document.querySelector(".sheet")`)
	page.Click(`.spot [data-card="3s"]`)
	page.Click(".correction")
	page.WaitText(".state", "Flop")
	page.Click(`[data-seat="1"] .read-open`)
	page.Click(".correction:nth-child(2)")
	page.WaitText(".doubt", "Seat 1 has read only one card")
	page.Click(".doubt .button:last-child")
	page.WaitText(`[data-seat="1"]`, "No cards")

	page.Click(".show-hands")
	page.WaitText(".state", "2 shown")
	wantCards(t, page, "html", "Qh7h2c")
	page.Click(".next-hand")
	page.WaitText(".state", "Ready to deal")
	page.Click(".undo")
	page.WaitText(".state", "Flop")
	page.Click(".misdeal")
	page.WaitText(".outcome", "misdeal")
	if last := testbed.Get[live.View](room, "/api/tables/main", "").Last; !last.Misdeal || len(last.Players) != 2 {
		t.Errorf("the table ended with %+v", last)
	}

	crowded := openDealer(t, b, crowdedRoom(t, 10))
	wantFit(t, crowded, dealerParts, sideways, tablet, phone)
	b.Open(t, room.URL+"/dealer/main", phone).WaitText("h1", "Pair this screen to deal at main")
}

func TestAnAdminWhoseBrowserIsPairedForBroadcastCanDeal(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben"))
	room.Deal("AhKh", "QsQd")
	room.Scan("board", "Qh7h2c")
	signInAsAdmin(t, b, room)
	tv := b.Open(t, room.URL+"/pair", hd)
	tv.Wait(`/\d{3} \d{3}/.test(document.body.innerText)`)
	code := strings.ReplaceAll(tv.Texts(".code")[0], " ", "")
	room.Do("POST /admin/passes", testbed.AdminKey, `{"code":"`+code+`","role":"broadcast","table":"main"}`)
	tv.WaitText(seat(2, ""), "queens")

	dealer := b.Open(t, room.URL+"/dealer/main", phone)
	dealer.Click(`[data-seat="1"] .read-fold`)
	dealer.WaitText(".outcome", "Seat 1 folded")
}
