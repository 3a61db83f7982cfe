package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"cardroom/engine"
)

// saveEvery is how often a running clock is stored, and so about the most that a restart can lose.
const saveEvery = 5 * time.Second

// Clock is the time that has been used. It never reads the wall clock, and time
// for which the box is off does not count.
type Clock struct {
	Level int           `json:"level"` // the place in [Settings.Levels], from 1
	Used  time.Duration `json:"used"`  // of that level; below zero if the host has made it longer
	Total time.Duration `json:"total"` // for which the clock has run
	// Held says that a break's time waits for the hands in play to end.
	Held bool `json:"held,omitempty"`

	// read is the [engine.Env.Clock] up to which Used counts. A restart sets both back to zero.
	read time.Duration
}

// tick is the input that stores the clock, and ends a level.
type tick struct{}

// Waiting implements [engine.Game].
func (t *Tournament) Waiting() []engine.Wait {
	after := saveEvery
	switch {
	case t.ticking():
		after = min(after, t.remaining())
	case t.Status != Running || len(t.Moves) == 0: // called moves grow old even after the last level
		return nil
	}
	return []engine.Wait{{Key: fmt.Sprint("clock:", t.Clock.read), After: after, Then: tick{}}}
}

// Countdown implements [engine.Timed].
func (t *Tournament) Countdown(now time.Duration) any {
	remaining := t.remaining()
	if t.ticking() {
		remaining = max(remaining-(now-t.Clock.read), 0)
	}
	return Countdown{RemainingMS: remaining.Milliseconds()}
}

func (t *Tournament) level() Level { return t.Settings.Levels[t.Clock.Level-1] }

func (t *Tournament) remaining() time.Duration { return t.level().length() - t.Clock.Used }

func (t *Tournament) ticking() bool { return t.Status == Running && !t.Clock.Held && t.remaining() > 0 }

// onBreak reports whether play has stopped for a break. If the structure ends with
// one, play goes on after it.
func (t *Tournament) onBreak() bool { return t.inPlay() && t.level().Break && t.remaining() > 0 }

// blindsAfter returns the first level with blinds after the given one, or 0.
func (t *Tournament) blindsAfter(level int) int {
	if i := slices.IndexFunc(t.Settings.Levels[level:], Level.hasBlinds); i >= 0 {
		return level + i + 1
	}
	return 0
}

// blindsLevel returns the level whose blinds the next hand has.
func (t *Tournament) blindsLevel() int {
	last := len(t.Settings.Levels)
	for t.Settings.Levels[last-1].Break {
		last--
	}
	return cmp.Or(t.blindsAfter(t.Clock.Level-1), last)
}

// runClock brings the clock up to the present, and reports whether screens can tell that by themselves.
func (s *step) runClock() (quiet bool) {
	level, ticking, moves := s.Clock.Level, s.ticking(), len(s.Moves)
	if s.Status == Running {
		s.advance(s.env.Clock - s.Clock.read)
	}
	s.Clock.read = s.env.Clock
	s.Moves = slices.DeleteFunc(s.Moves, func(m Move) bool { return s.Clock.Total >= m.Until })
	if s.Clock.Level != level {
		s.tell("level", s.levelName())
	}
	return s.Clock.Level == level && s.ticking() == ticking && len(s.Moves) == moves
}

// advance runs the clock on, through as many levels as that takes. The last level never ends.
func (t *Tournament) advance(by time.Duration) {
	t.Clock.Total += by
	for !t.Clock.Held {
		spent := min(by, t.remaining())
		t.Clock.Used, by = t.Clock.Used+spent, max(by-max(spent, 0), 0)
		if t.remaining() > 0 || t.Clock.Level == len(t.Settings.Levels) {
			return
		}
		t.enterLevel(t.Clock.Level + 1)
	}
}

func (t *Tournament) enterLevel(level int) {
	t.Clock.Level, t.Clock.Used, t.Clock.Held = level, 0, false
}

func (t *Tournament) levelName() engine.Message {
	if t.level().Break {
		return engine.Say("tournament.log.break")
	}
	blinds := t.showBlinds(t.Clock.Level)
	return engine.Say("tournament.log.level", "number", blinds.Number, "small", blinds.SmallBlind, "big", blinds.BigBlind)
}

func (s *step) pause(engine.Action) error {
	if s.Status != Running {
		return cmp.Or(s.needPlay(), illegal("tournament.refuse.paused"))
	}
	s.Status = Paused
	s.did("paused", engine.Say("tournament.log.paused"))
	return nil
}

func (s *step) resume(engine.Action) error {
	if s.Status != Paused {
		return cmp.Or(s.needPlay(), illegal("tournament.refuse.running"))
	}
	s.Status = Running
	s.did("resumed", engine.Say("tournament.log.resumed"))
	return nil
}

func (s *step) setLevel(action engine.Action) error {
	var order struct{ Level int }
	if err := action.Decode(&order); err != nil {
		return err
	}
	if err := cmp.Or(s.needPlay(), Within("The level", order.Level, 1, len(s.Settings.Levels))); err != nil {
		return err
	}
	s.enterLevel(order.Level)
	return s.didOnce(order, "level_set", engine.Say("tournament.log.level_set", "level", s.levelName()))
}

func (s *step) setTime(action engine.Action) error {
	var order struct{ Seconds int64 }
	if err := action.Decode(&order); err != nil {
		return err
	}
	if err := cmp.Or(s.needPlay(), Within("The time left, in seconds,", order.Seconds, 1, longestLevel)); err != nil {
		return err
	}
	s.Clock.Used = s.level().length() - time.Duration(order.Seconds)*time.Second
	return s.didOnce(order, "time_set", engine.Say("tournament.log.time_set", "time", fmt.Sprintf("%d:%02d", order.Seconds/60, order.Seconds%60)))
}
