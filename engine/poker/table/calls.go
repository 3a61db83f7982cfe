package table

import "cardroom/engine/dealing"

// Calls tells a recording what has been decided of the game and its boards.
func (t *table) Calls() dealing.Calls {
	return dealing.Calls{Game: t.nextGame(), TwoBoards: t.Bomb != nil && t.Bomb.Boards == 2, RunTwice: t.Hand != nil && t.Hand.Play.RunTwice}
}
