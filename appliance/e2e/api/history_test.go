package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/history"
	"cardroom/appliance/testbed"
	"cardroom/engine/poker/live"
	"cardroom/engine/replay"
)

func handsAt(room *testbed.Room, query string) history.Page {
	return testbed.Get[history.Page](room, "/api/hands?"+query, "")
}

// copyHands stores each finished hand again until there are that many, rows and all.
func copyHands(room *testbed.Room, total int) {
	room.SQL(`
		CREATE TEMP TABLE copy AS
			WITH RECURSIVE real (n) AS (SELECT max(seq) FROM game),
				copies (seq) AS (SELECT n + 1 FROM real UNION ALL SELECT seq + 1 FROM copies WHERE seq < ` + fmt.Sprint(total) + `)
			SELECT copies.seq, lower(hex(randomblob(18))) AS id, game.seq AS original
			FROM copies, real, game WHERE game.seq = copies.seq % real.n + 1;
		PRAGMA cache_size = -400000;
		BEGIN;
		INSERT INTO game (seq, id, table_id, kind, status, started_at, ended_at, detail)
			SELECT copy.seq, copy.id, table_id, kind, status, started_at, ended_at, detail FROM copy JOIN game ON game.seq = original;
		INSERT INTO layout SELECT copy.seq, hands, cards FROM copy JOIN layout ON game_seq = original;
		INSERT INTO event (table_id, revision, at, name, attrs)
			SELECT table_id, revision, at, name, attrs FROM copy CROSS JOIN (SELECT * FROM event LIMIT 10);
		COMMIT`)
}

func TestHistoryIsPagedByCursorWhileHandsAreAdded(t *testing.T) {
	room := testbed.Start(t, threeSeats()+"  - id: side\n")
	room.Deal("AsKs", "QhQd")
	room.Act("main", admin, "misdeal", "")
	room.Act("side", admin, "set_card", `{"card":"2c","seat":1}`)
	room.Act("side", admin, "next_hand", "")
	room.Stop()
	copyHands(room, 60)
	room.Restart()

	page, seen := handsAt(room, "table=MAIN"), map[string]bool{}
	room.Deal("7h7d", "9c9d")
	inPlay := testbed.Get[live.View](room, "/api/tables/main", "").GameID
	expectAnswer(t, room, "GET /api/hands/"+*inPlay, broadcast, "", http.StatusConflict, "still being played")
	expect(t, "a hand in play is listed", strings.Contains(room.Do("GET /api/hands", broadcast, ""), *inPlay), false)
	room.Act("main", admin, "next_hand", "")
	rest := handsAt(room, fmt.Sprint("table=main&before=", *page.Next))
	for _, hand := range append(page.Hands, rest.Hands...) {
		expect(t, "mark", hand.Mark, replay.Misdeal)
		seen[hand.ID] = true
	}
	expect(t, "pages", fmt.Sprint(len(page.Hands), len(rest.Hands), len(seen), rest.Next), "25 5 30 <nil>")
	expect(t, "the latest hand", handsAt(room, "").Hands[0].ID, *inPlay)

	expectAnswer(t, room, "GET /api/hands?before=soon", "", "", http.StatusBadRequest, "an earlier page")
	expectAnswer(t, room, "GET /api/hands?table=attic", "", "", http.StatusNotFound, "not_found")
	expectAnswer(t, room, "GET /api/hands/1", "", "", http.StatusNotFound, "There is no hand")
	for _, kind := range []string{"live", "holdem", "pidro"} {
		room.SQL(`UPDATE game SET kind = ?, detail = ? WHERE id = ?`, kind, map[bool]string{true: "[", false: "{}"}[kind == "live"], *inPlay)
		expect(t, "a damaged hand of "+kind, handsAt(room, "").Hands[0].Mark, replay.Unreadable)
		expectAnswer(t, room, "GET /api/hands/"+*inPlay, "", "", http.StatusConflict, "damaged")
	}
}

