package simulator

import (
	"math/rand/v2"
	"slices"
	"time"

	"cardroom/engine/cards"
)

// tick is how often the readers look at the felt.
const tick = 100 * time.Millisecond

// deckCard is one physical card. The zero value is a tag from no deck.
type deckCard struct {
	deck string
	card cards.Card
}

// scan is one report from an antenna.
type scan struct {
	antenna
	deckCard
	seq    int // counts the device's scans from 1; a redelivery keeps it
	gone   bool
	retain bool
	causes []noise
}

// resting is a card that lies on an antenna.
type resting struct {
	deckCard
	on   antenna
	read time.Duration // when it was last reported
	// A card that the antenna cannot see yet is reported when it is due, with a cause.
	due   time.Duration
	cause noise
}

func (r resting) unseen() bool { return r.due > 0 }

// lingering is a card that has left an antenna, whose reader still takes it to be there.
type lingering struct {
	resting
	until  time.Duration
	causes []noise
}

// backlog is the scans of one device that Wi-Fi is holding back.
type backlog struct {
	device string
	until  time.Duration
	scans  []scan
}

// physicalTable keeps each card in one place at a time, and turns the cards'
// movements into scans in the order that the appliance gets them.
type physicalTable struct {
	profile
	random *rand.Rand

	now, emitted time.Duration // the time, and that of the latest moment
	lying        []resting
	lingerers    []lingering
	backlogs     []backlog
	seq          map[string]int // by device
	moments      []moment
}

func (t *physicalTable) chance(p float64) bool { return t.random.Float64() < p }
func (t *physicalTable) happens(n noise) bool  { return t.chance(t.rates[n]) }

// does is like happens, for a habit. A table without the habit uses no random
// number, so that a new habit leaves the hands of its seeds as they are.
func (t *physicalTable) does(habit noise) bool {
	return t.habits[habit] > 0 && t.chance(t.habits[habit])
}

// put moves a card onto an antenna and leaves it there.
func (t *physicalTable) put(p deckCard, on antenna, causes ...noise) {
	t.lift(p, causes...)
	t.lying = append(t.lying, resting{deckCard: p, on: on})
	t.notice(&t.lying[len(t.lying)-1], causes...)
	if t.happens(echo) {
		t.report(scan{antenna: on, deckCard: p, causes: []noise{echo}})
	}
}

// land puts down a card that is dealt, which may lie badly and be read late.
func (t *physicalTable) land(p deckCard, on antenna) {
	if !t.does(lateRead) {
		t.put(p, on)
		return
	}
	t.lying = append(t.lying, resting{deckCard: p, on: on, due: t.now + t.readers.lag.draw(t.random), cause: lateRead})
}

// notice reports a card that has come into range, unless the reader never missed it.
func (t *physicalTable) notice(r *resting, causes ...noise) {
	r.due, r.read = 0, t.now
	if i := slices.IndexFunc(t.lingerers, func(l lingering) bool { return l.deckCard == r.deckCard && l.on == r.on }); i >= 0 {
		r.read = t.lingerers[i].read
		t.lingerers = slices.Delete(t.lingerers, i, i+1)
		return
	}
	t.report(scan{antenna: r.on, deckCard: r.deckCard, causes: causes})
}

// lift takes a card off whichever antenna it lies on, if any.
func (t *physicalTable) lift(p deckCard, causes ...noise) {
	i := slices.IndexFunc(t.lying, func(r resting) bool { return r.deckCard == p })
	if i < 0 {
		return
	}
	switch r := t.lying[i]; {
	case r.unseen():
	case t.readers.removals:
		t.lingerers = append(t.lingerers, lingering{r, t.now + t.readers.linger.draw(t.random), causes})
	case t.readers.throttled:
		t.lingerers = append(t.lingerers, lingering{r, r.read + t.readers.repeatEvery, causes})
	}
	t.lying = slices.Delete(t.lying, i, i+1)
	t.expireLingerers()
}

func (t *physicalTable) expireLingerers() {
	t.lingerers = slices.DeleteFunc(t.lingerers, func(l lingering) bool {
		if l.until <= t.now && t.readers.removals {
			t.report(scan{antenna: l.on, deckCard: l.deckCard, gone: true, causes: l.causes})
		}
		return l.until <= t.now
	})
}

