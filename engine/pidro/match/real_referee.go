package match

import (
	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/pad"
)

// This file is all that the score pad asks of a referee.

// read takes in a card from an antenna.
func (s *step) read(felt.Read) (engine.Step, error) {
	return engine.Step{Reply: dealing.Ignored}, nil
}

// startReferee is called once a hand has its contract.
func (s *step) startReferee(pad.Hand) {}

// rewindReferee is called after an undo, with the hand as it was before.
func (s *step) rewindReferee(pad.Hand) {}

// pointsSeen counts the hand in play for end_hand.
func (g *game) pointsSeen() (pidro.Score, error) {
	return pidro.Score{}, engine.Refuse(engine.Illegal, "pad.refusal.no_referee")
}

// playsSeen returns the cards that have been played in the sheet's latest hand.
func (g *game) playsSeen() []pidro.Played { return nil }

func (g *game) refereeWaits() []engine.Wait { return nil }

// showReferee adds what the referee knows of the sheet's latest hand.
func (g *game) showReferee(*View, engine.Viewer) {}
