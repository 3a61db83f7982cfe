package storage

import (
	"strings"
	"time"

	"cardroom/engine"
)

// BusyTable is a table that has chips on it, the ledger's or physical ones.
type BusyTable struct {
	ID    string `json:"id"`
	Chips int64  `json:"chips"`
}

// Ending says how far the present night is from its end.
type Ending struct {
	// Asked says that the next night starts as soon as no table is busy.
	Asked bool
	Busy  []BusyTable
}

// Ending returns what the end of the night waits for, or would.
func (s *Store) Ending() (Ending, error) { return ending(s.reads) }

func ending(db querier) (Ending, error) {
	asked, err := list(db, func(id *int64) []any { return []any{id} }, `SELECT night FROM night_ending`)
	if err != nil {
		return Ending{}, err
	}
	busy, err := list(db, func(t *BusyTable) []any { return []any{&t.ID, &t.Chips} },
		`SELECT table_id, sum(chips) FROM on_table GROUP BY 1 ORDER BY 1`)
	return Ending{Asked: len(asked) > 0, Busy: busy}, err
}

// StartNight sets every result back to zero, unless a table is busy. Balances stay as they are.
func (s *Store) StartNight() error {
	return s.write(func(w *writer) error {
		now, err := ending(w)
		if err != nil {
			return err
		}
		if len(now.Busy) == 0 {
			return startNight(w)
		}
		var ids []string
		for _, table := range now.Busy {
			ids = append(ids, table.ID)
		}
		return engine.Refusef(engine.Illegal, "There are still chips on %s: have everyone leave first", strings.Join(ids, ", "))
	})
}

// AskToEndNight notes that the night is to end. [Store.EndNightIfReady] then ends it.
func (s *Store) AskToEndNight() error {
	return s.exec(`INSERT OR IGNORE INTO night_ending VALUES (` + tonight + `)`)
}

// ContinueNight takes back [Store.AskToEndNight].
func (s *Store) ContinueNight() error { return s.exec(`DELETE FROM night_ending`) }

// EndNightIfReady starts the next night if that was asked for and no table is busy.
func (s *Store) EndNightIfReady() (ended bool, err error) {
	err = s.write(func(w *writer) error {
		now, err := ending(w)
		if ended = now.Asked && len(now.Busy) == 0; err != nil || !ended {
			return err
		}
		return startNight(w)
	})
	return ended && err == nil, err
}

func startNight(w *writer) error {
	if err := w.exec(`DELETE FROM night_ending`); err != nil {
		return err
	}
	return w.exec(`
		INSERT INTO night (after_transfer, after_game, started_at)
		SELECT coalesce(max(seq), 0), (SELECT coalesce(max(seq), 0) FROM game), ? FROM transfer`, stamp(time.Now()))
}
