package web

import (
	"encoding/json"
	"fmt"
	"net/http"

	"cardroom/appliance/access"
	"cardroom/engine"
	"cardroom/engine/poker/phh"
	betting "cardroom/engine/poker/table"
	"cardroom/storage"
)

func (s *Server) quickSeat(w http.ResponseWriter, _ *http.Request, viewer engine.Viewer) error {
	place, err := s.options.Lobby.QuickSeat(viewer)
	if err != nil {
		return err
	}
	return send(w, http.StatusOK, place)
}

// exportHand sends one finished hand as PHH.
func (s *Server) exportHand(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	game, deal, err := s.finishedHand(r.PathValue("id"))
	if err != nil {
		return err
	}
	if deal.Voided {
		return engine.Refusef(engine.Illegal, "That hand was voided, so it has no history")
	}
	file, err := phh.Marshal(deal.Export(game.Table, s.archive().Onlooker(game, viewer)))
	if err != nil {
		return err
	}
	attach(w, fmt.Sprintf("%s-%d.phh", game.Table, deal.Number))
	return sendBytes(w, http.StatusOK, phhType, file)
}

// exportHands sends a table's finished hands as PHH, oldest first: all of them, or
// with ?mine those that the player was dealt into.
func (s *Server) exportHands(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	read := s.options.Store.GamesAfter
	if r.URL.Query().Has("mine") {
		if viewer.Role != engine.Player {
			return s.turnAway(r, fmt.Errorf("%w: this needs a player's token", access.ErrWrongKey))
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
	if kind != "holdem" {
		return engine.Refusef(engine.Illegal, "A %s table has no hands in PHH", kind)
	}
	attach(w, id+".phhs")
	w.Header().Set("Content-Type", phhType)
	for text, err := range exported(read, id, kind, s.phhSections(viewer)) {
		if err != nil {
			s.breakOff(err)
		}
		if _, gone := w.Write(text); gone != nil {
			break
		}
	}
	return nil
}

// phhSections returns a function that turns a table's deals, in order, into the
// sections of a .phhs file.
func (s *Server) phhSections(viewer engine.Viewer) exporter {
	sections := 0
	return func(game storage.Game) ([]byte, error) {
		var deal betting.Deal
		if err := json.Unmarshal(game.Detail, &deal); err != nil || deal.Voided {
			return nil, err
		}
		sections++
		hand, err := phh.Marshal(deal.Export(game.Table, s.archive().Onlooker(game, viewer)))
		return fmt.Appendf(nil, "[%d]\n%s\n", sections, hand), err
	}
}

// botActions sends the audit records of a finished hand.
func (s *Server) botActions(w http.ResponseWriter, r *http.Request) error {
	_, deal, err := s.finishedHand(r.PathValue("id"))
	if err != nil {
		return err
	}
	return send(w, http.StatusOK, object{"bot_actions": append([]betting.Audit{}, deal.Audits...)})
}

func (s *Server) finishedHand(id string) (game storage.Game, deal *betting.Deal, err error) {
	if game, err = s.archive().Finished(id); err != nil {
		return game, nil, err
	}
	if game.Kind != "holdem" {
		return game, nil, engine.Refusef(engine.Missing, "There is no Hold'em hand %.40q", id)
	}
	deal = new(betting.Deal)
	return game, deal, json.Unmarshal(game.Detail, deal)
}

const phhType = "text/plain; charset=utf-8"
