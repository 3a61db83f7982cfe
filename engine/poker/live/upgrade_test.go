package live

import (
	"os"
	"testing"
)

// Release d66c2fc wrote these snapshots, after seat 3 had folded at the muck and by the dealer's word.
func TestAFoldInASnapshotOfFormat1CanBeUndone(t *testing.T) {
	for _, how := range []string{"mucked", "entered"} {
		t.Run(how, func(t *testing.T) {
			snapshot, err := os.ReadFile("testdata/format-1-" + how + ".json")
			if err != nil {
				t.Fatal(err)
			}
			r := open(t)
			if r.game, err = Format().Decode(1, snapshot); err != nil {
				t.Fatal(err)
			}
			r.stored = encode(t, r.game)
			expect(t, "reply", r.play("undo").reply(), "{Undone: the fold at seat 3} <nil>")
			expect(t, "after undo", r.history(), "1:AsKs 2:QhQd 3:8c7c")
			expect(t, "after redo", r.play("restart redo").history(), "1:AsKs 2:QhQd 3:(8c7c)")
			expect(t, "played on", r.play("undo "+theFlop+"-m:7c m:7c").history(), "1:AsKs 2:QhQd 3:(8c7c) b:2s5s9h")
			expect(t, "an alarm", r.alarmed, false)
		})
	}
}
