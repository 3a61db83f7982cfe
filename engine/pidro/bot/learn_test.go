package bot

import (
	"math/rand/v2"
	"testing"

	"cardroom/engine/pidro"
)

func TestLearningImprovesAModel(t *testing.T) {
	before, after := edge(Learn(0), pidro.House, 500), edge(Learn(2000), pidro.House, 500)
	if after < before+1 {
		t.Errorf("it gained %.2f points a hand before, and %.2f after", before, after)
	}
}

func TestTheModelsOutplayTheRulesOfThumb(t *testing.T) {
	for _, rules := range []pidro.Rules{pidro.House, pidro.Finnish} {
		if gain := edge(modelFor(rules), rules, 3000); gain < 1.2 {
			t.Errorf("%v: %.2f points a hand: the weights no longer fit the code, so learn them again", rules, gain)
		}
	}
}

// edge returns how many points a hand a model gains on the rules of thumb.
func edge(m model, rules pidro.Rules, deals int) float64 {
	random := rand.New(rand.NewPCG(0, 0))
	var sum float64
	for range deals {
		d := newExercise(rules, random)
		for team := range pidro.Team(2) {
			sum += d.gain(team, d.board.playOut(d.held, team, m))
		}
	}
	return sum / float64(2*deals)
}
