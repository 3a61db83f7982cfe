package poker

import (
	"cmp"
	"strings"

	"cardroom/engine"
)

// maxRotation is how many games a rotation may list.
const maxRotation = 16

// Plan is a table's settings for which game it plays.
type Plan struct {
	Game
	// Rotation, unless it is empty, lists games to play in turn in place of Game. It has passed [ParseRotation].
	Rotation string `json:"rotation,omitempty"`
	// Hands is how many hands each game of the rotation lasts. Zero means one for each player.
	Hands int `json:"hands,omitempty"`
}

// ParseRotation reads a list such as "holdem, omaha, omaha_hi_lo/fixed_limit".
func ParseRotation(text string) (games []Game, err error) {
	for name := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		variant, limit, _ := strings.Cut(name, "/")
		game, err := ParseGame(variant, limit)
		if err != nil {
			return nil, err
		}
		games = append(games, game)
	}
	if len(games) > maxRotation {
		return nil, malformed("A rotation has at most %d games, not %d", maxRotation, len(games))
	}
	return games, nil
}

// Schedule is where a table has got to in its [Plan]. The zero Schedule is at its start.
type Schedule struct {
	// Picked is what someone chose. It stands until the next choice, or the rotation's next turn.
	Picked *Game `json:"picked,omitempty"`
	Turn   int   `json:"turn,omitempty"`   // how often the rotation has moved on
	Played int   `json:"played,omitempty"` // hands since it last did
}

// Next returns the game of the next hand.
func (s Schedule) Next(plan Plan) Game {
	if s.Picked != nil {
		return *s.Picked
	}
	if games, _ := ParseRotation(plan.Rotation); len(games) > 0 {
		return games[s.Turn%len(games)]
	}
	return plan.Game
}

// Dealt returns the schedule once that hand has been dealt to so many players.
func (s Schedule) Dealt(plan Plan, players int) Schedule {
	if plan.Rotation == "" {
		return s
	}
	if s.Played++; s.Played >= cmp.Or(plan.Hands, players) {
		return Schedule{Turn: s.Turn + 1}
	}
	return s
}

// Misdealt takes [Schedule.Dealt] back, at a table of so many players, for a hand of a game
// that is to be dealt again. A pick that was made meanwhile stands.
func (s Schedule) Misdealt(plan Plan, game Game, players int) Schedule {
	switch {
	case s.Played > 0:
		s.Played--
	case s.Turn > 0:
		s.Turn, s.Played = s.Turn-1, cmp.Or(plan.Hands, players)-1
		if s.Picked == nil && players <= game.Variant.MaxSeats() {
			s.Picked = &game
		}
	}
	return s
}

// EventSetVariant is {variant, limit?}, by which the dealer picks the next hand's game.
const EventSetVariant = "set_variant"

// Pick reads an [EventSetVariant] at a table of so many players, and returns the schedule with that game next.
func (s Schedule) Pick(action engine.Action, players int) (Schedule, error) {
	var names struct{ Variant, Limit string }
	if err := action.Decode(&names); err != nil {
		return s, err
	}
	game, err := ParseGame(names.Variant, names.Limit)
	if most := game.Variant.MaxSeats(); err == nil && players > most {
		err = refuse("game.too_many_players", "variant", game.Variant.Name(), "most", most, "players", players)
	}
	if err == nil {
		s.Picked = &game
	}
	return s, err
}
