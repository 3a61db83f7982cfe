package seating

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"cardroom/engine"
)

type about struct {
	Seat int `json:"seat"`
}

func TestALogIsBoundedNumberedAndImmutable(t *testing.T) {
	var log Log[about]
	for _, word := range []string{"a", "b", "c"} {
		log = log.Add(engine.Plain("%s", word), about{}, 2)
	}
	one, other := log.Add(engine.Plain("d"), about{}, 2), log.Add(engine.Plain("e"), about{}, 2)
	if got := log.Sentences().String() + "|" + one.Sentences().String() + "|" + other.Sentences().String(); got != "b. c|c. d|c. e" {
		t.Errorf("the logs read %q", got)
	}
	if one[1].ID != 4 {
		t.Errorf("the fourth line has the id %d", one[1].ID)
	}
}

func TestALogReadsItsOwnAndOlderSnapshots(t *testing.T) {
	want := Log[about]{{ID: 7, Message: engine.Plain("Ana folds"), About: about{3}}}
	own, _ := json.Marshal(want)
	for _, stored := range []string{string(own), `[{"id":7,"seat":3,"text":"Ana folds"}]`, `[{"seq":7,"seat":3,"text":"Ana folds"}]`} {
		var got Log[about]
		if err := json.Unmarshal([]byte(stored), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s reads as %v, %v", stored, got, err)
		}
	}
}

func TestAVisitRestartsOnlyTheWaitsThatItBearsOn(t *testing.T) {
	seated := func(player string) bool { return player == "ana" }
	keys := func(p Presence) (ana, anyone string) {
		for _, wait := range p.Absence("gone", time.Minute, nil, "ana") {
			ana = wait.Key
		}
		for _, wait := range p.Deserted("close", time.Minute, nil) {
			anyone = wait.Key
		}
		return ana, anyone
	}
	var p Presence
	for _, step := range []struct {
		seen        engine.Seen
		ana, anyone string
	}{
		{engine.Seen{Player: "ana"}, "gone:ana:1", "close:1"},
		{engine.Seen{Player: "ben", Online: true}, "gone:ana:1", ""},
		{engine.Seen{Player: "ben"}, "gone:ana:1", "close:3"},
		{engine.Seen{Player: "ana", Online: true}, "", ""},
		{engine.Seen{Player: "ana"}, "gone:ana:5", "close:5"},
	} {
		p = p.See(step.seen, seated)
		if ana, anyone := keys(p); ana != step.ana || anyone != step.anyone {
			t.Errorf("after %v the keys are %q and %q", step.seen, ana, anyone)
		}
	}
	if len(p.visitors) != 1 {
		t.Errorf("it remembers %v", p.visitors)
	}
}
