package storage

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"testing"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// commitAtOnce has every step waiting before any can write. Each is at a table named by its index.
func commitAtOnce(s *Store, steps ...Commit) []error {
	results := make([]error, len(steps))
	var committing sync.WaitGroup
	s.mu.Lock()
	for i, step := range steps {
		committing.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					results[i] = fmt.Errorf("panic: %v", cause)
				}
			}()
			results[i] = s.Journal(fmt.Sprint(i)).Commit(step)
		})
	}
	for queued := 0; queued < len(steps); runtime.Gosched() {
		s.waiting.mu.Lock()
		queued = len(s.waiting.steps)
		s.waiting.mu.Unlock()
	}
	s.mu.Unlock()
	committing.Wait()
	return results
}

func plainStep() Commit {
	return Commit{Snapshot: Snapshot{Game: "live", State: []byte(`{}`)}, At: noon, Events: []engine.Event{{Name: "stepped"}, {Name: "dealt", Recorded: true}}}
}

func TestStepsThatWaitTogetherShareOneCommit(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, errors.Join(commitAtOnce(s, plainStep(), plainStep(), plainStep())...))
	before := scanWAL(s.reads.path + "-wal").usable
	must(t, errors.Join(commitAtOnce(s, plainStep(), plainStep(), plainStep())...))
	if pages := scanWAL(s.reads.path+"-wal").usable - before; pages != 1 {
		t.Errorf("three steps wrote %d pages: want that of their events once", pages)
	}
	if got := column(t, s, `SELECT table_id FROM event ORDER BY 1`); got != "0 0 1 1 2 2" {
		t.Errorf("the events are of tables %s", got)
	}
}

type unencodable struct{}

func (unencodable) MarshalJSON() ([]byte, error) { panic("a bug") }

func TestABadStepFailsAloneAmongThoseThatWaitedWithIt(t *testing.T) {
	unbalanced, buggy := plainStep(), plainStep()
	unbalanced.Holdings = []ledger.Holding{{Account: ledger.Treasury, Chips: 5}}
	buggy.Records = []engine.Record{{ID: "game-1", Started: noon, Ended: noon, Detail: unencodable{}}}
	for _, bad := range []Commit{unbalanced, buggy} {
		s := open(t, t.TempDir())
		results := commitAtOnce(s, plainStep(), bad, plainStep())
		if results[0] != nil || results[1] == nil || results[2] != nil {
			t.Errorf("the results are %v: want only the second to fail", results)
		}
		if got := column(t, s, `SELECT table_id FROM event ORDER BY 1`); got != "0 2" {
			t.Errorf("the events are of tables %s: want one each of 0 and 2", got)
		}
	}
}
