package storage

import (
	"database/sql"
	"errors"

	"cardroom/engine"
)

// writeResult replaces a tournament's result. It counts in the season in which it first finished.
func writeResult(w *writer, table string, r engine.Result) error {
	err := w.exec(`DELETE FROM placing WHERE result = (SELECT seq FROM result WHERE table_id = ?)`, table)
	if err != nil || len(r.Placings) == 0 {
		return err
	}
	var seq int64
	err = w.scan(`
		INSERT INTO result (table_id, season, name, game, ended_at, entrants) VALUES (?1, `+thisSeason+`, ?2, ?3, coalesce(?4, ''), ?5)
		ON CONFLICT DO UPDATE SET name = ?2, game = ?3, entrants = ?5 RETURNING seq`,
		[]any{table, r.Name, r.Game, stamp(r.Ended), r.Entrants}, &seq)
	if err != nil {
		return err
	}
	for _, p := range r.Placings {
		if err := w.exec(`INSERT INTO placing VALUES (?, ?, ?, ?, ?)`, seq, p.Player, p.Place, p.Paid, p.Prize); err != nil {
			return err
		}
	}
	return nil
}

// LeaveOut takes a finished tournament out of the standings, or puts it back.
func (s *Store) LeaveOut(tournament string, out bool) error {
	return s.write(func(w *writer) error {
		err := w.scan(`UPDATE result SET left_out = ? WHERE table_id = ? RETURNING seq`, []any{out, tournament}, new(int64))
		if errors.Is(err, sql.ErrNoRows) {
			return engine.Refusef(engine.Missing, "The league has no tournament %.40q", tournament)
		}
		return err
	})
}
