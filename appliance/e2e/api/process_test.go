package api_test

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"cardroom/appliance/testbed"
	"cardroom/engine/poker/live"
)

func TestKillNineInMidHandLosesNoAcknowledgedScan(t *testing.T) {
	room := testbed.Launch(t, threeSeats())
	for _, scan := range [][2]string{
		{"seat1", "As"}, {"seat2", "Qh"}, {"seat3", "Ts3s"}, {"seat1", "Ks"}, {"seat2", "Qd"}, {"muck", "3s"}, {"board", "Qs7s"}, {"board", "2d"},
	} {
		room.Scan(scan[0], scan[1])
		before := room.Do("GET /api/tables/main", broadcast, "")
		room.Kill()
		room.Restart()
		expect(t, "view after kill -9", room.Do("GET /api/tables/main", broadcast, ""), before)
	}
	expect(t, "view", felt(room, "main", broadcast), "Ana:AsKs=0.2060 Ben:QhQd=0.7940 Qs7s2d")
	expect(t, "games", room.SQL(`SELECT count(*) FROM game`)[0], "1")
	expect(t, "integrity", room.SQL(`PRAGMA integrity_check`)[0], "ok")
}

func TestSIGTERMIsCleanWhateverTheClientsDo(t *testing.T) {
	room := testbed.Launch(t, threeSeats())
	room.Deal("AsKs")
	room.Watch("main", "")
	for _, address := range []string{room.MQTT, strings.TrimPrefix(room.URL, "http://")} {
		silent, err := net.Dial("tcp", address)
		must(t, err)
		defer silent.Close()
	}
	room.Stop()
	if _, err := os.Stat(filepath.Join(room.DataDir, "cardroom.db-wal")); err == nil {
		t.Error("the WAL was left behind")
	}
}

// command returns cardroom, to be run in dir on ports of the system's choosing.
func command(t *testing.T, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), testbed.Binary(t), args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "CARDROOM_HTTP_LISTEN=127.0.0.1:0", "CARDROOM_MQTT_LISTEN=127.0.0.1:0", "TMPDIR="+dir)
	return cmd
}

// runUntil starts a command and returns its output up to the line that has
// text, and a function that stops it and expects a clean exit.
func runUntil(t *testing.T, cmd *exec.Cmd, text string) (output string, stop func()) {
	t.Helper()
	pipe, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	for lines := bufio.NewScanner(pipe); !strings.Contains(output, text); output += lines.Text() + "\n" {
		if !lines.Scan() {
			t.Fatalf("it ended with:\n%s", output)
		}
	}
	return output, func() {
		must(t, cmd.Process.Signal(syscall.SIGTERM))
		_, _ = io.Copy(io.Discard, pipe)
		must(t, cmd.Wait())
	}
}

func TestWithNoConfigKeysAreMadeOnceAndNeverLogged(t *testing.T) {
	dir := t.TempDir()
	early, err := command(t, dir, "keys").CombinedOutput()
	if made, _ := os.ReadDir(dir); err == nil || !strings.Contains(string(early), "cardroom serve") || len(made) > 0 {
		t.Errorf("keys before the first start: %s, %v, and made %v", early, err, made)
	}

	firstLog, stop := runUntil(t, command(t, dir, "serve"), `"event":"ready"`)
	keys, err := command(t, dir, "keys").Output()
	must(t, err)
	stop()
	found := regexp.MustCompile(`key +(\w{26})\n`).FindAllStringSubmatch(string(keys), -1)
	if len(found) != 3 || found[0][1] == found[1][1] || !strings.Contains(string(keys), "/tv/main?key="+found[2][1]) {
		t.Fatalf("keys printed:\n%s", keys)
	}
	if !strings.Contains(firstLog, "reveal: always") || strings.Contains(firstLog, found[0][1]) {
		t.Errorf("the first start logged:\n%s", firstLog)
	}

	_, stop = runUntil(t, command(t, dir, "serve"), `"event":"ready"`)
	stop()
	again, err := command(t, dir, "keys").Output()
	must(t, err)
	expect(t, "keys after a restart", string(again), string(keys))
}

func TestAStartUpFaultNamesItsCauseAndFix(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer busy.Close()
	for setting, want := range map[string]string{
		"CARDROOM_HTTP_LISTEN=" + busy.Addr().String(): "address already in use; stop the program that has the port, or set http.listen",
		"CARDROOM_MQTT_LISTEN=" + busy.Addr().String(): "or set mqtt.listen",
		"CARDROOM_DATA_DIR=/dev/null/data":             "not a directory; let this user write there, or set data_dir",
	} {
		cmd := command(t, t.TempDir(), "serve")
		cmd.Env = append(cmd.Env, setting)
		if output, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(output), want) {
			t.Errorf("%s: %v: %s", setting, err, output)
		}
	}
}

func TestTheDemoPrintsOneAddressShowsEquityAndKeepsNothing(t *testing.T) {
	dir := t.TempDir()
	output, stop := runUntil(t, command(t, dir, "demo"), "Ctrl+C")
	expect(t, "addresses in "+output, strings.Count(output, "://"), 1)
	first := regexp.MustCompile(`http(://\S+?)/demo\?(\S+)`).FindStringSubmatch(output)
	listed, err := http.Get("http" + first[1] + "/admin/keys?" + first[2])
	must(t, err)
	defer listed.Body.Close()
	keys, err := io.ReadAll(listed.Body)
	must(t, err)
	onAir := regexp.MustCompile(`"broadcast","key":"(\w+)"`).FindSubmatch(keys)[1]
	conn, response, err := websocket.DefaultDialer.Dial("ws"+first[1]+"/ws?table=main&key="+string(onAir), nil)
	must(t, err)
	defer response.Body.Close()
	must(t, conn.SetReadDeadline(time.Now().Add(testbed.Patience)))
	for view := (live.View{}); len(view.Players) < 2 || view.Players[0].Equity == nil; {
		must(t, conn.ReadJSON(&view))
	}
	stop()
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("the demo left %v", left)
	}
}

func TestARealRoomHasNoDemoPage(t *testing.T) {
	status, _ := testbed.Start(t, "").Try("GET /demo", testbed.AdminKey, "")
	expect(t, "status", status, http.StatusNotFound)
}
