package storage

import (
	"database/sql"
	"encoding/json"
	"errors"

	"cardroom/engine"
)

// MaxSetups is how many tournament set-ups the host can save.
const MaxSetups = 50

// AddTournament takes an id for a tournament, which exists from its first commit.
func (s *Store) AddTournament(id string) error {
	return s.exec(`INSERT INTO tournament (id) VALUES (?)`, id)
}

// Tournaments returns the ids of those that have not been removed, oldest first.
func (s *Store) Tournaments() ([]string, error) {
	return list(s.reads, func(id *string) []any { return []any{id} }, `SELECT id FROM tournament JOIN snapshot ON table_id = id ORDER BY seq`)
}

// Setups returns the settings that the host has saved, by name.
func (s *Store) Setups() ([]json.RawMessage, error) {
	return list(s.reads, func(settings *json.RawMessage) []any { return []any{(*[]byte)(settings)} },
		`SELECT settings FROM tournament_setup ORDER BY name COLLATE NOCASE`)
}

// SaveSetup stores settings, in place of any with that name.
func (s *Store) SaveSetup(name string, settings json.RawMessage) error {
	return s.write(func(w *writer) error {
		var others int
		if err := w.scan(`SELECT count(*) FROM tournament_setup WHERE name <> ?`, []any{name}, &others); err != nil {
			return err
		}
		if others >= MaxSetups {
			return engine.Refusef(engine.Illegal, "There are %d saved set-ups already: delete one first", MaxSetups)
		}
		return w.exec(`INSERT OR REPLACE INTO tournament_setup VALUES (?, ?)`, name, string(settings))
	})
}

// DeleteSetup forgets saved settings.
func (s *Store) DeleteSetup(name string) error {
	return s.write(func(w *writer) error {
		err := w.scan(`DELETE FROM tournament_setup WHERE name = ? RETURNING name`, []any{name}, new(string))
		if errors.Is(err, sql.ErrNoRows) {
			return engine.Refusef(engine.Missing, "There is no saved set-up called %.60q", name)
		}
		return err
	})
}
