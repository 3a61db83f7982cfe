package storage

import "cardroom/engine/ledger"

// mergeResults gives one member another's results, bookings and hands, in every night.
func mergeResults(w *writer, from, into string) error {
	accounts, ids := []any{ledger.User(from), ledger.User(into)}, []any{from, into}
	for _, change := range []struct {
		query string
		args  []any
	}{
		{`INSERT INTO night_total SELECT night, kind, ?2, paid, received FROM night_total WHERE account = ?1
			ON CONFLICT DO UPDATE SET paid = paid + excluded.paid, received = received + excluded.received`, accounts},
		{`DELETE FROM night_total WHERE account = ?`, accounts[:1]},
		{`UPDATE booking SET account = ?2 WHERE account = ?1`, accounts},
		// A hand that both were dealt into stays as the remaining member played it.
		{`UPDATE OR IGNORE dealt_in SET member_id = ?2, played_as = coalesce(played_as, ?1) WHERE member_id = ?1`, ids},
	} {
		if err := w.exec(change.query, change.args...); err != nil {
			return err
		}
	}
	return nil
}
