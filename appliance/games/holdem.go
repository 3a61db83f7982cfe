package games

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cardroom/appliance/proxy"
	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
	"cardroom/engine/poker/phh"
	betting "cardroom/engine/poker/table"
)

const (
	usualSeats      = 6
	usualBigBlind   = 2
	ledgerChips     = "ledger"
	physicalChips   = "physical"
	maxBots         = 2
	maxClockSeconds = 3600
	maxBlind        = 1_000_000_000
)

// Holdem is the betting table.
func Holdem() engine.Kind {
	return engine.Kind{
		Name: "holdem", Title: "Hold’em", Blurb: "Any poker, with bets",
		Start:    startHoldem,
		Settings: func() engine.Settings { return new(holdemSettings) },
		Antennas: engine.TakesAntennas,
		Tape:     pokerTape,
		Pages: map[string]engine.Page{
			"tv":      {Name: "poker/tv", Class: "tv"},
			"play":    {Name: "poker/play"},
			"dealer":  {Name: "dealer/betting", Title: "title.dealer"},
			"overlay": {Name: "overlay/overlay", Title: "title.overlay"},
		},
		BotNames: betting.BotNames(),
		Foreign: func(key, _ string) error {
			return engine.Refusef(engine.Malformed, "Only a Pidro table has a choice of %s", key)
		},
		QuickBuyIn: usualBigBlind,
		ReadHand:   anyHand(betting.ReadRecord),
		PHH:        writePHH,
	}
}

// profiles returns the kinds of bot that a room has.
func profiles(bots engine.Bots) []string {
	names := []string{bot.Trivial, bot.Tight, bot.Loose}
	if bots.ProxyURL != "" {
		names = append(names, bot.Proxy)
	}
	return names
}

func startHoldem(room engine.Room) (engine.Format, engine.Game) {
	policies := betting.Policies{}
	for _, profile := range profiles(room.Bots) {
		if profile == bot.Proxy {
			policies[profile] = proxy.New(room.Bots.ProxyURL, milliseconds(room.Bots.ProxyTimeoutMS))
		} else {
			policies[profile], _ = bot.Named(profile)
		}
	}
	return betting.Format(policies), betting.New(policies)
}

func writePHH(hand any, table string, viewer engine.Viewer) (file []byte, number int, err error) {
	deal := hand.(*betting.Deal)
	if !deal.Voided {
		file, err = phh.Marshal(deal.Export(table, viewer))
	}
	return file, deal.Number, err
}

type holdemSettings struct {
	engine.Common
	GameSettings
	SmallBlind, BigBlind, Ante, BigBlindAnte int64
	Straddle, RunItTwice, ButtonChooses      bool
	BuyIns                                   betting.BuyInRules
	Bots, TurnSeconds                        *int64 // nil follows the room's
	BankSeconds                              int64
	Chips                                    string
	BotProfile                               string // empty follows the room's
}

func (s *holdemSettings) Form(site engine.Site) engine.Form {
	bots := profiles(site.Bots)
	return slices.Concat(s.Common.Form(site), s.form(), engine.Form{
		{Key: "seats", Value: &s.Seats, Players: true, Least: max(poker.MinPlayers, site.LastAntenna), Most: poker.MaxPlayers},
		{Key: "small_blind", Value: &s.SmallBlind, Players: true, Least: 1, Most: maxBlind},
		{Key: "big_blind", Value: &s.BigBlind, Players: true, Least: 1, Most: maxBlind},
		{Key: "ante", Value: &s.Ante, Players: true, Most: maxBlind},
		{Key: "big_blind_ante", Value: &s.BigBlindAnte, Players: true, Rare: true, Most: maxBlind},
		{Key: "straddle", Value: &s.Straddle, Players: true, Rare: true},
		{Key: "run_it_twice", Value: &s.RunItTwice, Players: true, Rare: true},
		{Key: "button_chooses", Value: &s.ButtonChooses, Players: true, Rare: true},
		{Key: "chips", Value: &s.Chips, Choices: []string{ledgerChips, physicalChips}},
		{Key: "min_buy_in", Value: &s.BuyIns.Min, Players: true, Rare: true, Most: ledger.MaxChips},
		{Key: "max_buy_in", Value: &s.BuyIns.Max, Players: true, Rare: true, Most: ledger.MaxChips},
		{Key: "return_with_stack", Value: &s.BuyIns.ReturnWithStack, Players: true, Rare: true},
		{Key: "approve_buy_ins", Value: &s.BuyIns.Approve, Rare: true},
		{Key: "turn_seconds", Value: &s.TurnSeconds, Players: true, Rare: true, Most: maxClockSeconds},
		{Key: "time_bank_seconds", Value: &s.BankSeconds, Players: true, Rare: true, Most: maxClockSeconds},
		{Key: "bots", Value: &s.Bots, Players: true, Most: maxBots},
		{
			Key: "bot_profile", Value: &s.BotProfile, Players: true, Choices: append([]string{""}, bots...),
			NoChoice: "There is no bot profile %.20q: this room has " + strings.Join(slices.Sorted(slices.Values(bots)), ", "),
		},
	})
}

