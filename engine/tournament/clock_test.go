package tournament

import (
	"testing"
	"time"
)

func TestTheClockRunsThroughLevelsAndBreaksAndTheLastLevelContinues(t *testing.T) {
	e := newEvening(t, "", 2)
	e.pass(time.Hour)
	same(t, "before the start", e.time(), "1 10m0s")
	e.do("start")
	shown := e.shown
	e.pass(9*time.Minute + 58*time.Second)
	same(t, "the time", e.time(), "1 2s")
	same(t, "frames sent while only the time changed", e.shown, shown)
	same(t, "the time to the break after this level", *e.view().BreakAfterMS, 600_000)
	e.pass(2 * time.Second)
	same(t, "the time", e.time(), "2 10m0s")
	same(t, "frames sent for a new level", e.shown, shown+1)

	e.pass(11 * time.Minute)
	v := e.view()
	same(t, "the time", e.time(), "3 4m0s")
	same(t, "on a break", v.OnBreak, true)
	same(t, "the blinds after the break", v.Blinds, BlindsView{Number: 3, SmallBlind: 20, BigBlind: 40, Ante: 5, Seconds: 600})

	e.pass(3 * time.Hour)
	v = e.view()
	same(t, "the time", e.time(), "4 0s")
	if v.Status != Running || v.Ticking || v.Blinds.BigBlind != 40 || v.NextBlinds != nil || v.BreakAfterMS != nil || len(e.Waiting()) > 0 {
		t.Errorf("once the structure has run out: %+v", v)
	}
}

func TestPlayGoesOnAtTheLastBlindsAfterAClosingBreak(t *testing.T) {
	e := begunEvening(t, `"levels":[{"small_blind":1,"big_blind":2,"seconds":60},{"break":true,"seconds":60}]`, 2)
	e.pass(90 * time.Second)
	same(t, "on a break", e.view().OnBreak, true)
	e.pass(30 * time.Second)
	same(t, "on a break", e.view().OnBreak, false)
	same(t, "the big blind", e.view().Blinds.BigBlind, 2)
}

func TestARestartLosesUnderTenSecondsAndTimeSwitchedOffDoesNotCount(t *testing.T) {
	for played := time.Second; played < 30*time.Second; played += 700 * time.Millisecond {
		e := begunEvening(t, "", 2)
		e.pass(played)
		e.wall = e.wall.Add(2 * time.Hour)
		e.restart()
		e.pass(time.Second)
		left := time.Duration(e.Countdown(e.clock).(Countdown).RemainingMS) * time.Millisecond
		if lost := left - (10*time.Minute - played - time.Second); lost < 0 || lost >= 10*time.Second {
			t.Fatalf("a restart after %v lost %v", played, lost)
		}
	}
}

func TestAJumpOfTheWallClockChangesNothing(t *testing.T) {
	e := begunEvening(t, "", 3)
	for _, jump := range []time.Duration{5 * time.Hour, -24 * 365 * time.Hour} {
		e.wall = e.wall.Add(jump)
		e.pass(time.Minute)
		e.do("pause", "resume")
	}
	same(t, "the time", e.time(), "1 8m0s")
}

func TestATimerThatWasHeldUpCatchesUpOverSeveralLevels(t *testing.T) {
	e := begunEvening(t, "", 2)
	e.clock += 26 * time.Minute
	e.must(tick{})
	same(t, "the time", e.time(), "4 9m0s")
}

func TestTheHostStopsAndSetsTheClock(t *testing.T) {
	e := newEvening(t, "", 2)
	e.refuse("pause", "has not started")
	e.refuse(`set_level "level":2`, "has not started")
	e.do(`start "paused":true`)
	e.pass(time.Minute)
	e.do("resume")
	e.refuse("resume", "already running")
	e.pass(1500 * time.Millisecond)
	e.do("pause")
	e.refuse("pause", "already paused")
	e.pass(time.Hour)
	e.restart()
	same(t, "after a pause and a restart", e.time(), "1 9m58.5s")

	e.do("resume", `set_level "level":4`)
	e.refuse(`set_level "level":4`, "just been done")
	e.refuse(`set_level "level":5`, "from 1 to 4")
	e.refuse(`set_level "level":"four"`, ": level cannot be string")
	e.refuse(`set_level "level":0`, "from 1 to 4")
	e.do(`set_time "seconds":900`)
	e.refuse(`set_time "seconds":900`, "just been done")
	e.refuse(`set_time "seconds":-1`, "from 1 to 86400")
	e.pass(time.Minute)
	same(t, "a level made longer", e.time(), "4 14m0s")
	e.do(`set_level "level":1`, `set_time "seconds":3`)
	e.pass(4 * time.Second)
	same(t, "the time", e.time(), "2 9m59s")
}

func TestLevelsMayBeEditedDuringPlay(t *testing.T) {
	const short = `{"small_blind":1,"big_blind":2,"seconds":60}`
	e := begunEvening(t, "", 2)
	e.pass(12 * time.Minute)
	e.refuse(`amend "levels":[`+short+`]`, "cannot end before")
	e.do(`amend "levels":[` + short + "," + short + "," + short + "]")
	same(t, "a level that is now too short", e.time(), "3 1m0s")
	e.do("undo")
	same(t, "after the undo", e.time(), "2 8m0s")
}
