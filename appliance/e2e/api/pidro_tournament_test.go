package api_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/testbed"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/tournament"
	"cardroom/engine/tournament/pairs"
)

// pidroCup is a Pidro tournament in a room.
type pidroCup struct {
	t    *testing.T
	room *testbed.Room
	id   string
}

func openPidroCup(t *testing.T, room *testbed.Room, settings string) pidroCup {
	return pidroCup{t, room, room.OpenTournament(`{"game":"pidro",` + settings + `}`).ID}
}

func (c pidroCup) view() pairs.View {
	return testbed.Get[pairs.View](c.room, "/api/tournaments/"+c.id, "")
}

func (c pidroCup) actions() string { return "POST /api/tournaments/" + c.id + "/actions" }

func (c pidroCup) send(key, event, payload string, args ...any) {
	c.t.Helper()
	c.room.Do(c.actions(), key, fmt.Sprintf(`{"event":%q,"payload":{%s}}`, event, fmt.Sprintf(payload, args...)))
}

// await returns the first view that passes a test.
func (c pidroCup) await(passes func(pairs.View) bool) pairs.View {
	c.t.Helper()
	return testbed.AwaitPublic(c.room, c.id, passes)
}

// awaitTable returns once a table has been opened and given its match, which follows a draw that a timer has made.
func (c pidroCup) awaitTable(table string) {
	c.t.Helper()
	for deadline := time.Now().Add(testbed.Patience); time.Now().Before(deadline); {
		if _, view := c.room.Try("GET /api/tables/"+table, "", ""); strings.Contains(view, `"fixture"`) {
			return
		}
	}
	c.t.Fatalf("table %s never got its match", table)
}

// winOnPad writes down one hand, in which north and south take that many points.
func winOnPad(room *testbed.Room, table, key string, points int) {
	room.Act(table, key, "contract", `{"position":"north","amount":6,"suit":"hearts"}`)
	room.Act(table, key, "points", fmt.Sprintf(`{"north_south":%d}`, points))
}

func TestTwentyFourPairsPlayFiveRounds(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	cup := openPidroCup(t, room, `"name":"Championship","rounds":5,"goal":8,"buy_in":10,"payouts":[50,30,20],"draw_after_seconds":0`)
	tokens := map[string]string{}
	for i := range 24 {
		first := room.SignIn(fmt.Sprint("Player ", i+1))
		tokens[first.ID] = first.Token
		cup.send(first.Token, "register", `"pair_name":"Pair %d"`, i+1)
		cup.send(admin, "register", `"name":"Partner %d","with":%q`, i+1, first.ID)
	}
	cup.send(admin, "start", "")

	met, wins := map[string]bool{}, map[string]int{}
	for round := 1; round <= 5; round++ {
		view := cup.await(func(v pairs.View) bool { return v.Round == round })
		expect(t, "matches", len(view.Matches), 12*round)
		for i, m := range view.Matches[12*(round-1):] {
			north, east := m.NorthSouth.Name, m.EastWest.Name
			if met[north+east] || met[east+north] {
				t.Fatalf("%s and %s meet again in round %d", north, east, round)
			}
			met[north+east] = true
			wins[north]++
			typed := fmt.Sprintf(`"round":%d,"table":%d,"north_south":%d,"east_west":0`, round, m.TableNumber, 8+i)
			if i%3 > 0 {
				cup.send(admin, "result", "%s", typed)
			} else {
				cup.awaitTable(m.Table)
				winOnPad(room, m.Table, tokens[m.EastWest.Player], 8+i%7)
				cup.await(func(v pairs.View) bool { return v.Matches[12*(round-1)+i].Source == pairs.FromTable })
			}
			expectAnswer(t, room, cup.actions(), admin, `{"event":"result","payload":{`+typed+`}}`, 409, "has its result for round")
			if round == 3 && i == 6 {
				room.Restart()
			}
		}
	}

	view := cup.await(func(v pairs.View) bool { return v.Status == tournament.Finished })
	var paid int64
	for i, pair := range view.Standings {
		expect(t, pair.Name+"'s games", [2]int{pair.Played, pair.Won}, [2]int{5, wins[pair.Name]})
		expect(t, "a pair is above one with more wins", i > 0 && pair.Won > view.Standings[i-1].Won, false)
		paid += pair.Prize
	}
	expect(t, "the prizes", paid, 480)
	expectAnswer(t, room, "GET /api/ledger", "", "", 200, `"off_by":0`)
	league := testbed.Get[leagueTable](room, "/api/league?game=pidro", "")
	expect(t, "players in the league", len(league.Standings), 48)
	expect(t, "the league's leaders", league.top(2), fmt.Sprintf("1 %[2]s 24, 1 %[1]s 24", view.Standings[0].Players[0].Name, view.Standings[0].Players[1].Name))
	expect(t, "cash results", len(league.Cash), 0)
}

