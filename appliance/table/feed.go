package table

import (
	"sync"
	"sync/atomic"
	"time"

	"cardroom/engine"
)

// feed holds the moment that the room sees now, and the earlier one that the
// broadcast key sees.
//
// The delay runs on the monotonic clock and its queue lives in memory, so a
// jump of the clock or a restart can make a moment late but never early.
type feed struct {
	mu      sync.Mutex
	delay   time.Duration
	empty   engine.Game // what the broadcast sees until its first moment is due
	now     *moment
	delayed *moment // nil while the broadcast sees now
	queue   queue
	timer   *time.Timer
	airing
	// revealed is the room's latest deal, if the broadcast key was shown it after it ended.
	revealed string
	screens  atomic.Int64
}

func newFeed(delay time.Duration, empty engine.Game) *feed {
	return &feed{delay: delay, empty: empty, airing: airing{unaired: map[string]int64{}}}
}

func (f *feed) latest() *moment {
	m, _ := f.pick(engine.Public)
	return m
}

// pick returns what a role sees, and whether the room must be told that it does.
func (f *feed) pick(role engine.Role) (m *moment, exposed bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch {
	case role != engine.Broadcast:
		return f.now, false
	case f.delayed == nil:
		f.reveal(f.now.deal)
		return f.now, true
	}
	return f.delayed, !f.delayed.header.AwaitingDelay && f.reveal(f.delayed.deal)
}

// reveal notes that the broadcast key is shown a deal, and reports whether it is in play.
func (f *feed) reveal(deal string) (inPlay bool) {
	if deal != f.now.deal {
		return false
	}
	if !f.now.inPlay {
		f.revealed = deal
	}
	return f.now.inPlay
}

// reopened reports, once, that a deal which the broadcast key has seen is in play again.
func (f *feed) reopened() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.now.inPlay || f.revealed == "" || f.revealed != f.now.deal {
		return false
	}
	f.revealed = ""
	return true
}

func (f *feed) publish(game engine.Game, views draft, h header) {
	next := &moment{game: game, draft: views, header: h}
	next.deal, next.inPlay = engine.LatestDeal(game)
	f.mu.Lock()
	defer f.mu.Unlock()
	before, recorded := f.now, f.recorded
	replace(&f.now, next)
	if f.delayed != nil && f.delayed.fault != nil {
		replace(&f.delayed, nil)
	}
	f.published, f.recorded = f.published+1, false
	if f.delay <= 0 && f.delayed == nil {
		f.air(f.published)
		return
	}
	h.DelaySeconds = int(f.delay / time.Second)
	h.Clock, h.BroadcastLive = nil, false // both would be stale long before they were seen
	if f.delayed == nil {
		// Even the public view of the present would be ahead of the delayed picture.
		blank := &moment{game: f.empty, header: h}
		blank.header.Revision, blank.header.AwaitingDelay = 0, true
		replace(&f.delayed, blank)
	} else {
		f.renew(before)
	}
	entry := queued{moment: next.with(h), number: f.published, at: time.Now()}
	if stepped := before == nil || before.header.Revision != h.Revision; recorded || stepped && next.inPlay {
		entry.embargo = entry.at.Add(f.delay)
	}
	f.queue.push(entry)
	f.advance()
}

// renew has the broadcast's screens fetch their moment again if the room has moved
// on in a way that is never delayed: its banner, or whether their deal is in play.
func (f *feed) renew(before *moment) {
	old := f.delayed
	h := old.header
	h.Notice = f.now.header.Notice
	if h.AwaitingDelay {
		h.DelaySeconds = int(f.delay / time.Second)
	}
	if h != old.header || !h.AwaitingDelay && before.plays(old.deal) != f.now.plays(old.deal) {
		replace(&f.delayed, old.with(h))
	}
}

// setDelay reports whether the delay has changed, in which case the caller must publish.
func (f *feed) setDelay(delay time.Duration) (changed bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.delay, changed = delay, delay != f.delay
	return changed
}

// advance moves the broadcast on to the newest moment that is due, and sets the
// timer for the one after it.
func (f *feed) advance() {
	if f.timer != nil {
		f.timer.Stop()
	}
	for len(f.queue) > 0 {
		lag := f.queue[0].lag(f.delay)
		if wait := lag - time.Since(f.queue[0].at); wait > 0 {
			f.timer = time.AfterFunc(wait, func() {
				f.mu.Lock()
				defer f.mu.Unlock()
				f.advance()
			})
			return
		}
		next := f.queue.pop()
		next.moment.header.DelaySeconds = int(lag / time.Second)
		next.moment.header.Notice = f.now.header.Notice
		if len(f.queue) == 0 && f.delay <= 0 {
			next.moment = nil // it has caught up with the room
		}
		replace(&f.delayed, next.moment)
		f.air(next.number)
	}
}

func (f *feed) halt(fault error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	replace(&f.now, &moment{fault: fault})
	replace(&f.delayed, &moment{fault: fault})
	f.queue = nil
	f.advance()
}

// replace puts a moment in a slot, and wakes the screens that show the old one.
func replace(slot **moment, next *moment) {
	if next != nil {
		next.stale = make(chan struct{})
	}
	if *slot != nil {
		close((*slot).stale)
	}
	*slot = next
}
