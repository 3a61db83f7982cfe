package web

import (
	"net/http"
	"slices"

	"cardroom/engine"
	"cardroom/engine/felt"
)

// listHouseTables gives the settings of the file's and the admin's tables, and the games
// of which one can be added.
func (s *Server) listHouseTables(w http.ResponseWriter, _ *http.Request) error {
	var tables, games []object
	for _, t := range s.options.House.Tables() {
		hands, err := s.options.Store.GamesAfter(t.ID, 0, 1)
		if err != nil {
			return err
		}
		pages := t.Kind.Pages
		if running, err := s.options.Room.Find(t.ID); err == nil {
			pages = running.Pages()
		}
		entry := object{
			"id": t.ID, "game": t.Kind.Name, "form": t.Form, "pages": pageNames(pages), "read_only": append([]string{}, t.Stated...),
			"reveal_chosen": t.RevealChosen, "removable": t.Removable, "played": len(hands) > 0,
		}
		for _, setting := range t.Form {
			entry[setting.Key] = setting.Value
		}
		tables = append(tables, entry)
	}
	cfg := s.options.Config()
	for _, kind := range cfg.Kinds {
		asks := slices.DeleteFunc(cfg.Form(cfg.NewTable("", kind)), func(s engine.Setting) bool { return !slices.Contains(kind.Asks, s.Key) })
		games = append(games, object{
			"name": kind.Name, "title": kind.Title, "blurb": kind.Blurb, "takes_antennas": kind.Antennas == engine.TakesAntennas, "asks": asks,
		})
	}
	return send(w, http.StatusOK, object{"tables": tables, "games": games})
}

// houseTable is a request to add or to change a table.
type houseTable struct{ ID, Game string }

// read returns its settings. What only describes a table passes, so that an entry of
// the list can be edited and sent back.
func (t *houseTable) read(r *http.Request) (engine.Values, error) {
	return readSettings(r, t, "id", "game", "form", "pages", "read_only", "reveal_chosen", "removable", "played")
}

func (s *Server) addHouseTable(w http.ResponseWriter, r *http.Request) error {
	var body houseTable
	settings, err := body.read(r)
	if err != nil {
		return err
	}
	return noContent(w, s.options.House.AddTable(body.ID, body.Game, settings))
}

func (s *Server) amendHouseTable(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	body := houseTable{ID: id}
	settings, err := body.read(r)
	if err != nil {
		return err
	}
	if body.ID != id {
		return engine.Refusef(engine.Illegal, "A table cannot change its id: remove it, and add another")
	}
	return noContent(w, s.options.House.AmendTable(id, body.Game, settings))
}

func (s *Server) removeHouseTable(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	if err := s.options.House.RemoveTable(id); err != nil {
		return err
	}
	err := s.options.Gate.RevokeDealers(id)
	for _, antenna := range s.options.Readers.Antennas() {
		if antenna.Table == id && err == nil {
			_, err = s.options.Readers.Assign(antenna.ID, "", felt.Place{}, false)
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
