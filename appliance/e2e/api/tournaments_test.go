package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/tournament"
)

const fridayTournament = `{"name":"Friday","game":"holdem","play":"physical","seats":9,"starting_stack":10000,"buy_in":100,
	"levels":[{"small_blind":50,"big_blind":100,"seconds":900},{"break":true,"seconds":600}],"payouts":[50,30,20]}`

func expectEvent(t *testing.T, cup testbed.Tournament, key, event, payload string, status int, text string) {
	t.Helper()
	if got, answer := cup.Try(key, event, payload); got != status || !strings.Contains(answer, text) {
		t.Errorf("%s %s: %d %s, want %d with %q", event, payload, got, answer, status, text)
	}
}

func playerID(id string) string { return fmt.Sprintf(`{"player_id":%q}`, id) }

func TestAPhysicalTournamentEndsInTheNightsResultsAndTheLeague(t *testing.T) {
	room := testbed.Start(t, "")
	cup, ana, ben := room.OpenTournament(fridayTournament), room.SignIn("Ana"), room.SignIn("Ben")
	cup.Act(ana.Token, "register", "")
	expectEvent(t, cup, ana.Token, "register", "", http.StatusConflict, "Ana is already registered")
	expectEvent(t, cup, admin, "register", `{"name":" ANA "}`, http.StatusConflict, "Ana is already registered")
	expectEvent(t, cup, admin, "start", "", http.StatusConflict, "at least two players")
	cup.For("register", ben.ID)
	expectEvent(t, cup, admin, "start", "", http.StatusConflict, "3 prizes and only 2 players")
	expectEvent(t, cup, admin, "register", playerID("nobody"), http.StatusNotFound, "no member")
	expectEvent(t, cup, admin, "register", "", http.StatusBadRequest, "name")
	guests := cup.Enter("Cy", "Di")
	cup.Act(admin, "start", "")
	cup.For("rebuy", ben.ID)
	cup.For("bust", guests[1])
	expectEvent(t, cup, admin, "bust", playerID(guests[1]), http.StatusConflict, "Di is already out")
	expectAnswer(t, room, "GET /api/ledger", "", "", http.StatusOK, `"bought_in":200,"cashed_out":0,"on_table":200,"net":0`)

	room.Restart()
	cup.For("bust", guests[0], ana.ID)
	cup.Act(admin, "undo", "")
	expectAnswer(t, room, "GET /api/league", "", "", http.StatusOK, `"standings":[]`)
	cup.For("bust", ben.ID)
	expect(t, "the status", cup.View("").Status, tournament.Finished)
	expectAnswer(t, room, "GET /api/tournaments/"+cup.ID, "", "", http.StatusOK, `"name":"Ana","table":null`)
	expectNight(t, room, "/api/ledger", "{0 0 [{Ana 150} {Cy 0} {Ben -50} {Di -100}] [{Di Ana 100} {Ben Ana 50}]}")
	expectAnswer(t, room, "GET /api/me", ana.Token, "", http.StatusOK, `"balance":1000`)
	standings := testbed.Get[struct{ Standings []struct{ Name string } }](room, "/api/league", "").Standings
	expect(t, "the league", fmt.Sprint(standings), "[{Ana} {Ben} {Cy} {Di}]")

	expectEvent(t, cup, admin, "register", `{"name":"Ed"}`, http.StatusConflict, "is over")
	expect(t, "members after a refused entry", room.SQL(`SELECT count(*) FROM member`)[0], "4")
}

func TestOnlyTheAdminRunsATournamentAndEveryoneMayWatch(t *testing.T) {
	room := testbed.Start(t, threeSeats()+"  - id: side\n")
	all, cup := callers(t, room), room.OpenTournament(fridayTournament)
	cup.Enter("Ana")
	actions := "POST /api/tournaments/" + cup.ID + "/actions"
	for who := range strings.FieldsSeq(watchers) {
		isAdmin := strings.HasPrefix(who, "admin")
		expect(t, who+" is offered the undo", strings.Contains(all[who].do("GET /api/tournaments/"+cup.ID, ""), `"undo":{`), isAdmin)
		status, _ := all[who].try(actions, `{"event":"pause"}`)
		expect(t, who+" may pause", status != http.StatusForbidden, isAdmin)
		status, _ = all[who].try(actions, `{"event":"register","payload":{"name":"`+who+`"}}`)
		expect(t, who+" may register", status == http.StatusOK, isAdmin || who == "player")
	}
	var names []string
	for _, entrant := range cup.View("").Entrants {
		names = append(names, entrant.Name)
	}
	expect(t, "the entrants", fmt.Sprint(names), "[Ana admin-key admin-cookie Cy]")
	expect(t, "the player's list", strings.Contains(all["player"].do("GET /api/tournaments", ""), `"entered":true`), true)
	expect(t, "the public's list", strings.Contains(all["none"].do("GET /api/tournaments", ""), `"entered"`), false)
}

