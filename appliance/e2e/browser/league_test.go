package browser_test

import (
	"fmt"
	"slices"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// playSeason gives a room 27 members and six finished tournaments. Ana wins each, and the rest take turns behind her.
func playSeason(room *testbed.Room) {
	names := []string{"Ana", "<i>Ben</i>", "Wolfgang Amadeus Featherstonehaugh III", "美咲", "Åsa", "Päivi", "Omar"}
	for len(names) < 27 {
		names = append(names, fmt.Sprint("Player ", len(names)+1))
	}
	for i, name := range names {
		room.SQL(`INSERT INTO member (id, name, name_key) VALUES (?1, ?2, ?1)`, fmt.Sprint("m", i), name)
	}
	for week := 1; week <= 6; week++ {
		room.SQL(`INSERT INTO result VALUES (?1, 'T' || ?1, 1, 'Friday ' || ?1, 'holdem', '2026-03-0' || ?1 || 'T21:00:00.000Z', 27, 0)`, week)
		room.SQL(`INSERT INTO placing SELECT ?1, id, iif(rowid = 1, 1, 2 + (rowid + 26 - ?1) % 26), 0, 0 FROM member`, week)
	}
	for i := range 7 {
		room.Do("POST /admin/ledger/book", testbed.AdminKey, fmt.Sprintf(`{"player_id":"m%d","bought_in":1250,"cashed_out":%d}`, i, 400*i))
	}
}

func TestTheLeagueIsShownAndRunFromItsPages(t *testing.T) {
	t.Parallel()
	b, room := browser.Start(t), testbed.Start(t, "")
	a := audit{t, browser.FindAxe(t, "../../../.ci/node_modules"), b, room}
	playSeason(room)

	tv := a.visit("/league/tv", hd, ".standings td")
	if faults := tv.LayoutFaults("h1, .ranking header, .ranking tbody tr"); len(faults) > 0 {
		t.Errorf("the TV has %q", faults)
	}
	if shown := tv.Texts(".standings td.name"); len(shown) > 12 {
		t.Errorf("the TV shows %d rows at once", len(shown))
	}
	tv.Click(".standings .dot:last-child")
	tv.WaitText(".standings td.rank", "27")

	page := a.visit("/league", phone, ".standings td")
	if shown := page.Texts(".standings td.name"); len(shown) != 27 || shown[0] != "Ana" || !slices.Contains(shown, "<i>Ben</i>") {
		t.Errorf("a phone shows %q", shown)
	}
	page.Follow(".standings td.name a")
	a.check(page, ".results td")
	wantTexts(t, page, ".lead dd", "1st", "162")

	admin := signInAsAdmin(t, b, room)
	admin.Click(`nav [href="#league"]`)
	admin.Click(".leave-out")
	admin.WaitText(".badge", "Left out")
	admin.Click(".change-season")
	admin.Type("[name=name]", "Spring")
	admin.Type("[name=best]", "2")
	a.check(admin, ".sheet")
	admin.Click(".sheet [type=submit]")
	admin.WaitText(".season", "The best 2 results count")
	admin.Click(".start-season")
	admin.Click(".sheet [type=submit]")
	admin.WaitText(".season h2", "Season 2")

	past := b.Open(t, room.URL+"/league/m0?season=1", phone)
	past.WaitText(".subtitle", "Spring")
	wantTexts(t, past, ".lead dd", "1st", "54")
	wantTexts(t, past, ".dropped .total", "27", "27", "27")
}
