package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestEachGamesTVHasRoomToWarnOfAnUndelayedBroadcast(t *testing.T) {
	t.Parallel()
	names := []string{"Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"}
	room := testbed.Start(t, testbed.LiveTable(names...)+"  - {id: cash, game: holdem, seats: 10}\n  - {id: corner, game: pidro}\n")
	room.Deal("JhTh", "2c2d", "AsKd", "AcQd", "KsQc", "6s5d", "6c5s", "Ad7c", "Kc7d", "Qs6d")
	ana := room.SignIn("Ana").Token
	room.Act("corner", ana, "join", `{"position":"south"}`)
	for _, position := range []string{"west", "north", "east"} {
		room.Act("corner", ana, "add_bot", `{"position":"`+position+`"}`)
	}
	room.Act("corner", ana, "ready", "")
	b := browser.Start(t)
	for table, parts := range map[string]string{"main": ".seat, .stage-title", "cash": holdemStage, "corner": pidroStage} {
		t.Run(table, func(t *testing.T) {
			tv := b.Open(t, room.URL+"/tv/"+table, hd)
			tv.WaitText(".on-air", "Live")
			wantTexts(t, tv, ".exposed")
			room.Do("GET /api/tables/"+table, testbed.BroadcastKey, "")
			tv.WaitText(".exposed", "Hole cards on air")
			wantFit(t, tv, ".exposed, "+parts, hd, phone)
		})
	}
}

func TestAnsweringThatThePlayersSeeTheTVUnpairsIt(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben"))
	room.Deal("AhKh", "QsQd")
	b := browser.Start(t)
	// Cookies go by host name, so a second name for the room makes a second device.
	tv := b.Open(t, strings.Replace(room.URL, "127.0.0.1", "localhost", 1)+"/pair", hd)
	tv.ExpectFailedRequests()
	tv.Wait(`/\d{3} \d{3}/.test(document.body.innerText)`)
	room.Do("POST /admin/passes", testbed.AdminKey, fmt.Sprintf(`{"code":%q,"role":"broadcast","table":"main","name":"Bar TV"}`, tv.Texts(".code")[0]))
	tv.WaitText(seat(2, ""), "Pair of queens")

	admin := signInAsAdmin(t, b, room)
	admin.WaitText(".steps", "Yes unpairs it")
	pressButton(admin, ".steps", "Yes: hide cards until tabled")
	admin.WaitText("body", "Unpaired Bar TV")
	admin.WaitText(".steps", "It hides hole cards and equity until they are tabled")
	tv.Wait(`!document.body.innerText.includes("Pair of queens") && !document.body.matches(".stale")`)
	tv.WaitText(seat(2, ""), "Ben")
}
