package browser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	"cardroom/engine/tournament"
)

const (
	reachable = "http: {public_url: 'http://cardroom.test'}\n"
	// longLevels outlast any test, so the level changes only when the host says so.
	longLevels = `"levels":[{"small_blind":50,"big_blind":100,"seconds":3600},{"break":true,"seconds":3600},
		{"small_blind":100,"big_blind":200,"big_blind_ante":200,"seconds":3600}]`
)

// contest is a tournament whose entrants a test knows by name.
type contest struct {
	testbed.Tournament
	room *testbed.Room
}

func openContest(room *testbed.Room, settings string, guests ...string) contest {
	c := contest{room.OpenTournament("{" + settings + "}"), room}
	c.Enter(guests...)
	return c
}

// contestOn returns the tournament that a page is about.
func contestOn(page *browser.Page, room *testbed.Room) contest {
	return contest{room.Tournament(browser.Evaluate[string](page, `location.pathname.split("/").pop()`)), room}
}

func (c contest) host(event, payload string) { c.Act(testbed.AdminKey, event, payload) }

func (c contest) entrant(name string) tournament.EntrantView {
	entrants := c.View("").Entrants
	return entrants[slices.IndexFunc(entrants, func(e tournament.EntrantView) bool { return e.Name == name })]
}

// at returns the names at a table, in the order of registration.
func (c contest) at(table int) (names []string) {
	for _, e := range c.View("").Entrants {
		if e.TableNumber != nil && *e.TableNumber == table {
			names = append(names, e.Name)
		}
	}
	return names
}

func (c contest) address(page string) string { return c.room.URL + "/" + page + "/" + c.ID }

// enter replaces the value of a field, as someone does who types and moves on.
func enter(page *browser.Page, selector, value string) {
	page.Wait(fmt.Sprintf(`(field => {
		if (!field) return false;
		field.value = %q;
		return ["input", "change"].every(type => field.dispatchEvent(new Event(type, {bubbles: true})));
	})(document.querySelector(%q))`, value, selector))
}

// choose opens a player's sheet on the host's page, and presses one of its buttons.
func (c contest) choose(host *browser.Page, name, button string) {
	host.Click(fmt.Sprintf(`[data-player=%q]`, c.entrant(name).Player))
	host.Click(".sheet " + button)
}

