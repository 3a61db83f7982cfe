package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

const (
	dealtStage  = holdemStage + ", .awaits"
	dealtPhone  = holdemPhone + ", .awaits"
	dealtDealer = ".dealer > header, .progress, .board-reads, .reads, .doubts, .outcome, .dock, .commands .button"
)

// dealtTable is a Hold'em table "main" with three antennas, and that many bots, which check and call.
func dealtTable(bots int) string {
	return patientHoldem + fmt.Sprintf("bots: {think_ms: 0, profile: TRIVIAL, enabled: %t, max_per_table: 1}\n", bots > 0) +
		testbed.LiveTable("", "", "") + "    game: holdem\n    seats: 4\n    small_blind: 5\n    big_blind: 10\n"
}

func seatGuest(dealer *browser.Page, seat int, name string) {
	tile := fmt.Sprintf(`[data-seat="%d"]`, seat)
	dealer.Click(tile + " .read-open")
	dealer.Type(".sheet [name=name]", name+"\r")
	dealer.WaitText(tile, "Guest")
	dealer.Wait(`!document.querySelector(".sheet")`)
}

// tap presses one of the three buttons that play a hand, once it offers that move.
func tap(page *browser.Page, button, move string) {
	page.WaitText(".move:enabled"+button, move)
	page.Click(".move" + button)
}

func TestAPhoneAGuestAndABotPlayAHandWithRealCards(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, dealtTable(1))
	tv := b.Open(t, room.URL+"/tv/main", hd)
	dealer := b.Open(t, room.URL+"/dealer/main?key="+testbed.AdminKey, tablet)
	dealer.WaitText(".awaits", "Waiting for players")
	seatGuest(dealer, 1, "<i>Gus</i>")
	tv.WaitText(`[data-seat="2"]`, "Bot")
	ana := buyIn(t, b, room, "main", "Ana")
	ana.WaitText(".own-seat .stack", "1,000")
	allAwait := func(what string) {
		t.Helper()
		for _, page := range []*browser.Page{tv, dealer, ana} {
			page.WaitText(".awaits", what)
		}
	}

	allAwait("Waiting for the deal")
	room.Deal("QsQd", "7c2d", "Ah")
	allAwait("Waiting for cards at seat 3")
	room.Scan("seat3", "Kh")
	ana.Wait(`document.querySelector('.own-seat [data-card="Kh"]')`)
	room.Scan("seat3", "2h")
	ana.WaitText(".hand-name", "Cards not confirmed")
	ana.WaitText(".player-area", "Lay both cards on the antenna")
	wantFit(t, ana, dealtPhone, sideways, phone)
	dealer.Click(`[data-kind="extra_card"] .button:last-child`)
	ana.Wait(`document.querySelector('.own-seat [data-card="Kh"]')`)

	dealer.WaitText(".dock h2", "<i>Gus</i>")
	for _, size := range []browser.Size{phone, sideways, tablet} {
		wantFit(t, dealer, dealtDealer, size)
		if len(dealer.Boxes(".board-reads")) == 0 {
			t.Errorf("at %v the board is gone on a guest's turn", size)
		}
	}
	dealer.Click(".dock .shortcuts :nth-child(4)")
	tap(dealer, ".raise", "Raise to 35")
	tv.WaitText(".announcer", "calls 30")
	dealer.WaitText(".announcer", "calls 30")

	room.Scan("board", "Kd9s4c") // before Ana has acted
	allAwait("3 early cards held back")
	wantTexts(t, tv, "[data-card]")
	wantFit(t, tv, dealtStage, hd)
	wantFit(t, ana, dealtPhone, sideways, phone)
	tap(ana, ".call", "Call 25")

	for _, next := range []string{"Jc", "3h", ""} {
		tap(ana, ".call", "Check")
		wantOnlyTabledCards(t, tv, holdemView(room, "main", ""))
		wantTexts(t, dealer, ":is(.reads, .dock) [data-card]")
		tap(dealer, ".call", "Check")
		if next != "" {
			allAwait("Waiting for the ")
			room.Scan("board", next)
		}
	}
	tv.WaitText(".caption", "Ana wins 105 with ")
	ana.WaitText(".own-seat .stack", "1,070")

	dealer.Click(".amend")
	dealer.Type(".sheet [name=reason]", "A <b>misread</b> K♦\r")
	for page, line := range map[*browser.Page]string{tv: ".caption", ana: ".caption", dealer: ".news"} {
		page.WaitText(line, "A <b>misread</b> K")
		page.Wait(fmt.Sprintf(`document.querySelector("%s .suit.diamonds")`, line))
	}
	ana.WaitText(".own-seat .stack", "965")
	ana.Click(".open-menu")
	ana.Follow(".to-recap")
	ana.WaitText(".hands li", "Corrected by −105")
}

func TestTheDealerGetsPastMishapsAndCashesAGuestOut(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, "ledger: {welcome_chips: 3000}\n"+dealtTable(0))
	dealer := b.Open(t, room.URL+"/dealer/main?key="+testbed.AdminKey, phone)
	seatGuest(dealer, 1, "Gus")
	seatGuest(dealer, 2, "Hal")
	atSeat := func(seat int, item string) {
		dealer.Click(fmt.Sprintf(`[data-seat="%d"] .read-open`, seat))
		dealer.Click(".sheet " + item)
	}

	room.Deal("AsKs", "QhQd")
	tap(dealer, ".raise", "Raise to 20")
	room.Scan("board", "2c")
	dealer.Click(`[data-kind="early_board"] .button`)
	dealer.Wait(`!document.querySelector(".doubt")`)
	dealer.Click(".misdeal")
	dealer.Click(".sheet .danger")
	dealer.WaitText(".awaits", "Waiting for the deal")
	wantTexts(t, dealer, ".read:not(.open) .stack", "1,000", "1,000")

	// Hal's second card is never read, so the all-in is not paid until the dealer has entered it.
	room.Deal("JsJd", "8h")
	dealer.WaitText(".awaits", "Waiting for cards at seat 2")
	atSeat(2, ".deal_in")
	dealer.Click(".guest-due .dock .shortcuts :last-child")
	tap(dealer, ".raise", "All in")
	tap(dealer, ".call", "Call all in")
	dealer.WaitText(".awaits", "Waiting for the flop")
	room.Scan("board", "8c5d3sTc4h")
	dealer.WaitText(".awaits", "Waiting for the dealer to check seat 2")
	dealer.Click(".doubt .button")
	pickCard(dealer, "8", "spades")
	dealer.WaitText(".news", "Hal wins 2000 with ")

	atSeat(1, ".top_up")
	dealer.Click(".sheet [type=submit]")
	dealer.WaitText(`[data-seat="1"] .stack`, "1,000")
	atSeat(2, ".leave")
	dealer.Click(".sheet .danger")
	dealer.WaitText(`[data-seat="2"]`, "Seat a player")

	dealer.Click(`[data-seat="3"] .read-open`)
	dealer.WaitText(".earlier-guests", "Hal4,000")
	dealer.Click(".earlier-guests .button")
	dealer.Click(".sheet [type=submit]")
	dealer.WaitText(`[data-seat="3"]`, "Hal")
}
