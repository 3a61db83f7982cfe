package table

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/storage"
)

// fillable is a journal on a disk that can be full.
type fillable struct {
	Journal
	full atomic.Bool
}

func (j *fillable) Outage() error {
	if j.full.Load() {
		return fmt.Errorf("%w: %w", storage.ErrNotSaved, syscall.ENOSPC)
	}
	return nil
}

func (j *fillable) Commit(c storage.Commit) error {
	if err := j.Outage(); err != nil {
		return err
	}
	return j.Journal.Commit(c)
}

// onFillableDisk restarts the table, and returns what fills or frees its disk
// from elsewhere in the room.
func (f *fixture) onFillableDisk() (setFull func(bool)) {
	disk := &fillable{Journal: f.journal}
	f.options.Journal = disk
	f.restart()
	return func(full bool) {
		disk.full.Store(full)
		(&Room{tables: []*Table{f.Table}}).ReviewOutage()
	}
}

func folds(context.Context) engine.Input { return nil }

func TestNobodyIsTimedOutByAnOutage(t *testing.T) {
	duelStory(t, folds, func(f *fixture) {
		setFull := f.onFillableDisk()
		f.after(999*time.Millisecond, `"ends_at":946684801000},"Move":""`)
		setFull(true)
		f.after(time.Hour, `"notice":"The appliance cannot save, so play is on hold. Check its disk.","Move":""`)
		setFull(false)
		f.after(999*time.Millisecond, `"revision":0,"clock":{"total_ms":1000,"ends_at":946688401999},"Move":""`)
		f.after(time.Millisecond, `"Move":"fold"`)
	})
}

func TestAMoveThatWasNotSavedEarnsAFreshClock(t *testing.T) {
	duelStory(t, folds, func(f *fixture) {
		f.after(999*time.Millisecond, `"Move":""`)
		f.journal.set(true)
		if _, err := f.Apply("call"); !errors.Is(err, storage.ErrNotSaved) {
			t.Errorf("error = %v", err)
		}
		f.journal.set(false)
		f.after(999*time.Millisecond, `"Move":""`)
		f.after(time.Millisecond, `"Move":"fold"`)
	})
}

func TestADelayedBroadcastHasTheBannerOnTimeAndItsCardsLate(t *testing.T) {
	story(t, time.Minute, func(_ *testing.T, f *fixture) {
		setFull := f.onFillableDisk()
		f.apply("add", "add")
		setFull(true)
		f.after(0, `"notice":"The appliance cannot save, so play is on hold. Check its disk.","delay_seconds":60,"count":null`)
		f.after(time.Minute, `"notice":"The appliance cannot save, so play is on hold. Check its disk.","delay_seconds":60,"count":2`)
		setFull(false)
		f.after(0, `"revision":2,"delay_seconds":60,"count":2`)
		setFull(true)
		f.after(time.Second, `"count":2`)
		setFull(false)
		f.after(59*time.Second, `"revision":2,"delay_seconds":60,"count":2`) // an old banner is not aired
	})
}
