package api_test

import (
	"net/http"
	"testing"

	"cardroom/appliance/history"
	"cardroom/appliance/testbed"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
)

func TestAScorePadOutlastsAKillAndKeepsItsGameInHistory(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, "tables: [{id: club, game: pidro, cards: real, rules: finnish, goal: 12}]\n")
	const actions = "POST /api/tables/club/actions"
	const contract = `{"event":"contract","payload":{"position":"east","amount":7,"suit":"clubs"}}`
	ana := room.SignIn("Ana").Token
	expectAnswer(t, room, actions, ana, contract, http.StatusForbidden, "Take a seat")
	room.Do(actions, admin, contract)
	room.Kill()
	room.Restart()
	room.Act("club", ana, "join", `{"position":"west"}`)
	expectAnswer(t, room, actions, ana, `{"event":"points","payload":{"north_south":3,"east_west":12}}`, http.StatusConflict, "add up to 14")
	room.Act("club", ana, "points", `{"east_west":2}`)
	room.Act("club", ana, "undo", "")
	room.Act("club", ana, "points", `{"east_west":12}`)
	room.Kill()
	room.Restart()

	view := testbed.Get[match.View](room, "/api/tables/club", "")
	expect(t, "the score", view.Scores, pidro.Score{2, 12})
	expect(t, "games won", view.GamesWon, pidro.Score{0, 1})
	hands := testbed.Get[history.Page](room, "/api/hands?table=club", "").Hands
	expect(t, "hands in history", len(hands), 1)
	expect(t, "the standing", hands[0].Standing, "East and Ana won, 12 to 2")
	expectAnswer(t, room, "GET /api/hands/"+hands[0].ID, "", "", http.StatusOK, "East bid 7 in clubs")
}

func TestOnlyAPidroTableWithRealCardsHasADealersPage(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "tables:\n- {id: club, game: pidro}\n- {id: wired, game: pidro, antennas: [{device: north, seat: 1}]}\n")
	expectAnswer(t, room, "GET /dealer/club", admin, "", http.StatusNotFound, "no dealer’s page")
	room.Do("POST /admin/tables/club", admin, `{"cards":"real"}`)
	for _, id := range []string{"club", "wired"} {
		expectAnswer(t, room, "GET /dealer/"+id, admin, "", http.StatusOK, "pidro/dealer.js")
		expect(t, "the cards at "+id, testbed.Get[match.View](room, "/api/tables/"+id, "").Cards, "real")
	}
	expectAnswer(t, room, "POST /admin/tables/wired", admin, `{"cards":"shuffled"}`, http.StatusBadRequest, "antennas has real cards")
}