func TestAPidroTournamentOnPhonesPaysFromTheLedger(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "pidro: {next_hand_ms: 0}\n")
	cup := openPidroCup(t, room, `"play":"phones","rules":"finnish","goal":1,"buy_in":100,"payouts":[100],"draw_after_seconds":3600`)
	tokens, first := map[string]string{}, ""
	for i, name := range []string{"Ana", "Ben", "Cy", "Dee"} {
		pass := room.SignIn(name)
		if tokens[pass.ID] = pass.Token; i%2 == 0 {
			first = ""
		}
		cup.send(pass.Token, "register", `"with":%q`, first)
		first = pass.ID
	}
	cup.send(admin, "start", "")
	table := cup.view().Matches[0].Table
	for _, token := range tokens {
		room.Act(table, token, "ready", "")
	}
	type seen struct {
		Phase   string
		Turn    pidro.Seat `json:"current_turn"`
		Players map[pidro.Seat]match.Player
		Legal   []json.RawMessage `json:"legal_actions"`
	}
	expectAnswer(t, room, "POST /api/tables/"+table+"/actions", tokens[first], `{"event":"hint"}`, 409, "Hints are off")
	for at := (seen{}); at.Phase != "complete"; at = testbed.Get[seen](room, "/api/tables/"+table, "") {
		token := tokens[at.Players[at.Turn].PlayerID]
		if legal := testbed.Get[seen](room, "/api/tables/"+table, token).Legal; len(legal) > 0 {
			var move struct{ Type string }
			must(t, json.Unmarshal(legal[0], &move))
			room.Act(table, token, move.Type, string(legal[0]))
		}
	}
	cup.await(func(v pairs.View) bool { return v.RoundOver })
	cup.send(admin, "next_round", "")
	for i, pair := range cup.view().Standings {
		for _, player := range pair.Players {
			expectAnswer(t, room, "GET /api/me", tokens[player.Player], "", 200, fmt.Sprintf(`"balance":%d`, 1100-200*i))
		}
	}
	expectAnswer(t, room, "GET /api/tables/"+table, "", "", 404, "")
}

func TestATableWithAntennasServesAPidroTournamentAndIsGivenBack(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, strings.NewReplacer("club", "main", "finnish", "house").Replace(refereedTable))
	cup := openPidroCup(t, room, `"goal":8,"rounds":2,"antenna_tables":["main"],"draw_after_seconds":0`)
	for name := range strings.FieldsSeq("Aces Fives Twos") {
		cup.send(admin, "register", `"name":%q`, name)
	}
	cup.send(admin, "start", "")
	for round := 1; round <= 2; round++ {
		drawn := cup.await(func(v pairs.View) bool { return v.Round == round }).Matches[2*round-2]
		expect(t, "table 1", drawn.Table, "main")
		testbed.AwaitPublic(room, "main", func(v struct{ Fixture match.FixtureView }) bool { return v.Fixture.Round == round })
		expectAnswer(t, room, "GET /api/tables/main", "", "", 200, fmt.Sprintf(`"north_south":%q`, drawn.NorthSouth.Name))
		winOnPad(room, "main", admin, 9)
	}
	testbed.AwaitPublic(room, "main", func(v struct {
		Goal       int
		Tournament string
	}) bool {
		return v.Goal == pidro.UsualGoal && v.Tournament == ""
	})
}

func TestAPidroTournamentRefusesATableThatIsNotForPidro(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, refereedTable+"  - {id: poker, game: holdem}\n")
	cup := room.OpenTournament(`{"game":"pidro"}`)
	for _, id := range []string{"poker", "nowhere", cup.ID} {
		settings := fmt.Sprintf(`{"game":"pidro","antenna_tables":["club",%q]}`, id)
		expectAnswer(t, room, "POST /admin/tournaments", admin, settings, 400, "no Pidro table called")
		expectAnswer(t, room, "POST /api/tournaments/"+cup.ID+"/actions", admin, `{"event":"amend","payload":`+settings+`}`, 400, "no Pidro table called")
	}
	cup.Act(admin, "amend", `{"antenna_tables":["club"]}`)
}

func TestARefereesScoreDecidesATournamentsMatch(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, refereedTable)
	cup := openPidroCup(t, room, `"goal":8,"antenna_tables":["club"],"draw_after_seconds":0`)
	cup.send(admin, "register", `"name":"Aces"`)
	cup.send(admin, "register", `"name":"Fives"`)
	cup.send(admin, "start", "")
	awaitClub(room, func(v match.View) bool { return v.Fixture != nil && v.Referee != nil })
	room.Act("club", admin, "contract", `{"position":"north","amount":8,"suit":"hearts"}`)
	playCards(room, "N:Ah E:3h S:5h W:4h N:6h E:Kh S:7h W:5d E:Th S:2h N:Qh N:9h E:Jh E:8h")
	played := cup.await(func(v pairs.View) bool { return v.Status == tournament.Finished }).Matches[0]
	expect(t, "the result", fmt.Sprint(played.Source, " ", *played.NorthSouth.Score, *played.EastWest.Score), "table 8 6")
	awaitClub(room, func(v match.View) bool { return v.Fixture == nil && v.Referee != nil && len(v.Tricks) == 0 })
}
