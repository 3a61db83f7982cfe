package lobby

import (
	"cmp"
	"time"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
)

// lastResort closes a player's table even if game_timeout_seconds is off, or the
// room would fill with them.
const lastResort = 24 * time.Hour

func (l *Lobby) pidro() game {
	return game{format: match.Format(), fresh: match.New(), complete: l.completePidro, setup: l.setUpPidro}
}

func (l *Lobby) completePidro(order Order) (Order, error) {
	fourSeats := order.Seats == nil || *order.Seats == 4
	if !fourSeats || order.SmallBlind != nil || order.BigBlind != nil || order.Ante != 0 || order.BotProfile != "" {
		return Order{}, engine.Refusef(engine.Malformed, "A Pidro table has four seats, and no blinds, ante or bot profile")
	}
	var rules pidro.Rules
	if err := rules.UnmarshalText([]byte(cmp.Or(order.Rules, l.config.Load().Pidro.Rules))); err != nil {
		return Order{}, engine.Refusef(engine.Malformed, "%v", err)
	}
	return Order{Game: order.Game, Rules: rules.String()}, nil
}

func (l *Lobby) setUpPidro(p plan) engine.Input {
	setup := match.Setup{
		Turn:     time.Duration(l.config.Load().Pidro.TurnSeconds) * time.Second,
		Think:    time.Duration(l.config.Load().Bots.ThinkMS) * time.Millisecond,
		NextHand: time.Duration(l.config.Load().Pidro.NextHandMS) * time.Millisecond,
		Abandon:  time.Duration(l.config.Load().GameTimeoutSeconds) * time.Second,
		Closes:   p.opened, Reveal: p.reveal, Exhibition: p.exhibition,
	}
	if cmp.Or(p.Rules, l.config.Load().Pidro.Rules) == pidro.Finnish.String() {
		setup.Rules = pidro.Finnish
	}
	if p.opened && setup.Abandon <= 0 {
		setup.Abandon = lastResort
	}
	return setup
}
