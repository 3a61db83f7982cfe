package browser_test

import (
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// saveBy clicks a button that downloads a file, and returns the file's name and text.
func saveBy(page *browser.Page, selector string) (name, text string) {
	browser.Evaluate[bool](page, `(HTMLAnchorElement.prototype.click = function () { window.savedAs = this.download },
		URL.createObjectURL = file => (file.text().then(text => window.saved = text), ""), true)`)
	page.Click(selector)
	page.Wait("window.saved")
	return browser.Evaluate[string](page, "window.savedAs"), browser.Evaluate[string](page, "window.saved")
}

func TestAHandIsDownloadedFromTheRecapAndFromItsReplay(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, patientHoldem+"bots: {enabled: false}\ntables: [{id: cash, game: holdem}]\n")
	ben := room.SignIn("Ben").Token
	room.Act("cash", ben, "join", `{"buy_in":300}`)
	page := buyIn(t, b, room, "cash", "Ana")
	hand := *awaitTurn(room, "cash").GameID
	room.Act("cash", ben, "fold", "")
	ana := browser.Evaluate[string](page, `JSON.parse(localStorage["cardroom.player"]).token`)
	want := room.Do("GET /api/hands/"+hand+"/phh", ana, "") // with her cards, which nobody else saw

	page.Click(".open-menu")
	page.Follow(".to-recap")
	for _, place := range []string{"recap", "replay"} {
		if name, text := saveBy(page, ".download"); name != "cash-1.phh" || text != want {
			t.Errorf("the %s saved %s as\n%s\nwant\n%s", place, name, text, want)
		}
		if place == "recap" {
			page.Follow(".hands li a")
		}
	}
}
