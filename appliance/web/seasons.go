package web

import (
	"cmp"
	"net/http"

	"cardroom/engine"
	"cardroom/storage"
)

// readSeason reads what the admin sets of a season, and checks it.
func readSeason(r *http.Request, order any, change *storage.SeasonChange) (err error) {
	if err = readJSON(r, order); err != nil {
		return err
	}
	if change.Name != nil && *change.Name != "" {
		if *change.Name, err = engine.CleanName(*change.Name); err != nil {
			return err
		}
	}
	if change.Scoring != nil {
		*change.Scoring, err = change.Scoring.Checked()
	}
	return err
}

func (s *Server) startSeason(w http.ResponseWriter, r *http.Request) error {
	var order struct {
		storage.SeasonChange
		After int64 // the season that the sender means to end, so that a repeat ends no other
	}
	if err := readSeason(r, &order, &order.SeasonChange); err != nil {
		return err
	}
	id, err := s.options.Store.StartSeason(cmp.Or(order.After, storage.ThisSeason), order.SeasonChange)
	if err == nil {
		s.options.Log.Info("The admin started a season", "event", "season_started", "season", id)
	}
	return sendOK(w, object{"id": id}, err)
}

func (s *Server) changeSeason(w http.ResponseWriter, r *http.Request, id int64) error {
	var change storage.SeasonChange
	if err := readSeason(r, &change, &change); err != nil {
		return err
	}
	if change == (storage.SeasonChange{}) {
		return engine.Refusef(engine.Malformed, `Give the season a "name", a "scoring" or both`)
	}
	return s.leagueChanged(w, s.options.Store.ChangeSeason(id, change), "season", id)
}

func (s *Server) undoSeason(w http.ResponseWriter, _ *http.Request, id int64) error {
	return s.leagueChanged(w, s.options.Store.UndoSeason(id), "season_undone", id)
}

type leaveOutOrder struct {
	LeftOut *bool `json:"left_out"`
}

func (s *Server) leaveOut(w http.ResponseWriter, r *http.Request, order leaveOutOrder) error {
	if order.LeftOut == nil {
		return engine.Refusef(engine.Malformed, `Say whether the tournament is "left_out": true or false`)
	}
	id := r.PathValue("id")
	return s.leagueChanged(w, s.options.Store.LeaveOut(id, *order.LeftOut), "tournament", id, "left_out", *order.LeftOut)
}

// leagueChanged answers a change, and logs it unless it failed.
func (s *Server) leagueChanged(w http.ResponseWriter, err error, attrs ...any) error {
	if err == nil {
		s.options.Log.With(attrs...).Info("The admin changed the league", "event", "league_changed")
	}
	return noContent(w, err)
}
