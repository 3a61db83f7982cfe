package web

import (
	"cmp"
	"net/http"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

func (s *Server) signIn(w http.ResponseWriter, r *http.Request) error {
	if !s.arrivals.Allow(clientAddress(r)) {
		return engine.Refuse(engine.Throttled, "refusal.sign_ins")
	}
	var body struct{ Name, PIN string }
	if err := readJSON(r, &body); err != nil {
		return err
	}
	pass, err := s.options.Gate.SignIn(body.Name, body.PIN, s.options.Config().Ledger.WelcomeChips)
	return sendOK(w, pass, err)
}

func (s *Server) me(w http.ResponseWriter, _ *http.Request, viewer engine.Viewer) error {
	member, err := s.options.Store.Member(viewer.Player)
	if err != nil {
		return err
	}
	balance, err := s.options.Store.Balance(ledger.User(member.ID))
	return sendOK(w, object{"id": member.ID, "name": member.Name, "has_pin": member.PINHash != nil, "balance": balance}, err)
}

func (s *Server) setPIN(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	var body struct{ PIN string }
	if err := readJSON(r, &body); err != nil {
		return err
	}
	return noContent(w, s.options.Gate.SetPIN(viewer.Player, body.PIN, tokenOf(r)))
}

func (s *Server) signOut(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error {
	return noContent(w, s.options.Gate.SignOut(tokenOf(r)))
}

// tokenOf returns the token by which a request was admitted as a player's.
func tokenOf(r *http.Request) string { return cmp.Or(keyOf(r), cookie(r, keyCookie)) }