func TestATournamentFromSetUpToLeague(t *testing.T) {
	t.Parallel()
	b, room := browser.Start(t), testbed.Start(t, reachable)
	tv := b.Open(t, room.URL+"/clock", hd)
	tv.WaitText("h1", "when a tournament opens")
	host := signInAsAdmin(t, b, room)
	host.Click(`[href="#tournaments"]`)
	host.Click(".new-tournament")
	for name, value := range map[string]string{"name": "<b>Friday</b>", "buy_in": "10", "seats": "4", "payouts": "50/30/20"} {
		enter(host, ".sheet [name="+name+"]", value)
	}
	enter(host, "[name=structure]", "2")
	enter(host, "[name=rebuy_until]", "2")
	enter(host, "[name=add_on_until]", "2")
	host.Follow(".sheet [type=submit]")
	host.WaitText(".start:disabled", "Draw the seats")
	c := contestOn(host, room)
	tv.WaitText("h1", "<b>Friday</b>")
	tv.Wait(`document.querySelector(".qr img")?.naturalWidth`)

	ana := b.Open(t, room.URL, phone)
	ana.Follow(".to-tournament")
	comeIn(ana, "Ana", "")
	ana.WaitText(".register", "Register")
	ana.TapAgain(ana.Tap(".register"))
	ana.WaitText(".standing", "You are registered")
	for _, name := range []string{"Ben", "Cy", "Di", "Ed", "Flo", "Gus"} {
		host.Type(".by-name input", name+"\r")
		host.WaitText(".toast", name+" is registered")
	}
	tv.WaitText(".baize h2", "7 players registered")
	host.Click(".start")
	seated := func(name string) (table, seat int) { e := c.entrant(name); return *e.TableNumber, *e.Seat }
	showsAna := func() {
		table, seat := seated("Ana")
		ana.WaitText(".your-seat", fmt.Sprintf("Table%dSeat%d", table, seat))
	}
	tv.WaitText(".seat-draw", "Ana")
	table, seat := seated("Ana")
	tv.WaitText(".seat-draw li", fmt.Sprintf("AnaTable %d, seat %d", table, seat))
	showsAna()
	host.Click(".resume")
	tv.WaitText(".blinds", "50 / 100")

	// A late entry fills both tables. Two out at the other one then call a move from Ana's.
	host.Click(".late-entry")
	host.Type(".by-name input", "Hal\r")
	host.WaitText(".toast", "Hal: Table")
	out := c.at(3 - table)[:2]
	for _, name := range out {
		c.choose(host, name, ".bust")
		host.WaitText(".undo", name+" is out")
	}
	for _, name := range []string{slices.DeleteFunc(c.at(table), func(name string) bool { return name == "Ana" })[0], "Ana"} {
		host.Click(".instead")
		host.Click(fmt.Sprintf(`.sheet [data-player=%q]`, c.entrant(name).Player))
		tv.WaitText(".calls", name+fmt.Sprint("Table ", 3-table))
		host.WaitText(".undo", name+" moves instead")
	}
	ana.WaitText(".standing.moved", "Please move to")
	showsAna()
	host.Click(".undo")
	host.WaitText(".sheet", "Ana moves instead")
	host.Click(".sheet .danger")
	ana.WaitText(".standing.moved", fmt.Sprintf("Table%dSeat%d", table, seat))
	host.Wait(`!document.querySelector(".undo").textContent.includes("Ana moves instead")`)
	host.Click(".clear-moves")
	host.Wait(`document.querySelector(".moves").hidden`)
	ana.WaitText(".standing:not(.moved)", "Your seat")

	c.choose(host, out[0], ".rebuy")
	tv.WaitText(".pool", "901 rebuy")
	host.WaitText(".tile", "1 rebuy")
	c.choose(host, "Ana", ".add_on")
	tv.WaitText(".pool", "1001 rebuy · 1 add-on")
	host.Click(".pause")
	host.WaitText(".resume", "")
	host.Click(".set-level")
	host.Click(".levels :nth-child(3)")
	host.WaitText(".blinds", "100 / 200")
	host.Click(".set-time")
	enter(host, "[name=minutes]", "7")
	host.Click(".sheet [type=submit]")
	for _, page := range []*browser.Page{tv, host, ana} {
		page.WaitText(".time", "7:00")
		page.WaitText(".blinds", "100 / 200")
	}

	var last []string
	for _, e := range c.View("").Entrants {
		switch {
		case e.Place != nil:
		case len(last) < 3:
			last = append(last, e.Name)
		default:
			c.For("bust", e.Player)
		}
	}
	host.WaitText(".naming", "3 of 8 left")
	host.Click(".open-menu")
	host.Click(".sheet .deal")
	for i, stack := range []string{"5000", "3000", "2000"} {
		enter(host, fmt.Sprintf(`.amounts:enabled [name=%q]`, c.entrant(last[i]).Player), stack)
	}
	host.WaitText(".shares", "38")
	wantTexts(t, host, ".shares td:last-child", "38", "33", "29")
	host.Click(".sheet [type=submit]")
	tv.WaitText(".podium", "WinnerAna38")
	ana.WaitText(".standing", "You won!Prize 38")

	host.Follow(".to-sheet")
	host.WaitText(".players", "Ana")
	wantTexts(t, host, ".players tbody tr:first-child bdi:not(:empty)", "1st", "Ana", "1", "20", "38")
	b.Open(t, room.URL+"/league", hd).WaitText("tbody tr:first-child", "Ana")
}

