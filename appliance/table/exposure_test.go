package table

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"cardroom/engine"
)

// warned lets time pass, and checks whether the room is told of a broadcast.
func (f *fixture) warned(wait time.Duration, want bool) {
	f.t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	frame, err := f.Frame(engine.Viewer{})
	if err != nil || strings.Contains(string(frame.JSON), `"broadcast_live":true`) != want {
		f.t.Fatalf("frame = %s, %v; want a warning: %v", frame.JSON, err, want)
	}
}

func (f *fixture) tune(delay time.Duration) {
	f.t.Helper()
	if err := f.Tune(Tuning{Delay: delay}); err != nil {
		f.t.Fatal(err)
	}
}

func TestTheWarningLastsAMinuteFromTheLastReadingAndCostsTwoWrites(t *testing.T) {
	story(t, 0, func(t *testing.T, f *fixture) {
		f.warned(0, false)
		for range 10 {
			f.after(30*time.Second, `"revision":0,"count":0`)
		}
		f.warned(59*time.Second, true)
		f.warned(time.Second, false)
		if f.journal.commits != 2 {
			t.Errorf("%d writes, want 2", f.journal.commits)
		}
	})
}

func TestAnOpenSocketKeepsTheWarningUpUntilItIsBehindTheHandOrClosed(t *testing.T) {
	story(t, 0, func(t *testing.T, f *fixture) {
		ctx, hangUp := context.WithCancel(t.Context())
		go func() { _ = f.Follow(ctx, engine.Viewer{Role: engine.Broadcast}, func([]byte) {}) }()
		f.warned(time.Hour, true)
		f.tune(2 * time.Minute)
		f.warned(time.Minute, false)
		f.warned(time.Minute, true)
		f.tune(0)
		f.warned(time.Hour, true)
		hangUp()
		f.warned(59*time.Second, true)
		f.warned(time.Second, false)
	})
}

func TestTheRoomIsWarnedEvenIfThatCannotBeRecorded(t *testing.T) {
	story(t, 0, func(_ *testing.T, f *fixture) {
		f.journal.set(true)
		f.after(0, `"count":0`)
		f.warned(0, true)
	})
}

func TestChangingTheDelayShowsNothingEarly(t *testing.T) {
	story(t, 0, func(_ *testing.T, f *fixture) {
		f.tune(10 * time.Second)
		f.apply("add", "add")
		f.after(5*time.Second, `"count":null`)
		f.tune(20 * time.Second)
		f.after(14*time.Second, `"count":null`)
		f.after(time.Second, `"delay_seconds":20,"count":2`)

		f.apply("add", "add")
		f.tune(0)
		f.apply("add", "add")
		f.after(19*time.Second, `"count":2`)
		f.after(time.Second, `"revision":6,"count":6`)
		f.apply("add", "add")
		f.after(0, `"count":8`)
	})
}

// dealer is a game of numbered deals, whose number only the broadcast sees.
type dealer struct {
	tally
	InPlay bool
}

func (g dealer) Apply(in engine.Input, env engine.Env) (engine.Step, error) {
	if in == "deal" {
		g.Count++
	}
	g.InPlay = in != "end"
	id, _ := g.LatestDeal()
	return engine.Step{Next: g, Records: []engine.Record{{ID: id, Started: env.Now}}}, nil
}

func (g dealer) Waiting() []engine.Wait { return nil }

func (g dealer) LatestDeal() (string, bool) { return fmt.Sprint(g.Count), g.InPlay }

func dealerStory(t *testing.T, delay time.Duration, tell func(f *fixture)) {
	story(t, delay, func(_ *testing.T, f *fixture) {
		f.options.Fresh = dealer{}
		f.restart()
		tell(f)
	})
}

func TestADelayedBroadcastIsAnnouncedOnlyWhileItShowsTheHandInPlay(t *testing.T) {
	dealerStory(t, 5*time.Minute, func(f *fixture) {
		ctx, hangUp := context.WithCancel(f.t.Context())
		defer hangUp()
		go func() { _ = f.Follow(ctx, engine.Viewer{Role: engine.Broadcast}, func([]byte) {}) }()
		for range 10 {
			f.apply("deal")
			f.warned(4*time.Minute, false)
			f.apply("end")
		}
		f.apply("deal")
		f.warned(5*time.Minute-time.Second, false)
		f.warned(time.Second, true)
		f.warned(time.Hour, true)
		f.apply("end")
		f.warned(59*time.Second, true)
		f.warned(time.Second, false)
	})
}

func TestReopeningAHandThatWasOnAirIsAnnounced(t *testing.T) {
	for name, read := range map[string]func(*fixture){
		"as a view":  func(f *fixture) { f.after(0, `"count":1`) },
		"in history": func(f *fixture) { f.Aired("1") },
	} {
		t.Run(name, func(t *testing.T) {
			dealerStory(t, time.Second, func(f *fixture) {
				f.apply("deal", "end")
				f.warned(time.Minute, false)
				f.apply("reopen", "end")
				f.warned(time.Minute, false)
				read(f)
				f.warned(time.Hour, false)
				f.apply("reopen")
				f.warned(0, true)
			})
		})
	}
}
