package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"cardroom/engine"
	"cardroom/storage"
)

// tally is the smallest game that uses the whole contract. It counts, only the
// broadcast sees the count, and an odd count goes up by itself after a minute.
type tally struct {
	Count   int
	Notes   int
	touches int
}

func (g tally) Apply(in engine.Input, _ engine.Env) (engine.Step, error) {
	switch in {
	case "add":
		g.Count++
		return engine.Step{Next: g, Reply: g.Count}, nil
	case "touch":
		g.touches++
		return engine.Step{Next: g, Fleeting: true}, nil
	case "note":
		g.Notes++
		return engine.Step{Next: g, Unseen: true, Reply: g.Notes}, nil
	case "spoil":
		return engine.Step{Next: tally{Count: -2}}, nil
	case "panic":
		panic("the ace of spades")
	}
	return engine.Step{}, nil
}

func (g tally) View(viewer engine.Viewer) any {
	if g.Count < 0 {
		panic("a negative count")
	}
	if viewer.Role == engine.Broadcast {
		return map[string]int{"count": g.Count}
	}
	return map[string]any{"count": nil}
}

func (g tally) Waiting() []engine.Wait {
	if g.Count%2 == 0 {
		return nil
	}
	return []engine.Wait{{Key: fmt.Sprint(g.Count, g.touches), After: time.Minute, Then: "add"}}
}

// flakyJournal is a real journal that can be told to fail.
type flakyJournal struct {
	*storage.Journal
	mu      sync.Mutex
	broken  bool
	commits int
}

func (j *flakyJournal) Commit(c storage.Commit) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.broken {
		return storage.ErrNotSaved
	}
	j.commits++
	return j.Journal.Commit(c)
}

func (j *flakyJournal) set(broken bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.broken = broken
}

type fixture struct {
	*Table
	t       *testing.T
	options Options
	store   *storage.Store
	journal *flakyJournal
}

// story runs a test on a fake clock, with a tally table on real SQLite.
func story(t *testing.T, delay time.Duration, tell func(t *testing.T, f *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		store, err := storage.Open(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		f := &fixture{t: t, store: store, journal: &flakyJournal{Journal: store.Journal("t")}}
		f.options = Options{
			ID: "t", Fresh: tally{}, Journal: f.journal, Log: slog.New(slog.DiscardHandler), Tuning: Tuning{Delay: delay},
			Format: engine.Format{Game: "tally", Version: 1, Decode: func(_ int, snapshot []byte) (engine.Game, error) {
				var g tally
				return g, json.Unmarshal(snapshot, &g)
			}},
		}
		f.restart()
		defer func() { f.Close() }()
		tell(t, f)
	})
}

func (f *fixture) restart() {
	if f.Table != nil {
		f.Close()
	}
	var err error
	if f.Table, err = new(Room).Open(f.options); err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) apply(inputs ...string) {
	f.t.Helper()
	for _, in := range inputs {
		if _, err := f.Apply(in); err != nil {
			f.t.Fatal(err)
		}
	}
}

// after lets time pass, and checks the end of the broadcast's frame.
func (f *fixture) after(wait time.Duration, want string) Frame {
	f.t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	frame, err := f.Frame(engine.Viewer{Role: engine.Broadcast})
	if err != nil || !strings.HasSuffix(string(frame.JSON), want+"}") {
		f.t.Fatalf("frame = %s, %v; want it to end with %s", frame.JSON, err, want)
	}
	return frame
}

func stale(frame Frame) bool {
	select {
	case <-frame.Stale:
		return true
	default:
		return false
	}
}

func TestOnlyARealChangeIsWrittenAndShown(t *testing.T) {
	story(t, 0, func(t *testing.T, f *fixture) {
		first := f.after(0, `{"event":"state_update","table":"t","game":"tally","revision":0,"count":0`)
		written := f.journal.commits // that the broadcast was read
		if f.apply("nothing", "touch"); stale(first) || f.journal.commits != written {
			t.Fatal("a step that changed nothing was written or shown")
		}
		if f.apply("add", "add"); !stale(first) {
			t.Fatal("the screen was not woken")
		}
		f.restart()
		f.after(0, `"revision":2,"count":2`)
	})
}

