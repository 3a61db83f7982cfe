package browser_test

import (
	"testing"
	"time"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	"cardroom/engine/cards"
)

func TestTVFollowsAHandFromDealToResult(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben", "Chloe"))
	tv := openTV(t, b, room, testbed.BroadcastKey)
	wantTexts(t, tv, ".street", "Waiting for the deal")

	room.Deal("AhKh", "QsQd", "9d9c")
	tv.WaitText(seat(3, " .equity"), "%")
	wantCards(t, tv, ".seats", "AhKhQsQd9d9c")

	room.Scan("board", "Qh7h2c")
	room.Scan("muck", "9d9c")
	room.Scan("board", "3s")
	tv.WaitText(".street", "Turn")
	wantCards(t, tv, ".board", "Qh7h2c3s")
	wantTexts(t, tv, ".seat-note", "High card, ace", "Three of a kind, queens", "Folded")
	wantTexts(t, tv, `[data-standing="leading"] .seat-name`, "Ben")
	wantTexts(t, tv, `[data-standing="out"] .seat-name`, "Chloe")
	// Of the 42 unseen cards, the seven hearts that do not pair the board save Ana.
	wantTexts(t, tv, ".equity", "16.7%", "83.3%")
	wantCards(t, tv, seat(1, " .outs"), "JhTh9h8h6h5h4h")

	room.Scan("board", "4h")
	tv.WaitText(".caption", "Best hand")
	wantTexts(t, tv, ".equity", "100%", "0%")
	wantCards(t, tv, ".lit", "Qh7h4hAhKh")
	wantTexts(t, tv, ".outs")

	room.Act("main", testbed.AdminKey, "next_hand", "")
	tv.WaitText(".caption", "Ana held the best hand")
	wantCards(t, tv, ".lit", "Qh7h4hAhKh")

	room.Deal("8s8c", "JdTd", "6s5s")
	tv.WaitText(seat(3, " .seat-note"), "High card, six")
	wantCards(t, tv, ".board", "")
	wantTexts(t, tv, ".caption-text", "Ana held the best hand: flush, ace high")
	wantCards(t, tv, ".caption", "AhKhQh7h4h")

	room.Scan("board", "2d2h2s")
	tv.WaitText(".street", "Flop")
	wantTexts(t, tv, ".caption")

	room.Scan("muck", "8s8c6s5s")
	tv.WaitText(".caption", "Last in")
	wantTexts(t, tv, `[data-standing="leading"] .seat-name`, "Ben")
}

func TestPublicTVHoldsNoHoleCardsUntilTheyAreTabled(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben", "Chloe"))
	tv := openTV(t, b, room, "")

	room.Deal("AhKh", "QsQd", "9d9c")
	room.Scan("muck", "9d9c")
	room.Scan("board", "Qh7h2c3s")
	tv.WaitText(".street", "Turn")
	wantCards(t, tv, "html", "Qh7h2c3s")
	wantTexts(t, tv, ".seat-note", "In the hand", "In the hand", "Folded")
	wantTexts(t, tv, `.equity, .outs, .flag, [data-standing="leading"]`)

	room.Do("GET /admin/player/1/hand", testbed.AdminKey, "")
	tv.WaitText(".flag", "The admin looked at a hand")
	wantCards(t, tv, "html", "Qh7h2c3s")

	room.Act("main", testbed.AdminKey, "show_hands", "")
	tv.WaitText(seat(1, " .equity"), "%")
	wantCards(t, tv, ".seat-cards", "AhKhQsQd")
	// The room has not seen Chloe's cards, so Ana's seven outs are among 44.
	wantTexts(t, tv, ".equity", "15.9%", "84.1%")
}

func TestTVWarnsOfAMissingCardOnlyOnceTheDealIsOver(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben", "Chloe"))
	tv := openTV(t, b, room, testbed.BroadcastKey)

	room.Deal("AhKh", "QsQd", "9d")
	tv.WaitText(".street", "equity not final")
	wantTexts(t, tv, ".flag")

	room.Scan("board", "Qh7h2c")
	tv.WaitText(".street", "Flop")
	wantTexts(t, tv, ".flag", "Equity may be wrong: check the cards")
}

