package games

import (
	"cmp"
	"fmt"

	"cardroom/engine"
	"cardroom/engine/poker"
)

const (
	maxRotationText  = 400
	maxRotationHands = 1000
)

// GameSettings say which poker a live or a betting table plays.
type GameSettings struct {
	Variant       string
	Limit         string // empty is the variant's usual one
	Rotation      string
	RotationHands int64
}

func (s *GameSettings) form() engine.Form {
	rotation := func(text string) error { _, err := poker.ParseRotation(text); return err }
	return engine.Form{
		{Key: "variant", Value: &s.Variant, Players: true, Choices: poker.VariantNames},
		{Key: "limit", Value: &s.Limit, Players: true, Rare: true, Choices: append([]string{""}, poker.LimitNames...)},
		{Key: "rotation", Value: &s.Rotation, Players: true, Rare: true, Most: maxRotationText, Check: rotation},
		{Key: "rotation_hands", Value: &s.RotationHands, Players: true, Rare: true, Most: maxRotationHands},
	}
}

// complete fills in the variant, and checks that each game has cards for so many seats.
func (s *GameSettings) complete(seats int64) *engine.Conflict {
	s.Variant = cmp.Or(s.Variant, poker.Holdem.String())
	key, games := "variant", []poker.Game{s.plan().Game}
	if s.Rotation != "" {
		key = "rotation"
		games, _ = poker.ParseRotation(s.Rotation)
	}
	for _, game := range games {
		if most := game.Variant.MaxSeats(); seats > int64(most) {
			return &engine.Conflict{
				Keys: []string{"seats", key}, Reason: engine.Say("game.too_many_seats", "variant", game.Variant.Name(), "most", most, "seats", seats),
				InFile: fmt.Sprintf("%s has cards for %d seats, and this table has %d", game.Variant, most, seats),
			}
		}
	}
	return nil
}

func (s *GameSettings) plan() poker.Plan {
	game, _ := poker.ParseGame(s.Variant, s.Limit) // both are from the form's choices
	return poker.Plan{Game: game, Rotation: s.Rotation, Hands: int(s.RotationHands)}
}

// summary names a game other than no-limit Hold'em, to go before the other settings.
func (s *GameSettings) summary() string {
	switch plan := s.plan(); {
	case plan.Rotation != "":
		return "a rotation of games, "
	case plan.Game != poker.Game{}:
		return plan.Name().String() + ", "
	}
	return ""
}
