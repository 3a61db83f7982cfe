package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/poker/recap"
)

// night is a player's recap as it is served.
type night struct {
	recap.Recap
	Partial bool
}

func (r *ringTable) night(name string) night {
	return testbed.Get[night](r.Room, "/api/recap", r.tokens[name])
}

func (n night) String() string {
	return fmt.Sprintf("%d hands, net %d, raised %d of %d, partial %t", len(n.Hands), n.Net, n.PFR, n.Decisions, n.Partial)
}

// steal has whoever is to act raise, and their one opponent fold.
func (r *ringTable) steal() {
	token, _ := r.turn()
	r.Act(r.id, token, "raise", `{"to":6}`)
	token, _ = r.turn()
	r.Act(r.id, token, "fold", "")
}

func TestTheRecapKeepsTheHandsOfATableThatHasClosed(t *testing.T) {
	r := ringAt(t, testbed.Start(t, holdemWithoutPauses+noBots), "cash", "Ana", "Ben", "Cy")
	r.Do("POST /admin/tables", admin, `{"id":"cash","game":"holdem","small_blind":1,"big_blind":2}`)
	r.join("Ana", "Ben")
	for range 3 {
		r.steal()
	}
	token, _ := r.turn()
	r.Act("cash", token, "raise", `{"to":50}`) // the closing cuts this hand off
	open := r.Do("GET /api/recap", r.tokens["Ana"], "")

	r.Do("DELETE /admin/tables/cash", admin, "")
	check := func(when string) {
		t.Helper()
		expectAnswer(t, r.Room, "GET /api/tables/cash", "", "", http.StatusNotFound, "not_found")
		expect(t, "Ana's recap "+when, r.Do("GET /api/recap", r.tokens["Ana"], ""), open)
		expect(t, "Ana "+when, r.night("Ana").String(), "3 hands, net 2, raised 2 of 3, partial false")
		expect(t, "Ben "+when, r.night("Ben").String(), "3 hands, net -2, raised 1 of 3, partial false")
		expect(t, "Cy "+when, r.night("Cy").String(), "0 hands, net 0, raised 0 of 0, partial false")
		for _, hand := range r.night("Ana").Hands {
			expect(t, "a hand's table and cards "+when, fmt.Sprint(hand.Table, len(hand.Hole)), "cash2")
			expectAnswer(t, r.Room, "GET /api/hands/"+hand.ID, r.tokens["Ana"], "", http.StatusOK, `"rank"`)
		}
	}
	check("once it has closed")
	r.Restart()
	check("after a restart")

	r.id = r.Open(r.tokens["Ana"], `{"game":"holdem","small_blind":1,"big_blind":2}`)
	r.join("Ana", "Cy")
	r.steal()
	expect(t, "Ana at her next table", r.night("Ana").String(), "4 hands, net 4, raised 3 of 4, partial false")
}

func TestTheRecapCoversTheLatestThousandHands(t *testing.T) {
	r := ringAt(t, testbed.Start(t, holdemWithoutPauses+noBots+cashTable("small_blind: 1, big_blind: 2")), "cash", "Ana", "Ben")
	r.join("Ana", "Ben")
	r.steal() // Ana wins 2
	r.steal() // and loses them
	r.turn()
	r.Do("DELETE /admin/game?table=cash", admin, "")
	// again stores one of those three hands some more times, as the latest.
	again := func(hand, times int) {
		r.SQL(`
			WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ?2)
			INSERT INTO game (id, table_id, kind, status, started_at, ended_at, detail, version, voided)
			SELECT hex(randomblob(16)), table_id, kind, status, started_at, ended_at, detail, version, voided FROM copy, game WHERE seq = ?1`, hand, times)
		r.SQL(`INSERT INTO dealt_in (member_id, game_seq) SELECT member_id, seq FROM dealt_in, game
			WHERE game_seq = ?1 AND status = 'finished' AND seq > (SELECT max(game_seq) FROM dealt_in)`, hand)
	}
	const lost, voided = 2, 3
	ends := func() string {
		hands := r.night("Ana").Hands
		return fmt.Sprint(hands[0].Net, hands[len(hands)-1].Net)
	}

	again(lost, 998)
	expect(t, "a full recap", r.night("Ana").String(), "1000 hands, net -1996, raised 1 of 1000, partial false")
	expect(t, "its first and last result", ends(), "2 -2")
	again(voided, 5)
	expect(t, "after voided hands", r.night("Ana").String(), "1000 hands, net -1996, raised 1 of 1000, partial false")
	again(lost, 1)
	expect(t, "after one hand more", r.night("Ana").String(), "1000 hands, net -2000, raised 0 of 1000, partial true")
	expect(t, "its first and last result", ends(), "-2 -2")
}
