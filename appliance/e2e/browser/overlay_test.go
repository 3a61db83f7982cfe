package browser_test

import (
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

const onAir = "?key=" + testbed.BroadcastKey

// headsUp seats Ana and Ben at the Hold'em table "cash", and returns their tokens by seat.
func headsUp(room *testbed.Room) map[int]string {
	tokens := map[int]string{1: room.SignIn("Ana").Token, 2: room.SignIn("Ben").Token}
	room.Act("cash", tokens[1], "join", `{"buy_in":200,"seat":1}`)
	room.Act("cash", tokens[2], "join", `{"buy_in":200,"seat":2}`)
	return tokens
}

// everyGame is the config of a room with the tables "main", "cash" and "pidro".
func everyGame() string {
	return patientHoldem + "bots: {max_per_table: 0, think_ms: 0}\npidro: {next_hand_ms: 600000}\n" +
		testbed.LiveTable("Ana", "Ben", "<i>Chloe</i>") + "  - {id: cash, game: holdem}\n  - {id: pidro, game: pidro}\n"
}

func TestTheOverlayDrawsAHandOverNothing(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, everyGame())
	open := func(room *testbed.Room, path string) *browser.Page {
		return b.Open(t, room.URL+"/overlay/"+path, fullHD)
	}
	overlay := open(room, "main"+onAir)
	room.Deal("AhKh", "QsQd", "9d9c")
	room.Scan("board", "Qh7h2c")
	room.Scan("muck", "9d9c")
	room.Scan("board", "3s")
	overlay.WaitText(".community", "Turn")
	wantTexts(t, overlay, ".equity", "16.7%", "83.3%")
	wantCards(t, overlay, "html", "AhKhJhTh9h8h6h5h4hQsQdQh7h2c3s")
	const canvas = `[document.documentElement, document.body].map(e => getComputedStyle(e)).map(s => s.backgroundColor + s.colorScheme).join()`
	if got := browser.Evaluate[string](overlay, canvas); got != "rgba(0, 0, 0, 0)normal,rgba(0, 0, 0, 0)normal" {
		t.Errorf("the page is painted with %s", got)
	}

	public := open(room, "main")
	public.WaitText(".community", "Turn")
	wantCards(t, public, "html", "Qh7h2c3s")
	room.Act("main", testbed.AdminKey, "next_hand", "")
	overlay.Wait(`document.body.innerText.trim() === ""`)

	headsUp(room)
	cash := open(room, "cash"+onAir)
	cash.WaitText(".community", "Pot 3")
	cash.WaitText(".acting", "Small blind 1")
	cash.WaitText(".equity", "%")

	for _, seats := range []int{2, 10} {
		crowded := open(crowdedRoom(t, seats), "main"+onAir)
		crowded.WaitText(".community", "Turn")
		wantFit(t, crowded, ".strip-plate, .outs-cards .card, .community", hd)
	}
}
