package api_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"cardroom/appliance/testbed"
)

// supervised is a room's binary, started as systemd starts it.
type supervised struct {
	t      *testing.T
	serve  *exec.Cmd
	socket net.PacketConn
}

// supervise stops a room, and starts it again after a line of shell.
func supervise(t *testing.T, room *testbed.Room, shell string) supervised {
	room.Stop()
	socket, err := net.ListenPacket("unixgram", filepath.Join(t.TempDir(), "n"))
	must(t, err)
	serve := exec.Command("sh", "-c", shell+`; exec "$0" serve --config "$1"`, testbed.Binary(t), room.Config)
	serve.Env = append(room.Env(), "NOTIFY_SOCKET="+socket.LocalAddr().String(), "WATCHDOG_USEC=800000")
	must(t, serve.Start())
	t.Cleanup(func() {
		must(t, socket.Close())
		must(t, serve.Process.Signal(syscall.SIGTERM))
		must(t, serve.Wait())
	})
	return supervised{t, serve, socket}
}

// hear waits for systemd to be told each text in turn.
func (s supervised) hear(texts ...string) {
	s.t.Helper()
	must(s.t, s.socket.SetReadDeadline(time.Now().Add(testbed.Patience)))
	for message := make([]byte, 4096); len(texts) > 0; {
		n, _, err := s.socket.ReadFrom(message)
		if err != nil {
			s.t.Fatalf("systemd never heard %q: %v", texts[0], err)
		}
		if strings.Contains(string(message[:n]), texts[0]) {
			texts = texts[1:]
		}
	}
}

// notice returns the TV's page while the room stands by. The port is closed during each try.
func (s supervised) notice(room *testbed.Room) string {
	request := room.Request("GET /tv/main", "", "")
	request.Header.Set("Accept", "text/html")
	for range 50 {
		s.hear("WATCHDOG=1")
		if response, err := http.DefaultClient.Do(request); err == nil {
			page, _ := io.ReadAll(response.Body)
			must(s.t, response.Body.Close())
			return fmt.Sprint(response.StatusCode, " ", string(page))
		}
	}
	return "no answer"
}

func TestStartingOnAFullDiskStandsByUntilThereIsSpace(t *testing.T) {
	prlimit := testbed.Tool(t, "prlimit")
	room := testbed.Start(t, threeSeats())
	room.Deal("AsKs")
	box := supervise(t, room, "ulimit -S -f 0")
	limit := func(bytes string) {
		must(t, exec.Command(prlimit, "--pid", fmt.Sprint(box.serve.Process.Pid), "--fsize="+bytes+":").Run())
	}
	box.hear("READY=1\nSTATUS=The appliance cannot save")
	if page := box.notice(room); !strings.HasPrefix(page, "503") || !strings.Contains(page, "Check its disk") {
		t.Errorf("the TV shows %s", page)
	}

	limit("unlimited")
	box.hear("STATUS=Serving")
	expect(t, "view", felt(room, "main", broadcast), "Ana:AsKs")

	limit("0")
	expectAnswer(t, room, "POST /card", reader, httpScan("seat2", "Qd"), http.StatusServiceUnavailable, "did not happen")
	box.hear("WATCHDOG=1", "WATCHDOG=1", "WATCHDOG=1")
	limit("unlimited")
	room.Do("POST /card", reader, httpScan("seat2", "Qd"))
}

func TestADamagedDatabaseIsRestoredFromTheBackupThatItNames(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	run := func(args ...string) (string, error) {
		output, err := command(t, t.TempDir(), append(args, "--config", room.Config)...).CombinedOutput()
		return strings.TrimSpace(string(output)), err
	}
	room.Deal("AsKs")
	output, err := run("backup")
	must(t, err)
	backup := strings.TrimPrefix(output, "Wrote and verified ")
	if output, err := run("restore", backup); err == nil || !strings.Contains(output, "in use") {
		t.Errorf("restoring under a running appliance: %v: %s", err, output)
	}

	room.Stop()
	must(t, os.Truncate(filepath.Join(room.DataDir, "cardroom.db"), 8192))
	if output, err := run("serve"); err == nil || !strings.Contains(output, "cardroom restore "+backup) {
		t.Errorf("serving by hand: %v: %s", err, output)
	}
	t.Run("under systemd", func(t *testing.T) {
		box := supervise(t, room, "true")
		box.hear(backup)
		if page := box.notice(room); !strings.Contains(page, backup) {
			t.Errorf("the TV shows %s", page)
		}
	})

	_, err = run("restore", backup)
	must(t, err)
	room.Restart()
	expect(t, "view", felt(room, "main", broadcast), "Ana:AsKs")
}

func TestHistoryIsPrunedToItsSetting(t *testing.T) {
	room := testbed.Start(t, threeSeats())
	for range 4 {
		room.Deal("AsKs", "QhQd")
		room.Do("DELETE /admin/game", admin, "")
		room.Deal("2c2d", "3c3d")
		room.Do("DELETE /admin/game", admin, "")
	}
	room.Configure(threeSeats() + "history: {keep_hands: 3}\n")
	room.Restart()
	for deadline := time.Now().Add(testbed.Patience); len(room.SQL(`SELECT id FROM game`)) != 3; {
		if time.Now().After(deadline) {
			t.Fatalf("history has %v", room.SQL(`SELECT seq FROM game`))
		}
	}
	room.Deal("AsKs")
	expect(t, "view", felt(room, "main", broadcast), "Ana:AsKs")
}
