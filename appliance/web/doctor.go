package web

import (
	"net/http"
	"time"
)

// examineTimeout leaves time to read a large database from an SD card.
const examineTimeout = 5 * time.Minute

func (s *Server) examine(w http.ResponseWriter, r *http.Request) error {
	if s.examinations.Acquire(r.Context(), 1) != nil {
		return errCalledOff
	}
	defer s.examinations.Release(1)
	if err := http.NewResponseController(w).SetWriteDeadline(time.Now().Add(examineTimeout)); err != nil {
		return err
	}
	return send(w, http.StatusOK, s.options.Examine(r.Context()))
}
