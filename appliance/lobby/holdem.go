package lobby

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"cardroom/appliance/proxy"
	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
	betting "cardroom/engine/poker/table"
)

const (
	usualSeats    = 6
	usualBigBlind = 2
	maxBlind      = 1_000_000_000
)

func (l *Lobby) holdem() game {
	policies := l.policies()
	return game{format: betting.Format(policies), fresh: betting.New(policies), complete: l.completeHoldem, setup: l.holdemSetup}
}

// policies returns the bots' policies, with AI_PROXY only if it has an address.
func (l *Lobby) policies() betting.Policies {
	policies := betting.Policies{}
	for _, profile := range []string{bot.Trivial, bot.Tight, bot.Loose} {
		policies[profile], _ = bot.Named(profile)
	}
	if bots := l.config.Load().Bots; bots.ProxyURL != "" {
		policies[bot.Proxy] = proxy.New(bots.ProxyURL, time.Duration(bots.ProxyTimeoutMS)*time.Millisecond)
	}
	return policies
}

// completeHoldem works out a blind that is left out from the other. It leaves an
// empty profile empty, so that the table follows the config.
func (l *Lobby) completeHoldem(order Order) (Order, error) {
	if order.Rules != "" {
		return order, engine.Refusef(engine.Malformed, "Only a Pidro table has a choice of rules")
	}
	for _, field := range []struct {
		name        string
		value       *int64
		least, most int64
	}{
		{"The number of seats", order.Seats, poker.MinPlayers, poker.MaxPlayers},
		{"The small blind", order.SmallBlind, 1, maxBlind},
		{"The big blind", order.BigBlind, 1, maxBlind},
		{"The ante", &order.Ante, 0, maxBlind},
	} {
		if v := field.value; v != nil && (*v < field.least || *v > field.most) {
			return order, engine.Refusef(engine.Malformed, "%s must be from %d to %d", field.name, field.least, field.most)
		}
	}
	big := cmp.Or(order.BigBlind, new(int64(usualBigBlind)))
	order.SmallBlind = cmp.Or(order.SmallBlind, new(max(*big/2, 1)))
	order.BigBlind = cmp.Or(order.BigBlind, new(min(2**order.SmallBlind, maxBlind)))
	order.Seats = cmp.Or(order.Seats, new(int64(usualSeats)))
	if *order.BigBlind < *order.SmallBlind {
		return order, engine.Refusef(engine.Malformed, "The big blind cannot be less than the small blind, which is %d", *order.SmallBlind)
	}
	order.BotProfile = strings.ToUpper(order.BotProfile)
	if policies := l.policies(); order.BotProfile != "" && policies[order.BotProfile] == nil {
		known := strings.Join(slices.Sorted(maps.Keys(policies)), ", ")
		return order, engine.Refusef(engine.Malformed, "There is no bot profile %.20q: this room has %s", order.BotProfile, known)
	}
	return order, nil
}

func (l *Lobby) holdemSetup(p plan) engine.Input {
	pace, bots := l.config.Load().Holdem, l.config.Load().Bots
	if !bots.Enabled {
		bots.MaxPerTable = 0
	}
	return betting.Setup{
		Table: p.id, Seats: int(*p.Seats), Reveal: p.reveal, Opened: p.opened,
		Stakes: poker.Stakes{SmallBlind: *p.SmallBlind, BigBlind: *p.BigBlind, Ante: p.Ante},
		Turn:   time.Duration(pace.TurnSeconds) * time.Second,
		Pause:  time.Duration(pace.NextHandMS) * time.Millisecond,
		Bots: betting.BotRules{
			Max: bots.MaxPerTable, Profile: cmp.Or(p.BotProfile, bots.Profile), BuyInBB: bots.BuyInBB,
			MinBankroll: bots.MinBankroll, Think: time.Duration(bots.ThinkMS) * time.Millisecond,
		},
	}
}
