package api_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/league"
	"cardroom/storage"
)

type leagueTable struct {
	Standings []league.Standing
	Cash      []storage.CashResult
}

func (l leagueTable) top(n int) string {
	var rows []string
	for _, s := range l.Standings[:min(n, len(l.Standings))] {
		rows = append(rows, fmt.Sprint(s.Rank, " ", s.Name, " ", s.Points))
	}
	return strings.Join(rows, ", ")
}

func TestTheLeagueFollowsAPokerTournamentAndItsPlayers(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	standings := func(query, want string) {
		t.Helper()
		table := testbed.Get[leagueTable](room, "/api/league"+query, "")
		expect(t, "the standings", table.top(9), want)
		expect(t, "cash results", len(table.Cash), 0)
	}
	ana, ben, formula := room.SignIn("Ana"), room.SignIn("Ben"), room.SignIn("=1+1")
	id := room.OpenTournament(`{"play":"physical","buy_in":100,"levels":[{"small_blind":1,"big_blind":2,"seconds":900}]}`).ID
	for _, token := range []string{ana.Token, ben.Token, formula.Token} {
		room.Act(id, token, "register", "")
	}
	room.Act(id, admin, "start", "")
	room.Act(id, admin, "bust", fmt.Sprintf(`{"player_id":%q}`, ana.ID))
	standings("", "")
	room.Act(id, admin, "bust", fmt.Sprintf(`{"player_id":%q}`, ben.ID))
	standings("", "1 =1+1 3, 2 Ben 2, 3 Ana 1")
	room.Act(id, admin, "undo", "")
	standings("", "")
	room.Act(id, admin, "bust", fmt.Sprintf(`{"player_id":%q}`, formula.ID))
	expectAnswer(t, room, "GET /api/league.csv", "", "", 200, "\n2,'=1+1,2,1,0,2,100,")
	expectAnswer(t, room, "GET /api/league/results.csv", "", "", 200, "\n'=1+1,"+id)

	room.Do("POST /admin/league/seasons/1", admin, `{"scoring":{"points":[10,5],"for_playing":1}}`)
	room.Do("POST /admin/members/"+ana.ID, admin, `{"name":"Anna"}`)
	standings("", "1 Ben 11, 2 =1+1 6, 3 Anna 1")
	room.Do("POST /admin/league/seasons", admin, `{"name":"Spring","after":1}`)
	room.Do("POST /admin/members/"+formula.ID+"/merge", admin, fmt.Sprintf(`{"into":%q}`, ana.ID))
	room.Restart()
	standings("", "")
	standings("?season=1", "1 Ben 11, 2 Anna 6")
	standings("?season=1&game=pidro", "")
	expectAnswer(t, room, "GET /api/league/players/"+formula.ID+"?season=1", "", "", 200, `"name":"Anna","points":6`)
	expectAnswer(t, room, "GET /api/league", "", "", 200, `"name":"Spring","scoring":{"scheme":"list","points":[10,5]`)

	for _, bad := range []struct {
		route, body string
		status      int
		text        string
	}{
		{"POST /admin/league/seasons", `{"after":1}`, 409, "started already"},
		{"POST /admin/league/seasons", `{"scoring":{"scheme":"golf"}}`, 400, "not a points scheme"},
		{"POST /admin/league/seasons/2", `{"name":"a\nb"}`, 400, "name"},
		{"POST /admin/league/seasons/9", `{"name":"Nine"}`, 404, "no season 9"},
		{"DELETE /admin/league/seasons/1", "", 409, "Only the present season"},
		{"POST /admin/league/tournaments/NONE", `{"left_out":true}`, 404, "no tournament"},
		{"GET /api/league?season=spring", "", 400, "not a season's id"},
		{"GET /api/league?game=poker", "", 400, "the games are live, holdem, pidro"},
		{"GET /api/league/players/nobody", "", 404, "no such player"},
	} {
		expectAnswer(t, room, bad.route, admin, bad.body, bad.status, bad.text)
	}
}
