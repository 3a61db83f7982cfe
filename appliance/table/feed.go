package table

import (
	"maps"
	"sync"
	"time"

	"cardroom/engine"
)

// feed holds the moment that the room sees now, and the earlier one that the
// broadcast key sees.
//
// The delay runs on the monotonic clock and its queue lives in memory, so a
// jump of the clock or a restart can make a card late but never early.
type feed struct {
	mu      sync.Mutex
	delay   time.Duration
	now     *moment
	delayed *moment  // nil while the broadcast sees now
	queue   []queued // oldest first
	timer   *time.Timer

	// Moments are counted from 1. Unaired holds each deal whose history is ahead
	// of the broadcast, with the moment that will show it as it is stored.
	published, aired int64
	unaired          map[string]int64
}

type queued struct {
	moment *moment
	number int64
	at     time.Time
	delay  time.Duration // the longest that has been in force since
}

func (f *feed) latest() *moment {
	m, _ := f.pick(engine.Public)
	return m
}

// pick returns what a role sees, and whether that is behind the room.
func (f *feed) pick(role engine.Role) (m *moment, behind bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if role == engine.Broadcast && f.delayed != nil {
		return f.delayed, true
	}
	return f.now, false
}

func (f *feed) publish(game engine.Game, h header) {
	f.mu.Lock()
	defer f.mu.Unlock()
	replace(&f.now, &moment{game: game, header: h})
	if f.delayed != nil && f.delayed.fault != nil {
		replace(&f.delayed, nil)
	}
	f.published++
	if f.delay <= 0 && f.delayed == nil {
		f.air(f.published)
		return
	}
	h.DelaySeconds = int(f.delay / time.Second)
	h.Clock, h.BroadcastLive = nil, false // both would be stale long before they were seen
	if f.delayed == nil {
		// Until the first moment is due, the broadcast knows what the room does.
		replace(&f.delayed, &moment{game: game, header: h, masked: true})
	}
	if old := f.delayed; old.header.Notice != h.Notice { // a banner is never delayed
		renewed := &moment{game: old.game, header: old.header, masked: old.masked}
		renewed.header.Notice = h.Notice
		replace(&f.delayed, renewed)
	}
	f.queue = append(f.queue, queued{&moment{game: game, header: h}, f.published, time.Now(), f.delay})
	if len(f.queue) == 1 {
		f.timer = time.AfterFunc(f.delay, f.release)
	}
}

// setDelay reports whether the delay has changed, in which case the caller must
// publish. A longer one holds back what is queued too. A shorter one releases
// nothing sooner, since those cards were dealt on the promise of the old one.
func (f *feed) setDelay(delay time.Duration) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if delay == f.delay {
		return false
	}
	f.delay = delay
	for i := range f.queue {
		f.queue[i].delay = max(f.queue[i].delay, delay)
	}
	return true
}

// release moves the broadcast on to the newest moment that is due.
func (f *feed) release() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for len(f.queue) > 0 {
		next := f.queue[0]
		if wait := next.delay - time.Since(next.at); wait > 0 {
			f.timer.Reset(wait)
			return
		}
		next.moment.header.DelaySeconds = int(next.delay / time.Second)
		next.moment.header.Notice = f.now.header.Notice
		f.queue[0] = queued{}
		if f.queue = f.queue[1:]; len(f.queue) == 0 && f.delay <= 0 {
			next.moment = nil // it has caught up with the room
		}
		replace(&f.delayed, next.moment)
		f.air(next.number)
	}
}

// hold keeps deals from the broadcast until it has reached the next moment. It
// must come before they are written, since history is read beside the table.
func (f *feed) hold(records []engine.Record) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.unaired == nil {
		f.unaired = map[string]int64{}
	}
	for _, record := range records {
		f.unaired[record.ID] = f.published + 1
	}
}

func (f *feed) air(number int64) {
	f.aired = number
	maps.DeleteFunc(f.unaired, func(_ string, shownBy int64) bool { return shownBy <= number })
}

// Aired reports whether the broadcast has caught up with all that is stored of one
// of the table's deals. Ask after reading the deal, not before. Nothing says how
// long before a restart a deal was stored, so each then waits out a whole delay.
//
// With no delay the room is told, as it is of a frame: the deal may have been
// ended only to be read, and its cards may still be in the players' hands.
func (t *Table) Aired(deal string) bool {
	if t.options.Private {
		return false
	}
	reached, undelayed := t.feed.reached(deal)
	if undelayed {
		t.Expose()
	}
	return reached || undelayed
}

func (f *feed) reached(deal string) (reached, undelayed bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	_, ahead := f.unaired[deal]
	return f.aired > 0 && !ahead, f.delay <= 0 && len(f.queue) == 0
}

func (f *feed) halt(fault error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	replace(&f.now, &moment{fault: fault})
	replace(&f.delayed, &moment{fault: fault})
	f.queue = nil
	if f.timer != nil {
		f.timer.Stop()
	}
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
