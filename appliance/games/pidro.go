package games

import (
	"cmp"
	"time"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/pidro/recording"
)

// longestAbandon closes a player's table even if game_timeout_seconds is off, or the
// room would fill with them.
const longestAbandon = 24 * time.Hour

const (
	shuffledCards = "shuffled"
	realCards     = "real"
	maxGoal       = 500
)

// Pidro is the trick-taking game for two teams of two.
func Pidro() engine.Kind {
	return engine.Kind{
		Name: "pidro", Title: "Pidro", Blurb: "On phones, or with real cards",
		Start: func(engine.Room) (engine.Format, engine.Game) { return match.Format(), match.New() },
		Settings: func() engine.Settings {
			return &pidroSettings{Common: engine.Common{Seats: int64(pidro.Seats)}, Hints: true}
		},
		Asks:     []string{"rules", "cards"},
		Antennas: engine.TakesAntennas, OnlySeats: int(pidro.Seats),
		Tape: func(engine.Format, engine.Game) engine.Tape { return recording.NewTape() },
		Pages: map[string]engine.Page{
			"tv":     {Name: "pidro/tv", Class: "tv"},
			"play":   {Name: "pidro/play", Class: "play"},
			"dealer": {Name: "pidro/dealer", Class: "play", RealCards: true},
		},
		BotNames: match.BotNames(),
		Foreign: func(key, value string) error {
			if key == "seats" && value == "4" || key == "ante" && value == "0" {
				return nil
			}
			return engine.Refusef(engine.Malformed, "A Pidro table has four seats, and no blinds, ante or bot profile")
		},
		ReadHand: anyHand(match.DecodeHand),
		Export: func() func(int, []byte) ([]byte, error) {
			var export match.Export
			return func(_ int, detail []byte) ([]byte, error) { return export.Add(detail) }
		},
	}
}

type pidroSettings struct {
	engine.Common
	Rules, Cards string
	Goal         int64
	Hints        bool
}

func (s *pidroSettings) Form(site engine.Site) engine.Form {
	return append(s.Common.Form(site), engine.Setting{
		Key: "rules", Value: &s.Rules, Players: true, Choices: []string{pidro.House.String(), pidro.Finnish.String()},
		NoChoice: "%.24q is not a rule set: use house or finnish",
	},
		engine.Setting{Key: "cards", Value: &s.Cards, Players: true, Choices: []string{shuffledCards, realCards}},
		engine.Setting{Key: "goal", Value: &s.Goal, Players: true, Least: 1, Most: maxGoal},
		engine.Setting{Key: "hints", Value: &s.Hints, Players: true},
	)
}

func (s *pidroSettings) Complete(site engine.Site) *engine.Conflict {
	s.Rules = cmp.Or(s.Rules, site.Pidro.Rules)
	s.Goal = cmp.Or(s.Goal, pidro.UsualGoal)
	if site.LastAntenna > 0 {
		if s.Cards = cmp.Or(s.Cards, realCards); s.Cards != realCards {
			return &engine.Conflict{
				Keys: []string{"cards"}, Reason: engine.Plain("A table with antennas has real cards"),
				InFile: "a table with antennas has real cards: remove cards, or the antennas",
			}
		}
	}
	s.Cards = cmp.Or(s.Cards, shuffledCards)
	return s.Common.Complete(site)
}

func (s *pidroSettings) Setup(site engine.Site) engine.Input {
	setup := match.Setup{
		Turn: seconds(site.Pidro.TurnSeconds), Think: milliseconds(site.Bots.ThinkMS), NextHand: milliseconds(site.Pidro.NextHandMS),
		Abandon: seconds(site.GameTimeoutSeconds), Closes: site.Opened, Reveal: s.Reveals(), Exhibition: site.Exhibition,
		RealCards: s.Cards == realCards, NoHints: !s.Hints,
	}
	if s.Goal != pidro.UsualGoal {
		setup.Goal = int(s.Goal)
	}
	if s.Rules == pidro.Finnish.String() {
		setup.Rules = pidro.Finnish
	}
	if site.Opened && setup.Abandon <= 0 {
		setup.Abandon = longestAbandon
	}
	return setup
}

func (s *pidroSettings) Summary() string {
	if s.Cards == realCards {
		return s.Rules + " rules, real cards"
	}
	return s.Rules + " rules"
}
