package table

import (
	"context"
	crypto "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/storage"
)

const (
	// retryAfter is how long a wait whose commit failed rests before it tries again.
	retryAfter = 2 * time.Second
	// thinkLimit is how long a bot may hold up its table.
	thinkLimit = 15 * time.Second
)

// countdown is a wait that is under way.
type countdown struct {
	after  time.Duration
	cancel func()
	clock  *clock // nil unless the screens show it
}

// clock is a countdown as the screens get it. It names the moment of its end,
// not the time left, so that one frame serves a screen that connects later too.
type clock struct {
	TotalMS int64 `json:"total_ms"`
	EndsAt  int64 `json:"ends_at"` // in Unix milliseconds, by the appliance's clock
}

func (t *Table) clock() *clock {
	for _, c := range t.timers {
		if c.clock != nil {
			return c.clock
		}
	}
	return nil
}

// schedule makes the countdowns match what the game is waiting for. One that
// has ended stays until its key goes, so a game that ignores it cannot spin.
func (t *Table) schedule() {
	var waits []engine.Wait
	if t.fault == nil && t.outage == "" {
		waits = t.game.Waiting()
	}
	for key, c := range t.timers {
		if !slices.ContainsFunc(waits, func(w engine.Wait) bool { return w.Key == key && w.After == c.after }) {
			c.cancel()
			delete(t.timers, key)
		}
	}
	for _, wait := range waits {
		if t.timers[wait.Key] != nil {
			continue
		}
		ctx, cancel := context.WithCancel(context.Background())
		due := time.Now().Add(wait.After)
		idle := wait.After // most waits are cancelled before they need a goroutine
		if wait.Think != nil {
			idle = 0
		}
		timer := time.AfterFunc(idle, func() { t.await(ctx, wait, due) })
		t.timers[wait.Key] = &countdown{after: wait.After, cancel: func() { timer.Stop(); cancel() }}
		if wait.Clock {
			t.timers[wait.Key].clock = &clock{TotalMS: wait.After.Milliseconds(), EndsAt: due.UnixMilli()}
		}
	}
}

// await applies a wait's input when it is due, unless ctx is cancelled first.
// That is how a move made for a state that has passed is dropped.
func (t *Table) await(ctx context.Context, wait engine.Wait, due time.Time) {
	in := t.think(ctx, wait)
	for rest := time.Until(due); ; rest = retryAfter {
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
		err := t.call(func() (err error) {
			if ctx.Err() == nil {
				_, err = t.step(in)
			}
			return err
		})
		if !errors.Is(err, storage.ErrNotSaved) {
			if err != nil && !errors.Is(err, ErrStopped) {
				t.faults.Warn("The game refused its own timer", "event", "timer_refused", "error", err)
			}
			return
		}
	}
}

// thinkingRand is as hard to predict as [cryptoSource], and quick enough for a bot's many thousands of draws.
func thinkingRand() *rand.Rand {
	var seed [32]byte
	_, _ = crypto.Read(seed[:]) // it never returns an error
	return rand.New(rand.NewChaCha8(seed))
}

// think returns the input that a wait ends with.
func (t *Table) think(ctx context.Context, wait engine.Wait) engine.Input {
	if wait.Think == nil {
		return wait.Then
	}
	ctx, cancel := context.WithTimeout(ctx, thinkLimit)
	defer cancel()
	chosen := make(chan engine.Input, 1)
	go func() {
		defer close(chosen)
		defer func() {
			if cause := recover(); cause != nil {
				t.faults.Error("A bot hit a bug, so its move is the automatic one", "event", "bot_failed", "panic", fmt.Sprint(cause))
			}
		}()
		chosen <- wait.Think(ctx, thinkingRand())
	}()
	select {
	case in := <-chosen:
		if in != nil {
			return in
		}
	case <-ctx.Done():
	}
	return wait.Then
}
