package house

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cardroom/appliance/config"
	"cardroom/engine"
	"cardroom/storage"
)

// maxTables bounds the tables of the file and the admin together.
const maxTables = 100

// stored is what the admin has set for one table.
type stored struct {
	ID       string
	Game     string // only of a table that the admin added
	Settings engine.Values
}

// Table is a table as it is in force.
type Table struct {
	config.Table
	Form engine.Form
	// RevealChosen says that reveal is not merely the default.
	RevealChosen bool
	Removable    bool
}

// Tables returns the file's tables and then the admin's.
func (h *House) Tables() (tables []Table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.Config().Tables {
		_, inFile := config.FindTable(h.file.Tables, t.ID)
		chosen := slices.Contains(t.Stated, "reveal") || h.row(t.ID).Settings["reveal"] != nil
		tables = append(tables, Table{t, h.Config().Form(t), chosen, !inFile})
	}
	return tables
}

// AddTable opens a table that lasts until it is removed.
func (h *House) AddTable(id, game string, settings engine.Values) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	tables := h.Config().Tables
	game = cmp.Or(game, h.file.Kinds[0].Name)
	t, err := h.file.Added(id, game)
	if err == nil {
		_, err = h.file.Amended(t, settings)
	}
	switch {
	case err != nil:
		return engine.Refusef(engine.Malformed, "%v", err)
	case slices.ContainsFunc(tables, func(t config.Table) bool { return strings.EqualFold(t.ID, id) }):
		return engine.Refusef(engine.Illegal, "There is already a table %s: choose another name", id)
	case len(tables) >= maxTables:
		return engine.Refusef(engine.Illegal, "The house has %d tables, which is the limit: remove one", maxTables)
	}
	return h.save(stored{id, game, settings}, "Table added", "table_added")
}

// AmendTable changes a table's settings. The game, unless it is empty, must be the
// one that the table has.
func (h *House) AmendTable(id, game string, settings engine.Values) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	t, ok := config.FindTable(h.Config().Tables, id)
	if !ok {
		return noTable(id)
	}
	if game != "" && game != t.Kind.Name {
		return engine.Refusef(engine.Illegal, "Table %s is a %s table, and cannot change its game: remove it, and add another", id, t.Kind.Name)
	}
	if _, err := h.file.Amended(t, settings); err != nil {
		return engine.Refusef(engine.Malformed, "%v", err)
	}
	row, merged := h.row(id), engine.Values{}
	maps.Copy(merged, row.Settings)
	maps.Copy(merged, settings)
	return h.save(stored{id, row.Game, merged}, "Table's settings changed", "table_amended")
}

// RemoveTable closes a table that the admin added, and refunds its chips.
func (h *House) RemoveTable(id string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if _, ok := config.FindTable(h.Config().Tables, id); !ok {
		return noTable(id)
	}
	if _, inFile := config.FindTable(h.file.Tables, id); inFile {
		return engine.Refusef(engine.Illegal, "Table %s comes from the config: list the tables there without it, and restart", id)
	}
	// Closing cannot be undone, so the row goes first. A start refunds what a crash leaves.
	if err := h.store.DeleteHouseTable(id); err != nil {
		return err
	}
	h.log.Info("Table removed", "event", "table_removed", "table", id)
	return h.change(h.file, slices.DeleteFunc(slices.Clone(h.stored), func(row stored) bool { return row.ID == id }))
}

func noTable(id string) error {
	return engine.Refusef(engine.Missing, "The house has no table %.40q", id)
}

func (h *House) row(id string) stored {
	if i := slices.IndexFunc(h.stored, func(row stored) bool { return row.ID == id }); i >= 0 {
		return h.stored[i]
	}
	return stored{ID: id}
}

// save stores a row before it takes effect, so that a failing disk shows no card.
func (h *House) save(row stored, message, event string) error {
	old, rows := h.row(row.ID), slices.Clone(h.stored)
	if i := slices.IndexFunc(rows, func(r stored) bool { return r.ID == row.ID }); i >= 0 {
		rows[i] = row
	} else {
		rows = append(rows, row)
	}
	if err := h.write(row); err != nil {
		return err
	}
	if err := h.change(h.file, rows); err != nil {
		return errors.Join(err, h.write(old))
	}
	t, _ := config.FindTable(h.Config().Tables, row.ID)
	shared := t.Settings.Shared()
	h.log.Info(message, "event", event, "table", t.ID, "reveal", shared.Reveal, "broadcast_delay_seconds", shared.DelaySeconds)
	return nil
}

func (h *House) write(row stored) error {
	values := engine.Values{}
	maps.Copy(values, row.Settings)
	if row.Game != "" {
		values["game"], _ = json.Marshal(row.Game) // text always encodes
	}
	if len(values) == 0 {
		return h.store.DeleteHouseTable(row.ID)
	}
	settings, err := json.Marshal(values)
	if err != nil {
		return err
	}
	return h.store.SetHouseTable(storage.HouseTable{ID: row.ID, Settings: settings})
}

func load(store *storage.Store) ([]stored, error) {
	tables, err := store.HouseTables()
	rows := make([]stored, len(tables))
	for i, t := range tables {
		row := &rows[i]
		if err := cmp.Or(json.Unmarshal(t.Settings, row), json.Unmarshal(t.Settings, &row.Settings)); err != nil {
			return nil, fmt.Errorf("the stored settings of table %s: %w", t.ID, err)
		}
		row.ID = t.ID
		delete(row.Settings, "game")
	}
	return rows, err
}

// overlay returns the file's config with the admin's tables and settings.
func overlay(file *config.Config, rows []stored) *config.Config {
	cfg := new(*file)
	cfg.Tables = slices.Clone(file.Tables)
	for _, row := range rows {
		if _, inFile := config.FindTable(file.Tables, row.ID); !inFile {
			if t, err := file.Added(row.ID, row.Game); err == nil { // else it amends a table that has left the file
				cfg.Tables = append(cfg.Tables, t)
			}
		}
		for i, t := range cfg.Tables {
			if t.ID == row.ID {
				cfg.Tables[i], _ = file.Amended(t, row.Settings) // the file may since have overruled some of it
			}
		}
	}
	return cfg
}
