package web

import (
	"context"
	"net"
	"net/http"
	"sync"

	"cardroom/appliance/throttle"
	"cardroom/engine"
)

// A whole club may share one address, and a browser keeps up to six connections
// beside its socket. Sockets stop short of connections, so the API stays in reach.
const (
	maxConnections, maxConnectionsPerAddress = 5000, 4000
	maxSockets, maxSocketsPerAddress         = 2500, 2000
	// Connections over the limit are kept just long enough to be told so.
	maxRefusals, maxRefusalsPerAddress = 400, 100
)

// connections counts the server's connections, of which sockets are some.
type connections struct {
	admitted, refused, sockets *throttle.Quota
	places                     sync.Map // net.Conn to *place
}

// place is one connection's share of a quota.
type place struct {
	release func()
	refusal error // nil if it was admitted
}

type placeKey struct{}

func newConnections() *connections {
	return &connections{
		admitted: throttle.NewQuota("connections", maxConnections, maxConnectionsPerAddress),
		refused:  throttle.NewQuota("connections", maxRefusals, maxRefusalsPerAddress),
		sockets:  throttle.NewQuota("sockets", maxSockets, maxSocketsPerAddress),
	}
}

// arrive is the server's ConnContext.
func (c *connections) arrive(ctx context.Context, conn net.Conn) context.Context {
	address, _, _ := net.SplitHostPort(conn.RemoteAddr().String())
	p := &place{}
	if p.release, p.refusal = c.admitted.Take(address); p.refusal != nil {
		var err error
		if p.release, err = c.refused.Take(address); err != nil {
			p.release = func() {}
			_ = conn.Close()
		}
	}
	c.places.Store(conn, p)
	return context.WithValue(ctx, placeKey{}, p)
}

// change is the server's ConnState. A socket keeps its place until [Server.socket] ends.
func (c *connections) change(conn net.Conn, state http.ConnState) {
	if state != http.StateClosed && state != http.StateHijacked {
		return
	}
	if p, ok := c.places.LoadAndDelete(conn); ok && state == http.StateClosed {
		p.(*place).release()
	}
}

func placeOf(r *http.Request) *place { return r.Context().Value(placeKey{}).(*place) }

// overLimit refuses a request and ends its connection.
func (s *Server) overLimit(w http.ResponseWriter, r *http.Request, refusal error) error {
	s.options.Log.Warn("Refused a connection over the limit", "event", "connection_refused", "address", clientAddress(r), "cause", refusal)
	w.Header().Set("Connection", "close")
	return refusal
}

// socket counts a handler's socket for as long as the handler runs.
func (s *Server) socket(next viewerHandler) viewerHandler {
	return func(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
		release, err := s.connections.sockets.Take(clientAddress(r))
		if err != nil {
			return s.overLimit(w, r, err)
		}
		defer release()
		// Upgraded or refused, the connection ends with the handler.
		w.Header().Set("Connection", "close")
		defer placeOf(r).release()
		return next(w, r, viewer)
	}
}
