package simulator

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"cardroom/appliance/broker"
	"cardroom/appliance/tag"
)

// wiretap stands behind the real broker and an API, and notes what arrives.
type wiretap struct {
	broker *broker.Broker

	mu       sync.Mutex
	heard    []string // scans and events, in order
	presence map[string][]string
	failures int // this many more scans fail to be stored
}

// tapped returns options for two hands at three seats, played to a wiretap.
func tapped(t *testing.T) (*wiretap, Options) {
	t.Helper()
	w := &wiretap{presence: map[string][]string{}}
	api := httptest.NewServer(w)
	t.Cleanup(api.Close)
	o := Options{Broker: w.listen(t, "127.0.0.1:0"), API: api.URL, ReaderKey: "reader", AdminKey: "admin", Hands: 2, Seed: 3}
	o.Decks, o.Table = SampleRoom(3)
	return w, o
}

func (w *wiretap) listen(t *testing.T, address string) string {
	t.Helper()
	listener, err := net.Listen("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	started, err := broker.Start(broker.Options{Listener: listener, Receiver: w, Admit: func(_, key string) bool { return key == "reader" }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = started.Close() })
	w.broker = started
	return listener.Addr().String()
}

func (*wiretap) Connected(string, bool) {}

func (w *wiretap) Receive(device, leaf string, payload []byte) ([]byte, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if leaf != "card" {
		w.presence[device] = append(w.presence[device], string(payload))
		return nil, nil
	}
	if w.failures > 0 {
		w.failures--
		return nil, errors.New("the disk is full")
	}
	card := struct {
		UID       string
		Pair      int `json:"pair_id"`
		Present   bool
		Boot, Seq int
	}{Present: true}
	err := json.Unmarshal(payload, &card)
	uid, _ := tag.Parse(card.UID)
	w.heard = append(w.heard, fmt.Sprintln(device, card.Pair, uid, card.Present, card.Seq, card.Boot > 0, err))
	return nil, nil
}

func (w *wiretap) ServeHTTP(response http.ResponseWriter, r *http.Request) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch route := r.Method + " " + r.URL.Path; {
	case r.Header.Get("Authorization") != "Bearer admin":
		response.WriteHeader(http.StatusUnauthorized)
	case route == "POST /api/tables/main/actions":
		body, _ := io.ReadAll(r.Body)
		w.heard = append(w.heard, string(body))
	case route != "GET /api/tables/main":
		response.WriteHeader(http.StatusNotFound)
	default:
		_, _ = io.WriteString(response, "{}")
	}
}

// expect checks that all of the options' hands arrived once, and in order.
func (w *wiretap) expect(t *testing.T, o Options) {
	t.Helper()
	s, err := newSession(o)
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for range o.Hands {
		_, moments := s.dealer.play()
		for _, m := range moments {
			if m.scan != nil {
				want = append(want, fmt.Sprintln(m.scan.device, m.scan.pair, s.uids[m.scan.deckCard], !m.scan.gone, m.scan.seq, true, nil))
			} else if m.event != "" {
				want = append(want, `{"event":"`+m.event+`"}`)
			}
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if !slices.Equal(w.heard, want) {
		t.Errorf("heard\n%s\nwant\n%s", strings.Join(w.heard, "\n"), strings.Join(want, "\n"))
	}
}

func TestReadersSpeakTheProtocol(t *testing.T) {
	w, o := tapped(t)
	o.Hands, o.Noisy, o.Removals = 6, true, true
	var told []int
	o.Dealt = func(hand Hand) { told = append(told, hand.Number) }
	if err := Run(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	w.expect(t, o)
	if !slices.Equal(told, []int{1, 2, 3, 4, 5, 6}) {
		t.Errorf("told of hands %v", told)
	}
	if !slices.Contains(w.heard, `{"event":"show_hands"}`) {
		t.Error("no hands were shown")
	}
	if got, want := w.presence["board-1"], []string{"online", `{"pair_ids":[1,2,3,4,5]}`, "offline"}; !slices.Equal(got, want) {
		t.Errorf("the board's reader said %q, want %q", got, want)
	}
}

func TestAnEveningReachesTheBrokerWithNoTap(t *testing.T) {
	w, o := tapped(t)
	o.Shuffles = true
	if err := Run(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	w.expect(t, o)
	if slices.ContainsFunc(w.heard, func(line string) bool { return strings.Contains(line, "event") }) {
		t.Error("the dealer tapped")
	}
}

func TestUIDsAreSpeltAsDifferentFirmwareDoes(t *testing.T) {
	for style, want := range []string{"ed 0b a0 00", "ED-0B-A0-00", "ed:b:a0:0", "ED0BA000"} {
		if got := spellUID("ed0ba000", style); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestReadersOutlastARestartAndResendWhatWasNotStored(t *testing.T) {
	w, o := tapped(t)
	w.failures = 2
	o.Dealt = func(Hand) {
		if err := w.broker.Close(); err != nil {
			t.Error(err)
		}
		w.listen(t, o.Broker)
	}
	if err := Run(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	w.expect(t, o)
}

func TestCancellingEndsPlayEvenWhileTheApplianceIsAway(t *testing.T) {
	w, o := tapped(t)
	ctx, cancel := context.WithCancel(t.Context())
	o.Hands, o.Dealt = 0, func(Hand) {
		_ = w.broker.Close()
		time.AfterFunc(retryPause/2, cancel) // whenever this comes, Run must return nil
	}
	if err := Run(ctx, o); err != nil {
		t.Errorf("got %v, want nil", err)
	}
}

func TestRunNamesWhatStopsIt(t *testing.T) {
	gone := httptest.NewServer(nil)
	gone.Close()
	for want, spoil := range map[string]func(*Options){
		"no appliance answers":   func(o *Options) { o.API = gone.URL },
		"no MQTT broker answers": func(o *Options) { o.Broker = gone.Listener.Addr().String() },
		"is not an address":      func(o *Options) { o.API = strings.TrimPrefix(o.API, "http://") },
		"refused the reader key": func(o *Options) { o.ReaderKey = "guess" },
		"refused the admin key":  func(o *Options) { o.AdminKey = "guess" },
		`has no table "side"`:    func(o *Options) { o.Table.ID = "side" },
		"too few antennas":       func(o *Options) { o.Table.Antennas = nil },
		"cannot play -1 hands":   func(o *Options) { o.Hands = -1 },
		`cannot play "stud"`:     func(o *Options) { o.Variant = "stud" },
		"at speed -1":            func(o *Options) { o.Speed = -1 },
		"at speed NaN":           func(o *Options) { o.Speed = math.NaN() },
		"no complete deck": func(o *Options) {
			o.Decks = o.Decks[:1]
			delete(o.Decks[0].Cards, "040201ca5d6b80")
		},
	} {
		_, o := tapped(t)
		spoil(&o)
		if err := Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
