package storage

import (
	"testing"

	"cardroom/engine"
)

func finish(t *testing.T, s *Store, table string, placings ...engine.Placing) {
	t.Helper()
	result := &engine.Result{Name: "Friday", Game: "holdem", Ended: noon, Entrants: len(placings), Placings: placings}
	must(t, s.Journal(table).Commit(Commit{At: noon, Snapshot: Snapshot{State: []byte("[]")}, Result: result}))
}

func TestAResultIsReplacedAndWithdrawn(t *testing.T) {
	s := open(t, t.TempDir())
	expect := func(want string) {
		t.Helper()
		if got := column(t, s, `SELECT member_id || '=' || place FROM placing ORDER BY place`); got != want {
			t.Fatalf("placings = %q, want %q", got, want)
		}
	}
	finish(t, s, "t", engine.Placing{Player: "ana", Place: 1}, engine.Placing{Player: "ben", Place: 2})
	expect("ana=1 ben=2")
	finish(t, s, "t", engine.Placing{Player: "ben", Place: 1}, engine.Placing{Player: "ana", Place: 2})
	expect("ben=1 ana=2")
	finish(t, s, "t")
	expect("")
}
