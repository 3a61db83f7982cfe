package live

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom/engine"
)

// overhear deals three hands, and returns what the public and the readers learn at each card.
func overhear(t *testing.T, before string, deal []string) (heard []string) {
	r := open(t).play(before + " ~0.5")
	for i, card := range deal {
		shown := r.shown
		view := r.play(fmt.Sprintf("%d:%s", i%3+1, card)).game.View(engine.Viewer{}).(View)
		heard = append(heard, fmt.Sprint(r.replies[len(r.replies)-1], r.shown-shown, view.Phase, view.Seats))
	}
	return heard
}

func TestACardThatItsSeatHeldLastLooksNewFromTheThirdCardOn(t *testing.T) {
	const streets = "+5 ~0.5 b:2s5s9h +5 b:Jc +5 b:3s "
	fresh := strings.Fields("4d 5d 6d 4h 5h 6h")
	for readers, before := range map[string]string{
		"report removals": pitched + streets + "+5 -1:AsKs -2:QhQd -3:8c7c -b:2s5s9hJc3s +15",
		"repeat":          pitched + "~0 " + strings.Repeat("+30 "+three, 4) + streets + "+9",
		"read once":       pitched + streets + "+15",
	} {
		want := overhear(t, before, fresh)[2:]
		for i, again := range strings.Fields("As Qh 8c Ks Qd 7c") {
			deal := slices.Clone(fresh)
			deal[i] = again
			if got := overhear(t, before, deal)[2:]; !slices.Equal(got, want) {
				t.Errorf("readers that %s give %s away:\n got %q\nwant %q", readers, again, got, want)
			}
		}
	}
}

func TestAfterAWashEveryCardLooksNew(t *testing.T) {
	fresh := strings.Fields("4d 5d 6d 4h 5s 6h")
	want := overhear(t, pitched+played+washed+"+10", fresh)
	for i, again := range strings.Fields("As Qh 8c Ks Qd 7c") {
		deal := slices.Clone(fresh)
		deal[i] = again
		if got := overhear(t, pitched+played+washed+"+10", deal); !slices.Equal(got, want) {
			t.Errorf("%s is given away:\n got %q\nwant %q", again, got, want)
		}
	}
}

func TestHandsThatLieOnThroughAWashStartNoDeal(t *testing.T) {
	r := open(t).play(pitched + played + washed + "+10 ~0.1 1:AsKs +0.4 2:QhQd +30 1:AsKs +0.4 2:QhQd +5")
	expect(t, "history", r.history(), first)
}

func TestAnOldCardThatNothingJoinsIsCountedOnlyForAWhile(t *testing.T) {
	r := open(t).play(pitched + "+5 " + runout + "+15 1:4d 2:5d 3:8c 1:4h 2:5h +9")
	view := r.view(engine.Dealer)
	expect(t, "the table", fmt.Sprint(view.Phase, view.Seats[2], r.alarmed), "playing{3 Cy empty 0} false")
}
