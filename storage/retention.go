package storage

import (
	"context"
	"errors"
)

const (
	// eventsPerHand is how many events are kept for each hand that is kept.
	eventsPerHand = 30
	// Batches are small, since every table waits for the one writer.
	handBatch, eventBatch = 20, 500
	// walLimit is well above what the WAL holds between SQLite's own checkpoints.
	walLimit = 8 << 20
)

// Prune deletes a batch of the history that is older than the latest keep
// hands, and reports whether there was any. With none, it writes nothing.
//
// Age is a place in the sequence, which no clock can get wrong. A table's last
// two hands stay however old they are, since its game may still amend them.
func (s *Store) Prune(keep int) (pruned bool, err error) {
	if keep <= 0 {
		return false, nil
	}
	number := func(n *int64) []any { return []any{n} }
	hands, err := list(s.reads, number, `
		SELECT seq FROM game
		WHERE seq <= (SELECT max(seq) FROM game) - ? AND status = 'finished' AND (
			table_id NOT IN (SELECT table_id FROM snapshot)
			OR seq < (SELECT seq FROM game AS later WHERE later.table_id = game.table_id ORDER BY seq DESC LIMIT 1 OFFSET 1))
		ORDER BY seq LIMIT ?`, keep, handBatch)
	if err != nil {
		return false, err
	}
	events, err := list(s.reads, number,
		`SELECT id FROM event WHERE id <= (SELECT max(id) FROM event) - ? ORDER BY id LIMIT ?`, int64(keep)*eventsPerHand, eventBatch)
	if err != nil || len(hands)+len(events) == 0 {
		return false, err
	}
	err = s.write(func(w *writer) error {
		for _, seq := range hands {
			if err := w.exec(`DELETE FROM game WHERE seq = ?`, seq); err != nil { // its other rows follow
				return err
			}
		}
		if len(events) == 0 {
			return nil
		}
		return w.exec(`DELETE FROM event WHERE id <= ?`, events[len(events)-1])
	})
	return err == nil, err
}

// TrimWAL empties a WAL that has passed its limit, as it does while reads
// overlap without a break. It gives way to a long read, such as a backup.
func (s *Store) TrimWAL() error {
	if size(s.reads.path+"-wal") <= walLimit {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.writes == nil || s.reads.damaged() != nil {
		return nil
	}
	// A pragma may act when it is prepared, so these bypass the prepared statements.
	_, err := s.writes.conn.ExecContext(context.Background(), `PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE)`)
	_, reset := s.writes.conn.ExecContext(context.Background(), `PRAGMA busy_timeout = `+busyTimeout)
	return s.reads.noteDamage(errors.Join(err, reset))
}
