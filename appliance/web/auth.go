package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"cardroom/appliance/access"
	"cardroom/engine"
)

// The cookies. A browser may hold them all: the technician's laptop is often paired too.
const (
	keyCookie     = "cardroom_key"    // a key, which we never set
	sessionCookie = "cardroom_admin"  // an admin's session
	screenCookie  = "cardroom_screen" // a pairing
	pairingCookie = "cardroom_pair"   // a pairing that waits for the admin
)

// viewerHandler is a [handler] whose answer depends on who is asking.
type viewerHandler func(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error

// anyone admits the public too, but not a wrong key. A browser with several
// passes watches by the one that sees most, unless it asks as a dealer.
func (s *Server) anyone(next viewerHandler) handler {
	watching, dealing := s.admit(next, engine.Broadcast, engine.Admin), s.admit(next, dealingRoles()...)
	return func(w http.ResponseWriter, r *http.Request) error {
		if r.URL.Query().Get("as") == "dealer" {
			return dealing(w, r)
		}
		return watching(w, r)
	}
}

// dealingRoles returns the roles that may deal. The admin is first, as that holds at every table.
func dealingRoles() []engine.Role { return []engine.Role{engine.Admin, engine.Dealer} }

// admit finds out who is asking. A browser with several passes goes by the first
// of the preferred roles that it has. The request, and so any socket that it
// opens, is cancelled when its credential is revoked.
func (s *Server) admit(next viewerHandler, preferred ...engine.Role) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		holder, err := s.holder(w, r, preferred)
		if errors.Is(err, access.ErrWrongKey) {
			return s.refuseKey(r, err)
		} else if err != nil {
			return err
		}
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		defer context.AfterFunc(holder.Valid, cancel)()
		holder.Language = asker(r).Language
		return next(w, r.WithContext(ctx), holder.Viewer)
	}
}

// holder refuses a stale cookie like any wrong key, but also takes it away:
// nobody can clear it with a TV's remote.
func (s *Server) holder(w http.ResponseWriter, r *http.Request, preferred []engine.Role) (access.Holder, error) {
	if key := keyOf(r); key != "" {
		return s.options.Gate.Admit(key)
	}
	var holders []access.Holder
	var stale error
	for _, name := range []string{keyCookie, sessionCookie, screenCookie} {
		if value := cookie(r, name); value != "" {
			switch holder, err := s.options.Gate.Admit(value); {
			case err == nil:
				holders = append(holders, holder)
			case errors.Is(err, access.ErrWrongKey):
				setCookie(w, r, name, "")
				stale = err
			default:
				return holder, err
			}
		}
	}
	for _, role := range preferred {
		if i := slices.IndexFunc(holders, func(h access.Holder) bool { return h.Role == role }); i >= 0 {
			return holders[i], nil
		}
	}
	switch {
	case len(holders) > 0:
		return holders[0], nil
	case stale != nil:
		return access.Holder{}, stale
	}
	return s.options.Gate.Admit("")
}

func (s *Server) player(next viewerHandler) handler {
	return s.anyone(func(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
		if viewer.Role != engine.Player {
			return s.needs(r, "a player's token")
		}
		return next(w, r, viewer)
	})
}

func (s *Server) admin(next handler) handler {
	return s.admit(func(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
		if viewer.Role != engine.Admin {
			return s.needs(r, "the admin key")
		}
		return next(w, r)
	}, engine.Admin)
}

// monitor admits the monitor key as well as the admin.
func (s *Server) monitor(next handler) handler {
	otherwise := s.admin(next)
	return func(w http.ResponseWriter, r *http.Request) error {
		if s.options.Gate.IsMonitor(keyOf(r)) {
			return next(w, r)
		}
		return otherwise(w, r)
	}
}

func (s *Server) reader(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !s.options.Gate.IsReader(cmp.Or(keyOf(r), cookie(r, keyCookie))) {
			// Some HTTP clients send the password in their URL only once challenged.
			w.Header().Set("WWW-Authenticate", `Basic realm="cardroom"`)
			s.noteWrongKey(r)
			return s.needs(r, "the reader key")
		}
		return next(w, r)
	}
}

// needs refuses a request whose credential is not the one named.
func (s *Server) needs(r *http.Request, credential string) error {
	return s.refuseKey(r, fmt.Errorf("%w: this needs %s", access.ErrWrongKey, credential))
}

// refuseKey slows an address that keeps sending wrong keys. It never bars one,
// since a whole club may share it.
func (s *Server) refuseKey(r *http.Request, err error) error {
	s.options.Log.Warn("Refused a request with a wrong key", "event", "wrong_key", "route", r.Pattern, "address", clientAddress(r))
	if !s.guesses.Allow(clientAddress(r)) {
		select {
		case <-time.After(wrongKeyPause):
		case <-r.Context().Done():
		}
	}
	return err
}

// keyOf returns the key that a request carries outside its cookies, or "". An
// Authorization header that makes no sense is a wrong key, not a missing one.
func keyOf(r *http.Request) string {
	if _, password, ok := r.BasicAuth(); ok && password != "" {
		return password
	}
	if header := r.Header.Get("Authorization"); header != "" {
		if scheme, key, ok := strings.Cut(header, " "); ok && strings.EqualFold(scheme, "Bearer") {
			return strings.TrimSpace(key)
		}
		return header
	}
	query := r.URL.Query()
	return cmp.Or(query.Get("key"), query.Get("token")) // Phoenix clients say "token"
}

func cookie(r *http.Request, name string) string {
	if found, err := r.Cookie(name); err == nil {
		return found.Value
	}
	return ""
}

// setCookie sets a cookie that no script can read and no other site can send,
// or removes it if value is empty.
func setCookie(w http.ResponseWriter, r *http.Request, name, value string) {
	const longestKept = 400 * 24 * 60 * 60 // by any browser, in seconds
	age := longestKept
	if value == "" {
		age = -1
	}
	//nolint:gosec // a Secure cookie would never come back over a LAN's plain HTTP
	http.SetCookie(w, &http.Cookie{Name: name, Value: value, Path: "/", MaxAge: age, Secure: r.TLS != nil, HttpOnly: true, SameSite: http.SameSiteStrictMode})
}
