package felt

import (
	"strings"
	"testing"
	"time"
)

func TestACardOverTwoAntennasLeavesWhenBothHaveLostIt(t *testing.T) {
	const with, without = "#1 1:AsKd 2:QhQd b:4c3c2c9h", "#1 1:AsKd 2:QhQd b:4c3c2c"
	// Each story is the antennas that find and lose the turn.
	for story, want := range map[string]string{
		"left right -left":             with,
		"left right -right":            with,
		"left right -right right":      with,
		"left right -right -left":      without,
		"left right -left -right":      without,
		"left right left -left -right": without,
	} {
		f := played("~0.5 1:As 2:Qh 1:Kd 2:Qd +20 b:4c3c2c +20")
		for word := range strings.FieldsSeq(story) {
			turn := reads("b:9h")[0]
			turn.Serial, turn.Gone = strings.CutPrefix(word, "-")
			f.wait(100 * time.Millisecond)
			f.read(turn)
		}
		if f.wait(10 * time.Second); f.String() != want {
			t.Errorf("%s: got %s, want %s", story, f, want)
		}
	}
}
