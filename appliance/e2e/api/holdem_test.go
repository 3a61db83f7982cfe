package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"cardroom/appliance/lobby"
	"cardroom/appliance/testbed"
	"cardroom/engine/ledger"
	"cardroom/engine/poker/phh"
	betting "cardroom/engine/poker/table"
)

const (
	holdemWithoutPauses = "holdem: {turn_seconds: 0, next_hand_ms: 0}\n"
	instantBots         = "bots: {think_ms: 0}\n"
	noBots              = "bots: {enabled: false}\n"
)

// ringTable is a Hold'em table under test, and those who have asked to sit at it.
type ringTable struct {
	*testbed.Room
	t      testing.TB
	id     string
	tokens map[string]string // by name
}

func ringAt(t testing.TB, room *testbed.Room, id string, names ...string) *ringTable {
	r := &ringTable{Room: room, t: t, id: id, tokens: map[string]string{}}
	for _, name := range names {
		r.tokens[name] = room.SignIn(name).Token
	}
	return r
}

func cashTable(keys string) string { return "tables: [{id: cash, game: holdem, " + keys + "}]\n" }

func (r *ringTable) actions() string { return "POST /api/tables/" + r.id + "/actions" }

func (r *ringTable) join(names ...string) (reply string) {
	for _, name := range names {
		reply = r.Act(r.id, r.tokens[name], "join", `{"buy_in":200}`)
	}
	return reply
}

func (r *ringTable) until(ok func(betting.View) bool) betting.View {
	return testbed.AwaitPublic(r.Room, r.id, ok)
}

// turn waits for a human's turn, and returns their token and their view.
func (r *ringTable) turn() (token string, view betting.View) {
	r.until(func(v betting.View) bool {
		i := slices.IndexFunc(v.Seats, func(s betting.SeatView) bool { return v.ToAct != nil && s.Seat == *v.ToAct && !s.Bot })
		if i >= 0 {
			token = r.tokens[v.Seats[i].Name]
		}
		return i >= 0
	})
	return token, testbed.Get[betting.View](r.Room, "/api/tables/"+r.id, token)
}

// callDown checks and calls until a human has a turn in the hand of that number.
func (r *ringTable) callDown(hand int) betting.View {
	for {
		token, view := r.turn()
		if view.HandNumber >= hand {
			return view
		}
		r.Act(r.id, token, string(view.Legal[1].Kind), "")
	}
}

// escrow checks the ledger against the table, which must be at rest, and returns its chips.
func (r *ringTable) escrow() (chips int64) {
	r.t.Helper()
	view := testbed.Get[betting.View](r.Room, "/api/tables/"+r.id, "")
	for _, seat := range view.Seats {
		view.Pot += seat.Stack
	}
	var sum int64
	for _, account := range testbed.Get[struct {
		Accounts []struct {
			Key     ledger.Account
			Balance int64
		}
	}](r.Room, "/admin/ledger", admin).Accounts {
		if sum += account.Balance; account.Key == ledger.Escrow(r.id) {
			chips = account.Balance
		}
	}
	expect(r.t, "the sum of the balances", sum, 0)
	expect(r.t, "the escrow", chips, view.Pot)
	return chips
}

func (r *ringTable) quickSeat(name string) (place lobby.Place) {
	must(r.t, json.Unmarshal([]byte(r.Do("POST /api/quick-seat", r.tokens[name], "")), &place))
	return place
}

