package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestATechnicianFindsFaultsTestsAntennasAndSwapsCards(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben", "Cy"))
	publish := func(device, leaf, payload string) {
		t.Helper()
		if err := room.Publish(device, leaf, payload); err != nil {
			t.Fatal(err)
		}
	}
	lift := func(device, card string) {
		t.Helper()
		publish(device, "card", fmt.Sprintf(`{"uid":%q,"present":false}`, testbed.UID(card)))
	}
	page := signInAsAdmin(t, browser.Start(t), room)
	page.WaitText(".steps .done", "3 seats, the board and the muck.") // none has been heard from

	room.Try("POST /device/boot", "guess", `{"device_id":"muck"}`)
	publish("board", "heartbeat", `{"pair_ids":[1,2]}`)
	publish("board", "heartbeat", `{"pair_ids":[1]}`)
	publish("seat1", "card", `{"pair_id":1}`)
	page.WaitText(".hint", "Wrong reader key: muck.")
	page.WaitText(".hint", "Unplugged antennas: board-2.")
	page.Click(`.hint [href="#readers"]`)
	page.WaitText(".rows li", "muckMuck at main · Refused")
	page.WaitText(".rows li", "cannot find board-2")
	page.WaitText(".rows li", `Its last scan had no "uid"`)
	page.WaitText(".rows li", "seat3Seat 3 at mainNot heard from")

	page.Click(`nav [href="#antennas"]`)
	page.Click(".test")
	page.WaitText(".receptions .missing", "board-2Unplugged")
	page.WaitText(".receptions .missing", "Seat 3seat3Not heard from")
	page.WaitText(".receptions .missing", "MuckmuckWrong key")
	page.WaitText(".rows .badge", "muck · wrong key")
	lift("seat1", "As")
	lift("seat2", "As")
	room.Scan("seat1", "As")
	room.Scan("seat2", "As")
	page.WaitText(".receptions .lit", "Seat 1seat1-11 card1 read")
	page.WaitText(".receptions .lit", "Also at Seat 2")
	lift("seat2", "As")
	page.WaitText(".receptions li", "seat2-1Empty")
	page.Click(".step-reset")
	page.WaitText(".receptions .lit", "1 card0 reads, no drop-outs")
	page.Click(".step-end")
	page.Wait(`document.querySelector(".task").hidden`)

	room.Do("POST /admin/task", testbed.AdminKey, `{"kind":"deck","deck":"red"}`)
	publish("board", "card", "aa01")
	publish("board", "card", "aa02")
	room.Do("DELETE /admin/task", testbed.AdminKey, "")
	page.Click(`nav [href="#decks"]`)
	page.Click(".swap")
	page.Wait(`document.querySelector("dialog")?.getAnimations().length === 0`)
	browser.Evaluate[any](page, `Object.entries({one: "AS", other: "2S"}).map(([name, card]) => document.getElementsByName(name)[0].value = card)`)
	page.Click(`dialog [type="submit"]`)
	page.WaitText("body", "The A of Spades and the 2 of Spades are swapped")
	if got := fmt.Sprint(room.SQL(`SELECT card FROM deck_tag ORDER BY uid`)); got != "[2s As]" {
		t.Errorf("the tags are in %s", got)
	}
}
