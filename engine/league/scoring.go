// Package league adds a season's tournaments up into standings.
package league

import (
	"math"

	"cardroom/engine"
)

// The points schemes.
const (
	Field  = "field"   // a point for each entrant who finished behind, and one more
	Root   = "root"    // 10 × √(entrants ÷ place), which favours the top places
	TopTen = "top_ten" // 25, 18, 15, 12, 10, 8, 6, 4, 2 and 1
	List   = "list"    // the host's own points by place
)

const (
	maxPlaces = 300
	maxPoints = 1_000_000
)

// Scoring is how a season turns places into points. The zero Scoring is [Field].
type Scoring struct {
	Scheme string `json:"scheme"`
	// Points is by place, first place first. Only [List] has it.
	Points []int64 `json:"points,omitempty"`
	// ForPlaying is added for everyone who enters.
	ForPlaying int64 `json:"for_playing"`
	// Best is how many of a player's results count, or 0 for all.
	Best int `json:"best"`
}

// Checked returns the scoring with its scheme named, or says what is wrong with it.
func (s Scoring) Checked() (Scoring, error) {
	if s.Scheme == "" {
		if s.Scheme = Field; len(s.Points) > 0 {
			s.Scheme = List
		}
	}
	switch {
	case s.Scheme != Field && s.Scheme != Root && s.Scheme != TopTen && s.Scheme != List:
		return s, engine.Refusef(engine.Malformed, "%.24q is not a points scheme: use field, root, top_ten or list", s.Scheme)
	case s.Scheme != List && len(s.Points) > 0:
		return s, engine.Refusef(engine.Malformed, "Points by place go only with the scheme list")
	case s.Scheme == List && (len(s.Points) == 0 || len(s.Points) > maxPlaces):
		return s, engine.Refusef(engine.Malformed, "Give the points for 1 to %d places, first place first", maxPlaces)
	case s.ForPlaying < 0 || s.ForPlaying > maxPoints:
		return s, engine.Refusef(engine.Malformed, "The points for playing are from 0 to %d", maxPoints)
	case s.Best < 0:
		return s, engine.Refusef(engine.Malformed, "The number of results that count cannot be negative: 0 counts them all")
	}
	for i, points := range s.Points {
		if points < 0 || points > maxPoints {
			return s, engine.Refusef(engine.Malformed, "Place %d has %d points, and a place has from 0 to %d", i+1, points, maxPoints)
		}
		if i > 0 && points > s.Points[i-1] {
			return s, engine.Refusef(engine.Malformed, "Place %d has more points than place %d: give first place first", i+1, i)
		}
	}
	return s, nil
}

// points returns what a place earns in a field of that many entrants.
func (s Scoring) points(place, entrants int) int64 {
	byPlace := s.Points
	switch s.Scheme {
	case List:
	case TopTen:
		byPlace = []int64{25, 18, 15, 12, 10, 8, 6, 4, 2, 1}
	case Root:
		return s.ForPlaying + int64(math.Round(10*math.Sqrt(float64(entrants)/float64(place))))
	default:
		return s.ForPlaying + int64(entrants-place+1)
	}
	if place > len(byPlace) {
		return s.ForPlaying
	}
	return s.ForPlaying + byPlace[place-1]
}
