package web

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"

	"cardroom/engine"
	"cardroom/engine/tournament"
)

func (s *Server) listSetups(w http.ResponseWriter, _ *http.Request) error {
	saved, err := s.options.Store.Setups()
	return sendOK(w, object{"ready": tournament.Ready(), "saved": append([]json.RawMessage{}, saved...)}, err)
}

func (s *Server) saveSetup(w http.ResponseWriter, r *http.Request) error {
	order, err := readSettings(r, new(struct{}), "key")
	if err != nil {
		return err
	}
	settings, err := tournament.ReadSettings(order)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(settings)
	if err != nil {
		return err
	}
	return sendOK(w, settings, s.options.Store.SaveSetup(settings.Name, encoded))
}

func (s *Server) deleteSetup(w http.ResponseWriter, r *http.Request) error {
	return noContent(w, s.options.Store.DeleteSetup(r.URL.Query().Get("name")))
}

func proposeTournament(w http.ResponseWriter, r *http.Request) error {
	players, badPlayers := wholeParameter(r, "players")
	stack, badStack := wholeParameter(r, "stack")
	minutes, badMinutes := wholeParameter(r, "minutes")
	if err := cmp.Or(badPlayers, badStack, badMinutes); err != nil {
		return err
	}
	proposal, err := tournament.Propose(players, int64(stack), minutes)
	return sendOK(w, proposal, err)
}

func suggestPayouts(w http.ResponseWriter, r *http.Request) error {
	players, err := wholeParameter(r, "players")
	if err := cmp.Or(err, tournament.CheckField(players)); err != nil {
		return err
	}
	return send(w, http.StatusOK, object{"payouts": tournament.SuggestPayouts(players)})
}

func wholeParameter(r *http.Request, name string) (int, error) {
	n, err := strconv.Atoi(r.URL.Query().Get(name))
	if err != nil {
		return 0, engine.Refusef(engine.Malformed, "%s is %.20q: it must be a whole number", name, r.URL.Query().Get(name))
	}
	return n, nil
}
