package games

import (
	"cmp"
	"time"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
)

// longestAbandon closes a player's table even if game_timeout_seconds is off, or the
// room would fill with them.
const longestAbandon = 24 * time.Hour

// Pidro is the trick-taking game for two teams of two.
func Pidro() engine.Kind {
	return engine.Kind{
		Name: "pidro", Title: "Pidro", Blurb: "On phones",
		Start:    func(engine.Room) (engine.Format, engine.Game) { return match.Format(), match.New() },
		Settings: func() engine.Settings { return new(pidroSettings) },
		Pages: map[string]engine.Page{
			"tv":   {Name: "pidro/tv", Class: "tv"},
			"play": {Name: "pidro/play", Class: "play"},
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
	Rules string
}

func (s *pidroSettings) Form(site engine.Site) engine.Form {
	return append(s.Common.Form(site), engine.Setting{
		Key: "rules", Value: &s.Rules, Players: true, Choices: []string{pidro.House.String(), pidro.Finnish.String()},
		NoChoice: "%.24q is not a rule set: use house or finnish",
	})
}

func (s *pidroSettings) Complete(site engine.Site) *engine.Conflict {
	s.Rules = cmp.Or(s.Rules, site.Pidro.Rules)
	return s.Common.Complete(site)
}

func (s *pidroSettings) Setup(site engine.Site) engine.Input {
	setup := match.Setup{
		Turn: seconds(site.Pidro.TurnSeconds), Think: milliseconds(site.Bots.ThinkMS), NextHand: milliseconds(site.Pidro.NextHandMS),
		Abandon: seconds(site.GameTimeoutSeconds), Closes: site.Opened, Reveal: s.Reveals(), Exhibition: site.Exhibition,
	}
	if s.Rules == pidro.Finnish.String() {
		setup.Rules = pidro.Finnish
	}
	if site.Opened && setup.Abandon <= 0 {
		setup.Abandon = longestAbandon
	}
	return setup
}

func (s *pidroSettings) Summary() string { return s.Rules + " rules" }
