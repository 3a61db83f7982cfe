package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/lobby"
	"cardroom/appliance/testbed"
	"cardroom/engine/ledger"
	"cardroom/engine/poker/recap"
	betting "cardroom/engine/poker/table"
	"cardroom/storage"
)

// dealtTable is a Hold'em table "main" with antennas at three of its four seats.
func dealtTable(bots int) string {
	return testbed.LiveTable("", "", "") + fmt.Sprintf(`    game: holdem
    seats: 4
bots: {max_per_table: %d, think_ms: 0}
holdem: {turn_seconds: 600, next_hand_ms: 0}
`, bots)
}

func dealersView(room *testbed.Room) betting.View {
	return testbed.Get[betting.View](room, "/api/tables/main", admin)
}

// callAround has the dealer check or call for guests while it is the turn of one.
func callAround(room *testbed.Room, afterEach func()) {
	for turn := dealersView(room).Felt.Guest; turn != nil; turn = dealersView(room).Felt.Guest {
		room.Act("main", admin, string(turn.Legal[1].Kind), fmt.Sprintf(`{"seat":%d}`, turn.Seat))
		afterEach()
	}
}

// callStreet plays a round of betting with Ana, at seat 1, and any guests calling.
func callStreet(room *testbed.Room, ana string) {
	screen := room.Watch("main", "")
	var acted int64 = -1
	for {
		view := testbed.Await(screen, func(v struct {
			betting.View
			Revision int64
		}) bool {
			return v.Revision > acted && (v.ToAct == nil || !v.Seats[*v.ToAct-1].Bot)
		})
		switch acted = view.Revision; {
		case view.ToAct == nil:
			return
		case *view.ToAct == 1:
			room.Act("main", ana, string(testbed.Get[betting.View](room, "/api/tables/main", ana).Legal[1].Kind), "")
		default:
			room.Act("main", admin, string(dealersView(room).Felt.Guest.Legal[1].Kind), fmt.Sprintf(`{"seat":%d}`, *view.ToAct))
		}
	}
}

func stacksAt(room *testbed.Room) string {
	var stacks []int64
	for _, seat := range dealersView(room).Seats {
		stacks = append(stacks, seat.Stack)
	}
	return fmt.Sprint(stacks)
}

func escrowAt(room *testbed.Room) int64 {
	type account struct {
		Key     ledger.Account
		Balance int64
	}
	for _, a := range testbed.Get[struct{ Accounts []account }](room, "/admin/ledger", admin).Accounts {
		if a.Key == ledger.Escrow("main") {
			return a.Balance
		}
	}
	return 0
}

func TestAHumanAGuestAndABotPlayAHandWithRealCards(t *testing.T) {
	room := testbed.Start(t, dealtTable(1))
	ana := room.SignIn("Ana").Token
	room.Act("main", ana, "join", `{"buy_in":100}`)
	room.Act("main", admin, "seat_player", `{"name":"Gus","buy_in":100}`)
	room.Deal("KhKs", "7c2d", "AhAs")
	expect(t, "Ana's cards", fmt.Sprint(testbed.Get[betting.View](room, "/api/tables/main", ana).Seats[0].Hand), "[{K spades} {K hearts}]")
	for _, street := range []string{"3c8d9h", "Js", "4d"} {
		callStreet(room, ana)
		expect(t, "what it waits for", dealersView(room).Felt.Awaits, "board")
		room.Scan("board", street)
	}
	callStreet(room, ana)
	last := dealersView(room).Last
	expect(t, "the result", last.Summary, fmt.Sprintf("Gus wins %d with pair of aces", last.Pot))
	expect(t, "the escrow", escrowAt(room), 400)
	room.Do("GET /api/hands/"+last.GameID, "", "")
	room.Do("GET /api/hands/"+last.GameID+"/phh", "", "")

	room.Act("main", admin, "leave", `{"seat":3}`)
	guests := testbed.Get[struct{ Guests []storage.Guest }](room, "/api/tables/main/guests", admin).Guests
	expect(t, "the guests", fmt.Sprint(len(guests), guests[0].Name, guests[0].Balance), fmt.Sprint(1, "Gus", 998+last.Pot))
	room.Act("main", admin, "seat_player", fmt.Sprintf(`{"player_id":%q,"buy_in":50}`, guests[0].ID))
}

func TestAGuestWhoIsRefusedASeatLeavesNoAccount(t *testing.T) {
	room := testbed.Start(t, dealtTable(0))
	room.Act("main", admin, "seat_player", `{"name":"Hal","buy_in":100,"seat":1}`)
	before := room.Do("GET /admin/ledger", admin, "")
	for fields, reason := range map[string]string{`"buy_in":1001`: "Not enough chips", `"buy_in":1`: "at least 2", `"buy_in":100,"seat":1`: "Seat 1 is taken"} {
		_, answer := room.Try("POST /api/tables/main/actions", admin, `{"event":"seat_player","payload":{"name":"Gus",`+fields+`}}`)
		if !strings.Contains(answer, reason) {
			t.Errorf("%s: got %s, want %q", fields, answer, reason)
		}
	}
	expect(t, "the accounts", room.Do("GET /admin/ledger", admin, ""), before)
	room.Act("main", admin, "seat_player", `{"name":"Gus","buy_in":1000}`)
	expectAnswer(t, room, "GET /api/tables/main/guests", admin, "", http.StatusOK, `"name":"Gus","balance":0`)
}

