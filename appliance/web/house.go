package web

import (
	"cmp"
	"net/http"

	"cardroom/appliance/config"
	"cardroom/appliance/house"
	"cardroom/engine"
	"cardroom/engine/felt"
)

// listHouseTables gives the settings of the file's and the admin's tables.
func (s *Server) listHouseTables(w http.ResponseWriter, _ *http.Request) error {
	type entry struct {
		house.Table
		Played bool `json:"played"`
	}
	var tables []entry
	for _, t := range s.options.House.Tables() {
		games, err := s.options.Store.GamesAfter(t.ID, 0, 1)
		if err != nil {
			return err
		}
		tables = append(tables, entry{t, len(games) > 0})
	}
	return send(w, http.StatusOK, object{"tables": tables})
}

// tableSettings is a request to add or to change a table.
type tableSettings struct {
	ID, Game string
	config.Amendment
	// These only describe a table. They pass, so that an entry of the list can be
	// edited and sent back.
	ReadOnly          any `json:"read_only"`
	RevealChosen      any `json:"reveal_chosen"`
	Removable, Played any
}

func (s *Server) addHouseTable(w http.ResponseWriter, r *http.Request) error {
	var body tableSettings
	if err := readSettings(r, &body); err != nil {
		return err
	}
	return noContent(w, s.options.House.AddTable(body.ID, cmp.Or(body.Game, "live"), body.Amendment))
}

func (s *Server) amendHouseTable(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	body := tableSettings{ID: id}
	if err := readSettings(r, &body); err != nil {
		return err
	}
	if body.ID != id {
		return engine.Refusef(engine.Illegal, "A table cannot change its id: remove it, and add another")
	}
	return noContent(w, s.options.House.AmendTable(id, body.Game, body.Amendment))
}

func (s *Server) removeHouseTable(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	if err := s.options.House.RemoveTable(id); err != nil {
		return err
	}
	err := s.options.Gate.DismissDealers(id)
	for _, antenna := range s.options.Desk.Antennas() {
		if antenna.Table == id && err == nil {
			_, err = s.options.Desk.Assign(antenna.ID, "", felt.Place{})
		}
	}
	return noContent(w, err)
}

func (s *Server) configReport(w http.ResponseWriter, _ *http.Request) error {
	return send(w, http.StatusOK, s.options.House.Report())
}

func (s *Server) reloadConfig(w http.ResponseWriter, _ *http.Request) error {
	report := s.options.House.Reload()
	if report.Refused != "" {
		return send(w, http.StatusConflict, object{"error": report.Refused})
	}
	return send(w, http.StatusOK, report)
}
