// Package house keeps the config that is in force: the file's, with the tables
// and settings that the admin has stored laid over it. It hands each new one to
// the parts of the running room.
package house

import (
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"

	"cardroom/appliance/config"
	"cardroom/engine"
	"cardroom/storage"
)

// House is safe for concurrent use.
type House struct {
	store   *storage.Store
	log     *slog.Logger
	inForce atomic.Pointer[config.Config]

	mu        sync.Mutex // held during a change
	file      *config.Config
	stored    []stored
	followers []Follower
	report    Report
}

// Follower puts a config in force in one part of the room.
type Follower func(*config.Config) error

// Report says how the last reading of the config file went.
type Report struct {
	Path string `json:"path"`
	// Refused is why the file was not taken, or empty if it was.
	Refused      string   `json:"refused"`
	NeedsRestart []string `json:"needs_restart"`
	Warnings     []string `json:"warnings"`
}

// Open lays the stored settings over the file's config.
func Open(file *config.Config, store *storage.Store, log *slog.Logger) (*House, error) {
	rows, err := load(store)
	if err != nil {
		return nil, err
	}
	h := &House{store: store, log: log, file: file, stored: rows}
	h.inForce.Store(overlay(file, rows))
	h.accept(nil)
	return h, nil
}

// WithStored returns the config that a [House] would put in force.
func WithStored(file *config.Config, store *storage.Store) (*config.Config, error) {
	rows, err := load(store)
	if err != nil {
		return nil, err
	}
	return overlay(file, rows), nil
}

// Config returns the config in force, which nobody may change.
func (h *House) Config() *config.Config { return h.inForce.Load() }

// Lead has every later config handed to the followers, in order.
func (h *House) Lead(followers ...Follower) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.followers = followers
}

// Report returns how the last reading of the file went.
func (h *House) Report() Report {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.report
}

// Reload reads the file again. If it is refused, the old config stays in force.
func (h *House) Reload() Report {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.reload(); err != nil {
		h.report.Refused = err.Error()
		h.log.Error("The config was refused, and the old one stays in force", "event", "config_refused", "error", err)
	} else {
		h.log.Info("Config reloaded", "event", "config_reloaded", "path", h.file.Path)
	}
	return h.report
}

func (h *House) reload() error {
	if h.file.Path == "" {
		return errors.New("the appliance was started without a config file, so there is none to reload")
	}
	read, err := config.Load(h.file.Path, h.file.Kinds)
	if err != nil {
		return err
	}
	file, waiting := read.Succeed(h.file)
	if err := h.change(file, h.stored); err != nil {
		return err
	}
	h.accept(waiting)
	return nil
}

func (h *House) accept(waiting []string) {
	h.report = Report{Path: h.file.Path, NeedsRestart: append([]string{}, waiting...), Warnings: append([]string{}, h.file.Warnings...)}
	for _, warning := range h.file.Warnings {
		h.log.Warn(warning, "event", "config_warning")
	}
	for _, sentence := range waiting {
		h.log.Warn(sentence, "event", "restart_needed")
	}
}

// change puts a file and stored settings in force, or else the old ones again.
func (h *House) change(file *config.Config, rows []stored) error {
	next := overlay(file, rows)
	if err := h.keepsGames(next); err != nil {
		return err
	}
	for i, follow := range h.followers {
		if err := follow(next); err != nil {
			for _, undo := range h.followers[:i+1] {
				_ = undo(h.Config()) // only the disk can fail it, which err says already
			}
			return err
		}
	}
	h.file, h.stored = file, rows
	h.inForce.Store(next)
	return nil
}

// keepsGames catches a file that takes the id of an added table for another game.
func (h *House) keepsGames(next *config.Config) error {
	for _, t := range next.Tables {
		if old, ok := config.FindTable(h.Config().Tables, t.ID); ok && old.Kind.Name != t.Kind.Name {
			return engine.Refusef(engine.Illegal, "table %s was added in the admin page as a %s table: remove it there first", t.ID, old.Kind.Name)
		}
	}
	return nil
}
