package match

import (
	"cmp"

	"cardroom/engine/pidro"
)

// tally counts the games that each team has won.
type tally struct {
	Won pidro.Score `json:"won"`
	// Lineup is who played them, at a table that shuffles: a player's id or a kind of bot.
	Lineup [pidro.Seats]string `json:"lineup,omitzero"`
}

// carryTally starts the tally afresh unless the same four sit as in the last game.
func (s *step) carryTally() {
	var lineup [pidro.Seats]string
	for seat, o := range s.Seats {
		lineup[seat] = cmp.Or(o.Player, o.Bot)
	}
	if lineup != s.Tally.Lineup {
		s.Tally = tally{Lineup: lineup}
	}
}

// win ends a game, whatever its cards were.
func (s *step) win(result pidro.Result, goal int) {
	s.Tally.Won[result.Winner]++
	s.tell(pidro.Complete, nil, "game_won", victory(teamName(result.Winner), result, goal))
}

// takeBackWin reopens a game whose last hand has been undone.
func (s *step) takeBackWin(result pidro.Result) {
	s.Tally.Won[result.Winner]--
}
