package browser_test

import (
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestAPidroTableIsWiredUpAndRefereedOnTheScreens(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "tables: [{id: club, game: pidro, cards: real, rules: finnish}]\n")
	scan := func(story string) {
		for word := range strings.FieldsSeq(story) {
			room.Scan(word[:1], word[2:])
		}
	}
	b := browser.Start(t)
	admin := signInAsAdmin(t, b, room)
	admin.WaitText(".steps", "Touch a card to each seat")
	browser.Evaluate[string](admin, `location.hash = "#antennas"`)
	admin.Click(".assign")
	admin.Click(".sheet [type=submit]")
	admin.WaitText(".table-map", "Muck")
	wantTexts(t, admin, ".table-map text", "1", "2", "3", "4", "Muck")
	scan("N:2c E:2c S:2c")
	browser.Evaluate[string](admin, `location.hash = "#setup"`)
	admin.WaitText(".steps", "The referee needs an antenna at seat 4.")
	scan("W:2c M:2c")
	admin.WaitText(".steps", "4 seats and the muck.")

	tv := b.Open(t, room.URL+"/tv/club?lang=sv", hd)
	pad := b.Open(t, room.URL+"/dealer/club?lang=fi&key="+testbed.AdminKey, phone)
	tapContract(pad, "north", 8, "hearts")
	scan("N:Ah S:5h E:3h W:4h N:6h E:Kh")
	tv.WaitText(".flags", "Syd slog i fel tur i stick 1")
	pad.WaitText(".flag", "väärällä vuorolla")
	wantFit(t, pad, ".flag .button, .end-hand", phone)
	pad.Click(".flag .button")
	pad.Wait(`!document.querySelector(".flag")`)
	scan("S:7h W:5d E:Th S:2h N:Qh N:9h E:Jh E:8h")
	tv.WaitText(".score b", "8")
	wantTexts(t, tv, ".score b", "8", "6")
}
