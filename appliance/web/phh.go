package web

import (
	"fmt"
	"net/http"

	"cardroom/appliance/history"
	"cardroom/engine"
	"cardroom/storage"
)

// exportHand sends one finished hand as PHH.
func (s *Server) exportHand(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	game, err := s.pokerHand(r.PathValue("id"))
	if err != nil {
		return err
	}
	file, number, err := s.phh(game, viewer)
	if err != nil {
		return err
	} else if file == nil {
		return engine.Refusef(engine.Illegal, "That hand was voided, so it has no history")
	}
	attach(w, fmt.Sprintf("%s-%d.phh", game.Table, number))
	return sendBytes(w, http.StatusOK, phhType, file)
}

// exportHands sends a table's finished hands as PHH, oldest first: all of them, or
// with ?mine those that the player was dealt into.
func (s *Server) exportHands(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	read := s.options.Store.GamesAfter
	if r.URL.Query().Has("mine") {
		if viewer.Role != engine.Player {
			return s.needs(r, "a player's token")
		}
		read = func(table string, after int64, limit int) ([]storage.Game, error) {
			return s.options.Store.OwnGamesAfter(viewer.Player, table, after, limit)
		}
	}
	// A refusal may be slowed, so it comes before the report takes its turn.
	return s.report(func(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
		return s.sendHands(w, r, viewer, read)
	})(w, r, viewer)
}

func (s *Server) sendHands(w http.ResponseWriter, r *http.Request, viewer engine.Viewer, read pager) error {
	id, kind, err := s.exportedTable(r.PathValue("id"))
	if err != nil {
		return err
	}
	if kind.PHH == nil {
		return engine.Refusef(engine.Illegal, "A %s table has no hands in PHH", kind.Name)
	}
	attach(w, id+".phhs")
	w.Header().Set("Content-Type", phhType)
	sections := 0
	section := func(game storage.Game) ([]byte, error) {
		hand, _, err := s.phh(game, viewer)
		if err != nil || hand == nil {
			return nil, err
		}
		sections++
		return fmt.Appendf(nil, "[%d]\n%s\n", sections, hand), nil
	}
	for text, err := range exported(read, id, kind.Name, section) {
		if err != nil {
			s.breakOff(err)
		}
		if _, gone := w.Write(text); gone != nil {
			break
		}
	}
	return nil
}

// phh is [engine.Kind.PHH] for a stored deal whose game has that.
func (s *Server) phh(game storage.Game, viewer engine.Viewer) (file []byte, number int, err error) {
	hand, err := history.Read[any](s.archive(), game)
	if err != nil {
		return nil, 0, err
	}
	return s.kindOf(game).PHH(hand, game.Table, s.archive().Onlooker(game, viewer))
}

// pokerHand returns a finished deal in which there was betting.
func (s *Server) pokerHand(id string) (storage.Game, error) {
	game, err := s.archive().Finished(id)
	if err == nil && s.kindOf(game).PHH == nil {
		err = engine.Refusef(engine.Missing, "There is no Hold'em hand %.40q", id)
	}
	return game, err
}

const phhType = "text/plain; charset=utf-8"
