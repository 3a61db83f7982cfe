// Package arena measures bots against each other. It plays seeded trials side
// by side and knows no game: a trial is typically the same cards played twice
// with the seats exchanged, so that most of the luck cancels.
package arena

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A Plan says how much to play. Its outcomes depend on Trials and Seed alone.
type Plan struct {
	Trials  int
	Seed    uint64
	Workers int // one per core when zero
	// Progress, if set, hears of each finished trial, one call at a time.
	Progress func(done int)
}

// A Trial is one independent sample of a contest.
type Trial struct {
	Number int // from 0
	seed   uint64
	times  [2]Times
}

// Random starts one of the trial's random streams from its beginning. Asking
// for the same stream twice is how both legs of a trial get the same cards.
func (t *Trial) Random(stream int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], t.seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(t.Number))
	binary.LittleEndian.PutUint64(key[16:], uint64(stream))
	return rand.New(rand.NewChaCha8(key))
}

// Time runs one move of side 0 or side 1 and notes the CPU time that it took.
func (t *Trial) Time(side int, move func()) {
	start := threadTime()
	move()
	t.times[side].add(threadTime() - start)
}

// Results are the trials' outcomes, in order, and each side's move times.
type Results[T any] struct {
	Outcomes []T
	Times    [2]Times
}

// Run plays every trial of the plan, unless one fails or ctx ends first.
func Run[T any](ctx context.Context, plan Plan, play func(*Trial) (T, error)) (Results[T], error) {
	results := Results[T]{Outcomes: make([]T, plan.Trials)}
	var finishing sync.Mutex
	var done int
	finish := func(trial *Trial, outcome T) {
		finishing.Lock()
		defer finishing.Unlock()
		results.Outcomes[trial.Number] = outcome
		for side := range trial.times {
			results.Times[side].merge(trial.times[side])
		}
		if done++; plan.Progress != nil {
			plan.Progress(done)
		}
	}

	var started atomic.Int64
	next := func() int { return int(started.Add(1)) - 1 }
	workers, ctx := errgroup.WithContext(ctx)
	for range min(cmp.Or(plan.Workers, runtime.GOMAXPROCS(0)), plan.Trials) {
		workers.Go(func() error {
			runtime.LockOSThread() // for threadTime
			defer runtime.UnlockOSThread()
			for number := next(); number < plan.Trials && ctx.Err() == nil; number = next() {
				trial := &Trial{Number: number, seed: plan.Seed}
				outcome, err := play(trial)
				if err != nil {
					return cmp.Or(context.Cause(ctx), fmt.Errorf("trial %d of seed %d: %w", number, plan.Seed, err))
				}
				finish(trial, outcome)
			}
			return context.Cause(ctx)
		})
	}
	if err := workers.Wait(); err != nil {
		return Results[T]{}, err
	}
	return results, nil
}