func TestATournamentIsNoTableAndATableIsNoTournament(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	cup := room.OpenTournament(fridayTournament)
	for _, route := range []string{"GET /api/tables", "GET /admin/status", "GET /admin/tables"} {
		expect(t, route+" lists the tournament", strings.Contains(room.Do(route, admin, ""), `"`+cup.ID+`"`), false)
	}
	for _, route := range []string{"GET /api/tournaments/main", "POST /api/tournaments/main/actions", "DELETE /admin/tournaments/main"} {
		expectAnswer(t, room, route, admin, `{"event":"next_hand"}`, http.StatusNotFound, "no such tournament")
	}
	expectAnswer(t, room, "GET /tv/"+cup.ID, "", "", http.StatusNotFound, "")
}

func TestEachFrameHasTheTimeLeftAsItIsSent(t *testing.T) {
	room := testbed.Start(t, "")
	cup, ana := room.OpenTournament(fridayTournament), room.SignIn("Ana")
	cup.Enter("Ben", "Cy")
	phone, hostsPhone := room.Watch(cup.ID, ana.Token), room.Watch(cup.ID, admin)
	phone.Say(`{"event":"register"}`)
	testbed.Await(hostsPhone, func(v testbed.TournamentView) bool { return v.Entries == 3 })
	hostsPhone.Say(`{"event":"start"}`)
	first := testbed.Await(phone, func(v testbed.TournamentView) bool { return v.Ticking })
	expect(t, "Ana's table", *first.You.Table, "1")

	// Nothing changes meanwhile, so it is the same state that is sent with less time left.
	later := cup.View("")
	for later.RemainingMS == first.RemainingMS {
		later = cup.View("")
	}
	if later.Revision != first.Revision || later.RemainingMS > first.RemainingMS {
		t.Errorf("revision %d with %d ms follows revision %d with %d", later.Revision, later.RemainingMS, first.Revision, first.RemainingMS)
	}

	cup.Act(admin, "set_time", `{"seconds":1}`)
	testbed.Await(phone, func(v testbed.TournamentView) bool { return v.OnBreak })
	cup.Act(admin, "pause", "")
	paused := cup.View("")
	room.Restart()
	expect(t, "the time left after a restart", cup.View("").Countdown, paused.Countdown)
	cup.Act(admin, "resume", "")
	cup.Act(admin, "set_level", `{"level":1}`)
	cup.Act(admin, "set_time", `{"seconds":1}`)
	room.Restart()
	testbed.Await(room.Watch(cup.ID, ""), func(v testbed.TournamentView) bool { return v.OnBreak })
}

func TestTheNightWaitsForATournament(t *testing.T) {
	room := testbed.Start(t, "")
	cup := room.OpenTournament(strings.Replace(fridayTournament, "[50,30,20]", "[100]", 1))
	players := cup.Enter("Ana", "Ben")
	cup.Act(admin, "start", "")
	expectAnswer(t, room, "POST /admin/ledger/night", admin, "{}", http.StatusConflict, "The tournament Friday has entries in it")
	room.Do("POST /admin/ledger/night", admin, `{"cash_out":true}`)
	expectAnswer(t, room, "GET /admin/ledger/night", admin, "", http.StatusOK, `"chips":200,"name":"Friday","tournament":true`)
	expect(t, "the status", cup.View("").Status, tournament.Running)
	cup.For("bust", players[1])
	room.AwaitEvents("night_started", 1)
	expectNight(t, room, "/api/nights/0", "{0 0 [{Ana 100} {Ben -100}] [{Ben Ana 100}]}")

	cup.Act(admin, "undo", "")
	cup.For("bust", players[0])
	expectNight(t, room, "/api/ledger", "{1 0 [{Ben 200} {Ana -200}] [{Ana Ben 200}]}")
}

