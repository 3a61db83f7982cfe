package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestFromTheBoxToEquityOnTheTV(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room, keys := testbed.Unbox(t)
	page := b.Open(t, room.URL+"/admin", browser.Size{Width: 360, Height: 740})
	page.ExpectFailedRequests() // it asks before it has signed in
	page.Type(`[name="key"]`, keys.Admin+"\r")
	page.WaitText("h2", "5 steps to go")
	prompted := func(text string) { t.Helper(); page.WaitText(".task-prompt", text) }
	start := func(button string) {
		t.Helper()
		page.Click(button)
		page.Wait(`document.querySelector("dialog")?.getAnimations().length === 0`)
	}
	publish := func(device, leaf, payload string) {
		t.Helper()
		if err := room.Publish(device, leaf, payload); err != nil {
			t.Fatal(err)
		}
	}

	for i, device := range []string{"seat1", "seat2", "board", "muck"} {
		publish(device, "heartbeat", fmt.Sprintf(`{"rssi":%d,"version":"1.0","pair_ids":[1]}`, -55-8*i))
	}
	page.Click(`nav [href="#readers"]`)
	publish("seat2", "identify", `{}`)
	page.WaitText(".identifying", "seat2")
	page.WaitText(".badge", "Weak signal, -79 dBm")

	page.Click(`nav [href="#decks"]`)
	start(".register")
	page.Type(`[name="deck"]`, "<b>red\r")
	prompted("Scan the ace of spades")
	room.Scan("muck", "As2s4s")
	prompted("Scan the 4 of spades")
	page.Click(".step-undo")
	prompted("Scan the 3 of spades")
	room.Scan("muck", "As")
	page.WaitText(".task .refusal", "already in this deck")
	room.Scan("board", "3s4s5s6s7s8s9sTsJsQsKs")
	for _, suit := range "hdc" {
		for _, rank := range "A23456789TJQK" {
			room.Scan("board", string(rank)+string(suit))
		}
	}
	prompted("All 52 cards are registered")
	page.Click(".step-end")
	page.Wait(`document.querySelector(".task").hidden`)
	page.WaitText(".rows", "<b>red")

	page.Click(`nav [href="#antennas"]`)
	start(".assign")
	page.Click(`dialog [type="submit"]`)
	for seat := 1; seat <= 9; seat++ {
		prompted(fmt.Sprint("Put a card on seat ", seat))
		if seat <= 2 {
			publish(fmt.Sprint("seat", seat), "card", "5afe7a90")
		} else {
			page.Click(".step-skip")
		}
	}
	for _, device := range []string{"board", "muck"} {
		prompted("Put a card on the " + device)
		publish(device, "card", "5afe7a90")
	}
	prompted("The table is set")
	page.Click(".step-end")
	page.Wait(`document.querySelector(".task").hidden && document.querySelectorAll(".rows :is(.antenna, .rename)").length === 6`)
	start(".rename")
	browser.Evaluate[any](page, `document.querySelector('[name="name"]').value = ""`)
	page.Type(`[name="name"]`, "Åsa\r")
	page.WaitText(".rows", "Åsa")

	page.Click(`nav [href="#decks"]`)
	page.WaitText(".rows", "52 cards")
	start(".add-command")
	page.Click(`dialog [type="submit"]`)
	prompted("Scan a spare tag for “Next hand”")
	publish("board", "card", "c0ffee00")
	page.WaitText(".rows", "c0ffee00")

	page.Click(`nav [href="#setup"]`)
	page.WaitText("h2", "2 steps to go")
	start(`[aria-current="step"] .quiet`)
	page.Click("dialog .danger")
	page.WaitText("h2", "1 step to go")

	tv := b.Open(t, room.URL+"/tv/main", browser.Size{Width: 1280, Height: 720})
	room.Deal("AsKs", "QhQd")
	tv.WaitText(seat(2, " .equity"), "%")
	wantTexts(t, tv, ".equity", "46.2%", "53.8%")
	wantTexts(t, tv, ".seat-name", "Åsa", "Seat 2")
	wantCards(t, tv, ".seats", "AsKsQhQd")
	publish("muck", "card", "c0ffee00")
	page.WaitText("h2", "Table main is ready")
}