func TestTheHostEditsLevelsAndUsesThemAgainNextWeek(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	admin := signInAsAdmin(t, browser.Start(t), room)
	admin.ExpectFailedRequests()
	admin.Click(`[href="#tournaments"]`)
	admin.Click(".new-tournament")
	enter(admin, "[name=name]", "Club night")
	enter(admin, "[name=variant]", "omaha")
	enter(admin, "[name=starting_stack]", "20000")
	admin.Wait(`document.querySelector(".levels-grid .big").value === "200"`)
	enter(admin, "[name=rebuy_until]", "2")
	admin.Click(".levels-editor summary")
	admin.Click(`[name=antes][value=big_blind_ante]`)
	enter(admin, `[aria-label="Minutes of level 1"]`, "12.5")
	admin.Click(`[aria-label="Change level 1"]`)
	admin.Click(".insert-break")
	enter(admin, "[name=hours]", "9") // which must not propose over the edits
	enter(admin, "[name=payouts]", "60 30")
	admin.Click(".save-setup")
	admin.WaitText(".toast", "sum to 90")
	enter(admin, "[name=players]", "6")
	admin.Click(".suggest")
	admin.Wait(`document.querySelector("[name=payouts]").value === "65 35"`)
	admin.Click(".save-setup")
	admin.WaitText(".toast", "Saved as “Club night”")
	admin.Click(".sheet-close")

	admin.Click(".use")
	admin.Follow(".sheet [type=submit]")
	c := contestOn(admin, room)
	got := c.View("").Settings
	want := []tournament.Level{{SmallBlind: 100, BigBlind: 200, BigBlindAnte: 200, Seconds: 750}, {Break: true, Seconds: 600}}
	if diff := cmp.Diff(want, got.Levels[:2]); diff != "" {
		t.Errorf("the first levels (-want +got):\n%s", diff)
	}
	// The rebuys stay with level 2, which the break has pushed down a row.
	if facts := fmt.Sprint(got.Name, " ", got.Variant, got.RebuyUntil, got.RebuyChips, got.Payouts); facts != "Club night omaha3 20000 [65 35]" {
		t.Errorf("the settings are %s", facts)
	}

	admin.Click(".open-menu")
	admin.Follow(".to-settings")
	enter(admin, "[name=payouts]", "100")
	admin.Follow(".sheet [type=submit]")
	got.Payouts = []float64{100}
	if diff := cmp.Diff(got, c.View("").Settings); diff != "" {
		t.Errorf("changing the payouts gave (-want +got):\n%s", diff)
	}
}

func TestTheClockFitsAnyTVWithAnyField(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	const parts = ".stage > header > *, .qr, .offers, .figure, .wall li, .baize h2, .face header > *, .face > p, .news, .calling h2, .winner, .sound-off"
	for _, entrants := range []int{2, 200} {
		t.Run(fmt.Sprint(entrants), func(t *testing.T) {
			var names []string
			for i := range entrants {
				names = append(names, fmt.Sprint(awkwardNames[i%len(awkwardNames)], " ", i))
			}
			settings := fmt.Sprintf(`"name":%q,"buy_in":%d,"starting_stack":%d,`, strings.Repeat("Championship ", 4), 50*entrants, 5000*entrants)
			c := openContest(testbed.Start(t, reachable), settings+longLevels, names...)
			tv := b.Open(t, c.address("clock"), hd)
			fits := func(selector, text string) {
				tv.WaitText(selector, text)
				for _, size := range []browser.Size{phone, ultraHD, fullHD, hd} {
					tv.Resize(size)
					for _, fault := range tv.LayoutFaults(parts) {
						t.Errorf("with %s at %v: %s", selector, size, fault)
					}
				}
				wantWhole(t, tv, ".face, .side, .baize")
			}
			tv.Wait(`document.querySelector(".qr img")?.naturalWidth`)
			fits(".names", fmt.Sprint(" ", entrants-1))
			c.host("start", `{"paused":true}`)
			fits(".seat-draw", "seat")
			c.host("set_level", `{"level":3}`)
			fits(".ante", "BB ante 200")
			var out []string
			for i, e := range c.View("").Entrants[1:] {
				out = append(out, fmt.Sprintf(`{"player_id":%q,"stack":%d}`, e.Player, i+1))
			}
			if entrants > 2 {
				c.host("bust", `{"players":[`+strings.Join(out[:2], ",")+`]}`)
				fits(".calls", "seat")
				out = out[2:]
			}
			c.host("bust", `{"players":[`+strings.Join(out, ",")+`]}`)
			fits(".winner", names[0])
		})
	}
}

func TestTheClockShowsLongNamesWhole(t *testing.T) {
	t.Parallel()
	const name = `"name":"The Thursday deep stack club championship of the winter 2027",`
	c := openContest(testbed.Start(t, reachable), name+`"seats":3,`+longLevels,
		"Maximilian Hohenzollern", "Ann-Christine Österholm", "Matti Hämäläinen-Berg", "Bo")
	tv := browser.Start(t).Open(t, c.address("clock")+"?lang=fi", hd)
	wantWhole(t, tv, ".names bdi")
	wantWhole(t, tv, "h1")
	c.host("start", `{"paused":true}`)
	wantWhole(t, tv, ".seat-draw bdi")
	c.host("resume", "")
	c.host("bust", fmt.Sprintf(`{"player_id":%q}`, c.entrant("Bo").Player))
	tv.WaitText(".calling h2", "Finaalipöytä")
	wantWhole(t, tv, ".calls bdi")
}

