package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/access"
	"cardroom/appliance/testbed"
	betting "cardroom/engine/poker/table"
	"cardroom/storage"
)

func members(room *testbed.Room) []storage.RosterEntry {
	return testbed.Get[struct{ Members []storage.RosterEntry }](room, "/admin/members", admin).Members
}

// roster writes the members as "Ana 1000, Gus 900 guest".
func roster(room *testbed.Room) string {
	var all []string
	for _, m := range members(room) {
		all = append(all, fmt.Sprint(m.Name, " ", m.Balance, map[bool]string{true: " guest"}[m.Guest]))
	}
	return strings.Join(all, ", ")
}

func memberID(t *testing.T, room *testbed.Room, name string) string {
	t.Helper()
	for _, m := range members(room) {
		if m.Name == name {
			return m.ID
		}
	}
	t.Fatalf("%s is not among %s", name, roster(room))
	return ""
}

// oneTimePIN returns the body of a sign-in with a new one-time PIN.
func oneTimePIN(t *testing.T, room *testbed.Room, name string) string {
	t.Helper()
	var claim struct{ PIN string }
	must(t, json.Unmarshal([]byte(room.Do("POST /admin/members/"+memberID(t, room, name)+"/claim", admin, "")), &claim))
	return fmt.Sprintf(`{"name":%q,"pin":%q}`, name, claim.PIN)
}

func signInWith(t *testing.T, room *testbed.Room, body string) (pass access.Pass) {
	t.Helper()
	must(t, json.Unmarshal([]byte(room.Do("POST /api/players", "", body)), &pass))
	return pass
}

func mergeOf(from, into string) (route, key, body string) {
	return "POST /admin/members/" + from + "/merge", admin, fmt.Sprintf(`{"into":%q}`, into)
}

func expectMerge(t *testing.T, room *testbed.Room, from, into string, status int, text string) {
	t.Helper()
	route, key, body := mergeOf(from, into)
	expectAnswer(t, room, route, key, body, status, text)
}

func TestAOneTimePINGivesANameBackOnceAndShutsOutEveryOtherPhone(t *testing.T) {
	room := testbed.Start(t, "")
	lost, _ := twoPhones(t, room)
	older, latest := oneTimePIN(t, room, "Ana"), oneTimePIN(t, room, "Ana")
	room.Restart()
	screen := room.Watch("main", lost)
	expectAnswer(t, room, "POST /api/players", "", older, http.StatusForbidden, "latest one-time PIN")
	ana := signInWith(t, room, latest)

	expectHungUp(t, screen)
	expectAnswer(t, room, "GET /api/me", lost, "", http.StatusUnauthorized, "")
	expectAnswer(t, room, "GET /api/me", ana.Token, "", http.StatusOK, `"has_pin":false,"id":"`+memberID(t, room, "Ana"))
	expectAnswer(t, room, "POST /api/players", "", latest, http.StatusForbidden, "has been used")
	expectAnswer(t, room, "POST /api/players", "", `{"name":"Ana","pin":"1234"}`, http.StatusForbidden, "not the PIN")
	expectAnswer(t, room, "POST /api/players", "", `{"name":"Ana"}`, http.StatusConflict, "ask the host")
	expectAnswer(t, room, "POST /admin/members/nobody/claim", admin, "", http.StatusNotFound, "no member")
	room.AwaitEvents("member_claimed", 1)
	if pin := latest[len(latest)-10 : len(latest)-2]; strings.Contains(room.Log(), pin) {
		t.Errorf("the log has the PIN %s", pin)
	}
}

func TestAOneTimePINComesWithAnAddressThatUsesIt(t *testing.T) {
	room := testbed.Start(t, "http: {public_url: \"http://cardroom.test\"}\n")
	var claim struct{ PIN, URL string }
	must(t, json.Unmarshal([]byte(room.Do("POST /admin/members/"+room.SignIn("Åsa & Co").ID+"/claim", admin, "")), &claim))
	expect(t, "the address", claim.URL, "http://cardroom.test/#name=%C3%85sa+%26+Co&pin="+claim.PIN)
}

