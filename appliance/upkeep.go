package appliance

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"
)

const (
	upkeepEvery = 10 * time.Second
	// betweenBatches leaves the writer to the tables while a backlog is pruned.
	betweenBatches = 250 * time.Millisecond
)

// Alive returns nil if the database can be read and every table answers. A full
// disk or a table that was set aside does not count, since a restart cures neither.
func (a *Appliance) Alive(ctx context.Context) error {
	if err := a.store.Readable(ctx); err != nil {
		return err
	}
	for _, t := range a.room.All() {
		answered := make(chan struct{})
		go func() {
			defer close(answered)
			// No table is at this revision, so its goroutine refuses, and changes nothing.
			_, _ = t.ApplyAt(new(int64(-1)), nil)
		}()
		select {
		case <-answered:
		case <-ctx.Done():
			return fmt.Errorf("table %s does not answer", t.ID())
		}
	}
	return nil
}

// keepUp prunes the history, bounds the WAL and checks the ledger until the appliance closes.
func (a *Appliance) keepUp(closing <-chan struct{}, log *slog.Logger) {
	var rest time.Duration
	for {
		select {
		case <-closing:
			return
		case <-time.After(rest):
		}
		rest = upkeepEvery
		pruned, err := a.store.Prune(a.house.Config().History.KeepHands)
		if pruned {
			rest = betweenBatches
		}
		if err = errors.Join(err, a.store.TrimWAL(), a.auditIfDue(log), a.store.Readable(context.Background())); err != nil {
			log.Warn("The database needs attention", "event", "upkeep_failed", "error", err)
		}
	}
}