func TestClocksGoByTheApplianceAndSoundEachLevelAndItsLastMinute(t *testing.T) {
	t.Parallel()
	c := openContest(testbed.Start(t, ""), longLevels, "Ana", "Ben")
	c.host("start", "{}")
	tv := browser.Start(t).Open(t, c.address("clock"), hd)
	tv.WaitText(".level", "Level 1")
	tv.Click("h1") // which lets the page make sounds
	tv.Wait(`document.querySelector(".sound-off").hidden`)
	browser.Evaluate[bool](tv, `(() => {
		window.notes = [];
		OscillatorNode.prototype.start = function () { notes.push(this.frequency.value) };
		OscillatorNode.prototype.stop = () => {};
		Date.now = () => 0; // a TV whose own clock is wrong
		window.skipped = 0;
		const now = performance.now.bind(performance);
		performance.now = () => now() + skipped;
		return true;
	})()`)
	c.host("set_time", `{"seconds":1800}`)
	tv.Wait(`/^2\d:/.test(document.querySelector(".time").textContent)`)
	browser.Evaluate[int](tv, "skipped = 1750_000")
	tv.WaitText(".last-minute .time", "0:")
	tv.Wait(`notes.join() === "880,880,880"`)
	c.host("set_level", `{"level":2}`)
	tv.WaitText(".on-break", "After the break100 / 200")
	tv.Wait(`notes.slice(3).join() === "523,659,784,1047,784,1047"`)
}

func TestAPhoneFollowsItsPlayerFromTableToTable(t *testing.T) {
	t.Parallel()
	b, room := browser.Start(t), testbed.Start(t, patientHoldem+testbed.LiveTable("", "")+"    game: holdem\n")
	c := openContest(room, `"play":"phones","buy_in":100,"seats":2,`+longLevels, "Ben")
	ana := b.Open(t, c.address("tournament"), phone)
	ana.ExpectFailedRequests() // a table closes behind her
	comeIn(ana, "Ana", "")
	ana.Click(".register")
	ana.WaitText(".standing", "You are registered")
	follows := func() {
		ana.Wait(fmt.Sprintf(`location.pathname === "/play/%s"`, *c.entrant("Ana").Table))
		ana.WaitText(".tournament-line", "Level 1")
		ana.WaitText(".own-seat", "")
	}
	c.host("start", `{"paused":true}`)
	follows()
	c.host("feature", `{"at":"main"}`)
	ana.Wait(`location.pathname === "/play/main"`)
	follows()
	tv := b.Open(t, room.URL+"/tv/main", hd)
	tv.WaitText(".stakes", "Time1:00:00Level1Blinds50/100")
	c.host("feature", `{"at":""}`)
	ana.Wait(`location.pathname !== "/play/main"`)
	c.host("resume", "")
	follows()
	ana.WaitText(".own-seat [data-card]", "")
	for _, fault := range ana.LayoutFaults(holdemPhone + ", .tournament-line") {
		t.Error(fault)
	}
	ana.Click(".open-menu")
	ana.WaitText(".menu", "See the tournament")
	wantTexts(t, ana, ".buy-in, .menu :is(.top_up, .leave)")
	c.host("cancel", "")
	ana.WaitText(".standing", "Every entry has been refunded")
}

func TestTheDealerOfATournamentsTableIsOfferedNothingOfACashGame(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, patientHoldem+testbed.LiveTable("", "")+"    game: holdem\n")
	c := openContest(room, `"seats":3,`+longLevels, "Ana", "Ben")
	c.host("feature", `{"at":"main"}`)
	c.host("start", "")
	dealer := browser.Start(t).Open(t, room.URL+"/dealer/main?key="+testbed.AdminKey, hd)
	dealer.WaitText(".open button:disabled", "Open seat")
	wantTexts(t, dealer, ".call-bomb")
	dealer.Click(".host-menu")
	wantTexts(t, dealer, ".sheet .correction", "Pause")
	dealer.Click(".sheet-close")
	dealer.Click(".unchecked button")
	wantTexts(t, dealer, ".sheet .correction", "Correct the stack", "Give the button", "Correct the cards", "Sit out")
}