func TestAnUnseenStepIsWrittenUnderTheSameRevision(t *testing.T) {
	story(t, 0, func(t *testing.T, f *fixture) {
		f.apply("add")
		before := f.after(0, `"revision":1,"count":1`)
		if f.apply("note"); stale(before) {
			t.Fatal("the screen was woken")
		}
		f.restart()
		f.after(0, `"revision":1,"count":1`)
		if notes, err := f.Apply("note"); notes != 2 {
			t.Fatalf("notes = %v, error = %v", notes, err)
		}
	})
}

func TestADoubledActionFailsByItsRevision(t *testing.T) {
	story(t, 0, func(t *testing.T, f *fixture) {
		_, first := f.ApplyAt(new(int64(0)), "add")
		_, second := f.ApplyAt(new(int64(0)), "add")
		if first != nil || second == nil {
			t.Fatalf("first %v, second %v", first, second)
		}
		f.after(0, `"count":1`)
	})
}

func TestAWaitStartsAfreshWithANewKeyOrARestart(t *testing.T) {
	story(t, 0, func(_ *testing.T, f *fixture) {
		f.apply("add")
		f.after(59*time.Second, `"count":1`)
		f.apply("touch")
		f.after(59*time.Second, `"count":1`)
		f.restart()
		f.after(59*time.Second, `"count":1`)
		f.apply("nothing")
		f.after(time.Second, `"count":2`)
		f.after(time.Hour, `"count":2`)
	})
}

func TestAFailedCommitChangesNothingAndATimerTriesAgain(t *testing.T) {
	story(t, 0, func(t *testing.T, f *fixture) {
		f.apply("add")
		f.after(0, `"count":1`) // so that the next view is drafted during its commit
		f.journal.set(true)
		if _, err := f.Apply("add"); !errors.Is(err, storage.ErrNotSaved) {
			t.Fatalf("error = %v", err)
		}
		f.after(2*time.Minute, `"revision":1,"notice":"This table cannot save what just happened, because of a bug. If that goes on, the admin can end the hand.","count":1`)
		f.journal.set(false)
		f.after(retryAfter, `"revision":2,"count":2`)
	})
}

func TestAPanicStopsTheTableUntilItIsVoided(t *testing.T) {
	story(t, 0, func(t *testing.T, f *fixture) {
		f.apply("add")
		before := f.after(0, `"count":1`)
		if _, err := f.Apply("panic"); !errors.Is(err, ErrStopped) || strings.Contains(err.Error(), "spades") {
			t.Fatalf("error = %v", err)
		}
		if _, err := f.Apply("add"); !errors.Is(err, ErrStopped) || !stale(before) {
			t.Fatalf("a stopped table played on: %v", err)
		}
		if err := f.Void(); err != nil {
			t.Fatal(err)
		}
		f.after(time.Hour, `"revision":2,"count":0`)
		if f.Void() == nil {
			t.Error("a running table was voided")
		}
	})
}

func TestAPanicInAViewStopsTheTable(t *testing.T) {
	for _, drafted := range []bool{false, true} {
		story(t, 0, func(t *testing.T, f *fixture) {
			if drafted {
				f.after(0, `"count":0`)
			}
			f.apply("spoil")
			synctest.Wait()
			if _, err := f.Frame(engine.Viewer{Role: engine.Broadcast}); !errors.Is(err, ErrStopped) || f.Fault() == nil {
				t.Fatalf("error = %v", err)
			}
		})
	}
}

func TestASnapshotOfAnotherKindIsSetAside(t *testing.T) {
	for reason, change := range map[string]func(*engine.Format){
		"a newer cardroom saved it": func(format *engine.Format) { format.Version = 0 },
		"it holds a game of tally":  func(format *engine.Format) { format.Game = "snap" },
	} {
		story(t, 0, func(t *testing.T, f *fixture) {
			f.apply("add")
			change(&f.options.Format)
			f.restart()
			if fault := f.Fault(); fault == nil || !strings.Contains(fault.Error(), reason) {
				t.Errorf("fault = %v, want %q", fault, reason)
			}
		})
	}
}

func TestTheBroadcastIsNeverEarlyEvenAfterARestart(t *testing.T) {
	story(t, 10*time.Second, func(_ *testing.T, f *fixture) {
		f.after(3*time.Second, `"delay_seconds":10,"count":null`)
		f.apply("add")
		f.after(time.Second, `"count":null`)
		f.apply("add")
		f.after(8*time.Second, `"count":0`)
		f.after(time.Second, `"count":1`)
		f.restart()
		f.after(9*time.Second, `"count":null`)
		f.after(time.Second, `"count":2`)
	})
}
