package tournament

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func checkStructure(t *testing.T, name string, s Settings) {
	t.Helper()
	if err := s.check(); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	var last int64
	for _, level := range slices.DeleteFunc(slices.Clone(s.Levels), Level.isBreak) {
		if level.BigBlind <= last || level.BigBlind != 2*level.SmallBlind {
			t.Fatalf("%s: %d/%d follows a big blind of %d", name, level.SmallBlind, level.BigBlind, last)
		}
		last = level.BigBlind
	}
}

func TestTheReadyStructuresAreSound(t *testing.T) {
	for _, s := range Ready() {
		checkStructure(t, s.Name, s)
	}
}

func TestAProposalLeavesTwentyBigBlindsInPlayWhenTheTimeIsUp(t *testing.T) {
	for _, players := range []int{2, 6, 27, 100, MaxEntrants} {
		for _, stack := range []int64{500, 1500, 10_000, 25_000, maxAmount} {
			for _, minutes := range []int{20, 60, 150, 240, 480, 24 * 60} {
				name := fmt.Sprintf("%d players with %d for %d minutes", players, stack, minutes)
				s, err := Propose(players, stack, minutes)
				if err != nil {
					t.Fatalf("%s: %v", name, err)
				}
				checkStructure(t, name, s)
				var seconds int64
				for _, level := range s.Levels {
					if seconds += level.Seconds; level.BigBlind*lastBigBlinds*5/4 >= stack*int64(players) {
						break
					}
				}
				if ratio := float64(seconds) / float64(minutes*60); math.Abs(ratio-1) > 0.25 {
					t.Errorf("%s lasts %d: %v", name, seconds/60, s.Levels)
				}
			}
		}
	}
	s, _ := Propose(27, 10_000, 240)
	t.Log(s.Levels)
	same(t, "the first level", s.Levels[0], Level{SmallBlind: 50, BigBlind: 100, Seconds: 900})
	same(t, "there is a break", slices.ContainsFunc(s.Levels, Level.isBreak), true)
	for _, bad := range [][3]int{{1, 1000, 60}, {9, 0, 60}, {9, 1000, 0}, {9, 1000, 1e9}} {
		if _, err := Propose(bad[0], int64(bad[1]), bad[2]); err == nil {
			t.Errorf("%v was not refused", bad)
		}
	}
}

func TestSuggestedPayoutsFitEveryField(t *testing.T) {
	var places int
	for players := 2; players <= MaxEntrants; players++ {
		payouts := SuggestPayouts(players)
		falling := slices.IsSortedFunc(payouts, func(a, b float64) int { return int(hundredths(b) - hundredths(a)) })
		if err := checkPayouts(payouts); err != nil || !falling || len(payouts) < places || len(payouts) >= players {
			t.Fatalf("%d players: %v, %v", players, payouts, err)
		}
		places = len(payouts)
	}
}
