package phh

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"

	"cardroom/engine/poker"
)

func played(t *testing.T, file string) poker.Hand {
	for outcome, err := range Replay([]byte(file)) {
		if err != nil {
			t.Fatal(err)
		}
		return outcome.Hand
	}
	t.Fatal("the file has no hand")
	return poker.Hand{}
}

func marshal(t *testing.T, e Export) string {
	file, err := Marshal(e)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestAnExportHasTheViewersCardsAndThoseShown(t *testing.T) {
	got := marshal(t, Export{
		Hand: played(t, hand(dealt+toRiver)), Own: []int{2},
		Names: []string{"Ada", "Bo", "Cy"}, Seats: []int{4, 6, 1}, SeatCount: 6, Table: "A3F9", Number: 7,
		Began: time.Date(2026, 3, 1, 0, 30, 5, 0, time.FixedZone("", 3600)),
	})
	want := `variant = 'NT'
ante_trimming_status = false
antes = [0, 0, 0]
blinds_or_straddles = [5, 10, 0]
min_bet = 10
starting_stacks = [100, 100, 100]
actions = ['d dh p1 AsAd', 'd dh p2 ????', 'd dh p3 QsQd', '` + strings.ReplaceAll(toRiver, ", ", "', '") + `', 'p1 sm AsAd', 'p2 sm']
finishing_stacks = [110, 90, 100]
players = ['Ada', 'Bo', 'Cy']
seats = [4, 6, 1]
seat_count = 6
table = 'A3F9'
hand = 7
year = 2026
month = 2
day = 28
time = 23:30:05
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestACorrectedPayoutReplaysToTheStacksThatItStates(t *testing.T) {
	file := marshal(t, Export{Hand: played(t, hand(dealt+toRiver)), Corrections: []int64{-20, 20, 0}, Notes: []string{"Misread"}})
	replayed := played(t, file)
	if !strings.Contains(file, "finishing_stacks = [90, 110, 100]") || !slices.Equal(replayed.Stacks(), []int64{90, 110, 100}) {
		t.Errorf("this replays to %v:\n%s", replayed.Stacks(), file)
	}
	if got := outcomes(strings.Replace(file, "20, 0]", "20]", 1)); !strings.Contains(got, "there are 2 for 3 players") {
		t.Errorf("a short list gives %s", got)
	}
}

func TestNamesStayText(t *testing.T) {
	names := []string{"O'Neil \"\\", "x']\n[2]\nmin_bet = 1 #", "\x00\x1b\x7f\t花子\xff"}
	one := marshal(t, Export{Hand: played(t, hand(walk)), Names: names})
	file := "[1]\n" + one + "[2]\n" + one
	var hands map[string]struct{ Players []string }
	if err := toml.Unmarshal([]byte(file), &hands); err != nil {
		t.Fatal(err)
	}
	if got, want := hands["2"].Players, []string{names[0], names[1], "\x00\x1b\x7f\t花子\ufffd"}; !slices.Equal(got, want) {
		t.Errorf("names %q, want %q", got, want)
	}
	if got := outcomes(file); got != walkEnds+" | "+walkEnds {
		t.Errorf("replayed as %s", got)
	}
}

func TestALeaversFoldWaitsForItsTurnUnlessThatChangesTheResult(t *testing.T) {
	for actions, want := range map[string]string{
		dealt + "p1 f # left out of turn, p3 cbr 30, p2 f":          "'p3 cbr 30', 'p1 f', 'p2 f']",
		"p3 f # left out of turn, d dh p1 ????, d dh p2 ????, p1 f": "'d dh p2 ????', 'p3 f', 'p1 f']",
		dealt + "p2 f # left out of turn, p3 f":                     "'p2 f # left out of turn', 'p3 f']",
	} {
		if got := marshal(t, Export{Hand: played(t, hand(actions))}); !strings.Contains(got, want) {
			t.Errorf("%s was written without %s:\n%s", actions, want, got)
		}
	}
}