func TestTVKeepsNamesAsText(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	names := []string{"<img src=x onerror=f()>", "<i>Ben</i> &amp;", "李小龙", "محمد"}
	room := testbed.Launch(t, testbed.LiveTable(names...))
	tv := openTV(t, b, room, testbed.BroadcastKey)

	room.Deal("AhKh", "QsQd")
	room.Scan("muck", "QsQd")
	tv.WaitText(".caption", names[0])
	room.Act("main", testbed.AdminKey, "next_hand", "")
	tv.WaitText(".caption", names[0]+" was last in")
	wantTexts(t, tv, ".seat-name", names...)
	if made := tv.Attributes(`img[src="x"], i`, "src"); len(made) > 0 {
		t.Errorf("names became %d elements", len(made))
	}
}

func TestTVSaysWhatToDoWithNoSeats(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	tv := openTV(t, b, testbed.Launch(t, ""), "")
	wantTexts(t, tv, ".unseated h2", "This table has no seats yet")
	wantTexts(t, tv, ".unseated code", "/admin")
	wantTexts(t, tv, ".board, .seat, .qr")
}

func TestEveryScreenSaysShufflingAndDealingWithNoWarning(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben", "Chloe"))
	tv, overlay := openTV(t, b, room, testbed.BroadcastKey), b.Open(t, room.URL+"/overlay/main"+onAir, hd)
	screens := map[*browser.Page]string{tv: ".street", overlay: ".community p", openDealer(t, b, room): ".state"}
	allSay := func(what string) {
		t.Helper()
		for page, line := range screens {
			page.WaitText(line, what)
			wantTexts(t, page, `.flag, .doubt, [data-certainty="doubtful"]`)
		}
	}
	room.Deal("AhKh", "QsQd", "9d9c")
	room.Scan("board", "Qh7h2c3s4h")
	allSay("River")
	room.Deal("8s")
	allSay("Dealing")
	room.Deal("", "Jd")
	allSay("Dealing")
	room.Deal("", "", "6s")
	room.Deal("8c", "Td", "5s")
	allSay("Pre-flop")
	room.Scan("board", "2d2h2s7c7d")

	wash(room)
	allSay("Shuffling")
}

func TestABettingTableSaysShufflingAndPostsNoBlind(t *testing.T) {
	t.Parallel()
	room, dealer := dealToGuests(t, "", "")
	tv := browser.Start(t).Open(t, room.URL+"/tv/main", hd)
	tv.WaitText(".awaits", "Waiting for the deal")
	wash(room)
	tv.WaitText(".street", "Shuffling")
	dealer.WaitText(".state", "Shuffling")
	wantTexts(t, dealer.Page, ".read:not(.open) .stack", "100", "100")
}

// wash spreads cards over the antennas. It takes its time, since the table knows a wash by its pace.
func wash(room *testbed.Room) {
	time.Sleep(2 * time.Second)
	for i, card := range cards.MustParse("AcKcQcJcTc9h8h6h5h3hAdKd4d3d5d6d4s") {
		room.Scan([]string{"board", "seat1", "muck", "seat2"}[i%4], card.String())
		time.Sleep(80 * time.Millisecond)
	}
}

func TestTVGivesNoEquityForHandsOfTooManyCards(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben", "Chloe"))
	tv := openTV(t, browser.Start(t), room, testbed.BroadcastKey)
	room.Deal("AhKh2d", "QsQd3d", "9d9c4d")
	room.Scan("board", "Qh7h2c")
	room.Try("POST /api/tables/main/actions", testbed.AdminKey, `{"event":"remove_card","payload":{"card":"5c"}}`)
	tv.WaitText(".flag", "The dealer learnt")
	wantTexts(t, tv, ".flag", "No equity: check the cards", "The dealer learnt whether a card is in play")
	wantTexts(t, tv, ".equity")
}

func TestATableWithANameIsShownByIt(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben")+"    name: The <i>Attic</i>\n")
	tv := openTV(t, b, room, "")
	wantTexts(t, tv, "h1", "The <i>Attic</i>")
	tv.Wait(`document.title === "The <i>Attic</i> · Cardroom"`)
	wantTexts(t, openDealer(t, b, room), "h1", "The <i>Attic</i>")
}