func TestNobodysChipsCanBeSpentByNamingThem(t *testing.T) {
	room := testbed.Start(t, dealtTable(0))
	ana := room.SignIn("Ana")
	room.Act("main", admin, "seat_player", `{"name":"Gus","buy_in":100}`)
	seat := func(key, who string) int {
		status, _ := room.Try("POST /api/tables/main/actions", key, `{"event":"seat_player","payload":{"buy_in":100,`+who+`}}`)
		return status
	}
	expect(t, "a player's name", seat(admin, `"name":"ana"`), http.StatusConflict)
	expect(t, "a player's id", seat(admin, fmt.Sprintf(`"player_id":%q`, ana.ID)), http.StatusNotFound)
	expect(t, "a player seating a guest", seat(ana.Token, `"name":"Hal"`), http.StatusForbidden)
	status, _ := room.Try("POST /api/players", "", `{"name":"Gus"}`)
	expect(t, "a phone with the guest's name", status, http.StatusConflict)
	expect(t, "the escrow", escrowAt(room), 100)
}

func TestAKillBetweenTheRiverAndThePayoutPaysOnce(t *testing.T) {
	room := testbed.Launch(t, dealtTable(0))
	ana := room.SignIn("Ana").Token
	room.Act("main", ana, "join", `{"buy_in":100}`)
	room.Act("main", admin, "seat_player", `{"name":"Gus","buy_in":100}`)
	room.Deal("KhKs", "Ah")
	room.Act("main", admin, "deal_in", `{"seat":2}`)
	room.Act("main", ana, "raise", `{"to":100}`)
	room.Act("main", admin, "call", `{"seat":2}`)
	room.Scan("board", "3c8d9hJs4d")

	room.Kill()
	room.Restart()
	expect(t, "the prompt", dealersView(room).Felt.Prompt, "Waiting for the dealer to check seat 2")
	expect(t, "the stacks", stacksAt(room), "[0 0]")
	room.Scan("seat2", "As")

	room.Kill()
	room.Restart()
	room.Scan("seat2", "As") // a reader that never saw the acknowledgement
	expect(t, "the stacks", stacksAt(room), "[0 200]")
	expect(t, "the escrow", escrowAt(room), 200)
}

func TestAnAntennaFromTheAdminPageHasATableDealtByHand(t *testing.T) {
	room := testbed.Start(t, "tables: [{id: main, game: holdem}]\n")
	must(t, room.Publish("spare", "boot", `{"pair_ids":[1]}`))
	room.Do("POST /admin/antenna/1", admin, `{"antenna_type_name":"player","table":"main"}`)
	expect(t, "dealt by hand", dealersView(room).Felt != nil, true)
	room.Do("DELETE /admin/antenna/1", admin, "")
	expect(t, "dealt by hand", dealersView(room).Felt != nil, false)
}

func TestQuickSeatOffersATableWithRealCardsOnlyToThoseSeatedThere(t *testing.T) {
	r := ringAt(t, testbed.Start(t, dealtTable(0)), "main", "Ana", "Ben")
	r.join("Ana")
	expect(t, "Ana's own", r.quickSeat("Ana"), lobby.Place{Table: "main", Seat: 1})
	expect(t, "Ben is sent there", r.quickSeat("Ben").Table == "main", false)
}

func TestTheRecapCountsAnUnreadHandAndACorrectedPayout(t *testing.T) {
	r := ringAt(t, testbed.Start(t, dealtTable(0)), "main", "Ana", "Ben")
	r.join("Ana")
	r.join("Ben")
	r.Act("main", admin, "deal_in", `{"seat":1}`)
	r.Act("main", admin, "deal_in", `{"seat":2}`)
	r.Act("main", r.tokens["Ana"], "fold", "")
	r.Act("main", admin, "move_chips", `{"from":2,"to":1,"amount":3,"reason":"Ana had not folded"}`)
	for name, want := range map[string]string{"Ana": "net 2, corrected 3, cards []", "Ben": "net -2, corrected -3, cards []"} {
		night := testbed.Get[recap.Recap](r.Room, "/api/recap", r.tokens[name])
		if len(night.Hands) != 1 {
			t.Fatalf("%s has %d hands, want 1", name, len(night.Hands))
		}
		expect(t, name, fmt.Sprintf("net %d, corrected %d, cards %v", night.Net, night.Hands[0].Corrected, night.Hands[0].Hole), want)
	}
}
