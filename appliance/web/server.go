// Package web is the appliance's HTTP side: the API, the sockets and the pages.
// It decides who is asking and how to word the answer, and holds no game logic.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"cardroom/appliance/access"
	"cardroom/appliance/bridge"
	"cardroom/appliance/config"
	"cardroom/appliance/doctor"
	"cardroom/appliance/house"
	"cardroom/appliance/lobby"
	"cardroom/appliance/night"
	"cardroom/appliance/readers"
	"cardroom/appliance/table"
	"cardroom/appliance/throttle"
	"cardroom/engine"
	"cardroom/storage"
)

// Limits on what one client can ask of the server.
const (
	maxMessage         = 16 << 10 // a request's body, or a frame from a socket
	maxHeader          = 16 << 10
	requestsPerSecond  = 5000 // from one address
	arrivalBurst       = 300  // sign-ins from one address, which a whole club may share
	arrivalsPerSecond  = 1
	wrongKeyBurst      = 100 // from one address, before its refusals are slowed
	wrongKeysPerSecond = 10
	wrongKeyPause      = 100 * time.Millisecond
	headerTimeout      = 5 * time.Second
	readTimeout        = 10 * time.Second
	writeTimeout       = 10 * time.Second
	idleTimeout        = time.Minute
	shutdownGrace      = time.Second
)

// Options are the parts of the appliance that the routes reach.
type Options struct {
	// Config returns the config in force, which a reload replaces: ask at each request.
	Config  func() *config.Config
	Store   *storage.Store
	Room    *table.Room
	Lobby   *lobby.Lobby
	Night   *night.Closer
	Readers *readers.Dispatcher
	House   *house.House
	Gate    *access.Gate
	Bridge  *bridge.Bridge
	Metrics http.Handler
	Log     *slog.Logger
	// JoinURL returns the address for phones, or "" if they cannot reach us.
	JoinURL func() string
	Examine func(context.Context) doctor.Report
	// Reached is told which of the box's addresses a reader dialled.
	Reached func(device string, at net.Addr)
}

// Server is a running HTTP server.
type Server struct {
	options  Options
	http     *http.Server
	hangUp   context.CancelFunc // closes the sockets, which Shutdown does not know of
	requests *throttle.Limiter
	arrivals *throttle.Limiter
	guesses  *throttle.Limiter

	connections *connections
	// Reports run one at a time. The doctor queues apart, since it would hold them all up.
	reports, examinations *semaphore.Weighted
	uploads               *semaphore.Weighted
}

// Start serves on the listener until the server is closed.
func Start(listener net.Listener, options Options) *Server {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Server{
		options:  options,
		hangUp:   cancel,
		requests: throttle.NewLimiter(requestsPerSecond, requestsPerSecond),
		arrivals: throttle.NewLimiter(arrivalsPerSecond, arrivalBurst),
		guesses:  throttle.NewLimiter(wrongKeysPerSecond, wrongKeyBurst),

		connections:  newConnections(),
		reports:      semaphore.NewWeighted(1),
		examinations: semaphore.NewWeighted(1),
		uploads:      semaphore.NewWeighted(1),
	}
	s.http = &http.Server{
		Handler:           s.guard(s.routes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ConnContext:       s.connections.arrive,
		ConnState:         s.connections.change,
		ErrorLog:          slog.NewLogLogger(options.Log.Handler(), slog.LevelWarn),
		MaxHeaderBytes:    maxHeader,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
	}
	go func() {
		if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			options.Log.Error("The HTTP server stopped", "event", "http_stopped", "error", err)
		}
	}()
	return s
}

// Close gives the requests in hand a moment to finish, and drops everyone.
func (s *Server) Close() error {
	s.hangUp()
	ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if s.http.Shutdown(ctx) != nil {
		return s.http.Close()
	}
	return nil
}

// guard applies what holds for every route.
func (s *Server) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return s.handle(func(w http.ResponseWriter, r *http.Request) error {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'self'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin") // a page's address may hold a key
		header.Set("Cache-Control", "no-store")
		if refusal := placeOf(r).refusal; refusal != nil {
			return s.overLimit(w, r, refusal)
		}
		if !s.requests.Allow(clientAddress(r)) {
			return engine.Refuse(engine.Throttled, "refusal.requests")
		}
		if origins.Check(r) != nil {
			return engine.Refusef(engine.Forbidden, "Requests from other sites are refused")
		}
		r.Body = http.MaxBytesReader(w, r.Body, bodyLimit(r))
		next.ServeHTTP(w, r)
		return nil
	})
}

func clientAddress(r *http.Request) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	return host
}
