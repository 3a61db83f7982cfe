package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// wantWhole checks that no match of the selector is cut short or has to be scrolled.
func wantWhole(t *testing.T, page *browser.Page, selector string) {
	t.Helper()
	page.WaitText(selector, "")
	page.Settle()
	cut := browser.Evaluate[[]string](page, fmt.Sprintf(`[...document.querySelectorAll(%q)]
		.filter(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 3).map(e => e.textContent)`, selector))
	if len(cut) > 0 {
		t.Errorf("%s cuts %q", selector, cut)
	}
}

func TestOrdinaryNamesAreWholeOnTheOverlayAndTheDealersPage(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, testbed.LiveTable("Alexandra", "Christopher", "Maximilian Berg", "Johanna Virtanen", "Mohammed", "Bo"))
	room.Deal("JhTh", "2c2d", "AsKd", "AcQd", "KsQc", "6s5d")
	room.Scan("board", "9h8h3c")
	wantWhole(t, b.Open(t, room.URL+"/overlay/main"+onAir, fullHD), ".strip-name bdi")
	wantWhole(t, openDealer(t, b, room), ".read-name")
	four := testbed.Start(t, testbed.LiveTable("Johanna Virtanen", "Wolfgang Amadeus Moz", "Mohammed", "Bo"))
	wantWhole(t, openDealer(t, b, four), ".read-name")
}

func TestTheLongestNamesAreWholeOnAPidroTV(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "tables: [{id: club, game: pidro, cards: real}]\n")
	room.Act("club", testbed.AdminKey, "name_seats", fmt.Sprintf(`{"north":%q,"east":%q,"south":%q,"west":%q}`,
		"Anna-Karolina Margareta Westerholm-Ström", "MAXIMILIAN HOHENZOLLERN", "Wolfgang Amadeus Mozart von Hohenzollern", strings.Repeat("W", 40)))
	room.Act("club", testbed.AdminKey, "contract", `{"position":"north","amount":8,"suit":"hearts"}`)
	tv := browser.Start(t).Open(t, room.URL+"/tv/club", phone)
	tv.WaitText(".contract", "Anna-Karolina")
	const names = ".seat-name, .seat-name bdi, .boxed, .pair"
	wantWhole(t, tv, names)
	wantFit(t, tv, pidroStage, fullHD)
	wantWhole(t, tv, names)

	room.Act("club", testbed.AdminKey, "points", `{"north_south":9}`)
	tv.WaitText(".verdict", "Anna-Karolina")
	wantWhole(t, tv, names)
	wantFit(t, tv, pidroStage, fullHD)
}

func TestAReplayCanBeReadOnAPhone(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, everyGame())
	playEveryGame(room)
	const smallPrint = `[...document.querySelectorAll(".replay-table :not(.coin, .unseen)")]
		.filter(e => e.checkVisibility() && [...e.childNodes].some(n => n.data?.trim()))
		.filter(e => parseFloat(getComputedStyle(e).fontSize) < 11).map(e => e.className + ": " + e.textContent)`
	for _, table := range []string{"main", "cash", "pidro"} {
		page := b.Open(t, room.URL+latestReplay(room, table)+onAir, phone)
		page.WaitText(".seat", "")
		for _, fault := range page.LayoutFaults(".seat .card, .playback") {
			if fault != "the page scrolls" {
				t.Errorf("%s: %s", table, fault)
			}
		}
		for _, step := range []string{"first", "last"} {
			page.Click(".steps li:" + step + "-child .step")
			wantWhole(t, page, ".replay-said > span")
			if small := browser.Evaluate[[]string](page, smallPrint); len(small) > 0 {
				t.Errorf("at the %s step of %s these are under 11 px: %q", step, table, small)
			}
		}
	}
}

// busyNight has pairs of players sit down, and one of each pair give up a blind.
func busyNight(t *testing.T, players int) *testbed.Room {
	room := testbed.Start(t, patientHoldem+"bots: {enabled: false}\n")
	for i := 1; i < players; i += 2 {
		ana, ben := room.SignIn(fmt.Sprint("Alexandra ", i)).Token, room.SignIn(fmt.Sprint("Christopher ", i)).Token
		code := room.Open(ana, fmt.Sprintf(`{"game":"holdem","seats":2,"small_blind":%d,"big_blind":%d}`, i, 2*i))
		room.Act(code, ana, "join", `{"buy_in":1000}`)
		room.Act(code, ben, "join", `{"buy_in":1000}`)
		awaitTurn(room, code)
		room.Act(code, ana, "leave", "")
	}
	return room
}

func TestTheLedgerOfABusyNightFitsATV(t *testing.T) {
	t.Parallel()
	page := browser.Start(t).Open(t, busyNight(t, 18).URL+"/ledger", hd)
	page.WaitText(".results li:nth-child(18)", "Alexandra 17")
	wantWhole(t, page, ".panel ol, .results bdi, .debts bdi")
}

func TestALedgerTooLongForATVTurnsItsPages(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	for i := range 60 {
		room.Do("POST /admin/ledger/grant", testbed.AdminKey, fmt.Sprintf(`{"to":"TREASURY","amount":1,"memo":"Grant %d."}`, i))
	}
	page := browser.Start(t).Open(t, room.URL+"/ledger", hd)
	page.WaitText(".grants", "Grant 0.")
	// A second copy of the page's script hands over its timers, so that nothing waits for them.
	browser.Evaluate[bool](page, `(async () => {
		window.timers = [];
		window.setInterval = (turn) => timers.push(turn);
		document.querySelector("main").remove();
		await import(document.querySelector("script[type=module]").src + "?again");
		return true;
	})()`)
	page.WaitText(".grants", "Grant 0.")
	page.Settle()
	seen := browser.Evaluate[struct{ Pages, Rows, Top int }](page, `(list => {
		const whole = new Set(), frame = list.getBoundingClientRect();
		let pages = 0;
		do {
			for (const row of list.children) {
				const {top, bottom} = row.getBoundingClientRect();
				if (top >= frame.top - 1 && bottom <= frame.bottom + 1) whole.add(row);
			}
			for (const turn of timers) turn();
		} while (++pages < 60 && list.scrollTop > 0);
		return {Pages: pages, Rows: whole.size, Top: Math.round(list.scrollTop)};
	})(document.querySelector(".grants ol"))`)
	if seen.Pages < 2 || seen.Rows != 60 || seen.Top != 0 {
		t.Errorf("%d pages showed %d rows of 60 whole, and ended %d px down", seen.Pages, seen.Rows, seen.Top)
	}
}

func TestAFullHoldemTableCanBeReadOnTheDealersPhone(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, patientHoldem+"bots: {enabled: false}\n"+testbed.LiveTable("", "", "", "", "")+
		"    game: holdem\n    seats: 5\n    small_blind: 5\n    big_blind: 10\n")
	for _, name := range []string{"Johanna Virtanen", "Wolfgang Amadeus Moz", "Bo"} {
		room.Act("main", testbed.AdminKey, "seat_player", fmt.Sprintf(`{"name":%q,"buy_in":1000}`, name))
	}
	room.Deal("JhTh", "2c2d", "AsKd")
	page := browser.Start(t).Open(t, room.URL+"/dealer/main?key="+testbed.AdminKey, phone)
	page.WaitText(".read .last-action", "Small blind")
	wantWhole(t, page, ".read-name, .read-funds, .read .last-action")
}
