package dealing

import (
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// Rules returns what the follower must know of a deal of a variant, with one board. secondBoard
// is as in [Antennas].
func Rules(v poker.Variant, secondBoard bool) felt.Rules {
	return felt.Rules{Hole: v.Rules().Hole, Stripped: cards.Pack &^ v.Rules().Deck, OneAntenna: !secondBoard}
}

// Calls is what a table with betting has decided that the reads cannot show.
type Calls struct {
	Game      poker.Game // of the next hand
	TwoBoards bool       // likewise
	RunTwice  bool       // of the hand in progress
}
