package games

import (
	"cmp"
	"fmt"
	"slices"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
	"cardroom/engine/poker/recording"
)

// Live is real cards and their equity, with no betting.
func Live() engine.Kind {
	return engine.Kind{
		Name: "live", Title: "Live", Blurb: "Real cards on the TV, no bets",
		Start:    func(engine.Room) (engine.Format, engine.Game) { return live.Format(), live.New() },
		Settings: func() engine.Settings { return new(liveSettings) },
		Antennas: engine.NeedsAntennas,
		Tape:     pokerTape,
		Commands: dealersCommands(),
		Pages: map[string]engine.Page{
			"tv":      {Name: "poker/tv", Class: "tv"},
			"dealer":  {Name: "dealer/live", Title: "title.dealer"},
			"overlay": {Name: "overlay/overlay", Title: "title.overlay"},
		},
		ReadHand: anyHand(live.ReadRecord),
	}
}

func pokerTape(format engine.Format, game engine.Game) engine.Tape {
	return recording.NewTape(format, game)
}

// dealersCommands has a card for each variant too, which picks it for the next hand.
func dealersCommands() map[string]engine.Action {
	commands := map[string]engine.Action{"run_it_twice": {Event: "run_it", Payload: []byte(`{"times":2}`)}}
	for _, event := range []string{"show_hands", "next_hand", "misdeal", "undo", "redo"} {
		commands[event] = engine.Action{Event: event}
	}
	for _, name := range poker.VariantNames {
		commands[name] = engine.Action{Event: poker.EventSetVariant, Payload: fmt.Appendf(nil, `{"variant":%q}`, name)}
	}
	return commands
}

type liveSettings struct {
	engine.Common
	GameSettings
}

func (s *liveSettings) Form(site engine.Site) engine.Form {
	return slices.Concat(s.Common.Form(site), s.form())
}

func (s *liveSettings) Complete(site engine.Site) *engine.Conflict {
	return cmp.Or(s.complete(site.LastAntenna), s.Common.Complete(site))
}

func (s *liveSettings) Setup(site engine.Site) engine.Input {
	return live.Settings{Reveal: s.Reveals(), Timeout: seconds(max(site.GameTimeoutSeconds, 0)), Plan: s.plan()}
}

func (s *liveSettings) Summary() string { return s.summary() + "reveal " + s.Reveal }
