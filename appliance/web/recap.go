package web

import (
	"encoding/json"
	"net/http"
	"slices"

	"cardroom/engine"
	"cardroom/engine/poker/recap"
	betting "cardroom/engine/poker/table"
)

// recapHands bounds a recap's work in a room whose admin never starts a new night.
const recapHands = 1000

type recapView struct {
	*recap.Recap
	// Partial says that some of the night's hands are left out: the earliest, or
	// any whose record is damaged.
	Partial bool `json:"partial"`
}

// recap sends a player their own night at the Hold'em tables.
func (s *Server) recap(w http.ResponseWriter, _ *http.Request, viewer engine.Viewer) error {
	games, err := s.options.Store.HandsTonight(viewer.Player, recapHands+1)
	if err != nil {
		return err
	}
	view := recapView{Recap: recap.New(viewer.Player), Partial: len(games) > recapHands}
	for _, game := range slices.Backward(games[:min(len(games), recapHands)]) {
		var deal betting.Deal
		if json.Unmarshal(game.Detail, &deal) != nil {
			view.Partial = true
			continue
		}
		view.Add(game.Table, &deal)
	}
	return send(w, http.StatusOK, view)
}
