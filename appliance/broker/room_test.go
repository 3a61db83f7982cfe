package broker

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	readerKey = "open-sesame"
	aceUID    = "04 0e 3b d2 28 6b 85"
	card      = "cardroom/reader/seat-1/card"
	status    = "cardroom/reader/seat-1/status"
	feedback  = "cardroom/reader/seat-1/feedback"
	patience  = 20 * time.Second // only a failing test waits this long
)

// A room is a real broker with a receiver that writes down what it is told. The
// payloads "fail", "panic" and "hold" make the receiver do so; "ask" gets feedback.
type room struct {
	*Broker
	t       *testing.T
	dial    func() (net.Conn, error)
	heard   chan string
	news    chan string
	release chan struct{}

	mu     sync.Mutex
	logged bytes.Buffer
}

func loopback(t *testing.T) net.Listener {
	t.Helper()
	ln, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return ln
}

func newRoom(t *testing.T) *room { return openRoom(t, loopback(t)) }

// newPipedRoom has no sockets, so that synctest can run its clock.
func newPipedRoom(t *testing.T) *room {
	p := make(pipes)
	r := openRoom(t, p)
	r.dial = func() (net.Conn, error) {
		near, far := net.Pipe()
		p <- far
		return near, nil
	}
	return r
}

// openRoom also checks, after every test, that the log has no card or key and
// that nothing is left of the clients.
func openRoom(t *testing.T, ln net.Listener) *room {
	t.Helper()
	r := &room{t: t, heard: make(chan string, 10_000), news: make(chan string, 10_000), release: make(chan struct{})}
	r.dial = func() (net.Conn, error) { return net.Dial("tcp", ln.Addr().String()) }
	var err error
	r.Broker, err = Start(Options{
		Listener: ln,
		Admit:    func(_, key string) bool { return key == readerKey },
		Receiver: r,
		Log:      slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelDebug})),
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		close(r.release)
		_ = r.Close() // a busy machine may be slower than Close waits
		r.running.Wait()
		if log := r.logText(); strings.Contains(log, aceUID) || strings.Contains(log, readerKey) {
			t.Errorf("the log has a secret:\n%s", log)
		}
		s := r.server
		if left := s.Clients.Len() - 1 + int(s.Info.Clone().Subscriptions) + s.Topics.Retained.Len() +
			len(r.roster.devices) + len(r.roster.pending) + r.roster.admitted; left != 0 {
			t.Errorf("%d clients, subscriptions or retained messages are left", left)
		}
	})
	return r
}

func (r *room) Receive(device, leaf string, payload []byte) ([]byte, error) {
	r.heard <- fmt.Sprintf("%s %s %s", device, leaf, payload)
	switch string(payload) {
	case "fail":
		return nil, errors.New("disk full")
	case "panic":
		panic("misdeal")
	case "hold":
		<-r.release
	case "ask":
		return []byte("accepted"), nil
	}
	return nil, nil
}

func (r *room) Connected(device string, online bool) {
	r.news <- fmt.Sprint(device, " ", online)
	if device == "panic" {
		panic("misdeal")
	}
}

func (r *room) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.Write(p)
}

func (r *room) logText() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.logged.String()
}

func (r *room) wantLog(text string) {
	r.t.Helper()
	if log := r.logText(); !strings.Contains(log, text) {
		r.t.Errorf("the log lacks %q:\n%s", text, log)
	}
}

func (r *room) next(from chan string) string {
	select {
	case line := <-from:
		return line
	case <-time.After(patience):
		return "nothing"
	}
}

// want checks that exactly these lines come on a channel, and no more are waiting.
func (r *room) want(from chan string, lines ...string) {
	r.t.Helper()
	for _, want := range lines {
		if got := r.next(from); got != want {
			r.t.Fatalf("got %q, want %q", got, want)
		}
	}
	if len(from) > 0 {
		r.t.Fatalf("unexpected %q", <-from)
	}
}

// inBothVersions runs a story in a new room for MQTT 3.1.1 and for 5.
func inBothVersions(t *testing.T, story func(t *testing.T, r *room, version byte)) {
	t.Run("3.1.1", func(t *testing.T) { story(t, newRoom(t), 4) })
	t.Run("5", func(t *testing.T) { story(t, newRoom(t), 5) })
}

type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, ok := <-p; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (p pipes) Close() error { close(p); return nil }
func (pipes) Addr() net.Addr { return nil }
