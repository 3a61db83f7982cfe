package browser_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

const operatorPage = ".host-notice, .dealer > header, .progress, .board-reads, .reads, .outcome, .desk, .commands .button"

// keyIn presses keys once the desk takes a move for that player.
func keyIn(desk *browser.Page, name, keys string) {
	desk.Wait(fmt.Sprintf(`document.querySelector(".desk h2").textContent.includes(%q) && document.querySelector(".desk .call:enabled")`, name))
	desk.Press(keys)
}

func TestAnOperatorEntersAHandOfRealChipsAndUndoesAWrongRaise(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, dealtTable(0)+"    chips: physical\n")
	room.SignIn("Ana")
	transfers := fmt.Sprint(room.SQL(`SELECT count(*) FROM transfer`))
	tv := openTV(t, b, room, "")
	desk := b.Open(t, room.URL+"/dealer/main?key="+testbed.AdminKey, tablet)
	wantStacks := func(stacks ...string) {
		t.Helper()
		for i, stack := range stacks {
			desk.WaitText(fmt.Sprintf(`[data-seat="%d"] .stack`, i+1), stack)
			tv.WaitText(seat(i+1, ""), stack)
		}
	}

	desk.WaitText(".awaits", "Waiting for players")
	for i, typed := range []string{"ana\t5000\r", "Ben\t300\r", "<i>Cy</i>\t200\r"} {
		desk.Press(fmt.Sprintf("%ds%s", i+1, typed))
		desk.Wait(`!document.querySelector(".sheet")`)
	}
	desk.Press("3b")
	desk.WaitText(".awaits", "Cy")
	room.Deal("AsAd", "7c2d", "KhKs")

	keyIn(desk, "Cy", "900\r")
	desk.WaitText(".outcome", "900 was not entered. Give from 20 to 200")
	keyIn(desk, "Cy", "130\r")
	desk.WaitText(".undo-move:enabled", "raises to 130")
	wantStacks("4,995", "290", "70")
	wantFit(t, desk, operatorPage, phone, sideways, tablet)
	desk.Click(".undo-move")
	wantStacks("4,995", "290", "200")
	keyIn(desk, "Cy", "30\r")

	// Neither a doubled key nor a held one is the next player's move.
	keyIn(desk, "Ana", "")
	press := `dispatchEvent(new KeyboardEvent("keydown", {key: "c", repeat: %t}))`
	browser.Evaluate[bool](desk, fmt.Sprintf(press+";"+press, false, false))
	keyIn(desk, "Ben", "")
	browser.Evaluate[bool](desk, fmt.Sprintf(press, true))
	room.Scan("muck", "7c2d")
	wantStacks("4,970", "290", "170")

	room.Scan("board", "Kd9s4c")
	keyIn(desk, "Ana", "")
	desk.TapAgain(desk.Tap(".desk .call"))
	keyIn(desk, "Cy", "")
	desk.Click(".keypad :nth-child(5)")
	desk.Click(".keypad :nth-child(10)")
	desk.WaitText(".desk .raise:enabled", "Bet 50")
	desk.Click(".desk .raise")
	keyIn(desk, "Ana", "c")
	room.Scan("board", "Jc")
	room.Scan("board", "3h") // the cards do not wait for the operator
	keyIn(desk, "Ana", "c")
	keyIn(desk, "Cy", "a")
	keyIn(desk, "Ana", "c")
	tv.WaitText(".caption", "wins 410 with ")
	wantStacks("4,800", "290", "410")
	hand := holdemView(room, "main", "").Last.GameID
	if phh := room.Do("GET /api/hands/"+hand+"/phh", "", ""); !strings.Contains(phh, "cbr 30") || strings.Contains(phh, "cbr 130") {
		t.Errorf("history has the raise that was undone:\n%s", phh)
	}
	if words := strings.ToLower(browser.Evaluate[string](desk, "document.body.innerText")); strings.Contains(words, "guest") || strings.Contains(words, "phone") {
		t.Errorf("the desk says %q", words)
	}

	// The next hand is overtaken by the one after it.
	room.Deal("QsQd", "8c8d", "5h5s")
	keyIn(desk, "Ana", "c")
	room.Scan("board", "2s3s9d")
	time.Sleep(3 * time.Second) // a flop and a deal in one run of reads would be a wash
	room.Deal("JsJd", "6c6d", "4h4s")
	desk.WaitText(".host-notice", "Check the stacks of")
	desk.Click(".host-menu")
	desk.Click(".sheet .cash_out_all")
	desk.WaitText(".sheet", "count them first")
	desk.Click(".sheet .buttons .button")
	desk.Wait(`!document.querySelector(".sheet")`)
	desk.Click(".check-stacks")
	desk.Press("4700\r")
	desk.Wait(`!document.querySelector(".sheet") && !document.querySelector(".host-notice")`)
	wantStacks("4,700", "290", "405")

	desk.Press("2s")
	desk.Click(".sheet .set_stack")
	desk.Press("390")
	desk.Click(".sheet [value=buy_in]")
	desk.Click(".sheet [type=submit]")
	wantStacks("4,700", "390", "405")
	if got := fmt.Sprint(room.SQL(`SELECT sum(bought_in) FROM booking`)); !strings.Contains(got, "5600") {
		t.Errorf("%s chips were bought in, want 5600", got)
	}
	desk.Press("p")
	desk.WaitText(".host-notice", "paused")
	if got := fmt.Sprint(room.SQL(`SELECT count(*) FROM transfer`)); got != transfers {
		t.Errorf("the ledger has %s transfers, and had %s", got, transfers)
	}
}

