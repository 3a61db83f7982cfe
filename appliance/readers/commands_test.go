package readers

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/games"
	"cardroom/appliance/table"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker/live"
	"cardroom/storage"
)

// bench is a dispatcher with a real store and table, for tests in which time passes.
type bench struct {
	*Dispatcher
	t     *testing.T
	hands int // that have been started
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newBench(t *testing.T) *bench {
	store, err := storage.Open(t.TempDir())
	must(t, err)
	cfg, room, log := config.Default(games.All()), &table.Room{}, slog.New(slog.DiscardHandler)
	cfg.Tables[0].Antennas = []config.Antenna{{Device: "muck", Role: felt.Muck}}
	_, err = room.Open(table.Options{ID: "main", Kind: games.Live(), Format: live.Format(), Fresh: live.New(), Journal: store.Journal("main"), Log: log})
	must(t, err)
	dispatcher, err := Open(cfg, store, room, func(Result, time.Duration) {}, log)
	must(t, err)
	b := &bench{Dispatcher: dispatcher, t: t}
	t.Cleanup(func() {
		must(t, b.Close())
		room.Close()
		must(t, store.Close())
	})
	return b
}

func (b *bench) restart() {
	must(b.t, b.Close())
	dispatcher, err := Open(b.config.Load(), b.store, b.room, b.count, b.log)
	must(b.t, err)
	b.Dispatcher = dispatcher
}

func (b *bench) start(order Order) {
	_, err := b.StartTask(order)
	must(b.t, err)
}

// play acts out a story of one tag at the muck. A word is a pause such as "30s",
// "restart", or a report: "on" or "off", with its seq after a "#" if it has one.
// It returns the story with a "!" after each report that ended a hand.
func (b *bench) play(story string) string {
	words := strings.Fields(strings.ReplaceAll(story, "!", ""))
	for i, word := range words {
		if pause, err := time.ParseDuration(word); err == nil {
			time.Sleep(pause)
		} else if word == "restart" {
			b.restart()
		} else {
			report, seq, _ := strings.Cut(word, "#")
			before := b.deal()
			_, err := b.Scan(Scan{Device: "muck", UID: "c1", Gone: report == "off", Boot: "a", Seq: seq})
			must(b.t, err)
			if b.deal() != before {
				words[i] += "!"
			}
		}
	}
	return strings.Join(words, " ")
}

// deal starts a hand if none is in play, and returns how many it has started.
func (b *bench) deal() int {
	if !b.handInPlay("main") {
		t, _ := b.table("main")
		b.hands++
		_, err := t.Apply(felt.Read{Card: cards.Pack.Cards()[b.hands], Place: felt.Place{Role: felt.Player, Seat: 1}})
		must(b.t, err)
	}
	return b.hands
}

func TestOneTapIsOneCommand(t *testing.T) {
	for name, story := range map[string]string{
		"a second tap":                     "1h on! 3s on! 10s on! 1m on!",
		"a second tap, with removals":      "1h on! 1s off 3s on! off 30s on!",
		"a reader that repeats at once":    "1h on! 200ms on 1s on 1s on",
		"a flickering tag":                 "1h on! off 300ms on 1s off 1s on 10s off 4s on 1s off 6s on!",
		"a resting tag":                    "1h on! 30s on 31s on 29s on 60s on 10s on!",
		"a tag that never left":            "1h off 1h on! 17s on 1h on off 10s on!",
		"a tag left from its registration": "30s on 30s on 12s on!",
		"a redelivery":                     "1h on#1! 10s on#1 10s on#2!",
		"a redelivery after a restart":     "1h on#1! 3s on#2! off#3 restart 5s on#1 5s on#2 off#3 5s on#4! restart 1h on#4",
		"resting through a restart":        "1h on! restart 47s on 30s on 10s on!",
		"a tap long after a restart":       "1h on! restart 10m on!",
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				b := newBench(t)
				b.start(Order{Kind: kindCommand, Command: "next_hand"})
				_, err := b.Scan(Scan{Device: "muck", UID: "c1"})
				must(t, err)
				if got := b.play(story); got != story {
					t.Errorf("got  %s\nwant %s", got, story)
				}
			})
		})
	}
}

func TestAForgottenTaskEndsAndKeepsItsWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t)
		b.start(Order{Kind: kindDeck, Deck: "red"})
		time.Sleep(taskTimeout - time.Second)
		for range taskTimeout / repeatPeriod { // the one card is left lying there
			_, err := b.Scan(Scan{Device: "muck", UID: "01"})
			must(t, err)
			if b.Task() == nil {
				t.Fatal("the task ended early")
			}
			time.Sleep(repeatPeriod)
		}
		synctest.Wait()
		if b.restart(); b.Task() != nil {
			t.Fatal("the task has not ended")
		}
		if b.start(Order{Kind: kindDeck, Deck: "red"}); b.Task().Count != 1 {
			t.Errorf("taken up again, the task is at %+v", b.Task())
		}
	})
}
