package tournament

import (
	"slices"
	"time"

	"cardroom/engine"
)

// Result returns what the league must be told, or nil if the places are as they were.
// It has no placings if they have been withdrawn.
func (b Books) Result(was Books, now time.Time) *engine.Result {
	placings := b.placings()
	if slices.Equal(placings, was.placings()) {
		return nil
	}
	return &engine.Result{Name: b.Name, Game: b.Game, Ended: now, Entrants: b.Entrants, Placings: placings}
}

func (b Books) placings() (placings []engine.Placing) {
	if !b.Finished {
		return nil
	}
	for _, a := range b.Accounts {
		placings = append(placings, a.Placing)
	}
	return placings
}

func (s *step) report() { s.out.Result = s.books().Result(s.before.books(), s.env.Now) }
