package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cardroom/appliance/config"
	"cardroom/appliance/table"
	"cardroom/engine"
)

// Reconfigure puts a config in force. It opens the tables that are new to it,
// closes those that it lacks, and gives the rest their settings as they play on.
func (l *Lobby) Reconfigure(cfg *config.Config) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	old := l.config.Load()
	for _, t := range cfg.Tables {
		if _, err := l.room.Find(t.ID); err == nil && !lists(old, t.ID) {
			return engine.Refusef(engine.Illegal, "Players have a table open with the code %s: choose another name", t.ID)
		}
	}
	l.config.Store(cfg)
	plans, err := l.plans()
	if err != nil {
		return err
	}
	for _, t := range old.Tables {
		if p, kept := config.FindTable(plans, t.ID); !kept {
			if err := l.retire(t.ID); err != nil {
				return fmt.Errorf("close table %s: %w", t.ID, err)
			}
		} else if running := l.running(t.ID); running != nil && p.Settings.Shared().Reveals() && !t.Settings.Shared().Reveals() {
			running.Expose() // or turning reveal on and off again would be a look that nobody is told of
		}
	}
	for _, p := range plans {
		if err := l.follow(p); err != nil && !errors.Is(err, table.ErrStopped) {
			return fmt.Errorf("table %s: %w", p.ID, err)
		}
	}
	return nil
}

func lists(cfg *config.Config, id string) bool {
	return slices.ContainsFunc(cfg.Tables, func(t config.Table) bool { return strings.EqualFold(t.ID, id) })
}

// running returns the table with exactly this id, or nil.
func (l *Lobby) running(id string) *table.Table {
	if t, err := l.room.Find(id); err == nil && t.ID() == id {
		return t
	}
	return nil
}

func (l *Lobby) follow(p config.Table) error {
	t := l.running(p.ID)
	switch {
	case t == nil && p.Opened:
		return nil // it has just closed
	case t == nil:
		_, err := l.start(p)
		return err
	}
	if err := t.Tune(l.tuning(p)); err != nil {
		return err
	}
	return l.setUp(t, p)
}
