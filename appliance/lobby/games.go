package lobby

import (
	"time"

	"cardroom/engine"
	"cardroom/engine/poker/live"
)

// game is what the lobby must know to run a kind of table.
type game struct {
	format engine.Format
	fresh  engine.Game
	// complete checks a player's order and fills in its defaults. It is nil if
	// players cannot open this game.
	complete func(Order) (Order, error)
	// setup returns the input that gives a table its settings. It is nil if they
	// all come from the readers' desk.
	setup func(plan) engine.Input
}

func (l *Lobby) game(name string) (game, bool) {
	switch name {
	case "live":
		return game{format: live.Format(), fresh: live.New(), setup: func(p plan) engine.Input {
			return live.Settings{Reveal: p.reveal, Timeout: time.Duration(max(l.config.Load().GameTimeoutSeconds, 0)) * time.Second}
		}}, true
	case "holdem":
		return l.holdem(), true
	case "pidro":
		return l.pidro(), true
	}
	return game{}, false
}
