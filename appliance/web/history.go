package web

import (
	"net/http"
	"strconv"

	"cardroom/appliance/history"
	"cardroom/engine"
)

func (s *Server) archive() history.Archive {
	return history.Archive{Store: s.options.Store, Room: s.options.Room, Kinds: s.options.Config().Kinds}
}

func (s *Server) listHands(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) (err error) {
	query := r.URL.Query()
	table, before := query.Get("table"), int64(0)
	if table != "" {
		if table, _, err = s.exportedTable(table); err != nil {
			return err
		}
	}
	if cursor := query.Get("before"); cursor != "" {
		if before, err = strconv.ParseInt(cursor, 10, 64); err != nil || before < 1 {
			return engine.Refusef(engine.Malformed, `before is %.40q: it must be the "next" of an earlier page`, cursor)
		}
	}
	page, err := s.archive().Page(table, before, viewer)
	return sendOK(w, page, err)
}

func (s *Server) replayHand(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	replay, err := s.archive().Replay(r.PathValue("id"), viewer)
	return sendOK(w, replay, err)
}
