package web

import (
	"maps"
	"net/http"
	"time"

	"cardroom/appliance/table"
	"cardroom/engine"
)

// downloadTimeout leaves time to copy a large database on an SD card, and to send it over Wi-Fi.
const downloadTimeout = 15 * time.Minute

// sendBackup sends a copy of the database. That holds every hidden card and the order of
// any shuffled deck, so it is sent only if no hand was in play while it was made.
func (s *Server) sendBackup(w http.ResponseWriter, r *http.Request) error {
	if s.examinations.Acquire(r.Context(), 1) != nil {
		return errCalledOff
	}
	defer s.examinations.Release(1)
	if err := http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTimeout)); err != nil {
		return err
	}
	before, err := s.finishedDeals()
	if err != nil {
		return err
	}
	file, err := s.options.Store.OpenCopy(r.Context())
	if err != nil {
		return engine.Refusef(engine.Illegal, "The backup could not be made: %v", err)
	}
	defer file.Close()
	if after, err := s.finishedDeals(); err != nil {
		return err
	} else if !maps.Equal(before, after) {
		return engine.Refusef(engine.Illegal, "A table changed while the backup was being made. Try again")
	}
	s.options.Log.Info("The admin downloaded a backup", "event", "backup_downloaded", "address", clientAddress(r))
	w.Header().Set("Content-Type", "application/vnd.sqlite3")
	attach(w, "cardroom-"+time.Now().Format(time.DateOnly)+".db")
	r.Header.Del("Range") // a part would not fit the parts of another copy
	http.ServeContent(w, r, "", time.Time{}, file)
	return nil
}

// finishedDeals returns each table's latest deal, and refuses if one is in play.
func (s *Server) finishedDeals() (map[string]string, error) {
	deals := map[string]string{}
	for _, t := range s.options.Room.Tables() {
		inPlay := table.Ask(t, func(game engine.Dealt) (inPlay bool) {
			deals[t.ID()], inPlay = game.LatestDeal()
			return inPlay
		})
		if inPlay {
			return nil, engine.Refusef(engine.Illegal, "Table %s has a hand in play, whose cards a backup would show. Try again when it has ended", t.ID())
		}
	}
	return deals, nil
}
