package web

import (
	"bufio"
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"cardroom/engine"
)

// reportBuffer is how much a report writes before it gives way to the next.
const reportBuffer = 32 << 10

// report marks a route that reads history or the ledger. Reports take turns, so
// however many are asked for, they use one core and one of the database's readers.
func (s *Server) report(next viewerHandler) viewerHandler {
	return func(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
		client := &reportClient{w: w, ctx: r.Context(), turns: s.reports}
		out := bufio.NewWriterSize(client, reportBuffer)
		err := client.inTurn(func() error { return next(reportWriter{w, out}, r, viewer) })
		_ = out.Flush() // it fails only if the client has gone
		return err
	}
}

// adminReport is [Server.report] for the admin alone.
func (s *Server) adminReport(next handler) handler {
	run := s.report(func(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error { return next(w, r) })
	return s.admin(func(w http.ResponseWriter, r *http.Request) error {
		return run(w, r, engine.Viewer{Role: engine.Admin})
	})
}

type reportWriter struct {
	http.ResponseWriter
	out *bufio.Writer
}

func (w reportWriter) Write(data []byte) (int, error) { return w.out.Write(data) }

// reportClient gives up the turn while it writes, so that a slow client holds up nobody.
type reportClient struct {
	w       http.ResponseWriter
	ctx     context.Context
	turns   *semaphore.Weighted
	hasTurn bool
}

func (c *reportClient) inTurn(work func() error) error {
	if c.hasTurn = c.turns.Acquire(c.ctx, 1) == nil; !c.hasTurn {
		return errCalledOff
	}
	defer c.endTurn()
	return work()
}

var errCalledOff = engine.Refusef(engine.Throttled, "The request was called off while it waited its turn: try again")

func (c *reportClient) endTurn() {
	if c.hasTurn {
		c.hasTurn = false
		c.turns.Release(1)
	}
}

func (c *reportClient) Write(data []byte) (n int, err error) {
	working := c.hasTurn
	c.endTurn()
	// The limit is on each write, since a long export may take any time in all.
	if err = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(writeTimeout)); err == nil {
		n, err = c.w.Write(data)
	}
	if working && err == nil {
		if c.hasTurn = c.turns.Acquire(c.ctx, 1) == nil; !c.hasTurn {
			panic(http.ErrAbortHandler) // so that a part cannot be taken for the whole
		}
	}
	return n, err
}
