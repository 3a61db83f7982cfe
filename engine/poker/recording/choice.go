package recording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
)

// eventSetup is a change of the table's settings or antennas that bears on the cards.
const eventSetup = "setup"

// Choice is the payload of an event about the game or its boards.
type Choice struct {
	Variant string `json:"variant,omitempty"`
	Limit   string `json:"limit,omitempty"`
	Boards  int    `json:"boards,omitempty"`
	Cancel  bool   `json:"cancel,omitempty"`
	Times   int    `json:"times,omitempty"`
	Extras
}

// Extras is what a header or a setup event says of a table besides its game.
type Extras struct {
	Rotation      string `json:"rotation,omitempty"`
	RotationHands int    `json:"rotation_hands,omitempty"`
	// SecondBoard says that a second board has antennas of its own.
	SecondBoard bool `json:"second_board,omitempty"`
}

// choiceOf returns the payload of a setup event.
func choiceOf(setup live.Setup) Choice {
	plan := setup.Plan
	c := Choice{Variant: plan.Variant.String(), Extras: Extras{plan.Rotation, plan.Hands, setup.SecondBoard}}
	if plan.Game != plan.Variant.Game() {
		c.Limit = plan.Limit.String()
	}
	return c
}

// setup returns that of a replay. It has no timeout, since each that struck has a line.
func (c Choice) setup() (live.Setup, error) {
	variant := cmp.Or(c.Variant, poker.Holdem.String())
	if !slices.Contains(poker.VariantNames, variant) {
		return live.Setup{}, fmt.Errorf("variant is %.40q: it must be one of %s", variant, strings.Join(slices.Sorted(slices.Values(poker.VariantNames)), ", "))
	}
	game, err := poker.ParseGame(variant, c.Limit)
	if err == nil {
		_, err = poker.ParseRotation(c.Rotation)
	}
	return live.Setup{Plan: poker.Plan{Game: game, Rotation: c.Rotation, Hands: c.RotationHands}, SecondBoard: c.SecondBoard}, err
}

// caller is a betting table. Its players and its rotation decide what a live table's dealer would tap.
type caller interface{ Calls() dealing.Calls }

// callsOf returns a betting table's calls, and none for a live one.
func callsOf(game engine.Game) (calls dealing.Calls) {
	if table, ok := game.(caller); ok {
		calls = table.Calls()
	}
	return calls
}

// taps returns the dealer's events that take a live table from some calls to others.
func taps(was, is dealing.Calls) (lines []Line) {
	if is.Game != was.Game {
		lines = append(lines, Line{Event: poker.EventSetVariant, Choice: choiceOf(live.Setup{Plan: poker.Plan{Game: is.Game}})})
	}
	if is.TwoBoards != was.TwoBoards {
		lines = append(lines, Line{Event: live.EventBombPot, Choice: Choice{Boards: 2, Cancel: !is.TwoBoards}})
	}
	if is.RunTwice && !was.RunTwice {
		lines = append(lines, Line{Event: live.EventRunIt, Choice: Choice{Times: 2}})
	}
	return lines
}
