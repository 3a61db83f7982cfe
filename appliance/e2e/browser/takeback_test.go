package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestADealerTakesBackAnyFoldAndUndoesAndRedoes(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben", "Chloe"))
	room.Deal("AhKh", "QsQd", "9d9c")
	room.Scan("muck", "AhKh")
	room.Scan("board", "Qh7h2c")
	room.Scan("muck", "9d9c")
	h := hurry(t, openDealer(t, browser.Start(t), room))
	h.WaitText(".undo", "the fold at seat 3")
	h.WaitText(".outcome[data-hint*='no tap']", "")
	wantTexts(t, h.Page, ".primary, .read-fold:enabled, .redo:enabled")

	h.tap(`[data-seat="1"] .read-unfold`, `[data-seat="1"][data-status="in"]`)
	h.WaitText(".state", "Flop · 2 in")
	h.tap(".undo", `[data-seat="1"][data-status="folded"]`)
	h.WaitText(".outcome", "Undone: taking back the fold at seat 1")
	h.WaitText(".redo", "taking back the fold at seat 1")
	wantFit(t, h.Page, dealerParts, sideways, tablet, phone)
	h.tap(".redo", ".redo:disabled")
	h.WaitText(".outcome", "Redone: taking back the fold at seat 1")
	h.WaitText(".state", "Flop · 2 in")

	h.tap(".next-hand", ".next-hand:disabled")
	h.tap(".undo", ".next-hand:enabled")
	h.WaitText(".outcome", "Undone: ending the hand")
}

func TestACorrectionThatComesLateLeavesTheNextHandAlone(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben"))
	room.Deal("AhKh", "QsQd")
	room.Scan("board", "Qh7h2c3s4h")
	dealer := openDealer(t, browser.Start(t), room)
	dealer.Click(`[data-seat="1"] .read-open`)
	room.Deal("8s8c", "JdTd")
	dealer.WaitText(".state", "Pre-flop")
	dealer.Click(".correction")
	dealer.WaitText(".refused", "That hand is over")
	wantTexts(t, dealer, ".ticked", "", "", "", "")
}

// dealToGuests opens the dealer's page of a betting table, at which a guest has each hand.
func dealToGuests(t *testing.T, hands ...string) (*testbed.Room, hurried) {
	room := testbed.Start(t, dealtTable(0))
	for _, name := range []string{"Gus", "Hal", "Ivy"}[:len(hands)] {
		room.Act("main", testbed.AdminKey, "seat_player", fmt.Sprintf(`{"name":%q,"buy_in":100}`, name))
	}
	room.Deal(hands...)
	return room, hurry(t, openDealer(t, browser.Start(t), room))
}

func TestTakingBackAFoldAtABettingTableTakesTheBettingBack(t *testing.T) {
	t.Parallel()
	room, h := dealToGuests(t, "AhKh", "QsQd", "9d9c")
	room.Scan("muck", "9d9c") // out of turn
	h.WaitText(`[data-seat="3"][data-status="folded"]`, "")
	h.tap(`[data-seat="3"] .read-open`, ".sheet")
	h.tap(".sheet .unfold", noSheet+` [data-seat="3"][data-status="in"]`)

	room.Scan("muck", "AhKh")
	room.Act("main", testbed.AdminKey, "raise", `{"seat":2,"to":30}`)
	h.WaitText(".state", "Pot 40")
	h.tap(`[data-seat="1"] .read-open`, ".sheet")
	h.tap(".sheet .unfold", ".sheet .danger")
	h.WaitText(".sheet", "Every move since is taken back")
	h.tap(".sheet .danger", `[data-seat="1"][aria-current="true"]`)
	h.WaitText(".state", "Pot 15")
	wantTexts(t, h.Page, ".read:not(.open) .stack", "100", "95", "90")

	room.Scan("board", "2c")
	h.WaitText(".awaits", "1 early card")
	h.tap(".undo", ".redo:enabled")
	h.WaitText(".outcome", "Undone: the card read on the board")
	h.tap(".redo", `[data-kind="early_board"]`)
}

func TestAHandThatWasNeverReadIsMuckedAtTheShowdown(t *testing.T) {
	t.Parallel()
	room, h := dealToGuests(t, "JsJd", "8h")
	act := func(event, payload string) { room.Act("main", testbed.AdminKey, event, payload) }
	act("deal_in", `{"seat":2}`)
	room.Try("POST /api/tables/main/actions", testbed.AdminKey, `{"event":"set_card","payload":{"seat":2,"card":"Js"}}`)
	h.WaitText(".awaits", "Dealer learnt if a card is in play")
	act("call", `{"seat":1}`)
	act("check", `{"seat":2}`)
	for _, street := range []string{"8c5d3s", "Tc", "4h"} {
		room.Scan("board", street)
		act("check", `{"seat":2}`)
		act("check", `{"seat":1}`)
	}
	h.WaitText(".awaits", "Waiting for the dealer to check seat 2")
	wantFit(t, h.Page, dealtDealer, sideways, tablet, phone)

	h.tap(".doubt .button:last-child", ".sheet .danger")
	h.tap(".sheet .buttons :first-child", noSheet+" .doubt")
	h.tap(`[data-seat="2"] .read-open`, ".sheet")
	h.tap(".sheet .muck", ".sheet .danger")
	h.tap(".sheet .danger", ".amend:enabled")
	h.WaitText(".news", "Gus wins 20")
	wantTexts(t, h.Page, ".read:not(.open) .stack", "110", "90")

	room.Deal("2d")
	h.WaitText(".state", "Dealing")
	h.tap(".clear", ".misdeal:disabled")
	wantTexts(t, h.Page, ".ticked")
}
