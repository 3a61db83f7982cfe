package storage

import (
	"fmt"
	"testing"

	"cardroom/engine/ledger"
)

func expectResults(t *testing.T, s *Store, want string) {
	t.Helper()
	night, _, err := s.Night(Tonight)
	if got := fmt.Sprint(night.Results); err != nil || got != want {
		t.Fatalf("results = %s, %v; want %s", got, err, want)
	}
}

func TestPhysicalChipsCountOnceAndAreBookedOutOfAVoidedTable(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.AddMember(Member{ID: "ana", Name: "Ana"}, []byte("token"), 1000))
	step := Commit{
		At: noon, Snapshot: Snapshot{State: []byte("[]")},
		Bookings: []ledger.Booking{{Key: "1", Player: "ana", BoughtIn: 5000}, {Key: "2", Player: "ben", BoughtIn: 300}},
		Physical: []ledger.Holding{{Account: ana, Chips: 5100}, {Account: "USER:ben", Chips: 200}},
	}
	for range 2 {
		must(t, s.Journal("t").Commit(step))
		expectResults(t, s, "[{USER:ana 5000 0 5100 0} {USER:ben 300 0 200 0}]")
	}
	step.Bookings[1].BoughtIn++
	if s.Journal("t").Commit(step) == nil {
		t.Error("a key was used again for another amount")
	}
	must(t, s.Journal("t").Commit(Commit{At: noon, Snapshot: Snapshot{State: []byte("[]")}, Void: true}))
	expectResults(t, s, "[{USER:ana 5000 5100 0 0} {USER:ben 300 200 0 0}]")
	expectBalances(t, s, "GENESIS=-1000 USER:ana=1000")

	must(t, s.write(func(w *writer) error { return mergeResults(w, "ben", "ana") }))
	expectResults(t, s, "[{USER:ana 5300 5300 0 0}]")
}
