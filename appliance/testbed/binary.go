package testbed

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// binary builds cardroom the first time that a test asks. [Main] sets it.
var binary func() (string, error)

// Main is the TestMain of a package whose tests use [Binary] or [Launch].
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "cardroom-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = sync.OnceValues(func() (string, error) {
		if path := os.Getenv("TESTBED_BINARY"); path != "" {
			return path, nil
		}
		path := filepath.Join(dir, "cardroom")
		build := exec.Command("go", "build", "-o", path, "cardroom/cmd/cardroom")
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if output, err := build.CombinedOutput(); err != nil {
			return "", fmt.Errorf("build cardroom: %w\n%s", err, output)
		}
		return path, nil
	})
	m.Run()
}

// Binary returns the path of a cardroom that was built as it ships, or the one
// that TESTBED_BINARY names.
func Binary(t testing.TB) string {
	t.Helper()
	if binary == nil {
		t.Fatal("this package needs: func TestMain(m *testing.M) { testbed.Main(m) }")
	}
	path, err := binary()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Release returns the path of the first release's binary, which TESTBED_RELEASE names, or "".
func Release() string { return os.Getenv("TESTBED_RELEASE") }

// Launch is [Start] with the real binary, which can be killed.
func Launch(t testing.TB, yaml string) *Room {
	t.Helper()
	return LaunchBinary(t, Binary(t), yaml)
}

// LaunchBinary is [Launch] with the binary at a path.
func LaunchBinary(t testing.TB, path, yaml string) *Room {
	t.Helper()
	r := newRoom(t, path, yaml)
	r.start = func() (func(bool) error, error) {
		serve := r.Command("serve")
		serve.Stderr = r.log
		err := serve.Start()
		r.Process = serve.Process
		return func(kill bool) error { return terminate(serve, kill) }, err
	}
	r.Restart()
	return r
}

// Env is the environment in which the binary uses the room's ports.
func (r *Room) Env() []string {
	return append(os.Environ(), "CARDROOM_HTTP_LISTEN="+strings.TrimPrefix(r.URL, "http://"), "CARDROOM_MQTT_LISTEN="+r.MQTT)
}

// Command prepares a command of the binary, with the room's config and ports.
func (r *Room) Command(args ...string) *exec.Cmd {
	r.t.Helper()
	command := exec.Command(cmp.Or(r.binary, Binary(r.t)), append(args, "--config", r.Config)...)
	command.Env = r.Env()
	return command
}

func terminate(serve *exec.Cmd, kill bool) error {
	if kill {
		err := serve.Process.Kill()
		_ = serve.Wait() // it reports the kill
		return err
	}
	if err := serve.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	defer time.AfterFunc(Patience, func() { _ = serve.Process.Kill() }).Stop()
	return serve.Wait()
}
