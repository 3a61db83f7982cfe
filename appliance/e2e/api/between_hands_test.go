package api_test

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/history"
	"cardroom/appliance/testbed"
	"cardroom/engine/poker/live"
)

func liveView(room *testbed.Room, key string) live.View {
	return testbed.Get[live.View](room, "/api/tables/main", key)
}

// playToTheRiver leaves Ana with a flush against Ben's three queens.
func playToTheRiver(room *testbed.Room) {
	room.Deal("AhKh", "QsQd", "9d9c")
	room.Scan("board", "Qh7h2c3s4h")
}

const anasFlush = "Ana held the best hand: flush, ace high"

// dealInRounds gives out a card at a time, and calls afterEach after each.
func dealInRounds(room *testbed.Room, afterEach func(), hands ...string) {
	for round := range 2 {
		for i, hand := range hands {
			room.Scan(fmt.Sprint("seat", i+1), hand[2*round:2*round+2])
			afterEach()
		}
	}
}

func TestACleanDealWithNoTapRaisesNoWarning(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	playToTheRiver(room)
	var phases []string
	dealInRounds(room, func() {
		tv := liveView(room, broadcast)
		phases = append(phases, tv.Phase)
		expect(t, fmt.Sprint("a warning at card ", len(phases)), tv.Incomplete, false)
		expect(t, fmt.Sprint("the doubts at card ", len(phases)), fmt.Sprint(liveView(room, admin).Doubts), "[]")
	}, "8s8c", "JdTd", "6s5s")
	expect(t, "the phases", fmt.Sprint(phases), "[dealing dealing dealing dealing dealing playing]")
	expect(t, "the hands", fmt.Sprint(len(liveView(room, "").Players), " ", spell(liveView(room, broadcast).Players[0].Hand)), "3 8s8c")
	expect(t, "history", summaries(room), anasFlush)
}

func TestCardsEnteredAfterTheRiverStandWhenTheDealerDealsOn(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Scan("seat2", "QsQd")
	room.Scan("seat3", "9d9c")
	room.Scan("board", "Qh7h2c3s4h")
	room.Act("main", admin, "set_card", `{"seat":1,"card":"Ah"}`)
	room.Act("main", admin, "set_card", `{"seat":1,"card":"Kh"}`)
	room.Act("main", admin, "show_hands", "")
	dealInRounds(room, func() {}, "8s8c", "JdTd", "6s5s")
	expect(t, "the last result", liveView(room, "").Last.Summary, anasFlush)
	expect(t, "history", summaries(room), anasFlush)
}

func TestAMisdealInADealsFirstCardsLeavesTheLastHandItsResult(t *testing.T) {
	for name, first := range map[string][]string{"one seat": {"8s"}, "two seats": {"8s", "Jd"}} {
		t.Run(name, func(t *testing.T) {
			room := testbed.Start(t, threeSeats())
			playToTheRiver(room)
			room.Deal(first...)
			room.Act("main", admin, "misdeal", fmt.Sprintf(`{"game_id":%q}`, *liveView(room, admin).GameID))
			expect(t, "history", summaries(room), "The dealer called a misdeal (misdeal); "+anasFlush)
		})
	}
}

// summaries returns the finished hands as history tells them, newest first, with any mark.
func summaries(room *testbed.Room) string {
	var lines []string
	for _, hand := range testbed.Get[history.Page](room, "/api/hands", broadcast).Hands {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s (%s)", hand.Summary, hand.Mark), " ()"))
	}
	return strings.Join(lines, "; ")
}
