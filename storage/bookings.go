package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// tonight is the id of the present night, in SQL. The room's first is 0.
const tonight = `(SELECT coalesce(max(seq), 0) FROM night)`

// book counts a table's bookings in tonight's results.
func book(w *writer, table string, at time.Time, bookings ...ledger.Booking) error {
	for _, b := range bookings {
		if err := bookIn(w, nil, table, at, b); err != nil {
			return err
		}
	}
	return nil
}

// bookIn counts a booking in a night, which is tonight if it is nil.
func bookIn(w *writer, night *int64, table string, at time.Time, b ledger.Booking) error {
	var same bool
	err := w.scan(`SELECT account = ? AND bought_in = ? AND cashed_out = ? FROM booking WHERE key = ?`,
		[]any{b.Account(), b.BoughtIn, b.CashedOut, b.Key}, &same)
	switch {
	case err == nil && !same:
		return engine.Refuse(engine.Illegal, "ledger.key_reused", "key", fmt.Sprintf("%.80q", b.Key))
	case !errors.Is(err, sql.ErrNoRows):
		return err
	case max(b.BoughtIn, b.CashedOut) > ledger.MaxChips || min(b.BoughtIn, b.CashedOut) < -ledger.MaxChips:
		return engine.Refusef(engine.Malformed, "An amount is at most %d", int64(ledger.MaxChips))
	}
	return w.exec(`
		INSERT INTO booking (key, night, table_id, account, bought_in, cashed_out, at)
		VALUES (?, coalesce(?, `+tonight+`), ?, ?, ?, ?, ?)`, b.Key, night, table, b.Account(), b.BoughtIn, b.CashedOut, stamp(at))
}

// bookOut cashes out the physical chips on a table, to those whose they were at its last commit.
func bookOut(w *writer, table string, at time.Time) error {
	return w.exec(`
		INSERT INTO booking (key, night, table_id, account, bought_in, cashed_out, at)
		SELECT format('void:%d:%d', (SELECT coalesce(max(seq), 0) FROM booking), stack.key), `+tonight+`,
			table_id, value ->> 'account', 0, value ->> 'chips', ?
		FROM snapshot, json_each(physical) AS stack WHERE table_id = ?`, stamp(at), table)
}
