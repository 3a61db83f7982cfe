package web

import (
	"net/http"

	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/tournament"
	"cardroom/storage"
)

func (s *Server) listGuests(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	t, err := s.options.Room.Find(r.PathValue("id"))
	if err != nil {
		return err
	}
	if !viewer.At(t.ID()).Deals() {
		return s.needs(r, "the table's dealer or the admin")
	}
	if table.Ask(t, dealing.Followed.Reads).PhysicalChips {
		members, err := s.options.Store.Members()
		everyone := []object{}
		for _, m := range members {
			everyone = append(everyone, object{"id": m.ID, "name": m.Name})
		}
		return sendOK(w, object{"guests": everyone}, err)
	}
	guests, err := s.options.Store.Guests()
	return sendOK(w, object{"guests": guests}, err)
}

// input returns what a table is to make of an action. That is the action itself,
// unless it brings in a guest or another member, whose account no game can vouch for.
func (s *Server) input(t *table.Table, action engine.Action) (engine.Input, error) {
	if t.IsTournament() && action.By.Role == engine.Admin {
		switch action.Event {
		case tournament.EventRegister:
			return s.registration(t, action)
		case tournament.EventFeature:
			return s.staging(action)
		case tournament.EventAmend:
			return s.amendment(action)
		}
	}
	if action.Event != dealing.EventSeatPlayer || !action.By.Deals() || t.Listing() == nil {
		return action, nil
	}
	reads := table.Ask(t, dealing.Followed.Reads)
	if !reads.RealCards {
		return action, nil
	}
	var who struct {
		Name     string `json:"name"`
		PlayerID string `json:"player_id"`
	}
	if err := action.Decode(&who); err != nil {
		return nil, err
	}
	if reads.PhysicalChips { // no balance is spent, so any member will do, and a new one gets none
		member, known, err := s.options.Gate.Anyone(who.PlayerID, who.Name)
		seat := dealing.SeatGuest{Action: action, PlayerID: member.ID, Name: member.Name, HasPhone: !member.Guest}
		if known {
			return seat, err
		}
		return table.WithGuest{Input: seat, Guest: storage.NewGuest{Member: member}}, err
	}
	if who.PlayerID != "" {
		guest, err := s.options.Gate.Guest(who.PlayerID)
		return dealing.SeatGuest{Action: action, PlayerID: guest.ID, Name: guest.Name}, err
	}
	guest, err := s.options.Gate.NewGuest(who.Name, s.options.Config().Ledger.WelcomeChips)
	return table.WithGuest{Input: dealing.SeatGuest{Action: action, PlayerID: guest.ID, Name: guest.Name}, Guest: guest}, err
}