func TestAHoldemNightFromQuickSeatToTheLastChip(t *testing.T) {
	r := ringAt(t, testbed.Start(t, holdemWithoutPauses+instantBots), "", "Ana", "Ben", "Cy", "Dev", "Eve")
	r.id = r.quickSeat("Ana").Table
	expect(t, "chips on the table after Quick Seat", r.escrow(), 0)
	r.join("Ana")
	first := r.callDown(2)
	expect(t, "chips with two bots", r.escrow(), 600)
	r.join("Ben", "Cy", "Dev")
	expect(t, "Eve's place", r.quickSeat("Eve"), lobby.Place{Table: r.id, Seat: 3})
	expect(t, "Eve's reply", r.join("Eve"), `{"status":"ok","response":{"waiting":true}}`)
	expectAnswer(t, r.Room, "GET /admin/hands/"+*first.GameID+"/bots", admin, "", http.StatusConflict, "still being played")
	expect(t, "in seat 3", r.callDown(3).Seats[2].Name, "Eve")
	expectAnswer(t, r.Room, "GET /admin/hands/"+*first.GameID+"/bots", admin, "", http.StatusOK, `"reason":"CHECK available"`)
	expect(t, "the first bot's action", fmt.Sprint(r.Events("bot_action")[0]["botUserId"]), first.Seats[1].PlayerID)

	for _, token := range r.tokens {
		r.Act(r.id, token, "leave", "")
	}
	r.until(func(v betting.View) bool { return len(v.Seats) == 0 })
	expect(t, "chips left on the table", r.escrow(), 0)
	expect(t, "rows of the first hand", fmt.Sprint(r.SQL(`SELECT count(*) FROM card WHERE game_id = ?`, first.Last.GameID)), "[11]")
}

func TestQuickSeatPrefersOwnSeatThenHumansThenAnyTable(t *testing.T) {
	r := ringAt(t, testbed.Start(t, noBots+cashTable("seats: 2")), "cash", "Ana", "Ben", "Cy")
	expect(t, "in an empty room", r.quickSeat("Ana"), lobby.Place{Table: "cash", Seat: 1})
	r.id = r.Open(r.tokens["Ana"], `{"game":"holdem","seats":2}`)
	r.join("Ana")
	expect(t, "beside Ana", r.quickSeat("Ben"), lobby.Place{Table: r.id, Seat: 2})
	r.join("Ben")
	expect(t, "Ana's own", r.quickSeat("Ana"), lobby.Place{Table: r.id, Seat: 1})
	expect(t, "once that is full", r.quickSeat("Cy"), lobby.Place{Table: "cash", Seat: 1})
}

func TestAnOrderForHoldemIsCheckedAndKept(t *testing.T) {
	r := ringAt(t, testbed.Start(t, ""), "", "Ana")
	for field, reason := range map[string]string{
		`"seats":0`: "seats must be from 2", `"seats":11`: "to 10", `"big_blind":-2`: "big blind must be from 1", `"ante":-1`: "ante must be from 0",
		`"small_blind":0.5`: "small_blind cannot be", `"small_blind":5,"big_blind":2`: "less than", `"bot_profile":"AI_PROXY"`: "this room has LOOSE",
	} {
		expectAnswer(t, r.Room, "POST /api/tables", r.tokens["Ana"], `{"game":"holdem",`+field+`}`, http.StatusBadRequest, reason)
	}
	r.id = r.Open(r.tokens["Ana"], `{"game":"holdem","small_blind":5,"ante":1,"bot_profile":"loose"}`)
	r.Restart()
	r.join("Ana")
	v := r.until(func(v betting.View) bool { return len(v.Seats) == 3 })
	expect(t, "the table", fmt.Sprint(v.MaxSeats, v.BigBlind, v.Ante, v.Seats[1].BotProfile), "6 10 1LOOSE")
}

func TestOneOfTwoPeopleGetsASeatAndADoubledMoveCountsOnce(t *testing.T) {
	r := ringAt(t, testbed.Start(t, holdemWithoutPauses+noBots+cashTable("")), "cash", "Ana", "Ben")
	both := func(body string, tokens ...string) string {
		var group sync.WaitGroup
		statuses := make([]int, len(tokens))
		for i, token := range tokens {
			group.Go(func() { statuses[i], _ = r.Try(r.actions(), token, body) })
		}
		group.Wait()
		return fmt.Sprint(slices.Sorted(slices.Values(statuses)))
	}
	ana, ben := r.tokens["Ana"], r.tokens["Ben"]
	expect(t, "one seat", both(`{"event":"join","payload":{"buy_in":200,"seat":4}}`, ana, ben), "[200 409]")
	expect(t, "chips", r.escrow(), 200)
	expect(t, "any seat", both(`{"event":"join","payload":{"buy_in":200}}`, ana, ben), "[200 409]")
	token, _ := r.turn()
	expect(t, "a doubled call", both(`{"event":"call"}`, token, token), "[200 409]")

	mend := r.BreakDisk()
	expectAnswer(t, r.Room, r.actions(), ana, `{"event":"leave"}`, http.StatusServiceUnavailable, "could not save")
	mend()
	expect(t, "chips after a failed commit", r.escrow(), 400)
	r.Do("DELETE /admin/game?table=cash", admin, "")
	for _, seat := range r.callDown(2).Seats {
		expect(t, "a stack after the void", seat.Stack+seat.Bet, 200)
	}
}

