// Package watchdog tells systemd when the appliance is ready, and feeds its
// watchdog for as long as the appliance is alive.
package watchdog

import (
	"context"
	"log/slog"
	"os"
	"strings"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
)

// Supervisor is the systemd that started this process. If none did, it does nothing.
type Supervisor struct {
	limit time.Duration // how long the watchdog goes unfed before it restarts us; 0 if it is off
	log   *slog.Logger
}

// Find reads the variables that systemd sets.
func Find(log *slog.Logger) Supervisor {
	limit, _ := daemon.SdWatchdogEnabled(false) // variables that make no sense leave it off
	return Supervisor{limit, log}
}

// Present reports whether systemd is listening.
func (s Supervisor) Present() bool { return os.Getenv("NOTIFY_SOCKET") != "" }

// Ready says that start-up is over, with a line for "systemctl status".
func (s Supervisor) Ready(status string) {
	s.send(daemon.SdNotifyReady + "\nSTATUS=" + strings.ReplaceAll(status, "\n", " "))
}

// Stopping says that the appliance is shutting down.
func (s Supervisor) Stopping() { s.send(daemon.SdNotifyStopping) }

// Feed asks alive four times within the watchdog's limit, and feeds it each
// time that the answer is nil, until stop is called. Alive must return once its
// context ends.
func (s Supervisor) Feed(alive func(context.Context) error) (stop func()) {
	period := s.limit / 4
	if !s.Present() || period <= 0 {
		return func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		for ticks := time.Tick(period); ctx.Err() == nil; {
			s.feedOnce(ctx, period, alive)
			select {
			case <-ticks:
			case <-ctx.Done():
			}
		}
	}()
	return func() { cancel(); <-done }
}

func (s Supervisor) feedOnce(ctx context.Context, timeout time.Duration, alive func(context.Context) error) {
	asking, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err := alive(asking); err == nil {
		s.send(daemon.SdNotifyWatchdog)
	} else if ctx.Err() == nil {
		s.log.Error("The watchdog was not fed, and restarts the appliance if this lasts", "event", "watchdog_unfed", "error", err)
	}
}

func (s Supervisor) send(state string) {
	if _, err := daemon.SdNotify(false, state); err != nil {
		s.log.Warn("systemd could not be notified", "event", "notify_failed", "error", err)
	}
}