func TestAOneTimePINIsNeitherMadeNorUsedDuringAHand(t *testing.T) {
	r := ringAt(t, testbed.Start(t, cashTable("seats: 6")+"holdem: {turn_seconds: 0, next_hand_ms: 60000}\n"+noBots), "cash", "Ana", "Ben")
	early := oneTimePIN(t, r.Room, "Ana")
	r.join("Ana", "Ben")
	token, _ := r.turn()
	expectAnswer(t, r.Room, "POST /admin/members/"+memberID(t, r.Room, "Ben")+"/claim", admin, "", http.StatusConflict, "Ben holds cards at table cash")
	expectAnswer(t, r.Room, "POST /api/players", "", early, http.StatusConflict, "Ana holds cards")
	r.Act("cash", token, "fold", "")
	seat := testbed.Get[betting.View](r.Room, "/api/tables/cash", signInWith(t, r.Room, early).Token).You.Seat
	expect(t, "that the new phone has her seat", seat != nil, true)
}

func TestAPidroPlayerCanBeRenamedInAHandButNotClaimedOrMerged(t *testing.T) {
	room := testbed.Start(t, pidroAtRest)
	p := seatFour(t, room, "house")
	north, spare := memberID(t, room, "north"), room.SignIn("Spare").ID
	room.Do("POST /admin/members/"+north, admin, `{"name":"Nora"}`)
	expectAnswer(t, room, "GET /api/tables/"+p.id, "", "", http.StatusOK, `"name":"Nora"`)
	expectAnswer(t, room, "POST /admin/members/"+north+"/claim", admin, "", http.StatusConflict, "Nora holds cards")
	expectMerge(t, room, north, spare, http.StatusConflict, "Nora is seated")
}

func TestASeatedGuestMovesToAPhoneBetweenHands(t *testing.T) {
	room := testbed.Start(t, dealtTable(0))
	room.Act("main", admin, "seat_player", `{"name":"Gus","buy_in":100}`)
	room.Act("main", admin, "seat_player", `{"name":"Hal","buy_in":100}`)
	gus := signInWith(t, room, oneTimePIN(t, room, "Gus"))
	expect(t, "the roster", roster(room), "Gus 900, Hal 900 guest")
	expectAnswer(t, room, "POST /api/tables/main/actions", admin, `{"event":"top_up","payload":{"seat":1,"amount":50}}`, http.StatusForbidden, "Gus")

	room.Deal("KhKs")
	expectAnswer(t, room, "POST /admin/members/"+gus.ID+"/claim", admin, "", http.StatusConflict, "holds cards")
	room.Scan("seat2", "7c2d")
	expect(t, "Gus's cards", fmt.Sprint(testbed.Get[betting.View](room, "/api/tables/main", gus.Token).Seats[0].Hand), "[{K spades} {K hearts}]")
}

func TestARenameKeepsNamesUniqueAndReachesTheTables(t *testing.T) {
	r := ringAt(t, testbed.Start(t, cashTable("seats: 6")+noBots), "cash", "ana", "Ben")
	ana, ben := "POST /admin/members/"+memberID(t, r.Room, "ana"), "POST /admin/members/"+memberID(t, r.Room, "Ben")
	for name, reason := range map[string]string{" BEN ": "Ben is another member", "Вen": "Ben is another member", "The house": "uses that name", "": "empty"} {
		if status, answer := r.Try(ana, admin, fmt.Sprintf(`{"name":%q}`, name)); status/100 != 4 || !strings.Contains(answer, reason) {
			t.Errorf("the name %q got %d %s, want %q", name, status, answer, reason)
		}
	}
	r.join("ana")
	bensPhone := r.Watch("cash", r.tokens["Ben"])
	r.Do(ana, admin, `{"name":"Ana"}`)
	r.Do(ben, admin, `{"name":"Benny"}`)
	bensPhone.Send(`{"event":"join","payload":{"buy_in":200}}`)

	r.Restart()
	seats := testbed.Get[betting.View](r.Room, "/api/tables/cash", "").Seats
	expect(t, "the seats", seats[0].Name+" "+seats[1].Name, "Ana Benny")
	r.SignIn("Ben")
	expect(t, "the roster", roster(r.Room), "Ana 800, Ben 1000, Benny 800")
}