func TestKillingTheBinaryAroundBuyInAndSettlementLosesNoChip(t *testing.T) {
	r := ringAt(t, testbed.Launch(t, holdemWithoutPauses+instantBots+cashTable("")), "cash", "Ana", "Ben")
	crash := func() { r.Kill(); r.Restart() }
	r.join("Ana")
	crash()
	token, before := r.turn()
	expect(t, "chips after the buy-in", r.escrow(), 600)
	crash()
	_, after := r.turn()
	expect(t, "the hand after a crash", fmt.Sprint(*after.GameID, after.Seats[0].Hand), fmt.Sprint(*before.GameID, before.Seats[0].Hand))

	// The kill lands among the bots' calls, the run-out and the payout.
	r.Act(r.id, token, "raise", `{"to":200}`)
	r.Act(r.id, token, "leave", "")
	crash()
	r.until(func(v betting.View) bool { return len(v.Seats) == 0 })
	crash()
	expect(t, "chips after the settlement", r.escrow(), 0)
	r.join("Ben")
	r.Kill()
	output, err := r.Command("ledger", "verify").CombinedOutput()
	if err != nil {
		t.Errorf("ledger verify: %v: %s", err, output)
	}
}

// faceUp counts the hands in an export whose cards are given.
func (r *ringTable) faceUp(path, key string) int {
	file := r.Do("GET "+path, key, "")
	for _, err := range phh.Replay([]byte(file)) {
		must(r.t, err)
	}
	return len(regexp.MustCompile(`d dh p\d [^?]`).FindAllString(file, -1))
}

func TestAnExportHoldsOnlyTheCardsThatTheAskerMaySee(t *testing.T) {
	const tables = "tables: [{id: cash, game: holdem}, {id: delayed, game: holdem, broadcast_delay_seconds: 3600}]\n"
	r := ringAt(t, testbed.Start(t, holdemWithoutPauses+noBots+tables), "", "Ana", "Ben", "Cy")
	for id, onAir := range map[string]int{"cash": 2, "delayed": 0, r.Open(r.tokens["Cy"], `{"game":"holdem"}`): 0} {
		r.id = id
		r.join("Ana", "Ben")
		for range 2 {
			token, _ := r.turn()
			r.Act(id, token, "fold", "")
		}
		view := r.callDown(3)
		expectAnswer(t, r.Room, "GET /api/hands/"+*view.GameID+"/phh", broadcast, "", http.StatusConflict, "still being played")
		for key, hands := range map[string]int{"": 0, admin: 0, r.tokens["Cy"]: 0, r.tokens["Ana"]: 1, broadcast: onAir} {
			expect(t, "hands in one export of "+id, r.faceUp("/api/hands/"+view.Last.GameID+"/phh", key), hands)
			expect(t, "hands in the export of "+id, r.faceUp("/api/tables/"+strings.ToLower(id)+"/phh", key), 2*hands)
		}
	}
	r.Restart()
	expect(t, "hands ahead of the delay after a restart", r.faceUp("/api/tables/delayed/phh", broadcast), 0)
}

func TestAPlayerCanExportOnlyTheHandsThatTheyPlayed(t *testing.T) {
	r := ringAt(t, testbed.Start(t, holdemWithoutPauses+noBots+cashTable("")), "cash", "Ana", "Ben", "Cy", "Dev")
	r.join("Ana", "Ben")
	r.callDown(2)
	r.join("Cy")
	r.callDown(4)
	for who, want := range map[string]int{"Ana": 3, "Cy": 1, "Dev": 0} {
		expect(t, "the hands of "+who, strings.Count(r.Do("GET /api/tables/cash/phh?mine", r.tokens[who], ""), "variant ="), want)
	}
	expect(t, "the table's hands", strings.Count(r.Do("GET /api/tables/cash/phh", r.tokens["Dev"], ""), "variant ="), 3)
	expectAnswer(t, r.Room, "GET /api/tables/cash/phh?mine", "", "", http.StatusUnauthorized, "token")
}
