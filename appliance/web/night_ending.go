package web

import "net/http"

type nightOrder struct {
	CashOut bool `json:"cash_out"`
}

// endNight starts the next night. Unless it is told to cash everyone out, it refuses while a table has chips.
func (s *Server) endNight(w http.ResponseWriter, _ *http.Request, order nightOrder) error {
	if !order.CashOut {
		return noContent(w, s.options.Night.EndNow())
	}
	progress, err := s.options.Night.End()
	if err != nil || !progress.Ending {
		return noContent(w, err)
	}
	return send(w, http.StatusAccepted, progress)
}

func (s *Server) nightProgress(w http.ResponseWriter, _ *http.Request) error {
	progress, err := s.options.Night.Progress()
	return sendOK(w, progress, err)
}

func (s *Server) continueNight(w http.ResponseWriter, _ *http.Request) error {
	return noContent(w, s.options.Night.Continue())
}
