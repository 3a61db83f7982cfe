package web

import (
	"cmp"
	"net/http"
	"slices"

	"cardroom/appliance/history"
	"cardroom/engine"
	"cardroom/engine/poker/recap"
	betting "cardroom/engine/poker/table"
)

// recapHands bounds a recap's work in a room whose admin never starts a new night.
const recapHands = 1000

type recapView struct {
	*recap.Recap
	Night int64 `json:"night"`
	// Partial says that some of the night's hands are left out: the earliest, or
	// any whose record is damaged.
	Partial bool `json:"partial"`
}

// recap sends a player their own night at the Hold'em tables.
func (s *Server) recap(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	night, err := nightID(r.URL.Query().Get("night"))
	if err != nil {
		return err
	}
	own, err := s.options.Store.OwnHands(viewer.Player, night, recapHands+1)
	if err != nil {
		return err
	}
	games, keep := own.Games, s.options.Config().History.KeepHands
	pruned := keep > 0 && own.Age > keep
	view := recapView{Recap: recap.New(viewer.Player), Night: own.Night, Partial: pruned || len(games) > recapHands}
	for _, game := range slices.Backward(games[:min(len(games), recapHands)]) {
		deal, err := history.Read[*betting.Deal](s.archive(), game)
		if err != nil {
			view.Partial = true
			continue
		}
		view.AddAs(cmp.Or(own.PlayedAs[game.Seq], viewer.Player), game.Table, deal)
	}
	return send(w, http.StatusOK, view)
}

// botActions sends the audit records of a finished hand.
func (s *Server) botActions(w http.ResponseWriter, r *http.Request) error {
	game, err := s.pokerHand(r.PathValue("id"))
	if err != nil {
		return err
	}
	deal, err := history.Read[*betting.Deal](s.archive(), game)
	if err != nil {
		return err
	}
	return send(w, http.StatusOK, object{"bot_actions": append([]betting.Audit{}, deal.Audits...)})
}
