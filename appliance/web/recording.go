package web

import (
	"errors"
	"net/http"

	"cardroom/engine"
)

// sendRecording sends the reads of a table's latest finished hands. The admin
// holds the broadcast key, and gets no card sooner than that would.
func (s *Server) sendRecording(w http.ResponseWriter, r *http.Request) error {
	t, err := s.options.Room.Find(r.PathValue("table"))
	if err != nil {
		return err
	}
	file, err := t.Recording()
	if errors.Is(err, engine.ErrNoRecording) {
		return engine.Refusef(engine.Illegal,
			"Table %s has no recording yet. It needs a hand of real cards that has ended since Cardroom started, and has waited out any broadcast delay", t.ID())
	} else if err != nil {
		return err
	}
	s.options.Log.Info("The admin downloaded a recording", "event", "recording_read", "table", t.ID())
	attach(w, t.ID()+"-recording.jsonl")
	return sendBytes(w, http.StatusOK, "application/jsonl", file)
}