func TestNoRouteGivesTheBroadcastACardBeforeItsDelay(t *testing.T) {
	room := testbed.Start(t, threeSeats()+"    broadcast_delay_seconds: 3600\n")
	room.Deal("AsKs", "QhQd")
	room.Scan("board", "2c7d9hJc3d")
	room.Act("main", admin, "next_hand", "")
	hand := "GET /api/hands/" + handsAt(room, "").Hands[0].ID
	check := func(when string) {
		t.Helper()
		for _, route := range []string{"GET /api/hands", hand} {
			expect(t, route+" "+when, room.Do(route, broadcast, ""), room.Do(route, "", ""))
		}
		frames := room.Watch("main", broadcast).Next() + room.Do("GET /api/tables/main", broadcast, "")
		expect(t, "a hole card on air "+when, strings.Contains(frames+room.Do(hand, broadcast, ""), "spades"), false)
	}
	check("at once")
	// To history, a clock that has jumped ahead makes every stamp old.
	room.SQL(`UPDATE game SET started_at = '2001-01-01T00:00:00.000Z', ended_at = '2001-01-01T00:01:00.000Z'`)
	check("after a jump of the clock")
	room.Restart()
	check("after a restart")

	room.Configure(threeSeats() + "    broadcast_delay_seconds: 1\n")
	began := time.Now()
	room.Restart()
	testbed.Await(room.Watch("main", broadcast), func(v live.View) bool { return v.Last != nil && len(v.Last.Players[0].Hand) > 0 })
	expect(t, "the delay was waited out", time.Since(began) >= time.Second, true)
	expect(t, "history has caught up with the feed", strings.Contains(room.Do(hand, broadcast, ""), "spades"), true)
	expect(t, "the list has too", strings.Contains(room.Do("GET /api/hands", broadcast, ""), "held the best hand"), true)
}

func TestAPlayersTableStaysPrivateAfterItHasGone(t *testing.T) {
	r := ringAt(t, testbed.Start(t, holdemWithoutPauses+noBots), "", "Ana", "Ben")
	r.id = r.Open(r.tokens["Ana"], `{"game":"holdem"}`)
	r.join("Ana", "Ben")
	token, view := r.turn()
	r.Act(r.id, token, "fold", "")
	hand := "GET /api/hands/" + *view.GameID
	check := func(when string) {
		t.Helper()
		public := r.Do(hand, "", "")
		expect(t, "a card for the public "+when, strings.Contains(public, `"rank"`), false)
		expect(t, "the admin's copy "+when, r.Do(hand, admin, ""), public)
		expect(t, "the broadcast's copy "+when, r.Do(hand, broadcast, ""), public)
		expect(t, "a player's own cards "+when, strings.Contains(r.Do(hand, token, ""), `"rank"`), true)
	}
	check("at the open table")
	for _, token := range r.tokens {
		r.Act(r.id, token, "leave", "")
	}
	r.Stop()
	r.SQL(`UPDATE opened_table SET closed = 1; DELETE FROM snapshot`)
	r.Restart()
	check("once it has closed")
	r.Configure(fmt.Sprintf("tables: [{id: %q, game: holdem}]\n", r.id))
	r.Restart()
	check("once the house has taken its code")
}

// BenchmarkLongHistory gives one real binary 10,000 stored hands and another
// 100,000, and times the same work on each in turn.
func BenchmarkLongHistory(b *testing.B) {
	var rooms [2]*testbed.Room
	for i, hands := range []int{10_000, 100_000} {
		room := testbed.Launch(b, threeSeats())
		for _, deal := range [][]string{{"AsKs", "QhQd", "8c7c", "2s5s9hJc3s"}, {"AdKd", "JhJd", "6c5c", "2d4d9cTc3h"}} {
			room.Deal(deal[:3]...)
			room.Scan("board", deal[3])
			room.Act("main", admin, "show_hands", "")
			room.Act("main", admin, "next_hand", "")
		}
		room.Stop()
		copyHands(room, hands)
		if stored := room.SQL(`SELECT count(*) FROM game`)[0]; stored != fmt.Sprint(hands) {
			b.Fatalf("%s hands are stored, want %d", stored, hands)
		}
		rooms[i] = room
	}
	times := map[string]*[2][]time.Duration{"start": {}, "scan": {}, "page": {}}
	deals := [][]string{{"Ah", "Kh", "Qs", "Qc"}, {"4h", "4s", "6h", "6s"}}
	for round := 0; b.Loop(); round++ {
		for turn := range rooms {
			i := (turn + round) % 2
			room := rooms[i]
			measure := func(what string, work func()) { times[what][i] = append(times[what][i], timed(work)) }
			measure("start", room.Restart)
			for n, card := range deals[round%2] {
				seat := fmt.Sprint("seat", n/2+1)
				room.Reader(seat)
				measure("scan", func() { room.Scan(seat, card) })
			}
			room.Act("main", admin, "next_hand", "")
			for _, query := range []string{"", "table=main", "before=5000", "table=main&before=5000"} {
				measure("page", func() { room.Do("GET /api/hands?"+query, "", "") })
			}
			room.Stop()
		}
	}
	b.ReportMetric(0, "ns/op")
	for what, both := range times {
		b.ReportMetric(median(both[0]), what+"-ms")
		b.ReportMetric(median(both[1])/median(both[0]), "x-"+what)
	}
}
