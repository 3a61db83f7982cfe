package games

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/poker/live"
)

// Live is real cards and their equity, with no betting.
func Live() engine.Kind {
	return engine.Kind{
		Name: "live", Title: "Live", Blurb: "Real cards and chips",
		Start:    func(engine.Room) (engine.Format, engine.Game) { return live.Format(), live.New() },
		Settings: func() engine.Settings { return new(liveSettings) },
		Antennas: engine.NeedsAntennas,
		Pages: map[string]engine.Page{
			"tv":      {Name: "poker/tv", Class: "tv"},
			"dealer":  {Name: "dealer/live", Title: "title.dealer"},
			"overlay": {Name: "overlay/overlay", Title: "title.overlay"},
		},
		ReadHand: anyHand(live.ReadRecord),
	}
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
