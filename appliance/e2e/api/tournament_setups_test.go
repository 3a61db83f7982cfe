package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/storage"
)

func TestReadyProposedAndSavedSetUpsOpenTournamentsAsTheyAre(t *testing.T) {
	const setups, save = "/admin/tournament-setups", "POST /admin/tournament-setups"
	room := testbed.Start(t, "")
	room.Do(save, admin, fridayTournament)
	room.Do(save, admin, strings.Replace(fridayTournament, `"buy_in":100`, `"buy_in":70`, 1))
	expectAnswer(t, room, save, admin, `{"name":"Friday"}`, http.StatusBadRequest, "at least one level")
	room.Restart()

	listed := testbed.Get[struct{ Ready, Saved []json.RawMessage }](room, setups, admin)
	expect(t, "the ready and the saved", fmt.Sprint(len(listed.Ready), len(listed.Saved)), "3 1")
	expect(t, "the saved buy-in", room.OpenTournament(string(listed.Saved[0])).View("").Settings.BuyIn, 70)
	for _, ready := range listed.Ready {
		room.OpenTournament(string(ready))
	}
	proposal := room.Do("GET /admin/tournament-proposal?players=27&stack=10000&minutes=240", admin, "")
	expect(t, "the proposal's prizes", len(room.OpenTournament(proposal).View("").Prizes), 5)
	expectAnswer(t, room, "GET /admin/tournament-proposal?players=27&stack=10000&minutes=x", admin, "", http.StatusBadRequest, "whole number")
	expectAnswer(t, room, "GET /admin/tournament-payouts?players=9", admin, "", http.StatusOK, `[50,30,20]`)
	expectAnswer(t, room, "GET /admin/tournament-payouts?players=999999999", admin, "", http.StatusBadRequest, "from 2 to 300")

	for i := range storage.MaxSetups - 1 {
		room.Do(save, admin, strings.Replace(fridayTournament, "Friday", fmt.Sprint(i), 1))
	}
	expectAnswer(t, room, save, admin, strings.Replace(fridayTournament, "Friday", "Monday", 1), http.StatusConflict, "delete one first")
	room.Do(save, admin, fridayTournament)
	room.Do("DELETE "+setups+"?name=Friday", admin, "")
	expectAnswer(t, room, "DELETE "+setups+"?name=Friday", admin, "", http.StatusNotFound, "no saved set-up")
}
