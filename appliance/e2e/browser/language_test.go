package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func waitForLanguage(page *browser.Page, code string) {
	page.Wait(fmt.Sprintf(`document.documentElement?.lang === %q && document.readyState === "complete"`, code))
}

func pickLanguage(page *browser.Page, code string) {
	page.Wait(`document.querySelector(".language-picker select")`)
	browser.Evaluate[bool](page, fmt.Sprintf(`setTimeout(() => {
		const list = document.querySelector(".language-picker select");
		list.value = %q;
		list.dispatchEvent(new Event("change"));
	}), true`, code))
	waitForLanguage(page, code)
}

func TestAPageFollowsItsAddressThenTheDeviceAndATVTheRoom(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, "language: sv\n"+testbed.LiveTable("", "Ben")+"    reveal: always\n")
	room.Deal("AhKh", "QsQd")
	room.Scan("board", "Qh7h2c")

	tv := b.Open(t, room.URL+"/tv/main", hd)
	tv.WaitText(seat(2, ""), "Triss i damer")
	tv.WaitText(seat(1, ""), "Plats 1")
	tv.WaitText(seat(1, " .equity-rest"), ",")
	waitForLanguage(tv, "sv")

	dealer := b.Open(t, room.URL+"/dealer/main?lang=en&key="+testbed.AdminKey, phone)
	dealer.WaitText(".state", "Flop")
	pickLanguage(dealer, "fi")
	dealer.WaitText(".undo", "luettu pöytäkortti")
	wantWhole(t, dealer, ".game-bar > .button, .commands .button, .read-fold")
	dealer.Click(".undo")
	dealer.WaitText(".outcome", "Kumottu: luettu pöytäkortti")

	// The choice holds for the device's other pages, but not against an address.
	b.Open(t, room.URL, phone).WaitText(".sign-in", "Kuka pelaa?")
	lobby := b.Open(t, room.URL+"/?lang=sv", phone)
	lobby.WaitText(".sign-in", "Vem spelar?")
	lobby.Follow(".to-history")
	lobby.WaitText("h1", "Historik")

	const sentences = `import("/static/parts/words.js").then(({say, ordinal}) =>
		[1, 2, 3, 11, 21].map(ordinal).join(" ") + "; " + say("nights.count", {count: 1}) + "; " + say("nights.count", {count: 1200}))`
	if got, want := browser.Evaluate[string](lobby, sentences), "1:a 2:a 3:e 11:e 21:a; 1 kväll; 1\u00a0200 kvällar"; got != want {
		t.Errorf("the page writes %q, want %q", got, want)
	}
}

func TestLongFinnishWordsLeaveRoomOnAPhone(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, dealtTable(0))
	for _, name := range []string{"Gus", "Hal"} {
		room.Act("main", testbed.AdminKey, "seat_player", fmt.Sprintf(`{"name":%q,"buy_in":500}`, name))
	}
	room.Deal("QsQd", "7c2d")
	dealer := b.Open(t, room.URL+"/dealer/main?lang=fi&key="+testbed.AdminKey, phone)
	dealer.WaitText(".state", "15")
	wantWhole(t, dealer, ".brand span")
	dealer.Click(".host-menu")
	dealer.WaitText(".sheet .language-picker", "Suomi")

	code := room.Open(room.SignIn("Ana").Token, `{"game":"pidro","rules":"finnish"}`)
	player := b.Open(t, room.URL+"/play/"+code+"?lang=fi", phone)
	comeIn(player, "Ben", "")
	player.Click(`.chair[data-position="east"] .sit`)
	player.Click(".fill")
	player.WaitText(".chair", "Botti Pohjoinen")
	wantWhole(t, player, ".top h1, .chair bdi")
	player.Click(".ready")
	player.WaitText(".plate", "Botti")
	wantWhole(t, player, ".plate bdi")
}
