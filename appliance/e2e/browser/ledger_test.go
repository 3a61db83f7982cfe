package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestTheLedgerPageFollowsTheNight(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, patientHoldem+"bots: {enabled: false}\n")
	page := b.Open(t, room.URL+"/ledger", phone)
	page.WaitText(".results", "Nobody has played")

	ana, ben := room.SignIn("<b>Ana</b>"), room.SignIn("Maximilian Hohenzollern")
	code := room.Open(ana.Token, `{"game":"holdem","seats":2,"small_blind":25,"big_blind":50}`)
	room.Act(code, ana.Token, "join", `{"buy_in":1000}`)
	room.Act(code, ben.Token, "join", `{"buy_in":500}`)
	awaitTurn(room, code)
	room.Act(code, ana.Token, "leave", "") // which gives up her small blind
	room.Do("POST /admin/ledger/grant", testbed.AdminKey, fmt.Sprintf(`{"to":"USER:%s","amount":2500,"memo":"<i>Birthday</i>"}`, ana.ID))

	page.WaitText(".grants li", "<b>Ana</b>2,500<i>Birthday</i>")
	wantTexts(t, page, ".results li",
		"Maximilian Hohenzollern+25Bought in 500 · 525 in play",
		"<b>Ana</b>−25Bought in 1,000 · cashed out 975")
	wantTexts(t, page, ".debts li", "<b>Ana</b> owes Maximilian Hohenzollern25")
	wantTexts(t, page, ".grants .amount", "2,500", "1,000")
	if browser.Evaluate[bool](page, "document.documentElement.scrollWidth > innerWidth") {
		t.Error("the ledger scrolls sideways on a phone")
	}
	wantFit(t, page, "header > *, .panel h2, .who, .amount, small", hd, fullHD, ultraHD)
	wantWhole(t, page, ".results bdi")

	csv := browser.Evaluate[string](page, `fetch(document.querySelector(".export").href).then(r => r.text())`)
	if !strings.Contains(csv, "<b>Ana</b>,1000,975,0,-25") {
		t.Errorf("the export lacks Ana's result:\n%s", csv)
	}
}
