package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	"cardroom/engine/pidro/match"
)

const padParts = ".top, .pad-board, .pad-tools, .score-sheet, .turn-panel .button"

func tapContract(pad *browser.Page, position string, amount int, suit string) {
	pad.Click(fmt.Sprintf(`[aria-pressed][data-position=%q]`, position))
	pad.Click(fmt.Sprintf(`[data-amount="%d"]`, amount))
	pad.Click(fmt.Sprintf(`.suits [data-suit=%q]`, suit))
	pad.WaitText(`.pad[data-phase="playing"]`, "")
}

func TestAHandIsScoredOnThePadInSwedish(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "tables: [{id: club, game: pidro, cards: real, rules: finnish, goal: 20}]\n")
	b := browser.Start(t)
	tv := b.Open(t, room.URL+"/tv/club?lang=sv", hd)
	pad := b.Open(t, room.URL+"/play/club?lang=sv", phone)
	comeIn(pad, "Åsa", "")
	pad.Click(`.seat-keys [data-position="south"]`)
	pad.WaitText(".moves h2", "Budgivare, bud och trumf")
	wantFit(t, pad, padParts, phone)

	tapContract(pad, "south", 8, "hearts")
	wantFit(t, pad, padParts, phone)
	tv.WaitText(".contract", "Åsa")
	pad.Click(`[data-points="9"]`)
	pad.WaitText(".pad-board b", "9")
	wantTexts(t, pad, ".pad-board b", "9", "5")
	wantTexts(t, pad, ".pad-dealer", "Öst ger")
	tv.WaitText(".verdict", "Åsa")
	wantTexts(t, tv, ".score b", "9", "5")

	tapContract(pad, "west", 10, "spades")
	tv.WaitText(".large-score", "9")
	pad.Click(`[data-points="3"]`)
	pad.WaitText(".won", "Vinnare")
	wantTexts(t, pad, ".pad-board b", "20", "−5")
	tv.WaitText(".tally", "Vunna spel: 1–0")

	history := b.Open(t, room.URL+latestReplay(room, "club")+"?lang=sv", hd)
	history.Click(".steps li:last-child .step")
	history.WaitText(".verdict", "−5")
}

func TestADoubleTapOnThePadCountsOnce(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "tables: [{id: club, game: pidro, cards: real}]\n")
	pad := browser.Start(t).Open(t, room.URL+"/dealer/club?key="+testbed.AdminKey, phone)
	pad.Click(`[aria-pressed][data-position="east"]`)
	pad.Click(`[data-amount="7"]`)
	suit := pad.Tap(`.suits [data-suit="clubs"]`)
	pad.WaitText(".keypad", "")
	pad.TapAgain(suit) // where a key for points has appeared
	pad.Click(`[data-points="8"]`)
	pad.WaitText(".pad-board b", "8")
	undo := pad.Tap(".pad-undo")
	pad.WaitText(".keypad", "")
	pad.TapAgain(undo)
	pad.Click(`[data-points="6"]`)
	pad.WaitText(".pad-board b", "−7")
	if results := testbed.Get[match.View](room, "/api/tables/club", "").Results; len(results) != 1 {
		t.Errorf("the sheet has %v, want one hand", results)
	}

	pad.Click(".open-table")
	pad.Type(`[name="north"]`, "<b>Nils")
	pad.Type(`[name="south"]`, "Siv")
	pad.Click(".sheet [type=submit]")
	pad.WaitText(".pad-board bdi", "<b>Nils & Siv")
}

func TestTheAdminChoosesTheRulesAndTheCardsOfANewPidroTable(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	page := signInAsAdmin(t, browser.Start(t), room)
	browser.Evaluate[string](page, `location.hash = "#tables"`)
	pressButton(page, "main", "Add a table")
	page.Type(`[name="id"]`, "club")
	for _, value := range []string{"pidro", "finnish"} {
		page.Click(fmt.Sprintf(`.sheet [value=%q]`, value))
	}
	page.Click(`[name="cards"][value="real"]`)
	page.Click(".sheet [type=submit]")
	page.WaitText(".blocks", "Finnish rules · real cards")
	page.WaitText(".to-dealer", "Score pad")
}

func (a audit) pad() {
	code := a.room.Open(a.room.SignIn("Host of the pad").Token, `{"game":"pidro","cards":"real","goal":10}`)
	tv := a.visit("/tv/"+code, hd, ".welcome")
	pad := a.visit("/dealer/"+code+"?key="+testbed.AdminKey, phone, ".seat-keys")
	tapContract(pad, "north", 6, "hearts")
	a.check(pad, ".keypad")
	a.check(tv, ".large-score")
	pad.Click(`[data-points="12"]`)
	a.check(pad, ".won")
	a.check(tv, ".tally h2")
	pad.Click(".open-table")
	a.check(pad, ".pad-names")
}
