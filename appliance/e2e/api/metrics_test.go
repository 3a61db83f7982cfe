package api_test

import (
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/storage"
)

// awaitMetrics returns the page once it has a line that starts with the text.
func awaitMetrics(t *testing.T, room *testbed.Room, line string) (page string) {
	t.Helper()
	testbed.Eventually(t, line, func() bool {
		page = room.Do("GET /metrics", testbed.MonitorKey, "")
		return strings.Contains(page, "\n"+line)
	})
	return page
}

// playForMetrics plays a hand to its end, and returns the metrics.
func playForMetrics(t *testing.T, hands ...string) string {
	room := testbed.Launch(t, threeSeats()+"bridge: {url: 'mqtt://"+freeAddress(t)+"'}\n")
	room.Watch("main", "").Next()
	must(t, room.Publish("seat1", "heartbeat", `{"rssi":-61}`))
	room.Deal(hands...)
	room.Scan("board", "2c7d9h3s4d")
	room.Act("main", admin, "next_hand", "")
	must(t, room.Publish("seat1", "card", `{"uid":"04ffffffffff80","pair_id":1}`))
	must(t, room.Publish("seat1", "card", `{"pair_id":1}`))
	_, _, err := storage.BackupNightly(t.Context(), room.DataDir, 1)
	must(t, err)
	return awaitMetrics(t, room, "cardroom_ledger_balanced 1")
}

func TestMetricsCountTheRoomAndGiveNoCardOrNameAway(t *testing.T) {
	page := playForMetrics(t, "AsKs", "QhQd")
	for _, line := range []string{
		`scans_total{result="accepted"} 9`, `scans_total{result="unknown_uid"} 1`, `scans_total{result="malformed"} 1`,
		`scan_to_frame_seconds_count 9`, `hands_total{game="live"} 1`, `screens{game="live",table="main"} 1`,
		`doubts{game="live",table="main"} 0`, `reader_up{device="seat1"} 1`, `reader_signal_dbm{device="seat1"} -61`,
		`backup_present{folder="data"} 1`, `bridge_connected 0`, `bridge_unsent_hands 1`, `on_hold 0`,
	} {
		expect(t, line, strings.Contains(page, "\ncardroom_"+line+"\n"), true)
	}
	expect(t, "names without the prefix", regexp.MustCompile(`(?m)^([^c#\n]|c[^a]).*`).FindString(page), "")
	expect(t, "players' names", regexp.MustCompile(`Ana|Ben`).FindString(page), "")

	measured := regexp.MustCompile(`(?m)^(cardroom_(process_\w+|\w+_(bucket|sum|age_seconds|bytes)))\b.*$`)
	expect(t, "with other hidden cards", measured.ReplaceAllString(playForMetrics(t, "8h6h", "JcTd"), "$1"), measured.ReplaceAllString(page, "$1"))

	rules, err := os.ReadFile("../../../configs/alerts.yaml")
	must(t, err)
	for _, name := range regexp.MustCompile(`cardroom_\w+`).FindAllString(string(rules), -1) {
		expect(t, "the alerts' "+name, strings.Contains(page, "\n"+name), true)
	}
}

func TestPromtoolAcceptsTheMetricsAndTheAlerts(t *testing.T) {
	promtool := testbed.Tool(t, "promtool")
	for _, args := range []string{"check metrics", "check rules ../../../configs/alerts.yaml", "test rules testdata/alerts_test.yaml"} {
		cmd := exec.CommandContext(t.Context(), promtool, strings.Fields(args)...)
		if args == "check metrics" {
			cmd.Stdin = strings.NewReader(playForMetrics(t, "AsKs", "QhQd"))
		}
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("promtool %s: %v\n%s", args, err, output)
		}
	}
}

func TestABoxWithNoMonitorKeyShowsItsMetricsOnlyToTheAdmin(t *testing.T) {
	room := testbed.Start(t, "")
	config, err := os.ReadFile(room.Config)
	must(t, err)
	must(t, os.WriteFile(room.Config, []byte(strings.Replace(string(config), testbed.MonitorKey, `""`, 1)), 0o600))
	room.Do("POST /admin/config/reload", admin, "")
	for key, want := range map[string]int{"": http.StatusUnauthorized, testbed.MonitorKey: http.StatusUnauthorized, admin: http.StatusOK} {
		status, _ := room.Try("GET /metrics", key, "")
		expect(t, "the status for key "+key, status, want)
	}
}
