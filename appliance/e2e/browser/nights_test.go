package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestTheHostBooksAGameEndsTheNightAndFindsItAgain(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, "holdem: {turn_seconds: 3600, next_hand_ms: 0}\nbots: {enabled: false}\n")
	ana, ben := room.SignIn("<b>Ana</b>"), room.SignIn("Ben")
	code := room.Open(ana.Token, `{"game":"holdem","seats":2,"small_blind":5,"big_blind":10}`)
	room.Act(code, ana.Token, "join", `{"buy_in":300}`)
	room.Act(code, ben.Token, "join", `{"buy_in":200}`)
	awaitTurn(room, code)
	room.Do("POST /admin/ledger/book", testbed.AdminKey, fmt.Sprintf(`{"player_id":%q,"bought_in":500}`, ben.ID))

	page := signInAsAdmin(t, b, room)
	page.Click(`[href="#chips"]`)
	page.WaitText(".books", "500 fewer chips")
	page.Click(".book")
	page.Type("[name=bought_in]", "500")
	page.Type("[name=cashed_out]", "980")
	page.Click("dialog [type=submit]")
	page.WaitText(".books", "20 fewer chips")
	page.Click(".end-night")
	page.Click("dialog .danger")
	page.WaitText(".night-end", "500 on the table")
	room.Act(code, ana.Token, "fold", "")
	room.AwaitEvents("night_started", 1)

	page.Follow(`[href="/ledger/nights"]`)
	page.WaitText(".nights", "off by 20")
	wantTexts(t, page, ".results li", "<b>Ana</b>+4751 night", "Ben−4951 night")
	wantFit(t, page, "header > *, .panel h2, .who, .amount, small, .graph", hd, fullHD)
	page.Follow(".nights a")
	page.WaitText(".results", "The books are off: 20 fewer")
	page.Follow(`[href="/ledger/nights"]`)
	page.Follow(`nav [href="/ledger"]`)
	page.Follow(".last-night a")
	page.WaitText(".debts li", "Ben owes <b>Ana</b>475")
}
