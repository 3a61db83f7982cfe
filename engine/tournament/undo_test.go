package tournament

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// facts returns all that an undo must put back, but for the clock.
func (e *evening) facts() string {
	nets := map[string]int64{}
	for player, net := range e.booked {
		if net != 0 {
			nets[player] = net
		}
	}
	v := e.view()
	return string(e.encode([]any{v.Status, v.Cancelled, v.Deal, v.Settings, v.Tables, v.Entrants, v.Prizes, v.Undo, nets}))
}

func TestEveryEventIsUndoneInTurnEvenAfterARestart(t *testing.T) {
	e := newEvening(t, `"seats":2`, 5)
	var earlier []string
	for _, text := range []string{
		"withdraw p2", `amend "name":"Late","payouts":[60,40]`, "start", "late", "rebuy p1", "add_on p3", "bust p4", "pause",
		`set_level "level":2`, "resume", `set_time "seconds":5`, "rebuy p4", "bust p5", "bust p1",
		`deal "method":"chips","stacks":{"p3":1,"p4":2,"late":3}`, "cancel",
	} {
		earlier = append(earlier, e.facts()+e.time())
		if text == "late" {
			e.must(orderBy("late", "register"))
		} else {
			e.do(text)
		}
	}
	for i, want := range slices.Backward(earlier) {
		e.restart()
		e.do("undo")
		same(t, fmt.Sprint("the state before event ", i), e.facts()+e.time(), want)
	}
}

func TestAnUndoLeavesTheClockAsIfTheEventHadNeverHappened(t *testing.T) {
	e := begunEvening(t, "", 3)
	e.pass(9 * time.Minute)
	e.do(`set_level "level":4`)
	e.pass(90 * time.Second)
	e.do("bust p1")
	e.pass(30 * time.Second)
	e.do("undo")
	same(t, "after undoing a bust", e.time(), "4 8m0s")
	e.undo()
	same(t, "after undoing a change of level", e.time(), "2 9m0s")
	e.do("pause", "resume")
	e.pass(time.Minute)
	e.do("undo")
	same(t, "after undoing a resume", fmt.Sprint(e.Status, " ", e.time()), "paused 2 9m0s")
}

func TestADoubledUndoTakesBackOneEvent(t *testing.T) {
	e := begunEvening(t, "", 4)
	e.do("bust p1", "bust p2")
	offered := e.view().Undo
	same(t, "the offer", offered.Text, "p2 is out")
	undo := fmt.Sprintf(`undo "id":%d`, offered.ID)
	same(t, "the reply", e.do(undo).(LineView).Text, "p2 is out")
	e.refuse(undo, "undone already")
	same(t, "the places", e.results(), "4. p1 0")
	log := e.view().Log
	same(t, "the log", log[len(log)-1].Text, "Undone: p2 is out")
}

func TestAnUndoThatNamesNothingIsNotRepeatedWithinTwoSeconds(t *testing.T) {
	e := begunEvening(t, "", 5)
	e.do("bust p1", "bust p2", "bust p3", "undo")
	e.refuse("undo", "just been done")
	e.do("bust p3", "undo")
	e.pass(doubleTap)
	e.do("undo")
	same(t, "the places", e.results(), "5. p1 0")
}

// undo takes back the latest event as the host's page does, by naming it.
func (e *evening) undo() {
	e.Helper()
	e.do(fmt.Sprintf(`undo "id":%d`, e.view().Undo.ID))
}

func TestUndoGoesFiftyDeep(t *testing.T) {
	e := newEvening(t, "", maxUndos+2)
	for range maxUndos {
		e.undo()
	}
	e.refuse("undo", "nothing to undo")
	same(t, "the entries", len(e.Entrants), 2)
}
