package appliance

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/pages"
	"cardroom/appliance/watchdog"
	"cardroom/engine"
	"cardroom/storage"
)

// The pause between tries doubles, since a try may write until the disk is full.
const firstPause, longestPause = 500 * time.Millisecond, 30 * time.Second

// StartOrStandBy is [Start] for a box that nobody is watching. Faults that a
// restart cannot cure do not end it: it says why on every screen, and tries again
// until ctx ends. A damaged database is such a fault only under systemd, since
// anyone else who starts the appliance is there to read the error.
func StartOrStandBy(ctx context.Context, cfg *config.Config, log *slog.Logger, systemd watchdog.Supervisor) (*Appliance, error) {
	defer systemd.Feed(func(context.Context) error { return nil })()
	var said string
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		a, err := Start(cfg, log)
		var notice engine.Message
		switch {
		case err == nil:
			systemd.Ready("Serving on " + a.HTTPAddr())
			return a, nil
		case storage.DiskFault(err):
			notice = engine.Say("standby.disk")
		case errors.Is(err, storage.ErrDamaged) && systemd.Present():
			notice = engine.Say("standby.damaged", "cause", err.Error())
		default:
			return nil, err
		}
		if notice.String() != said {
			said = notice.String()
			log.Error(said, "event", "standing_by", "error", err)
			systemd.Ready(said)
		}
		if err := standBy(ctx, cfg.HTTP.Listen, standbyNotice{notice, cfg.Language}, pause); err != nil {
			return nil, err
		}
	}
}

// standBy answers every request with a notice, for a while.
func standBy(ctx context.Context, address string, notice standbyNotice, pause time.Duration) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	defer listener.Close() // in case Serve has not yet begun
	server := &http.Server{Handler: notice, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	go func() { _ = server.Serve(listener) }() // it always ends with an error
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pause):
		return nil
	}
}

// standbyNotice is a line for the room, and then the rest for the technician.
type standbyNotice struct {
	words  engine.Message
	forTVs string // the room's language
}

const standbyPage = `<!doctype html>
<html lang="%s"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Cardroom</title>
<body style="margin:0;min-height:100vh;display:grid;place-items:center;background:#0b0f14;color:#f4f1e8">
<main role="alert" style="font:max(16px,1.8vw)/1.4 sans-serif;margin:8vw;overflow-wrap:anywhere"><h1>%s</h1><p>%s</p></main>
`

func (notice standbyNotice) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if !strings.Contains(r.Header.Get("Accept"), "text/html") {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusServiceUnavailable)
		_ = json.NewEncoder(w).Encode(map[string]string{"error": notice.words.For(engine.Viewer{Language: pages.Asked(r)})}) // the client may have gone
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Refresh", "5") // so that a TV returns to its table by itself
	w.WriteHeader(http.StatusServiceUnavailable)
	language := pages.Language(r, notice.forTVs)
	headline, detail, _ := strings.Cut(html.EscapeString(notice.words.For(engine.Viewer{Language: language})), "\n")
	fmt.Fprintf(w, standbyPage, language, headline, detail)
}
