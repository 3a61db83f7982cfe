package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// hostOfTables starts a tournament with real chips. It returns the host's page, and the players' ids by table.
func hostOfTables(t *testing.T, terms string, names ...string) (*browser.Page, testbed.Tournament, map[int][]string) {
	t.Helper()
	b, room := browser.Start(t), testbed.Start(t, "")
	cup := room.OpenTournament(`{"buy_in":100,"levels":[{"small_blind":50,"big_blind":100,"seconds":3600}],` + terms + "}")
	cup.Enter(names...)
	cup.Act(testbed.AdminKey, "start", "")
	tables := map[int][]string{}
	for _, e := range cup.View("").Entrants {
		tables[*e.TableNumber] = append(tables[*e.TableNumber], e.Player)
	}
	signInAsAdmin(t, b, room)
	return b.Open(t, room.URL+"/host/"+cup.ID, phone), cup, tables
}

func TestOnTheBubbleTheHostPutsOutPlayersAtTwoTablesTogether(t *testing.T) {
	t.Parallel()
	host, cup, tables := hostOfTables(t, `"seats":2,"payouts":[50,30,20]`, "Ana", "Ben", "Cy", "Di")
	host.Click(fmt.Sprintf(`[data-player=%q]`, tables[1][0]))
	host.Click(".sheet .several")
	host.Type(fmt.Sprintf(`[name=%q]`, tables[1][0]), "900")
	host.Type(fmt.Sprintf(`[name=%q]`, tables[2][0]), "100\r")
	host.WaitText(".undo", "are out")
	var out []string
	for _, e := range cup.View("").Entrants {
		if e.Place != nil {
			out = append(out, fmt.Sprint(*e.Place, " for ", e.Prize))
		}
	}
	if got := fmt.Sprint(out); got != "[3 for 40 3 for 40]" {
		t.Errorf("those who are out are placed %s, and should share the third prize", got)
	}
}

func TestNobodyElseIsOfferedFromATableThatHasBroken(t *testing.T) {
	t.Parallel()
	host, cup, tables := hostOfTables(t, `"seats":4`, strings.Fields("Ana Ben Cy Di Ed Flo Gus Hal Ida Jo Kit Lu")...)
	cup.For("bust", tables[2][0], tables[1][0], tables[1][1]) // which calls a move from table 3
	host.WaitText(".instead", "Someone else")
	cup.For("bust", tables[2][1])
	host.WaitText(".naming", "8 of 12 left")
	wantTexts(t, host, ".instead")
}

func TestATournamentsFinnishFitsAPhone(t *testing.T) {
	t.Parallel()
	b, room := browser.Start(t), testbed.Start(t, "")
	cup := room.OpenTournament(`{"name":"Perjantaiturnaus","buy_in":100,` + longLevels + "}")
	players := cup.Enter("Matti Virtanen", "Matti Virtanen nuorempi")
	// wantOneLine checks that the text with which an element begins is not broken.
	wantOneLine := func(page *browser.Page, selector string) {
		t.Helper()
		page.WaitText(selector, "")
		lines := browser.Evaluate[int](page, fmt.Sprintf(`(range => {
			range.selectNode(document.querySelector(%q).firstChild);
			return range.getClientRects().length;
		})(document.createRange())`, selector))
		if lines != 1 {
			t.Errorf("%s takes %d lines", selector, lines)
		}
	}
	wantOneLine(b.Open(t, room.URL+"/?lang=fi", phone), "[data-tournament] h3")

	cup.Act(testbed.AdminKey, "start", "")
	signInAsAdmin(t, b, room)
	host := b.Open(t, room.URL+"/host/"+cup.ID+"?lang=fi", phone)
	wantWhole(t, host, ".tile bdi")
	host.Click(".tile")
	wantOneLine(host, ".sheet .rebuy")

	cup.For("bust", players[1])
	league := b.Open(t, room.URL+"/league?lang=fi", phone)
	wantWhole(t, league, ".standings tr:first-child a")
	league.Follow(".standings a")
	league.WaitText("h1", "Matti")
	wantWhole(t, league, ".brand")
}
