// Package lobby opens the room's tables: those of the config file, and those
// that players and other tables ask for. It opens the host's tournaments too.
package lobby

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/table"
	"cardroom/appliance/throttle"
	"cardroom/engine"
	"cardroom/storage"
)

const (
	maxTables = 200
	// How fast one player may open tables.
	openBurst      = 60
	opensPerSecond = 1.0 / 10
	// codeLetters leaves out those that are mistaken for others across a room.
	codeLetters = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
	codeLength  = 4
)

// Lobby opens tables. It is safe for concurrent use.
type Lobby struct {
	config atomic.Pointer[config.Config]
	store  *storage.Store
	room   *table.Room
	log    *slog.Logger
	opens  *throttle.Limiter

	mu    sync.Mutex // held while a table is opened or given its settings
	quick sync.Mutex // held during a Quick Seat, so that two at once share a table
}

// Start opens the config's tables, and reopens those that players had open.
func Start(cfg *config.Config, store *storage.Store, room *table.Room, log *slog.Logger) (*Lobby, error) {
	l := &Lobby{store: store, room: room, log: log, opens: throttle.NewLimiter(opensPerSecond, openBurst)}
	l.config.Store(cfg)
	plans, err := l.plans()
	if err != nil {
		return nil, err
	}
	if err := l.resumeTournaments(); err != nil {
		return nil, err
	}
	if err := l.closeRemoved(plans); err != nil {
		return nil, err
	}
	for _, p := range plans {
		if _, err := l.start(p); err != nil {
			return nil, fmt.Errorf("table %s: %w", p.ID, err)
		}
	}
	return l, nil
}

// Open opens a table for a player, and seats no one.
func (l *Lobby) Open(game string, order engine.Values, player string) (*table.Table, error) {
	p, err := l.ordered(game, order)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case len(l.room.Tables()) >= maxTables:
		return nil, engine.Refuse(engine.Throttled, "lobby.room_full", "count", maxTables)
	case !l.opens.Allow(player):
		return nil, engine.Refuse(engine.Throttled, "lobby.opening_too_fast")
	}
	if p.ID, err = l.freshCode(); err != nil {
		return nil, err
	}
	settings, err := stored(l.config.Load(), p)
	if err != nil {
		return nil, err
	}
	if err := l.store.AddOpenedTable(storage.OpenedTable{ID: p.ID, Member: player, Settings: settings}); err != nil {
		return nil, err
	}
	l.log.Info("Table opened", "event", "table_opened", "table", p.ID, "game", game, "player_id", player)
	return l.start(p)
}

// Void restarts a table that was set aside, empty but with its settings.
func (l *Lobby) Void(t *table.Table) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	plans, err := l.plans()
	if err != nil {
		return err
	}
	p, ok := config.FindTable(plans, t.ID())
	if !ok {
		return engine.Refuse(engine.Missing, "table.not_found")
	}
	hands, err := l.lastHands(p.ID)
	if err != nil {
		return err
	}
	if err := t.Void(hands...); err != nil {
		return err
	}
	return l.setUp(t, p)
}

// plans returns what each table is meant to be: the config's, and then those opened since.
func (l *Lobby) plans() ([]config.Table, error) {
	cfg := l.config.Load()
	plans := slices.Clone(cfg.Tables)
	opened, err := l.store.OpenedTables()
	for _, t := range opened {
		p, err := restored(cfg, t)
		if err != nil {
			return nil, fmt.Errorf("table %s: %w", t.ID, err)
		}
		plans = append(plans, p)
	}
	return plans, err
}

func (l *Lobby) start(p config.Table) (*table.Table, error) {
	format, fresh := p.Kind.Start(l.config.Load().Room)
	t, err := l.room.Open(table.Options{
		ID: p.ID, Kind: p.Kind, Format: format, Fresh: fresh, Journal: l.store.Journal(p.ID),
		Log: l.log, Tuning: l.tuning(p), Private: p.Opened || p.Owner != "",
	})
	if err != nil {
		return nil, err
	}
	if err := l.setUp(t, p); err != nil {
		l.room.Drop(t) // without its settings it would play by other rules, and never close
		return nil, err
	}
	return t, nil
}

// setUp gives a table its settings, which may have changed since it was saved.
func (l *Lobby) setUp(t *table.Table, p config.Table) (err error) {
	if t.Fault() == nil {
		_, err = t.Apply(p.Settings.Setup(l.config.Load().Site(p)))
	}
	return err
}

func (l *Lobby) tuning(p config.Table) table.Tuning {
	shared := p.Settings.Shared()
	return table.Tuning{Name: shared.Name, Delay: time.Duration(shared.DelaySeconds) * time.Second, LogSecrets: l.config.Load().Log.HoleCards}
}

func (l *Lobby) freshCode() (string, error) {
	for range 100 {
		code := make([]byte, codeLength)
		for i := range code {
			code[i] = codeLetters[rand.IntN(len(codeLetters))]
		}
		if _, err := l.room.Find(string(code)); err == nil {
			continue
		}
		if used, err := l.store.TableIDUsed(string(code)); err != nil || !used {
			return string(code), err
		}
	}
	return "", engine.Refuse(engine.Throttled, "lobby.no_codes")
}
