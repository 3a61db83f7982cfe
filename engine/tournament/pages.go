package tournament

import "cardroom/engine"

// Pages returns the pages of a tournament of a game, by the first part of their addresses.
func Pages(game string) map[string]engine.Page {
	return map[string]map[string]engine.Page{
		pokerGame: {
			"clock":      {Name: "tournament/clock", Title: "clock.title", Class: "tv"},
			"tournament": {Name: "tournament/player", Title: "clock.tournament"},
			"host":       {Name: "tournament/host", Title: "director.title"},
			"sheet":      {Name: "tournament/sheet", Title: "clock.tournament"},
		},
		"pidro": {
			"clock":      {Name: "pairs/clock", Title: "clock.tournament"},
			"tournament": {Name: "pairs/player", Title: "clock.tournament"},
			"host":       {Name: "pairs/host", Title: "director.title"},
			"sheet":      {Name: "pairs/sheet", Title: "clock.tournament"},
		},
	}[game]
}
