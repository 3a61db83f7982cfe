package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/poker/live"
	"cardroom/engine/poker/recap"
	betting "cardroom/engine/poker/table"
	"cardroom/engine/tournament"
)

const (
	atOnce      = "holdem: {turn_seconds: 0, next_hand_ms: 0}\n"
	phoneCup    = `{"name":"Cup","play":"phones","seats":2,"starting_stack":1000,"buy_in":100,"payouts":[100],"levels":[{"small_blind":5,"big_blind":10,"seconds":900},{"small_blind":50,"big_blind":100,"seconds":900}]}`
	bettingFelt = "    game: holdem\n"
)

// startOnPhones starts a tournament, and returns its players' tokens by id.
func startOnPhones(room *testbed.Room, names ...string) (testbed.Tournament, map[string]string) {
	cup, tokens := room.OpenTournament(phoneCup), map[string]string{}
	for _, name := range names {
		pass := room.SignIn(name)
		tokens[pass.ID] = pass.Token
		cup.Act(pass.Token, "register", "")
	}
	cup.Act(admin, "start", "")
	return cup, tokens
}

func awaitTurn(room *testbed.Room, table string, hand int) (view betting.View, player string) {
	view = testbed.AwaitPublic(room, table, func(v betting.View) bool { return v.HandNumber == hand && v.ToAct != nil })
	return view, view.Seats[slices.IndexFunc(view.Seats, func(s betting.SeatView) bool { return s.Seat == *view.ToAct })].PlayerID
}

func TestATournamentsTablesAreOpenWhenItStartsAndGoneWhenItIsCancelled(t *testing.T) {
	room := testbed.Start(t, atOnce)
	cup, tokens := startOnPhones(room, "Ana", "Ben", "Cy", "Dev")
	table := *cup.View("").Entrants[0].Table
	expectAnswer(t, room, "GET /api/tables", "", "", http.StatusOK, `"tournament":"`+cup.ID+`"`)
	_, first := awaitTurn(room, table, 1)
	for _, key := range []string{"", admin, testbed.BroadcastKey} {
		for _, seat := range testbed.Get[betting.View](room, "/api/tables/"+table, key).Seats {
			expect(t, "cards that others see", len(seat.Hand), 0)
		}
	}
	cup.Act(admin, "set_level", `{"level":2}`)
	expect(t, "the blind in mid-hand", testbed.Get[betting.View](room, "/api/tables/"+table, "").BigBlind, 10)
	room.Restart()
	room.Act(table, tokens[first], "fold", "")
	next, _ := awaitTurn(room, table, 2)
	expect(t, "the next hand's blind", next.BigBlind, 100)
	expect(t, "the stack that the tournament shows", cup.View(tokens[first]).You.Stack, 995)
	own := testbed.Get[recap.Recap](room, "/api/recap", tokens[first])
	expect(t, "the hand in the recap", fmt.Sprint(own.Hands[0].Tournament, own.Hands[0].Net, own.Decisions), "true -5 1")
	expect(t, "the night's result in the recap", fmt.Sprint(own.Net, own.Expected), "0 0")

	cup.Act(admin, "cancel", "")
	expectAnswer(t, room, "GET /api/tables/"+table, "", "", http.StatusNotFound, "")
	expect(t, "escrows with chips", len(room.SQL(`SELECT table_id FROM on_table`)), 0)
	expect(t, "hands in play", len(room.SQL(`SELECT id FROM game WHERE status = 'active'`)), 0)
}

func TestATournamentPlaysOnWhenOneOfItsTablesIsVoided(t *testing.T) {
	room := testbed.Start(t, atOnce)
	cup, _ := startOnPhones(room, "Ana", "Ben")
	lost := cup.View("").Tables[0].ID
	awaitTurn(room, lost, 1)
	room.Stop()
	room.SQL(`UPDATE snapshot SET state = x'00' WHERE table_id = ?`, lost)
	room.Restart()
	room.Do("DELETE /admin/game?table="+lost, admin, "")
	view := testbed.AwaitPublic(room, cup.ID, func(v tournament.View) bool { return v.Tables[0].ID != lost })
	cup.Act(admin, "set_level", `{"level":2}`) // whose answer comes after the new table has opened
	table, _ := awaitTurn(room, view.Tables[0].ID, 1)
	expect(t, "the chips", table.Pot+table.Seats[0].Stack+table.Seats[1].Stack, 2000)
	expectAnswer(t, room, "GET /api/tables/"+lost, "", "", http.StatusNotFound, "")
}

func TestTheFinalTableGetsItsNamesAndBlindsAtALiveTable(t *testing.T) {
	room := testbed.Start(t, testbed.LiveTable("Left", "Right"))
	cup := room.OpenTournament(strings.Replace(phoneCup, "phones", "physical", 1))
	ids := cup.Enter("Ana", "Ben", "Cy")
	names := func() string {
		view := testbed.Get[live.View](room, "/api/tables/main", "")
		return strings.Join(slices.Sorted(slices.Values([]string{view.Seats[0].Name, view.Seats[1].Name})), " ")
	}
	actions := "POST /api/tournaments/" + cup.ID + "/actions"
	expectAnswer(t, room, actions, admin, `{"event":"feature","payload":{"at":"attic"}}`, http.StatusNotFound, "no poker table with antennas")
	expectAnswer(t, room, actions, "", `{"event":"feature","payload":{"at":"main"}}`, http.StatusForbidden, "")
	cup.Act(admin, "feature", `{"at":"main"}`)
	cup.Act(admin, "start", "")
	expect(t, "before the final table", names(), "Left Right")

	cup.For("bust", ids[2])
	cup.Act(admin, "set_level", `{"level":2}`)
	room.Restart()
	expect(t, "at the final table", names(), "Ana Ben")
	expect(t, "its big blind", testbed.Get[live.View](room, "/api/tables/main", "").Tournament.BigBlind, 100)
	cup.For("bust", ids[1])
	expect(t, "afterwards", names(), "Left Right")
}

func TestATournamentOnPhonesEndsWithRealCards(t *testing.T) {
	room := testbed.Start(t, atOnce+testbed.LiveTable("", "")+bettingFelt)
	cup, tokens := room.OpenTournament(phoneCup), map[int]string{}
	passes := []string{room.SignIn("Ana").Token, room.SignIn("Ben").Token}
	for _, token := range passes {
		cup.Act(token, "register", "")
	}
	cup.Act(admin, "feature", `{"at":"main"}`)
	cup.Act(admin, "start", "")
	for _, token := range passes {
		you := cup.View(token).You
		expect(t, "the table", *you.Table, "main")
		tokens[*you.Seat] = token
	}
	room.Deal("AsAh", "KsKh")
	awaitTurn(room, "main", 1)
	room.Act("main", tokens[1], "raise", `{"to":1000}`)
	room.Act("main", tokens[2], "call", "")
	room.Scan("board", "2c7d9h3s4d")
	testbed.AwaitPublic(room, cup.ID, func(v tournament.View) bool { return v.Status == tournament.Finished })
	winner := cup.View(tokens[1]).You
	expect(t, "the winner", fmt.Sprint(*winner.Place, winner.Prize), "1 200")
	after := testbed.AwaitPublic(room, "main", func(v betting.View) bool { return v.Tournament == nil })
	expect(t, "the table afterwards", fmt.Sprint(after.Chips, " ", after.BigBlind, len(after.Seats)), "ledger 2 0")
}
