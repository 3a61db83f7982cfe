package web

import (
	"net"
	"net/http"

	"cardroom/appliance/readers"
)

func (s *Server) boot(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	boot, err := readers.ParseBoot("", body)
	if err != nil {
		return err
	}
	s.reached(r, boot.Device)
	return sendOK(w, object{"status": "ok"}, s.options.Readers.Boot(boot))
}

// noteWrongKey tells the dispatcher which device a refused request says that it is from.
func (s *Server) noteWrongKey(r *http.Request) {
	body, _ := readBody(r)                 // a part of one names no device
	boot, _ := readers.ParseBoot("", body) // a scan names its device as a boot does
	if !s.options.Gate.IsKey(boot.Device) {
		s.options.Readers.NoteWrongKey(boot.Device)
	}
}

func (s *Server) reached(r *http.Request, device string) {
	s.options.Reached(device, r.Context().Value(http.LocalAddrContextKey).(net.Addr))
}

func (s *Server) scan(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	scan, err := readers.ParseScan("", body)
	if err != nil {
		s.options.Readers.NoteBadScan(scan.Device, err)
		return err
	}
	s.reached(r, scan.Device)
	result, err := s.options.Readers.Scan(scan)
	if err != nil {
		return err
	}
	status, feedback := http.StatusOK, readers.Feedback{Result: result, Pair: scan.Pair}
	switch result {
	case readers.UnknownUID:
		status, feedback.Error = http.StatusUnprocessableEntity, "Unknown UID: it is in no deck"
	case readers.TableStopped:
		status, feedback.Error = http.StatusServiceUnavailable, "This antenna's table is stopped"
	}
	return send(w, status, feedback)
}