func TestAMergeMovesChipsResultsAndHandsOnce(t *testing.T) {
	r := ringAt(t, testbed.Start(t, cashTable("seats: 6")+"holdem: {turn_seconds: 0, next_hand_ms: 60000}\n"+noBots), "cash", "Ana", "Ben", "Anna", "Annie")
	ana, ben, anna, annie := memberID(t, r.Room, "Ana"), memberID(t, r.Room, "Ben"), memberID(t, r.Room, "Anna"), memberID(t, r.Room, "Annie")
	r.join("Ana", "Ben")
	r.steal()
	expectMerge(t, r.Room, ana, ben, http.StatusConflict, "Ana is seated at table cash")
	expectMerge(t, r.Room, anna, ben, http.StatusConflict, "Ben is seated at table cash")
	expectMerge(t, r.Room, anna, anna, http.StatusBadRequest, "two different members")
	expectMerge(t, r.Room, anna, "nobody", http.StatusNotFound, "no member")
	r.Act("cash", r.tokens["Ana"], "leave", "")
	r.Act("cash", r.tokens["Ben"], "leave", "")
	hand := r.night("Ana").Hands[0]
	replay := r.Do("GET /api/hands/"+hand.ID, r.tokens["Ana"], "")
	unused, phone := oneTimePIN(t, r.Room, "Anna"), r.Watch("cash", r.tokens["Ana"])

	for range 2 {
		r.Do(mergeOf(ana, anna))
	}
	expectHungUp(t, phone)
	expectMerge(t, r.Room, ana, ben, http.StatusConflict, "merged into another member already")
	expectMerge(t, r.Room, ben, ana, http.StatusConflict, "merged into another member already")
	r.Do(mergeOf(anna, annie))

	r.Restart()
	expect(t, "the roster", roster(r.Room), fmt.Sprintf("Annie %d, Ben %d", 3000+hand.Net, 1000-hand.Net))
	expect(t, "the escrow", r.escrow(), 0)
	expect(t, "the merges in the ledger", strings.Count(r.Do("GET /admin/ledger.csv", admin, ""), ",MERGE,"), 2)
	expectAnswer(t, r.Room, "GET /api/ledger.csv", "", "", http.StatusOK, fmt.Sprintf("Annie,200,%d,0,%d,", 200+hand.Net, hand.Net))
	expect(t, "Annie's replay", r.Do("GET /api/hands/"+hand.ID, r.tokens["Annie"], ""), replay)
	expectAnswer(t, r.Room, "GET /api/me", r.tokens["Ana"], "", http.StatusUnauthorized, "")
	if id := signInWith(t, r.Room, unused).ID; id == anna || id == annie {
		t.Error("a merged member's one-time PIN still opens their account")
	}
}

func TestAPayoutThatIsCorrectedAfterAMergeReachesTheMemberWhoStayed(t *testing.T) {
	room := testbed.Start(t, dealtTable(0))
	gustav := room.SignIn("Gustav").ID
	room.Act("main", admin, "seat_player", `{"name":"Gus","buy_in":100}`)
	room.Act("main", admin, "seat_player", `{"name":"Hal","buy_in":100}`)
	room.Deal("KhKs", "7c2d")
	room.Act("main", admin, "fold", fmt.Sprintf(`{"seat":%d}`, dealersView(room).Felt.Guest.Seat))
	stack := dealersView(room).Seats[0].Stack
	room.Act("main", admin, "leave", `{"seat":1}`)
	room.Do(mergeOf(memberID(t, room, "Gus"), gustav))
	room.Act("main", admin, "move_chips", `{"from":2,"to":1,"amount":5,"reason":"Misread"}`)
	expect(t, "the roster", roster(room), fmt.Sprintf("Gustav %d, Hal 900 guest", 1000+900+stack+5))
}

func TestAMergeWaitsForABuyInThatTheHostHasYetToAnswer(t *testing.T) {
	r := ringAt(t, testbed.Start(t, cashTable("approve_buy_ins: true")+noBots), "cash", "Ana", "Anna")
	r.join("Ana")
	ana, anna := memberID(t, r.Room, "Ana"), memberID(t, r.Room, "Anna")
	expectMerge(t, r.Room, ana, anna, http.StatusConflict, "table cash")
	r.Act("cash", admin, "decline_buy_in", fmt.Sprintf(`{"player_id":%q}`, ana))
	r.Do(mergeOf(ana, anna))
}

func TestAMergeWaitsForTheChipsOfATableThatHasStopped(t *testing.T) {
	r := ringAt(t, testbed.Start(t, cashTable("seats: 6")+noBots), "cash", "Ana", "Anna")
	r.join("Ana")
	r.Stop()
	r.SQL(`UPDATE snapshot SET state = CAST('damaged' AS BLOB)`)
	r.Restart()
	ana, anna := memberID(t, r.Room, "Ana"), memberID(t, r.Room, "Anna")
	expectMerge(t, r.Room, ana, anna, http.StatusConflict, "Ana has chips on table cash")
	r.Do("DELETE /admin/game?table=cash", admin, "")
	r.Do(mergeOf(ana, anna))
	expect(t, "the roster", roster(r.Room), "Anna 2000")
}
