package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestAPayoutSheetMovesChipsOnlyForTheHandThatItShows(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, dealtTable(0))
	act := func(event, payload string) { room.Act("main", testbed.AdminKey, event, payload) }
	foldedBy := func(seat int) {
		act("deal_in", `{"seat":1}`)
		act("deal_in", `{"seat":2}`)
		act("fold", fmt.Sprintf(`{"seat":%d}`, seat))
	}
	act("seat_player", `{"name":"Gus","buy_in":100}`)
	act("seat_player", `{"name":"Hal","buy_in":100}`)
	foldedBy(1)
	dealer := browser.Start(t).Open(t, room.URL+"/dealer/main?key="+testbed.AdminKey, phone)
	dealer.WaitText(".news", "Hal wins 10")
	dealer.Click(".amend")
	dealer.Type(".sheet [name=reason]", "Gus had not folded\r")
	dealer.WaitText(".news", "10 from")
	dealer.Wait(`!document.querySelector(".sheet")`)

	dealer.Click(".amend")
	dealer.WaitText(".sheet", "Gus wins 10, as corrected by the dealer")
	dealer.WaitText(".sheet", "Already moved 10")
	dealer.Wait(`document.querySelector(".sheet [name=amount]").value === ""`)
	foldedBy(2)
	dealer.Type(".sheet [name=amount]", "10")
	dealer.Type(".sheet [name=reason]", "Too late\r")
	dealer.WaitText(".sheet [role=alert]", "Play has moved on")
	if seats := holdemView(room, "main", "").Seats; seats[0].Stack != 110 || seats[1].Stack != 90 {
		t.Errorf("the stacks are %d and %d, want 110 and 90", seats[0].Stack, seats[1].Stack)
	}
}

func TestTheAdminCorrectsAWrongPayoutInTheResults(t *testing.T) {
	t.Parallel()
	b, room := browser.Start(t), testbed.Start(t, "")
	room.SignIn("Ana")
	room.SignIn("Ben")
	admin := signInAsAdmin(t, b, room)
	admin.Click(`nav [href="#chips"]`)
	admin.WaitText(".rows", "Ben")
	pressButton(admin, "main", "Correct a mistake")
	admin.Wait(`(list => list && (list.selectedIndex = 1))(document.querySelector(".sheet [name=to]"))`)
	admin.Type(".sheet [name=amount]", "40")
	admin.Type(".sheet [name=memo]", "Hand 7\r")
	room.AwaitEvents("chips_moved", 1)

	ledger := b.Open(t, room.URL+"/ledger", phone)
	ledger.WaitText(".debts", "Ana owes Ben")
	ledger.WaitText(".results", "corrected by +40")
	ledger.WaitText(".grants", "Corrected payout, from Ana: Hand 7")
}
