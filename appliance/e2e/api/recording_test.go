package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/testbed"
	"cardroom/engine/poker/recording"
)

const recordingRoute = "GET /admin/recording/main"

// replayed downloads the table's recording, and returns its hands and the file.
func replayed(t *testing.T, room *testbed.Room) (hands, file string) {
	t.Helper()
	file = room.Do(recordingRoute, admin, "")
	r, err := recording.Parse([]byte(file))
	must(t, err)
	list, err := r.Replay(nil)
	must(t, err)
	return fmt.Sprint(list), file
}

func expectNoRecording(t *testing.T, room *testbed.Room) {
	t.Helper()
	expectAnswer(t, room, recordingRoute, admin, "", http.StatusConflict, "has no recording yet")
}

func TestARecordingHasTheFinishedHandsAndNothingOfTheOneInPlay(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Deal("AsKs", "QhQd", "7c")
	room.Act("main", admin, "set_card", `{"seat":3,"card":"2d"}`)
	room.Act("main", admin, "next_hand", `{"game_id":"of another hand"}`)
	room.Scan("muck", "7c")
	room.Scan("board", "2c7d9hJc3d")
	expectNoRecording(t, room)
	expect(t, "notices after a refusal", noticesAt(room), notices{})

	room.Deal("4h5h", "6s8s") // with no tap
	hands, file := replayed(t, room)
	expect(t, "the hands", hands, "[seat 1 AsKs, seat 2 QhQd, seat 3 7c2d folded, board 2c7d9hJc3d]")
	expect(t, "the header", strings.HasPrefix(file, `{"recording":1,"variant":"holdem","seats":3}`+"\n"), true)
	for _, card := range []string{"4h", "5h", "6s", "8s"} {
		expect(t, "it has "+card, strings.Contains(file, card), false)
	}
	expect(t, "notices", noticesAt(room), notices{OnAir: true})

	room.Do("DELETE /admin/game?table=main", admin, "")
	hands, _ = replayed(t, room)
	expect(t, "the second hand follows", strings.HasSuffix(hands, "3d seat 1 4h5h, seat 2 6s8s, no board]"), true)
}

func TestARecordingWaitsOutTheDelayAndAReopeningIsAnnounced(t *testing.T) {
	room := testbed.Start(t, threeSeats()+"    broadcast_delay_seconds: 1\n")
	room.Deal("AsKs", "QhQd")
	beforeTheEnd := time.Now()
	room.Act("main", admin, "next_hand", "")
	awaitRecording(t, room)
	expect(t, "a second has passed", time.Since(beforeTheEnd) >= time.Second, true)
	expect(t, "notices", noticesAt(room), notices{})

	room.Act("main", admin, "undo", "")
	expect(t, "notices once it is reopened", noticesAt(room), notices{OnAir: true})
	expectNoRecording(t, room)
}

func awaitRecording(t *testing.T, room *testbed.Room) {
	t.Helper()
	for start := time.Now(); time.Since(start) < testbed.Patience; time.Sleep(20 * time.Millisecond) {
		if status, _ := room.Try(recordingRoute, admin, ""); status == http.StatusOK {
			return
		}
	}
	t.Fatal("the recording never came")
}

func TestARecordingHasTheTimeoutThatEndedAHand(t *testing.T) {
	room := testbed.Start(t, threeSeats()+"game_timeout_seconds: 1\n")
	room.Deal("AsKs", "QhQd")
	awaitRecording(t, room)
	_, file := replayed(t, room)
	expect(t, "its last line is the timeout", strings.HasSuffix(file, `"event":"timeout"}`+"\n"), true)
}

func TestARecordingStartsAnewFromWhereARestartFindsTheTable(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Deal("2h3h", "4h5h")
	room.Act("main", admin, "next_hand", "")
	room.Deal("AsKs", "QhQd")
	room.Restart()
	expectNoRecording(t, room)
	room.Scan("board", "2c7d9h")
	room.Act("main", admin, "next_hand", "")
	room.Deal("6s8s", "TcJc")
	room.Act("main", admin, "next_hand", "")
	hands, _ := replayed(t, room)
	expect(t, "the hands", hands, "[seat 1 AsKs, seat 2 QhQd, board 2c7d9h seat 1 6s8s, seat 2 TcJc, no board]")
}

func TestABettingTablesRecordingEndsBeforeADealThatOvertookTheBetting(t *testing.T) {
	room := testbed.Start(t, dealtTable(0))
	for _, name := range []string{"Ana", "Ben"} {
		room.Act("main", admin, "seat_player", fmt.Sprintf(`{"name":%q,"buy_in":100}`, name))
	}
	room.Deal("AsKs", "QhQd")
	for _, street := range []string{"2c7d9h", "Jc", "3d"} {
		callAround(room, func() {})
		room.Scan("board", street)
	}
	room.Deal("4h5h", "6s8s")
	expectNoRecording(t, room)
	for len(handsAt(room, "").Hands) == 0 {
		turn := dealersView(room).Felt.Guest
		room.Act("main", admin, string(turn.Legal[1].Kind), fmt.Sprintf(`{"seat":%d}`, turn.Seat))
	}
	hands, file := replayed(t, room)
	expect(t, "the hands", hands, "[seat 1 AsKs, seat 2 QhQd, board 2c7d9hJc3d]")
	expect(t, "its lines", strings.Count(file, "\n"), 10)
}

func TestATableWithNoRealCardsHasNoRecording(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	opened := room.Open(room.SignIn("Ana").Token, `{"game":"holdem"}`)
	expectAnswer(t, room, "GET /admin/recording/"+opened, admin, "", http.StatusConflict, "a hand of real cards")
	expectAnswer(t, room, "GET /admin/recording/none", admin, "", http.StatusNotFound, "not_found")
}