func TestTheHostApprovesPausesMovesAndCashesOutAtAShuffledTable(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, "holdem: {turn_seconds: 3600, next_hand_ms: 0}\ntables: [{id: main, game: holdem, bots: 0, approve_buy_ins: true}]\n")
	host := signInAsAdmin(t, b, room)
	host.Click(`nav [href="#tables"]`)
	host.WaitText(".to-dealer", "Host controls")
	host.Follow(".to-dealer")
	ana := room.SignIn("Ana").Token
	for _, token := range []string{ana, room.SignIn("Ben").Token, room.SignIn("Cy").Token} {
		room.Act("main", token, "join", `{"buy_in":100}`)
	}

	host.WaitText(".host-notice:last-child", "Cy")
	host.TapAgain(host.Tap(".approve_buy_in"))
	host.WaitText(`[data-seat="1"]`, "Ana")
	host.Click(`[data-seat="1"] .read-open`)
	host.Click(".sheet .move_player")
	host.Click(".free-seats :last-child")
	host.WaitText(`[data-seat="6"]`, "Ana")
	host.Click(".approve_buy_in")
	host.WaitText(`[data-seat="1"]`, "Ben")
	host.Click(".decline_buy_in")
	host.WaitText(".outcome", "Declined: 100 for")

	host.Click(".pause")
	host.WaitText(".host-notice", "paused")
	wantFit(t, host, ".host-notice, .dealer > header, .reads, .host-buttons", phone, sideways, tablet)
	if !holdemView(room, "main", ana).Paused {
		t.Error("the table is not paused")
	}
	host.Click(".host-notice .resume")
	host.Wait(`!document.querySelector(".host-notice")`)
	host.Click(".cash_out_all")
	host.Click(".sheet .danger")
	host.WaitText(".host-notice", "after this hand")
	host.Click(`[data-seat="1"] .read-open`)
	host.Click(".sheet .leave")
	host.Click(".sheet .danger")
	host.Wait(`document.querySelectorAll(".read.open").length === 6`)
}

func TestTheAdminAddsARealCardTableWithNoBotsAndReachesAPlayersOwn(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	admin := signInAsAdmin(t, browser.Start(t), room)
	admin.Click(`nav [href="#tables"]`)
	pressButton(admin, "main", "Add a table")
	wantTexts(t, admin, ".sheet legend", "Game")
	admin.Type(".sheet [name=id]", "felt")
	admin.Click(".sheet [value=holdem]")
	admin.Click(".sheet [value=real]")
	admin.Click(".sheet [type=submit]")
	admin.WaitText(".rows", "blinds 1/2")
	pressButton(admin, ".rows li:last-child", "Settings")
	admin.Wait(`document.querySelector(".sheet [name=bots]:checked").value === "0"`)
	admin.Click(".sheet-close")

	room.Do("POST /api/tables", room.SignIn("Ana").Token, `{"game":"holdem"}`)
	admin.WaitText(".block:last-child", "The players’ tables")
	admin.Follow(".block:last-child .to-dealer")
	admin.WaitText(".host-buttons", "Pause")
}
