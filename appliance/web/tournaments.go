package web

import (
	"net/http"
	"slices"

	"cardroom/appliance/lobby"
	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/tournament"
	"cardroom/storage"
)

func (s *Server) openTournament(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Key string
		antennaTables
	}
	order, err := readSettings(r, &body, "key")
	if err != nil {
		return err
	}
	if err := s.checkAntennaTables(body.antennaTables); err != nil {
		return err
	}
	t, err := s.options.Lobby.OpenTournament(body.Key, order)
	if err != nil {
		return err
	}
	return send(w, http.StatusOK, object{"id": t.ID()})
}

func (s *Server) removeTournament(w http.ResponseWriter, r *http.Request) error {
	t, err := s.options.Room.FindTournament(r.PathValue("id"))
	if err != nil {
		return err
	}
	return noContent(w, s.options.Lobby.RemoveTournament(t))
}

func (s *Server) listTournaments(w http.ResponseWriter, _ *http.Request, viewer engine.Viewer) error {
	type listed struct {
		tournament.Summary
		Entered bool   `json:"entered,omitempty"`
		Stopped string `json:"stopped,omitempty"` // why, if it has
	}
	all := []listed{}
	for _, t := range slices.Backward(s.options.Room.Tournaments()) {
		entry := listed{Summary: lobby.Summary(t), Entered: t.Part(viewer.Player) != engine.NoPart}
		if fault := t.Fault(); fault != nil {
			_, reason := s.explain(fault)
			entry.Stopped = reason.For(viewer)
		}
		all = append(all, entry)
	}
	return send(w, http.StatusOK, object{"tournaments": all})
}

func (s *Server) viewTournament(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	if _, err := s.options.Room.FindTournament(r.PathValue("id")); err != nil {
		return err
	}
	return s.viewTable(w, r, viewer)
}

func (s *Server) postTournamentAction(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	if _, err := s.options.Room.FindTournament(r.PathValue("id")); err != nil {
		status, answer := s.reply(nil, err, viewer)
		return send(w, status, answer)
	}
	return s.postAction(w, r, viewer)
}

// registration looks up the member whom the admin enters. A new name makes a guest, who
// gets welcome chips only if the entry is paid from the ledger.
func (s *Server) registration(t *table.Table, action engine.Action) (engine.Input, error) {
	var who struct {
		Name     string `json:"name"`
		PlayerID string `json:"player_id"`
	}
	if err := action.Decode(&who); err != nil {
		return nil, err
	}
	member, known, err := s.options.Gate.Anyone(who.PlayerID, who.Name)
	entry := tournament.Register{Action: action, Player: member.ID, Name: member.Name, Guest: member.Guest}
	if known {
		return entry, err
	}
	guest := storage.NewGuest{Member: member}
	if lobby.Summary(t).Play == tournament.Phones {
		guest.Welcome = s.options.Config().Ledger.WelcomeChips
	}
	return table.WithGuest{Input: entry, Guest: guest}, err
}
