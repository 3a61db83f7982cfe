package storage

// UnsentHand is a finished hand that the bridge has yet to publish.
type UnsentHand struct {
	ID      string
	changes int64
}

// QueueHands says whether each hand that is finished or corrected from now on joins
// [Store.UnsentHands]. A hand leaves the queue with history, which thus bounds it.
func (s *Store) QueueHands(on bool) { s.queuesHands.Store(on) }

// UnsentHands returns the first limit of the queue. A hand that has been reopened waits in its place.
func (s *Store) UnsentHands(limit int) ([]UnsentHand, error) {
	return list(s.reads, func(h *UnsentHand) []any { return []any{&h.ID, &h.changes} }, `
		SELECT game_id, changes FROM unsent_hand CROSS JOIN game ON game.id = game_id
		WHERE status = 'finished' AND detail IS NOT NULL ORDER BY unsent_hand.seq LIMIT ?`, limit)
}

// CountUnsentHands returns the length of the queue.
func (s *Store) CountUnsentHands() (n int, err error) {
	err = s.reads.QueryRow(`SELECT count(*) FROM unsent_hand`).Scan(&n)
	return n, s.reads.noteDamage(err)
}

// MarkSent takes hands out of the queue, unless they have changed since they were listed.
func (s *Store) MarkSent(hands []UnsentHand) error {
	return s.groupCommit(func(w *writer) error {
		for _, h := range hands {
			if err := w.exec(`DELETE FROM unsent_hand WHERE game_id = ? AND changes = ?`, h.ID, h.changes); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) queueHand(w *writer, id string) error {
	if !s.queuesHands.Load() {
		return nil
	}
	return w.exec(`INSERT INTO unsent_hand (game_id) VALUES (?) ON CONFLICT DO UPDATE SET changes = changes + 1`, id)
}