// Complete works out a blind that is left out from the other.
func (s *holdemSettings) Complete(site engine.Site) *engine.Conflict {
	s.Chips = cmp.Or(s.Chips, ledgerChips)
	s.Seats = cmp.Or(s.Seats, max(usualSeats, site.LastAntenna))
	s.SmallBlind = cmp.Or(s.SmallBlind, s.BigBlind/2, usualBigBlind/2)
	s.BigBlind = cmp.Or(s.BigBlind, min(2*s.SmallBlind, maxBlind))
	if s.BigBlind < s.SmallBlind {
		return &engine.Conflict{
			Keys: []string{"big_blind", "small_blind"}, Reason: engine.Say("lobby.blinds_reversed", "small_blind", s.SmallBlind),
			InFile: fmt.Sprintf("big_blind %d is less than small_blind %d", s.BigBlind, s.SmallBlind),
		}
	}
	if s.Ante > 0 && s.BigBlindAnte > 0 {
		return &engine.Conflict{
			Keys: []string{"big_blind_ante", "ante"}, Reason: engine.Say("lobby.two_antes"),
			InFile: "a table has an ante or a big_blind_ante, not both",
		}
	}
	if least := max(s.BuyIns.Min, s.BigBlind); s.BuyIns.Max != 0 && s.BuyIns.Max < least {
		return &engine.Conflict{
			Keys: []string{"max_buy_in", "min_buy_in", "big_blind", "small_blind"}, Reason: engine.Say("lobby.buy_ins_reversed", "least", least),
			InFile: fmt.Sprintf("max_buy_in %d is less than the least buy-in, which is %d", s.BuyIns.Max, least),
		}
	}
	return cmp.Or(s.complete(s.Seats), s.Common.Complete(site))
}

func (s *holdemSettings) Setup(site engine.Site) engine.Input {
	bots := site.Bots
	if !bots.Enabled {
		bots.MaxPerTable = 0
	}
	if s.Bots != nil {
		bots.MaxPerTable = int(*s.Bots)
	}
	turn := site.Holdem.TurnSeconds
	if s.TurnSeconds != nil {
		turn = int(*s.TurnSeconds)
	}
	return betting.Setup{
		Table: site.ID, Seats: int(s.Seats), Reveal: s.Reveals(), Opened: site.Opened, Owner: site.Owner,
		Stakes: poker.Stakes{SmallBlind: s.SmallBlind, BigBlind: s.BigBlind, Ante: s.Ante + s.BigBlindAnte, BigBlindAnte: s.BigBlindAnte > 0},
		Plan:   s.plan(), ButtonChooses: s.ButtonChooses, Straddle: s.Straddle, RunItTwice: s.RunItTwice,
		Physical: s.Chips == physicalChips, BuyIns: s.BuyIns, Turn: seconds(turn), Bank: seconds(int(s.BankSeconds)), Pause: milliseconds(site.Holdem.NextHandMS),
		Bots: betting.BotRules{
			Max: bots.MaxPerTable, Profile: cmp.Or(s.BotProfile, bots.Profile), BuyInBB: bots.BuyInBB,
			MinBankroll: bots.MinBankroll, Think: milliseconds(bots.ThinkMS),
		},
	}
}

func (s *holdemSettings) Summary() string {
	return s.summary() + fmt.Sprintf("%d seats, blinds %d/%d", s.Seats, s.SmallBlind, s.BigBlind)
}
