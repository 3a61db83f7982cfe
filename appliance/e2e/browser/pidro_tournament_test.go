package browser_test

import (
	"fmt"
	"slices"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	"cardroom/engine/tournament/pairs"
)

func TestAPidroTournamentIsRunFromSetUpToItsWinners(t *testing.T) {
	t.Parallel()
	b, room := browser.Start(t), testbed.Start(t, "http: {public_url: 'http://cardroom.test'}\n")
	a := audit{t, browser.FindAxe(t, "../../../.ci/node_modules"), b, room}
	host := signInAsAdmin(t, b, room)
	host.Click(`nav [href="#tournaments"]`)
	host.Click(".new-pidro")
	host.Type("[name=rounds]", "2")
	host.Click(".sheet [type=submit]")
	host.Type(".entry [name=name]", "<i>Gus</i>")
	host.Type(".entry [name=partner]", "Hal")
	host.Click(".entry [type=submit]")
	host.WaitText(".open-pair", "<i>Gus</i> & Hal")
	id := browser.Evaluate[string](host, `location.pathname.split("/")[2]`)
	send := func(event, payload string, args ...any) {
		room.Act(id, testbed.AdminKey, event, fmt.Sprintf(payload, args...))
	}
	send("amend", `{"goal":8,"draw_after_seconds":0}`)

	player := b.Open(t, room.URL+"/tournament/"+id, phone)
	comeIn(player, "Ana", "")
	player.Type("[name=pair_name]", "Österbottens Pidrovänner")
	player.Click(".standing [type=submit]")
	player.WaitText(".own-pair h2", "Pidrovänner")
	for i := range 22 {
		send("register", `{"name":"Pair %d"}`, i+3)
	}
	tv := b.Open(t, room.URL+"/clock/"+id, hd)
	tv.WaitText(".progress", "24 pairs")
	host.Click(".start")
	host.Click(".sheet .danger")
	a.check(player, ".to-table")

	// The host types every result but that of Ana's table, the first of them on the page.
	view := func() pairs.View { return testbed.Get[pairs.View](room, "/api/tournaments/"+id, "") }
	own := *view().Entrants[1].TableNumber
	typed := own%2 + 1
	host.Click(fmt.Sprintf(".matches tr:nth-child(%d) .open-result", typed))
	host.Type("[name=north_south]", "62")
	host.Type("[name=east_west]", "7")
	host.Click(".score + .score .minus")
	host.Click(".sheet [type=submit]")
	host.WaitText(".undo", "62 to -7")
	typeResults := func(round int, but int) {
		for _, m := range view().Matches {
			if m.Round == round && m.Source == "" && m.TableNumber != but {
				send("result", `{"round":%d,"table":%d,"north_south":62,"east_west":%d}`, round, m.TableNumber, 5*m.TableNumber)
			}
		}
	}
	typeResults(1, own)
	tv.WaitText(".wait", "1 table is playing")
	a.check(tv, ".match.over")
	if faults := tv.LayoutFaults("h1, .progress, .ranking tbody tr"); len(faults) > 0 {
		t.Errorf("the TV has %q", faults)
	}
	const cut = `[...document.querySelectorAll(".pair-name")].filter((e) => e.textContent.includes("Pidrovänner"))
		.map((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight * 1.25)`
	if got := browser.Evaluate[[]bool](tv, cut); !slices.Equal(got, []bool{false, false}) {
		t.Errorf("whether the TV cuts a long name, in the draw and in the standings: %v", got)
	}
	a.check(host, ".match.over")

	// Ana's pad ends the round, and her phone goes back for the next.
	player.ExpectFailedRequests() // it may ask after its table once that has closed
	player.Follow(".to-table")
	player.WaitText("h1", fmt.Sprint("Table ", own))
	pad := *view().Entrants[1].Table
	room.Act(pad, testbed.AdminKey, "contract", `{"position":"north","amount":6,"suit":"hearts"}`)
	room.Act(pad, testbed.AdminKey, "points", `{"north_south":9}`)
	player.WaitText(".tournament > header", "Round 2 of 2")
	a.visit("/sheet/"+id, hd, ".draw .box")

	typeResults(2, 0)
	tv.WaitText(".ending h2", view().Standings[0].Name)
}
