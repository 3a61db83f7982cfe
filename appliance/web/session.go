package web

import (
	"errors"
	"net/http"
	"strings"

	"cardroom/appliance/access"
	"cardroom/engine"
)

// session tells the admin page whether to ask for the key, which is no fault to log.
func (s *Server) session(w http.ResponseWriter, r *http.Request) error {
	holder, err := s.holder(w, r, []engine.Role{engine.Admin})
	return send(w, http.StatusOK, object{"signed_in": err == nil && holder.Role == engine.Admin})
}

func (s *Server) openSession(w http.ResponseWriter, r *http.Request, body struct{ Key string }) error {
	return noContent(w, s.startSession(w, r, strings.TrimSpace(body.Key)))
}

func (s *Server) startSession(w http.ResponseWriter, r *http.Request, key string) error {
	token, err := s.options.Gate.OpenSession(key, clientAddress(r))
	if errors.Is(err, access.ErrWrongKey) {
		return s.refuseKey(r, err)
	} else if err != nil {
		return err
	}
	setCookie(w, r, sessionCookie, token)
	s.options.Log.Info("An admin signed in", "event", "admin_signed_in", "address", clientAddress(r))
	return nil
}

func (s *Server) closeSession(w http.ResponseWriter, r *http.Request) error {
	if err := s.options.Gate.RevokeToken(cookie(r, sessionCookie)); err != nil {
		return err
	}
	setCookie(w, r, sessionCookie, "")
	return noContent(w, nil)
}

// listKeys leaves out the admin key itself, so that a session cannot be traded for it.
func (s *Server) listKeys(w http.ResponseWriter, _ *http.Request) error {
	type key struct {
		Name     string `json:"name"`
		Key      string `json:"key,omitempty"`
		ReadOnly bool   `json:"read_only"`
	}
	keys, file := s.options.Gate.Keys(), s.options.Config().Keys
	return send(w, http.StatusOK, object{"keys": []key{
		{"reader", keys.Reader, file.Reader != ""},
		{"broadcast", keys.Broadcast, file.Broadcast != ""},
		{"admin", "", file.Admin != ""},
	}})
}

func (s *Server) changeKey(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("name")
	key, err := s.options.Gate.ChangeKey(name)
	if err != nil {
		return err
	}
	s.options.Log.Info("Key changed", "event", "key_changed", "name", name)
	if name == "admin" && cookie(r, sessionCookie) != "" {
		_ = s.startSession(w, r, key) // failing that, they sign in with the key in this answer
	}
	return send(w, http.StatusOK, object{"name": name, "key": key})
}
