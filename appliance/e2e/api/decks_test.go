package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/readers"
	"cardroom/appliance/testbed"
	"cardroom/engine/cards"
)

// sorted is a deck in the order that registration asks for.
func sorted() (deck []string) {
	for _, suit := range "shdc" {
		for _, rank := range "A23456789TJQK" {
			deck = append(deck, string(rank)+string(suit))
		}
	}
	return deck
}

// red is the tag in a card of a second deck. YAML would take it for a number.
func red(card string) string { return fmt.Sprintf("00%04d", cards.MustParse(card)[0]) }

func (x technician) scanRed(serial string, deck []string, want readers.Result) {
	x.t.Helper()
	for _, card := range deck {
		x.touch(serial, red(card), want)
	}
}

func TestADeckIsRegisteredAcrossARestartAndMended(t *testing.T) {
	x := arrive(t, threeSeats())
	deck := sorted()
	x.reportRemovals("spare")
	x.start(`{"kind":"deck","deck":"red"}`)
	x.scanRed("spare-1", deck[:2], readers.Registered)
	x.touch("spare-1", red("2s"), readers.Repeated)
	x.touch("spare-1", red("As"), readers.Refused)
	x.sees("/admin/task", "already in this deck. Put it aside")
	x.touch("spare-1", testbed.UID("3s"), readers.Refused)
	x.sees("/admin/task", `a card of deck \"main\". Put it back`)
	x.touch("spare-1", red("9c"), readers.Registered)
	x.step("undo")
	x.touch("spare-1", red("9c"), readers.Refused)
	x.scanRed("seat1-1", deck[2:20], readers.Registered)

	x.Restart()
	x.reportRemovals("seat3")
	x.touch("seat1-1", red(deck[19]), readers.Repeated)
	x.sees("/admin/task", `"count":20,"total":52,"next_card":{"rank":"8","suit":"hearts"}`)
	x.scanRed("seat3-1", deck[20:], readers.Registered)
	x.touch("seat3-1", red("Kc"), readers.Repeated)
	x.sees("/api/tables/main", `"game_id":null`)

	x.start(`{"kind":"replace","deck":"red","card":"Ks"}`)
	x.touch("muck-1", red("Qs"), readers.Refused)
	x.touch("muck-1", "ffff", readers.Registered)
	x.Restart()
	x.sees("/admin/task", `"task":null`)
	x.touch("seat1-1", red("Ks"), readers.UnknownUID)
	x.touch("seat1-1", "ffff", "accepted")
	x.touch("seat1-1", red("As"), "accepted")
	x.scanRed("seat2-1", []string{"Qh", "Qd"}, "accepted")
	expect(t, "view", felt(x.Room, "main", broadcast), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")

	x.refused("DELETE /admin/decks?name=red", "", http.StatusConflict, "End the hand first")
	x.Do("DELETE /admin/game", admin, "")
	x.Do("DELETE /admin/decks?name=red", admin, "")
	x.touch("seat1-1", red("2c"), readers.UnknownUID)
}

func TestAnExportedDeckLoadsAndTheFileWinsAClash(t *testing.T) {
	x := arrive(t, threeSeats())
	const name = `"no: \"#1\" é"`
	x.start(`{"kind":"deck","deck":` + name + `}`)
	x.scanRed("spare-1", sorted()[:3], readers.Registered)
	x.stop()
	exported := x.Do("GET /admin/decks.yaml?name=no:+%22%231%22+%C3%A9", admin, "")

	x.Configure(exported + threeSeats())
	x.Do("POST /admin/config/reload", admin, "")
	x.sees("/admin/decks", `{"name":`+name+`,"cards":3,"read_only":true`)
	x.sees("/admin/status", "both in the config file and stored")

	x.Configure(fmt.Sprintf("decks: {blue: {%q: Qh, %q: Qd}}\n", red("As"), red("2s")) + threeSeats())
	x.Do("POST /admin/config/reload", admin, "")
	x.sees("/admin/status", "has 2 of the tags of stored deck")
	x.scanRed("seat1-1", []string{"As", "2s"}, "accepted")
	expect(t, "view", felt(x.Room, "main", broadcast), "Ana:QhQd")
}

func TestACheckNamesMissingCardsButNeverALiveHand(t *testing.T) {
	x := arrive(t, threeSeats())
	const order = `{"kind":"check","deck":"main"}`
	named := func() string {
		return spell(testbed.Get[struct{ Task readers.Progress }](x.Room, "/admin/task", admin).Task.Missing)
	}
	x.start(order)
	x.Scan("muck", strings.Join(sorted()[:25], ""))
	expect(t, "cards named early", named(), "")
	x.touch("muck-1", testbed.UID("As"), readers.Repeated)
	x.touch("muck-1", "01", readers.Refused)
	x.Scan("spare", strings.Join(sorted()[25:49], ""))
	x.touch("board-1", testbed.UID("Qc"), readers.Checked)
	expect(t, "missing cards", named(), "JcKc")

	x.Deal("AsKs", "QhKc")
	x.sees("/api/tables/main", `"street":"preflop"`)
	x.touch("spare-1", testbed.UID("Jc"), readers.Refused)
	expect(t, "cards named in mid-hand", named(), "")
	x.stop()
	x.refused("POST /admin/task", order, http.StatusConflict, "End the hand first")
	x.Restart()
	x.refused("POST /admin/task", order, http.StatusConflict, "End the hand first")
}

func TestAForgottenTaskTakesNothingFromADeal(t *testing.T) {
	x := arrive(t, threeSeats())
	x.start(`{"kind":"deck","deck":"red"}`)
	x.Deal("AsKs", "QhQd")
	x.touch("muck-1", "01", readers.UnknownUID)
	x.touch("spare-1", "02", readers.Registered)
	expect(t, "view", felt(x.Room, "main", broadcast), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")
}

func TestATaskOnAChosenAntennaHearsNoOther(t *testing.T) {
	x := arrive(t, "")
	must(t, x.Publish("desk", "boot", `{"pair_ids":[1,2]}`))
	x.start(`{"kind":"deck","deck":"red","antenna":2}`)
	x.touch("desk-1", "01", readers.UnknownUID)
	x.sees("/admin/status", `"uid":"01"`)
	x.touch("desk-2", "01", readers.Registered)
	x.sees("/admin/status", `"unknown_uids":[]`)
}

func TestCommandCardsRunATable(t *testing.T) {
	x := arrive(t, threeSeats())
	for uid, command := range map[string]string{"c1": "show_hands", "c2": "next_hand", "c3": "undo", "c4": "misdeal", "c5": "redo"} {
		x.start(fmt.Sprintf(`{"kind":"command","command":%q}`, command))
		x.touch("spare-1", testbed.UID("As"), readers.Refused)
		x.touch("spare-1", uid, readers.Registered)
	}
	x.start(`{"kind":"command","command":"undo"}`)
	x.touch("spare-1", "c2", readers.Refused)
	x.sees("/admin/task", `the \"next hand\" command card`)
	x.stop()

	x.Deal("AsKs", "QhQd")
	x.touch("board-1", "c2", readers.Ignored)
	x.touch("muck-1", "c1", readers.Obeyed)
	expect(t, "public view", felt(x.Room, "main", ""), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")
	x.touch("muck-1", "c2", readers.Obeyed)
	x.sees("/api/tables/main", `"game_id":null`)
	x.touch("muck-1", "c3", readers.Obeyed)
	x.sees("/api/tables/main", `"street":"preflop"`)
	x.touch("muck-1", "c5", readers.Obeyed)
	x.sees("/api/tables/main", `"game_id":null`)
	x.Act("main", admin, "undo", "")

	x.Restart()
	x.touch("muck-1", "c3", readers.Repeated)
	expect(t, "public view", felt(x.Room, "main", ""), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")
	x.Do("DELETE /admin/command-cards/c4", admin, "")
	x.touch("muck-1", "c4", readers.UnknownUID)
}

func TestACommandThatWasNotSavedIsObeyedWhenItIsSentAgain(t *testing.T) {
	x := arrive(t, threeSeats())
	x.start(`{"kind":"command","command":"misdeal"}`)
	x.touch("spare-1", "c4", readers.Registered)
	x.Deal("AsKs", "QhQd")
	const tap = `{"uid":"c4","boot":"a","seq":7}`
	mend := x.BreakDisk()
	if x.Publish("muck", "card", tap) == nil {
		t.Fatal("a command that was not saved was acknowledged")
	}
	mend()
	x.Restart()
	must(t, x.Publish("muck", "card", tap))
	x.sees("/api/tables/main", `"misdeal":true`)

	x.Deal("2c2d", "3c3d")
	x.Restart()
	must(t, x.Publish("muck", "card", tap))
	x.sees("/api/tables/main", `"street":"preflop"`)
}
