package simulator

import (
	"maps"
	"math/rand/v2"
	"time"
)

// The habits of a Pidro table.
const (
	dealtOn       noise = "dealt onto the antenna"
	lateContract  noise = "contract entered after the second deal"
	discardOn     noise = "discards laid on the antenna"
	killWithPlay  noise = "trumps killed with the first play"
	piled         noise = "played cards left in front of their players"
	trickKept     noise = "trick put down on the winner's antenna"
	leftoversOn   noise = "leftovers laid on the antenna"
	playSlide     noise = "played over a neighbour's antenna"
	missedPlay    noise = "played card never read"
	thrownIn      noise = "hands thrown in once the points are out"
	forgottenHand noise = "hand ended only after the next deal"
)

// pidroProfile is [Options.profile] for Pidro. The ranges are estimates, and nothing was measured on hardware.
func pidroProfile(seed uint64, noisy, shuffles, removals bool) profile {
	p := briskProfile(noisy, removals)
	p.pace.turn, p.pace.street, p.pace.placing = exactly(1500*time.Millisecond), exactly(2*time.Second), exactly(time.Second)
	p.habits = map[noise]float64{leftoversOn: 1}
	if !noisy && !shuffles {
		return p
	}
	random := rand.New(rand.NewPCG(seed, 2))
	between := func(least, most float64) float64 { return least + (most-least)*random.Float64() }
	if shuffles {
		p = eveningProfile(seed, noisy, removals)
		p.pace.turn, p.pace.street, p.pace.placing = seconds(0.7, between(2, 7)), seconds(1, between(2, 4)), seconds(0.5, between(2, 6))
	}
	maps.Copy(p.habits, map[noise]float64{
		// For each packet that is dealt, and each seat's discards, kill or leftovers.
		dealtOn: between(-0.1, 0.6), discardOn: between(-0.1, 0.4), killWithPlay: between(0, 1), leftoversOn: between(0.3, 1),
		// For each hand.
		lateContract: between(0, 0.6), piled: between(-1.5, 1.5), thrownIn: between(0, 0.5), forgottenHand: between(0, 0.2),
		// For each trick, and each card of it.
		trickKept: between(-0.1, 0.4), gathered: between(0.03, 0.35),
	})
	if noisy {
		maps.Copy(p.habits, map[noise]float64{playSlide: between(0, 0.03), missedPlay: between(0, 0.006)}) // for each play
	}
	return p
}