func TestAnEntrantIsRenamedAtOnceAndMergedAfterTheFinish(t *testing.T) {
	room := testbed.Start(t, "")
	cup, anna := room.OpenTournament(strings.Replace(fridayTournament, "[50,30,20]", "[100]", 1)), room.SignIn("Anna")
	players := cup.Enter("Ana", "Ben")
	cup.Act(admin, "start", "")
	expectMerge(t, room, players[0], anna.ID, http.StatusConflict, "Ana is in the tournament Friday")
	cup.For("bust", players[1])
	room.Do("POST /admin/members/"+players[1], admin, `{"name":"Benny"}`)
	expect(t, "the name", cup.View("").Entrants[1].Name, "Benny")
	expectMerge(t, room, players[0], anna.ID, http.StatusNoContent, "")
	cup.Act(admin, "undo", "")
	night := testbed.Get[nightResults](room, "/api/ledger", "")
	expect(t, "the results and debts while play goes on", fmt.Sprint(len(night.Results), night.Debts), "2 []")
	cup.For("bust", players[0])
	expectNight(t, room, "/api/ledger", "{0 0 [{Benny 100} {Anna -100}] [{Anna Benny 100}]}")
}

func TestEntriesOnPhonesAreHeldInEscrowAndAStoppedTournamentRefundsThem(t *testing.T) {
	room := testbed.Start(t, "")
	settings := strings.NewReplacer("physical", "phones", `"buy_in":100`, `"buy_in":600`).Replace(fridayTournament)
	cup, other, ana := room.OpenTournament(settings), room.OpenTournament(settings), room.SignIn("Ana")
	mend := room.BreakDisk()
	expectEvent(t, cup, ana.Token, "register", "", http.StatusServiceUnavailable, "")
	mend()
	cup.Act(ana.Token, "register", "")
	expectEvent(t, other, ana.Token, "register", "", http.StatusConflict, "Ana would have to pay 600, and has only 400")
	expectAnswer(t, room, "DELETE /admin/tournaments/"+cup.ID, admin, "", http.StatusConflict, "cancel it first")
	verified, err := room.Command("ledger", "verify").CombinedOutput()
	if err != nil {
		t.Errorf("ledger verify: %s", verified)
	}

	room.Stop()
	room.SQL(`UPDATE snapshot SET version = 99 WHERE table_id = ?`, cup.ID)
	room.Restart()
	expectAnswer(t, room, "GET /api/tournaments", "", "", http.StatusOK, `"stopped":"`)
	room.Do("DELETE /admin/tournaments/"+cup.ID, admin, "")
	expectAnswer(t, room, "GET /api/me", ana.Token, "", http.StatusOK, `"balance":1000`)
	room.Restart()
	expect(t, "the tournaments", listedTournaments(room), 1)
}

func listedTournaments(room *testbed.Room) int {
	return len(testbed.Get[struct{ Tournaments []json.RawMessage }](room, "/api/tournaments", "").Tournaments)
}

func TestOpeningATournamentIsCheckedBoundedAndSafeToRepeat(t *testing.T) {
	room := testbed.Start(t, "")
	const open = "POST /admin/tournaments"
	expectAnswer(t, room, open, admin, strings.Replace(fridayTournament, ",20]", "]", 1), http.StatusBadRequest, "sum to 80 percent")
	expectAnswer(t, room, open, admin, `{"name":"Friday"}`, http.StatusBadRequest, "at least one level")
	expectAnswer(t, room, open, admin, `[]`, http.StatusBadRequest, "must be an object")
	keyed := strings.Replace(fridayTournament, "{", `{"key":"k",`, 1)
	first := room.OpenTournament(keyed)
	room.Restart()
	expect(t, "the id of a repeat", room.OpenTournament(keyed).ID, first.ID)
	expect(t, "the tournaments", listedTournaments(room), 1)

	first.Act(admin, "cancel", "")
	for range 80 {
		room.OpenTournament(fridayTournament).Act(admin, "cancel", "")
	}
	for range 20 {
		room.OpenTournament(fridayTournament)
	}
	expectAnswer(t, room, open, admin, fridayTournament, http.StatusTooManyRequests, "20 tournaments are unfinished")
	expect(t, "the tournaments", listedTournaments(room), 100)
	expectAnswer(t, room, "GET /api/tournaments/"+first.ID, "", "", http.StatusNotFound, "no such tournament")
}
