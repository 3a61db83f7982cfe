package throttle

import (
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// allowed tries key a hundred times at once and counts the successes.
func allowed(l *Limiter, key string) int32 {
	var n atomic.Int32
	var tries sync.WaitGroup
	for range 100 {
		tries.Go(func() {
			if l.Allow(key) {
				n.Add(1)
			}
		})
	}
	tries.Wait()
	return n.Load()
}

func TestEachKeyHasItsOwnBucket(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewLimiter(2, 5)
		for _, step := range []struct {
			wait time.Duration
			key  string
			want int32
		}{{0, "ann", 5}, {0, "ann", 0}, {0, "bob", 5}, {time.Second, "ann", 2}, {time.Hour, "ann", 5}} {
			time.Sleep(step.wait)
			if got := allowed(l, step.key); got != step.want {
				t.Errorf("%+v: %d allowed", step, got)
			}
		}
	})
}

func TestACrowdOfKeysIsBoundedAndDoesNotFreeABusyOne(t *testing.T) {
	l := NewLimiter(0, 1)
	l.Allow("busy")
	for i := range 3 * maxKeys {
		if !l.Allow(strconv.Itoa(i)) {
			t.Fatalf("newcomer %d was refused", i)
		}
		if l.Allow("busy") {
			t.Fatalf("the busy key was forgotten after %d others", i)
		}
	}
	if n := l.buckets.values.Len(); n != maxKeys {
		t.Errorf("it remembers %d keys, want %d", n, maxKeys)
	}
}
