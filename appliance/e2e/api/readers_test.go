package api_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/appliance/readers"
	"cardroom/appliance/tag"
	"cardroom/appliance/testbed"
	"cardroom/engine/poker/live"
)

func httpScan(device, card string) string {
	return fmt.Sprintf(`{"device_id":%q,"pair_id":1,"uid":%q}`, device, testbed.UID(card))
}

func walSize(t *testing.T, room *testbed.Room) int64 {
	info, err := os.Stat(filepath.Join(room.DataDir, "cardroom.db-wal"))
	must(t, err)
	return info.Size()
}

func TestAnHTTPReaderIsToldHowEachScanWent(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	room.Scan("board", "2c3c4c5c6c")
	for _, c := range []struct {
		body   string
		status int
		text   string
	}{
		{httpScan("board", "6c"), http.StatusOK, "repeated"},
		{httpScan("board", "7c"), http.StatusOK, "board_full"},
		{httpScan("stranger", "As"), http.StatusOK, "unassigned"},
		{`{"device_id":"seat1","pair_id":1,"uid":"de ad be ef"}`, http.StatusUnprocessableEntity, "Unknown UID"},
		{`{"device_id":"seat1",`, http.StatusBadRequest, "unexpected end"},
		{``, http.StatusBadRequest, "empty"},
		{strings.Repeat(" ", 20_000), http.StatusRequestEntityTooLarge, "over 16384 bytes"},
	} {
		expectAnswer(t, room, "POST /card", reader, c.body, c.status, c.text)
	}
	expect(t, "view", felt(room, "main", broadcast), "2c3c4c5c6c")

	withPassword := strings.Replace(room.URL, "://", "://reader:"+reader+"@", 1)
	response, err := http.Post(withPassword+"/device/boot", "", strings.NewReader(`{"device_id":"new","pair_ids":[1]}`))
	must(t, err)
	defer response.Body.Close()
	expect(t, "status with a Basic password", response.StatusCode, http.StatusOK)
}

func TestABadScanIsAcknowledgedIgnoredAndExplained(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	feedback := room.Feedback("seat1")
	for payload, want := range map[string]string{
		`{"uid":`:        "malformed",
		``:               "malformed",
		`deadbeef`:       "unknown_uid",
		`8804a3c6`:       "unknown_uid",
		`803ee2cac6a304`: "unknown_uid",
	} {
		must(t, room.Publish("seat1", "card", payload))
		if got := <-feedback; !strings.Contains(got, `"result":"`+want) {
			t.Errorf("feedback for %q = %s, want %s", payload, got, want)
		}
	}
	room.Scan("stranger", "As")
	expectAnswer(t, room, "GET /api/tables/main", "", "", http.StatusOK, `"game_id":null`)
	for _, want := range []string{
		`"uid":"deadbeef","serial":"seat1-1","count":1,"cause":"unregistered"`,
		`"uid":"","serial":"seat1-1","count":1,"cause":"truncated"`,
		`"uid":"","serial":"seat1-1","count":1,"cause":"reversed"`,
		`"device_id":"stranger","pair_id":1,"antenna_type_name":"unknown"`,
		`"device_id":"seat1","online":true`,
	} {
		expectAnswer(t, room, "GET /admin/status", admin, "", http.StatusOK, want)
	}

	for range 100 {
		must(t, room.Publish("seat2", "card", "deadbeef"))
	}
	if n := len(room.Events("unknown_uid")); n > 30 {
		t.Errorf("the warning was logged %d times", n)
	}
}

func TestAMisreadCardIsReportedButNotIdentified(t *testing.T) {
	for _, c := range []struct {
		name    string
		misread func(tag.UID) tag.UID
		cause   readers.Cause
	}{
		{"reversed", tag.UID.Reversed, "reversed"},
		{"first cascade level", tag.UID.FirstCascade, "truncated"},
		{"first cascade level and a check byte", func(u tag.UID) tag.UID { return u.FirstCascade() + "5a" }, "garbled"},
		{"cut short", func(u tag.UID) tag.UID { return u[:8] }, "garbled"},
		{"reversed and cut short", func(u tag.UID) tag.UID { return u.Reversed()[:12] }, "garbled"},
		{"padded", func(u tag.UID) tag.UID { return u + "000000" }, "garbled"},
	} {
		t.Run(c.name, func(t *testing.T) {
			const ace, king = "04a3c6cae26180", "041b77cae26180"
			status := func(held ...tag.UID) string {
				x := arrive(t, fmt.Sprintf("log: {hole_cards: false}\ndecks: {red: {%s: As, %s: Ks}}\n", ace, king)+threeSeats())
				for _, uid := range held {
					x.touch("seat1-1", string(c.misread(uid)), readers.UnknownUID)
					expect(t, "the log has the UID", strings.Contains(fmt.Sprint(x.Events("unknown_uid")), string(c.misread(uid))), false)
				}
				return fmt.Sprint(testbed.Get[struct {
					Unknown []readers.UnknownTag `json:"unknown_uids"`
				}](x.Room, "/admin/status", admin).Unknown)
			}
			// A count for each tag would tell the cards apart as well as their UIDs do.
			want := fmt.Sprint([]readers.UnknownTag{{Serial: "seat1-1", Count: 2, Cause: c.cause, Advice: c.cause.Advice()}})
			expect(t, "the ace twice", status(ace, ace), want)
			expect(t, "the ace and the king", status(ace, king), want)
		})
	}
}

func TestARedeliveredScanDoesNotEnterTheNextHand(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	scan := func(boot string) {
		must(t, room.Publish("seat3", "card", fmt.Sprintf(`{"uid":%q,"boot":%q,"seq":1}`, testbed.UID("As"), boot)))
	}
	cardsRead := func() int { return testbed.Get[live.View](room, "/api/tables/main", "").Seats[2].CardsRead }
	scan("first")
	for _, hand := range []string{"2c2d", "3c3d"} {
		room.Act("main", admin, "next_hand", "")
		room.Deal(hand)
	}
	scan("first")
	expect(t, "cards after a redelivery", cardsRead(), 0)
	scan("second")
	expect(t, "cards after the same scan from a new boot", cardsRead(), 1)
}

func TestMosquittoDealsAHand(t *testing.T) {
	publisher := testbed.Tool(t, "mosquitto_pub")
	room := testbed.Start(t, threeSeats())
	host, port, _ := strings.Cut(room.MQTT, ":")
	for _, scan := range [][]string{
		{"seat1", "-V", "mqttv311", "-m", testbed.UID("As")},
		{"seat1", "-V", "mqttv5", "-m", `{"RC522":{"UID":"` + strings.ToUpper(testbed.UID("Ks")) + `"}}`},
		{"seat2", "--retain", "-m", testbed.UID("Qh")},
		{"seat2", "-m", `{"pair_id":2,"uid":"` + testbed.UID("Qd") + `"}`},
	} {
		args := []string{"-h", host, "-p", port, "-q", "1", "-u", scan[0], "-P", reader, "-t", "cardroom/reader/" + scan[0] + "/card"}
		if output, err := exec.CommandContext(t.Context(), publisher, append(args, scan[1:]...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %v: %s", scan, err, output)
		}
	}
	expect(t, "view", felt(room, "main", broadcast), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")
}
