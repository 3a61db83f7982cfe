package web

import (
	"net/http"
	"net/url"

	"cardroom/engine"
)

// pair is what a screen at /pair asks until it is told where to go.
func (s *Server) pair(w http.ResponseWriter, r *http.Request) error {
	pairing := s.options.Gate.Pair(cookie(r, pairingCookie), clientAddress(r))
	if pairing.Pass == nil {
		setCookie(w, r, pairingCookie, pairing.Token)
		return send(w, http.StatusOK, object{"code": pairing.Code})
	}
	if earlier := cookie(r, screenCookie); earlier != pairing.Token {
		if err := s.options.Gate.RevokeToken(earlier); err != nil {
			return err
		}
	}
	setCookie(w, r, pairingCookie, "")
	setCookie(w, r, screenCookie, pairing.Token)
	page := "/tv/"
	if pairing.Pass.Role == "dealer" {
		page = "/dealer/"
	}
	return send(w, http.StatusOK, object{"page": page + pairing.Pass.Table})
}

func (s *Server) approvePairing(w http.ResponseWriter, _ *http.Request, body struct{ Code, Role, Table, Name string }) error {
	t, err := s.options.Room.Find(body.Table)
	switch {
	case err != nil:
		return engine.Refusef(engine.Missing, "There is no table %.40q", body.Table)
	case body.Role == "dealer" && !t.HasPage("dealer"):
		return engine.Refusef(engine.Illegal, "A %s table has no dealer’s screen", t.Kind().Title)
	}
	pass, err := s.options.Gate.Approve(body.Code, body.Role, t.ID(), body.Name)
	if err != nil {
		return err
	}
	s.options.Log.Info("Screen paired", "event", "screen_paired", "pass_id", pass.ID, "role", pass.Role, "table", pass.Table)
	return send(w, http.StatusOK, pass)
}

func (s *Server) listPasses(w http.ResponseWriter, _ *http.Request) error {
	return send(w, http.StatusOK, object{"passes": s.options.Gate.Passes()})
}

func (s *Server) revokePass(w http.ResponseWriter, _ *http.Request, id int64) error {
	if err := s.options.Gate.Revoke(id); err != nil {
		return err
	}
	s.options.Log.Info("Pass revoked", "event", "pass_revoked", "pass_id", id)
	return noContent(w, nil)
}

// orPair sends a screen that cannot deal at the route's table to be paired.
func (s *Server) orPair(page handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		t, err := s.options.Room.Find(r.PathValue("id"))
		if err != nil || !t.HasPage("dealer") || keyOf(r) != "" { // the page says what is wrong
			return page(w, r)
		}
		if holder, err := s.holder(w, r, dealingRoles()); err == nil && holder.At(t.ID()).Deals() {
			return page(w, r)
		}
		http.Redirect(w, r, "/pair?dealer="+url.QueryEscape(t.ID()), http.StatusSeeOther)
		return nil
	}
}
