// Package lobby opens the room's tables: those of the config file, and those
// that players ask for. It is the one place that knows which games there are.
package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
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

// Order is a player's request for a table. What it leaves out has a default.
type Order struct {
	Game  string `json:"game"`
	Rules string `json:"rules,omitempty"`

	// For Hold'em. Nil is not zero, so that an order for no seats is refused.
	Seats      *int64 `json:"seats,omitempty"`
	SmallBlind *int64 `json:"small_blind,omitempty"`
	BigBlind   *int64 `json:"big_blind,omitempty"`
	Ante       int64  `json:"ante,omitempty"`
	BotProfile string `json:"bot_profile,omitempty"`
}

// plan is what a table is meant to be.
type plan struct {
	Order
	id     string
	opened bool // by a player, so it is private and closes when abandoned
	reveal bool
	delay  time.Duration
	// exhibition has bots play whenever people do not.
	exhibition bool
}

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
	if err := l.closeRemoved(plans); err != nil {
		return nil, err
	}
	for _, p := range plans {
		if _, err := l.start(p); err != nil {
			return nil, fmt.Errorf("table %s: %w", p.id, err)
		}
	}
	return l, nil
}

// Open opens a table for a player, and seats no one.
func (l *Lobby) Open(order Order, player string) (*table.Table, error) {
	g, ok := l.game(order.Game)
	if !ok || g.complete == nil {
		return nil, engine.Refusef(engine.Malformed, "game is %.20q: a player can open pidro or holdem", order.Game)
	}
	order, err := g.complete(order)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case len(l.room.Tables()) >= maxTables:
		return nil, engine.Refusef(engine.Throttled, "The room has %d tables, which is the limit: join one of them", maxTables)
	case !l.opens.Allow(player):
		return nil, engine.Refusef(engine.Throttled, "You have opened many tables: join one, or wait a moment")
	}
	id, err := l.freshCode()
	if err != nil {
		return nil, err
	}
	settings, err := json.Marshal(order)
	if err != nil {
		return nil, err
	}
	if err := l.store.AddOpenedTable(storage.OpenedTable{ID: id, Member: player, Settings: settings}); err != nil {
		return nil, err
	}
	l.log.Info("Table opened", "event", "table_opened", "table", id, "game", order.Game, "player_id", player)
	return l.start(plan{Order: order, id: id, opened: true})
}

// Void restarts a table that was set aside, empty but with its settings.
func (l *Lobby) Void(t *table.Table) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	plans, err := l.plans()
	if err != nil {
		return err
	}
	for _, p := range plans {
		if p.id == t.ID() {
			hands, err := l.lastHands(p.id)
			if err != nil {
				return err
			}
			if err := t.Void(hands...); err != nil {
				return err
			}
			return l.setUp(t, p)
		}
	}
	return engine.Refusef(engine.Missing, "not_found")
}

func (l *Lobby) plans() ([]plan, error) {
	var plans []plan
	for _, t := range l.config.Load().Tables {
		plans = append(plans, plan{
			Order: Order{Game: t.Game, Rules: t.Rules, Seats: new(int64(t.Seats)), SmallBlind: &t.SmallBlind, BigBlind: &t.BigBlind, Ante: t.Ante},
			id:    t.ID, reveal: t.Reveal == "always", delay: time.Duration(t.BroadcastDelaySeconds) * time.Second,
			exhibition: t.Exhibition,
		})
	}
	opened, err := l.store.OpenedTables()
	for _, t := range opened {
		p := plan{id: t.ID, opened: true}
		err = errors.Join(err, json.Unmarshal(t.Settings, &p.Order))
		plans = append(plans, p)
	}
	return plans, err
}

func (l *Lobby) start(p plan) (*table.Table, error) {
	g, ok := l.game(p.Game)
	if !ok {
		return nil, fmt.Errorf("this cardroom cannot run a game of %s", p.Game)
	}
	t, err := l.room.Open(table.Options{
		ID: p.id, Format: g.format, Fresh: g.fresh, Journal: l.store.Journal(p.id),
		Log: l.log, LogSecrets: l.config.Load().Log.HoleCards, Delay: p.delay, Private: p.opened,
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
func (l *Lobby) setUp(t *table.Table, p plan) error {
	if g, _ := l.game(p.Game); g.setup != nil && t.Fault() == nil {
		_, err := t.Apply(g.setup(p))
		return err
	}
	return nil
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
	return "", engine.Refusef(engine.Throttled, "The room has run out of table codes")
}