// liftAll takes away every resting card that matches.
func (t *physicalTable) liftAll(matches func(resting) bool, causes ...noise) {
	for _, r := range slices.Clone(t.lying) {
		if matches(r) {
			t.lift(r.deckCard, causes...)
		}
	}
}

// passOver moves cards over an antenna and off it again.
func (t *physicalTable) passOver(over antenna, cause noise, list ...deckCard) {
	for _, p := range list {
		t.put(p, over, cause)
	}
	t.spend(t.pace.crossing)
	for _, p := range list {
		t.lift(p, cause)
	}
}

// spend waits for as long as something takes this time.
func (t *physicalTable) spend(s span) { t.wait(s.draw(t.random)) }

// wait lets time pass, in which resting cards flicker or are repeated, lifted
// ones are missed, and backlogs arrive.
func (t *physicalTable) wait(d time.Duration) {
	for end := t.now + d; t.now < end; {
		step := min(tick, end-t.now)
		t.now += step
		t.deliverBacklogs()
		t.expireLingerers()
		flickers := t.rates[flicker] * step.Seconds()
		for i := range t.lying {
			switch r := &t.lying[i]; {
			case r.unseen():
				t.noticeIfDue(r)
			case t.chance(flickers):
				t.flicker(r)
			case !t.readers.removals && t.now-r.read >= t.readers.repeatEvery:
				t.notice(r)
			}
		}
	}
}

func (t *physicalTable) noticeIfDue(r *resting) {
	if r.due <= t.now {
		t.notice(r, r.cause)
	}
}

// flicker has an antenna lose a card and find it again.
func (t *physicalTable) flicker(r *resting) {
	if t.readers.removals {
		t.report(scan{antenna: r.on, deckCard: r.deckCard, gone: true, causes: []noise{flicker}})
	} else if t.readers.throttled {
		return
	}
	r.due, r.cause = t.now+t.readers.dropout.draw(t.random), flicker
	t.noticeIfDue(r)
}

// settled reports whether every card on an antenna has been seen, and every scan has arrived.
func (t *physicalTable) settled() bool {
	return len(t.backlogs) == 0 && !slices.ContainsFunc(t.lying, resting.unseen)
}

func (t *physicalTable) settle() {
	for !t.settled() {
		t.wait(tick)
	}
}

// stall holds back a device's scans for a while, unless they are held already.
func (t *physicalTable) stall(device string) {
	if t.backlogOf(device) == nil {
		until := t.now + tick + time.Duration(t.random.Int64N(int64(t.readers.longestBurst-tick)))
		t.backlogs = append(t.backlogs, backlog{device: device, until: until})
	}
}

func (t *physicalTable) backlogOf(device string) *backlog {
	if i := slices.IndexFunc(t.backlogs, func(b backlog) bool { return b.device == device }); i >= 0 {
		return &t.backlogs[i]
	}
	return nil
}

func (t *physicalTable) deliverBacklogs() {
	t.backlogs = slices.DeleteFunc(t.backlogs, func(b backlog) bool {
		if b.until > t.now {
			return false
		}
		for _, s := range b.scans {
			t.deliver(s.with(burst))
		}
		return true
	})
}

// report sends a scan on its way.
func (t *physicalTable) report(s scan) {
	t.seq[s.device]++
	s.seq = t.seq[s.device]
	if t.happens(retained) {
		s = s.with(retained)
		s.retain = true
	}
	if t.happens(burst) {
		t.stall(s.device)
	}
	if b := t.backlogOf(s.device); b != nil {
		b.scans = append(b.scans, s)
		return
	}
	t.deliver(s)
}

func (t *physicalTable) deliver(s scan) {
	t.emit(moment{scan: &s})
	if t.happens(redelivered) {
		t.emit(moment{scan: new(s.with(redelivered))})
	}
}

func (t *physicalTable) emit(m moment) {
	m.pause, t.emitted = t.now-t.emitted, t.now
	t.moments = append(t.moments, m)
}

func (s scan) with(cause noise) scan {
	s.causes = append(slices.Clip(s.causes), cause)
	return s
}
