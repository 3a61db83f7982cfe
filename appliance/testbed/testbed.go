// Package testbed gives tests a whole appliance on loopback, in this process
// or as the real binary, with readers to scan cards and screens to watch.
package testbed

import (
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	mqtt "github.com/eclipse/paho.mqtt.golang"

	"cardroom/appliance"
	"cardroom/appliance/config"
	"cardroom/appliance/games"
	"cardroom/engine"
	"cardroom/engine/cards"
)

// The keys of every test room.
const (
	AdminKey     = "admin-key-for-tests"
	ReaderKey    = "reader-key-for-tests"
	BroadcastKey = "broadcast-key-for-tests"
	MonitorKey   = "monitor-key-for-tests"
)

// Patience is how long a test waits for something that should be immediate.
// It only turns a hang into a failure, and measures nothing.
const Patience = 30 * time.Second

// Room is an appliance under test. It is stopped when the test ends.
type Room struct {
	URL     string // http://host:port
	MQTT    string // host:port
	Config  string // the file's path
	DataDir string
	Process *os.Process // for a room from [Launch]

	t       testing.TB
	binary  string // that of [LaunchBinary], or empty
	log     *logBook
	start   func() (stop func(kill bool) error, err error)
	stop    func(kill bool) error // nil while it is down
	readers map[string]mqtt.Client

	readerKey string
}

// Start runs an appliance in this process, where the race detector sees it.
// Its config has the keys above, the deck that [UID] describes, and then yaml.
// It has every game, and any more that are given.
func Start(t testing.TB, yaml string, more ...engine.Kind) *Room {
	t.Helper()
	r := newRoom(t, "", yaml)
	r.start = func() (func(bool) error, error) {
		cfg, err := config.Load(r.Config, append(games.All(), more...))
		if err != nil {
			return nil, err
		}
		cfg.HTTP.Listen, cfg.MQTT.Listen = strings.TrimPrefix(r.URL, "http://"), r.MQTT
		running, err := appliance.Start(cfg, slog.New(slog.NewJSONHandler(r.log, nil)))
		return func(bool) error { return running.Close() }, err
	}
	r.Restart()
	return r
}

func newRoom(t testing.TB, binary, yaml string) *Room {
	dir := t.TempDir()
	r := &Room{
		URL: "http://127.0.0.1:0", MQTT: "127.0.0.1:0",
		Config: filepath.Join(dir, "cardroom.yaml"), DataDir: filepath.Join(dir, "data"),
		t: t, binary: binary, log: newLogBook(), readers: map[string]mqtt.Client{}, readerKey: ReaderKey,
	}
	r.Configure(yaml)
	t.Cleanup(func() {
		r.Stop()
		if t.Failed() {
			t.Logf("the end of the appliance's log:\n%s", r.log.tail(30))
		}
	})
	return r
}

// Configure rewrites the config file, with yaml as for [Start].
func (r *Room) Configure(yaml string) {
	r.t.Helper()
	var text strings.Builder
	monitor := ", monitor: " + MonitorKey
	if r.binary != "" && r.binary == Release() { // which has no such key
		monitor = ""
	}
	fmt.Fprintf(&text, "keys: {admin: %s, reader: %s, broadcast: %s%s}\ncard_ids:\n", AdminKey, ReaderKey, BroadcastKey, monitor)
	for card := range cards.Pack.All() {
		fmt.Fprintf(&text, "  %s: %s\n", UID(card.String()), card)
	}
	r.must(os.WriteFile(r.Config, []byte(text.String()+yaml), 0o600))
}

// Restart stops the appliance if it is running, and starts it on the same
// ports and data.
func (r *Room) Restart() {
	r.t.Helper()
	r.Stop()
	seen := len(r.Events("ready"))
	stop, err := r.start()
	r.must(err)
	r.stop = stop
	ready := r.AwaitEvents("ready", seen+1)[seen]
	r.URL, r.MQTT = fmt.Sprint("http://", ready["http"]), fmt.Sprint(ready["mqtt"])
}

// Stop shuts the appliance down as SIGTERM does, and fails if that is not clean.
func (r *Room) Stop() { r.t.Helper(); r.halt(false) }

// Kill is kill -9, for a room from [Launch].
func (r *Room) Kill() { r.t.Helper(); r.halt(true) }

func (r *Room) halt(kill bool) {
	r.t.Helper()
	if stop := r.stop; stop != nil {
		r.stop = nil
		r.must(stop(kill))
	}
	for _, reader := range r.readers {
		reader.Disconnect(0)
	}
	clear(r.readers)
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (r *Room) must(err error) { r.t.Helper(); Must(r.t, err) }

// LiveTable returns the config of a live table "main" with a seat for each
// name. Its devices are "seat1" and so on, "board" and "muck". An empty name
// leaves the seat for the admin to name. Lines that follow it and are indented
// by four spaces are the table's too.
func LiveTable(names ...string) string {
	var yaml strings.Builder
	yaml.WriteString("tables:\n  - id: main\n    antennas:\n      - {device: board, role: board}\n      - {device: muck, role: muck}\n")
	for i, name := range names {
		if name != "" {
			name = fmt.Sprintf(", name: %q", name)
		}
		fmt.Fprintf(&yaml, "      - {device: seat%d, role: player, seat: %[1]d%s}\n", i+1, name)
	}
	return yaml.String()
}

// Tool returns the path of a program that a test needs, or skips the test.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("needs %s", name)
	}
	return path
}
