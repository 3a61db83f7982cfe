package storage

import (
	"errors"
	"sync"
)

// waiting is the steps that are queued for the writer.
type waiting struct {
	mu    sync.Mutex
	steps []*queuedStep
}

type queuedStep struct {
	change func(*writer) error
	saved  bool // guarded by the store's lock
}

func (w *waiting) add(step *queuedStep) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.steps = append(w.steps, step)
}

func (w *waiting) take() (steps []*queuedStep) {
	w.mu.Lock()
	defer w.mu.Unlock()
	steps, w.steps = w.steps, nil
	return steps
}

// groupCommit is [Store.write], but changes that are waiting at once share one
// transaction and one sync, so that a slow disk does not make a queue grow. If that
// fails, each is tried alone and gets its own result. A change may thus run twice.
func (s *Store) groupCommit(change func(*writer) error) error {
	own := &queuedStep{change: change}
	s.waiting.add(own)
	s.mu.Lock()
	defer s.mu.Unlock()
	if !own.saved {
		s.saveAll(s.waiting.take())
	}
	if own.saved {
		return nil
	}
	return s.writeLocked(change)
}

func (s *Store) saveAll(steps []*queuedStep) {
	if len(steps) < 2 || s.writes == nil || s.reads.damaged() != nil {
		return
	}
	err := s.reads.noteDamage(s.writes.transact(func(w *writer) (err error) {
		defer func() {
			if recover() != nil { // it comes again, on the goroutine of the table at fault
				err = errors.New("a change panicked")
			}
		}()
		for i := 0; i < len(steps) && err == nil; i++ {
			err = steps[i].change(w)
		}
		return err
	}))
	if err != nil {
		return
	}
	s.noteWrite(nil)
	for _, step := range steps {
		step.saved = true
	}
}
