package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
)

// pidroAtRest has no clocks, and stays on a finished hand.
const pidroAtRest = "bots: {think_ms: 0}\npidro: {turn_seconds: 0, next_hand_ms: 60000}\n"

const pidroWithoutPauses = "bots: {think_ms: 0}\npidro: {turn_seconds: 0, next_hand_ms: 0}\n"

// party is four players at a Pidro table.
type party struct {
	t      testing.TB
	room   *testbed.Room
	id     string
	tokens [pidro.Seats]string
}

func seatFour(t testing.TB, room *testbed.Room, rules string) *party {
	p := &party{t: t, room: room}
	for seat := range pidro.Seats {
		p.tokens[seat] = room.SignIn(seat.String()).Token
	}
	p.id = room.Open(p.tokens[0], fmt.Sprintf(`{"game":"pidro","rules":%q}`, rules))
	for seat := range pidro.Seats {
		room.Act(p.id, p.tokens[seat], "join", fmt.Sprintf(`{"position":%q}`, seat))
		room.Act(p.id, p.tokens[seat], "ready", "")
	}
	return p
}

func (p *party) view(key string) match.View {
	return testbed.Get[match.View](p.room, "/api/tables/"+p.id, key)
}

// move has the player in turn follow the hint, and returns the public view.
func (p *party) move(v match.View) match.View {
	p.t.Helper()
	if v.CurrentTurn == nil {
		p.t.Fatalf("nobody can move in %s", v.Phase)
	}
	p.room.FollowHint(p.id, p.tokens[*v.CurrentTurn])
	return p.view("")
}

func TestAPidroGameSurvivesAKillInEveryPhase(t *testing.T) {
	room := testbed.Launch(t, pidroAtRest)
	p := seatFour(t, room, "finnish")
	survived := map[pidro.Phase]bool{}
	kill := func(phase pidro.Phase) {
		views := func() (all string) {
			for _, key := range append(p.tokens[:], "") {
				all += room.Do("GET /api/tables/"+p.id, key, "")
			}
			return all
		}
		before := views()
		room.Kill()
		room.Restart()
		expect(t, "the views after a kill in "+phase.String(), views(), before)
		survived[phase] = true
	}
	for v := p.view(""); v.Phase != pidro.Complete; {
		if !survived[v.Phase] && (v.Phase != pidro.Playing || len(v.CurrentTrick) > 0) {
			kill(v.Phase)
		}
		if v.Phase != pidro.HandComplete {
			v = p.move(v)
			continue
		}
		room.Configure(pidroWithoutPauses)
		room.Restart()
		v = p.view("")
	}
	kill(pidro.Complete)
	room.Do("DELETE /admin/game?table="+p.id, admin, "")
	kill(p.view("").Phase)
	expect(t, "phases survived", len(survived), 7)
}

func TestAFinishedPidroGameIsExportedAfterItsTableCloses(t *testing.T) {
	room := testbed.Start(t, pidroWithoutPauses)
	p := seatFour(t, room, "house")
	route := "GET /admin/export/" + strings.ToLower(p.id)
	v := p.view("")
	for v.HandNumber == 1 {
		v = p.move(v)
	}
	expectAnswer(t, room, route, admin, "", http.StatusConflict, "no finished game")
	expectAnswer(t, room, "GET /admin/export/none", admin, "", http.StatusNotFound, "not_found")
	for v.Phase != pidro.Complete {
		v = p.move(v)
	}

	room.Configure("game_timeout_seconds: 1\n")
	room.Restart()
	room.AwaitEvents("pidro_ended", 1)
	room.Restart()
	expectAnswer(t, room, "GET /api/tables/"+p.id, "", "", http.StatusNotFound, "not_found")
	file := filepath.Join(t.TempDir(), "game.jsonl")
	must(t, os.WriteFile(file, []byte(room.Do(route, admin, "")), 0o600))
	output, err := exec.Command(testbed.Binary(t), "replay", "--json", file).Output()
	must(t, err)
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	expect(t, "hands", len(lines), v.HandNumber)
	want, err := json.Marshal(match.Outcome{Points: v.Points, After: v.Scores, Winner: v.Winner})
	must(t, err)
	expect(t, "the last hand", lines[len(lines)-1], string(want))
}

