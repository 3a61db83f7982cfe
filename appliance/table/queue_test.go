package table

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"cardroom/engine"
)

func TestACorrectedDelayHoldsBackOnlyWhatWasDealtUnderIt(t *testing.T) {
	dealerStory(t, 10*time.Second, func(f *fixture) {
		f.apply("deal", "end")
		f.tune(1000 * time.Second)
		f.tune(10 * time.Second)
		f.after(9*time.Second, `"delay_seconds":10,"count":null`)
		f.after(time.Second, `"delay_seconds":10,"count":1`)

		f.tune(1000 * time.Second)
		f.apply("deal")
		f.tune(10 * time.Second)
		f.apply("end", "deal")
		f.after(999*time.Second, `"count":1`)
		f.after(time.Second, `"delay_seconds":10,"count":3`)
	})
}

func TestADelayThatIsWrongFromTheStartCanBeCorrected(t *testing.T) {
	dealerStory(t, 1000*time.Second, func(f *fixture) {
		f.tune(10 * time.Second)
		f.apply("deal")
		f.after(10*time.Second, `"delay_seconds":10,"count":1`)
	})
}

// flood drives a feed by itself, since thousands of commits would be slow.
type flood struct {
	*feed
	due []time.Time // of each count, from 1
}

func (f *flood) deal() {
	f.due = append(f.due, time.Now().Add(f.delay))
	f.hold([]engine.Record{{ID: fmt.Sprint(len(f.due))}})
	f.publish(tally{Count: len(f.due)}, nil, header{Revision: int64(len(f.due))})
}

func (f *flood) onAir() int {
	if m, _ := f.pick(engine.Broadcast); !m.header.AwaitingDelay {
		return m.game.(tally).Count
	}
	return 0
}

func TestAFloodIsBoundedShowsNothingEarlyAndSparesThePlayBeforeIt(t *testing.T) {
	const played = 100
	synctest.Test(t, func(t *testing.T) {
		f := &flood{feed: newFeed(time.Hour, tally{})}
		for range played {
			f.deal()
			time.Sleep(2 * time.Second)
		}
		for i := range maxUnaired + 100 {
			if i == maxUnaired {
				f.setDelay(time.Second)
			}
			f.deal()
			time.Sleep(time.Duration(1+i%7) * time.Millisecond)
		}
		if len(f.queue) > maxQueued || len(f.unaired) > maxUnaired {
			t.Fatalf("it holds %d moments and %d deals", len(f.queue), len(f.unaired))
		}
		for i, due := range f.due[:played+maxUnaired] {
			time.Sleep(time.Until(due) - time.Nanosecond)
			synctest.Wait()
			stored, _ := f.reach(fmt.Sprint(i + 1))
			if shown := f.onAir(); shown > i || stored || i <= played && shown != i {
				t.Fatalf("just before deal %d is due, deal %d is on air, and its history has aired: %v", i+1, shown, stored)
			}
		}
		time.Sleep(time.Nanosecond)
		synctest.Wait()
		if stored, _ := f.reach("1"); f.onAir() != len(f.due) || !stored {
			t.Errorf("it ends at deal %d of %d, and history has aired: %v", f.onAir(), len(f.due), stored)
		}
	})
}
