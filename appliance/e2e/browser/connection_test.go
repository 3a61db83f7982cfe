package browser_test

import (
	"slices"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestTVSaysTheLinkIsDownAndRecoversByItself(t *testing.T) {
	b := browser.Start(t)
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben"))
	tv := openTV(t, b, room, testbed.BroadcastKey)
	tv.ExpectFailedRequests()
	room.Deal("AhKh", "QsQd")
	room.Scan("board", "Qh7h2c")
	tv.WaitText(".street", "Flop")
	wantTexts(t, tv, ".banner")

	room.Kill()
	tv.WaitText(".banner", "The link to the table is down")
	wantTexts(t, tv, ".on-air span", "Offline")
	wantTidy(t, tv, phone, hd)

	room.Restart()
	room.Scan("board", "3s")
	tv.WaitText(".street", "Turn")
	wantTexts(t, tv, ".banner")
	wantTexts(t, tv, ".on-air span", "Live")
	wantTexts(t, tv, ".equity", "15.9%", "84.1%")
}

func TestTVSaysWhyItIsRefused(t *testing.T) {
	b := browser.Start(t)
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben"))

	wrongKey := b.Open(t, room.URL+"/tv/main?key=mistyped", hd)
	wrongKey.ExpectFailedRequests()
	wrongKey.WaitText(".banner", "The key in this address is wrong")
	wantTexts(t, wrongKey, ".seat")

	tv := openTV(t, b, room, "")
	tv.ExpectFailedRequests()
	room.Deal("AhKh")
	room.Stop()
	room.SQL(`UPDATE snapshot SET state = '{"torn'`)
	room.Restart()
	tv.WaitText(".banner", "Table main is stopped: its saved state cannot be read")

	room.Configure("tables: [{id: side}]")
	room.Restart()
	tv.WaitText(".banner", "There is no table called “main”")
}

func TestTVShowsTheRoomsNoticeWhileItLasts(t *testing.T) {
	b := browser.Start(t)
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben"))
	tv := openTV(t, b, room, "")
	room.Deal("AhKh", "QsQd")

	room.SQL(`CREATE TRIGGER jam BEFORE UPDATE ON snapshot BEGIN SELECT RAISE(ABORT, 'jammed'); END`)
	room.Try("POST /api/tables/main/actions", testbed.AdminKey, `{"event":"show_hands"}`)
	tv.WaitText(".banner.notice", "cannot save")

	room.SQL(`DROP TRIGGER jam`)
	room.Act("main", testbed.AdminKey, "show_hands", "")
	tv.WaitText(".equity", "%")
	wantTexts(t, tv, ".banner")
}

func TestSilentLinkIsGivenUpAndOpenedAgain(t *testing.T) {
	b := browser.Start(t)
	page := b.Open(t, testbed.Launch(t, "").URL, hd)

	// The page's 25 s timer is caught and rung by hand, so that the test need not wait for it.
	got := browser.Evaluate[[]string](page, `(async () => {
		const {follow} = await import("/static/parts/socket.js");
		const realTimeout = setTimeout;
		let ring;
		window.setTimeout = (f, ms) => ms === 25000 ? void (ring = f) : realTimeout(f, ms);
		const story = [];
		return new Promise(done => follow("main", {
			onFault: fault => fault && story.at(-1) !== fault && story.push(fault),
			onView: () => story.push("view") === 1 ? ring() : done(story),
		}));
	})()`)
	if want := []string{"view", "The link to the table is down. Reconnecting…", "view"}; !slices.Equal(got, want) {
		t.Errorf("the page heard %q, want %q", got, want)
	}
}

func TestTheDealerIsToldThatTheLinkIsBack(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben"))
	room.Deal("AhKh", "QsQd")
	page := openDealer(t, browser.Start(t), room)
	page.ExpectFailedRequests()
	room.Stop()
	page.WaitText(".banner", "The link to the table is down")
	page.Click(".undo")
	page.WaitText(".refused", "That was not sent")

	room.Restart()
	page.WaitText(".outcome", "Connected again")
	wantTexts(t, page, ".banner, .refused")
}