func TestABotStandsInForAPidroPlayerWhoDrops(t *testing.T) {
	room := testbed.Start(t, "bots: {think_ms: 0}\npidro: {turn_seconds: 1, next_hand_ms: 60000}\n")
	token := room.SignIn("Ana").Token
	id := room.Open(token, `{"game":"pidro","rules":"finnish"}`)
	tv, phone := room.Watch(id, ""), room.Watch(id, token)
	for _, event := range []string{"join", "add_bot", "add_bot", "add_bot", "ready"} {
		room.Act(id, token, event, `{"bot":"thumb"}`)
	}
	type frame struct {
		match.View
		Clock *struct {
			TotalMS int `json:"total_ms"`
		}
	}
	expect(t, "clock", testbed.Await(tv, func(f frame) bool { return f.Clock != nil }).Clock.TotalMS, 1000)
	must(t, phone.Close())
	testbed.Await(tv, func(f frame) bool { return f.Phase == pidro.HandComplete && f.Players[pidro.North].Away })
	back := testbed.Await(room.Watch(id, token), func(frame) bool { return true })
	expect(t, "message", back.Message, "Ana is back")
}

func TestWhoSeesPidroHands(t *testing.T) {
	room := testbed.Start(t, pidroAtRest+"tables: [{id: club, game: pidro}]\n")
	opened := seatFour(t, room, "house")
	club := &party{t: t, room: room, id: "club"}
	for _, token := range opened.tokens {
		room.Act("club", token, "join", "")
		room.Act("club", token, "ready", "")
	}
	seen := func(p *party, key string) (cards int) {
		for _, player := range p.view(key).Players {
			cards += len(player.Hand)
		}
		return cards
	}
	for key, want := range map[string][2]int{"": {0, 0}, admin: {0, 0}, opened.tokens[2]: {9, 9}, broadcast: {36, 0}} {
		expect(t, "cards seen by "+key, [2]int{seen(club, key), seen(opened, key)}, want)
	}
}

func TestTheLobbyOpensKeepsAndLimitsTables(t *testing.T) {
	room := testbed.Start(t, "pidro: {rules: finnish}\n")
	token := room.SignIn("Ana").Token
	expectAnswer(t, room, "POST /api/tables", "", `{"game":"pidro"}`, http.StatusUnauthorized, "token")
	expectAnswer(t, room, "POST /api/tables", token, `{"game":"live"}`, http.StatusBadRequest, "pidro or holdem")
	expectAnswer(t, room, "POST /api/tables", token, `{"game":"pidro","rules":"cajun"}`, http.StatusBadRequest, "house or finnish")
	id := room.Open(token, `{"game":"pidro"}`)
	expect(t, "length of a code", len(id), 4)

	room.Configure("pidro: {rules: house}\n")
	room.Restart()
	listed := fmt.Sprintf(`{"id":%q,"game":"pidro","pages":["play","tv"],"title":"Finnish rules","seats":4,"sitters":[],"playing":false`, id)
	expectAnswer(t, room, "GET /api/tables", "", "", http.StatusOK, listed)
	expectAnswer(t, room, "GET /api/tables/"+strings.ToLower(id), "", "", http.StatusOK, `"phase":"dealer_selection"`)
	for range 100 {
		if status, _ := room.Try("POST /api/tables", token, `{"game":"pidro"}`); status == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("a flood of tables was never refused")
}

func TestATableThatCannotBeSavedIsNotOpened(t *testing.T) {
	room := testbed.Start(t, "")
	token := room.SignIn("Ana").Token
	before := room.Do("GET /api/tables", "", "")
	mend := room.BreakDisk()
	expectAnswer(t, room, "POST /api/tables", token, `{"game":"pidro"}`, http.StatusServiceUnavailable, "could not save")
	mend()
	expect(t, "tables", room.Do("GET /api/tables", "", ""), before)
}
