package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// MaxBookings is how many of a night's bookings are listed.
const MaxBookings = 200

// Booked is a booking that has been made.
type Booked struct {
	ID        int64  `json:"id"`
	Player    string `json:"player_id"`
	Name      string `json:"name"`
	Table     string `json:"table"` // empty if the admin made it
	BoughtIn  int64  `json:"bought_in"`
	CashedOut int64  `json:"cashed_out"`
	At        string `json:"at"`
	Cancelled bool   `json:"cancelled"`
}

// Bookings returns a night's latest bookings, newest first.
func (s *Store) Bookings(id int64) ([]Booked, error) {
	night, err := findNight(s.reads, id)
	if err != nil {
		return nil, err
	}
	fields := func(b *Booked) []any {
		return []any{&b.ID, &b.Player, &b.Name, &b.Table, &b.BoughtIn, &b.CashedOut, &b.At, &b.Cancelled}
	}
	return list(s.reads, fields, `
		SELECT seq, coalesce(member.id, ''), coalesce(name, ''), table_id, bought_in, cashed_out, at,
			EXISTS (SELECT 1 FROM booking AS later WHERE later.key = 'cancel:' || booking.seq)
		FROM booking LEFT JOIN member ON member.id = substr(account, 6)
		WHERE night = ? AND key NOT LIKE 'cancel:%' ORDER BY seq DESC LIMIT ?`, night.ID, MaxBookings)
}

// Book counts play that used no table of ours in a night's results.
func (s *Store) Book(id int64, b ledger.Booking) error {
	return s.write(func(w *writer) error {
		night, err := findNight(w, id)
		if err != nil {
			return err
		}
		return bookIn(w, &night.ID, "", time.Now(), b)
	})
}

// CancelBooking adds a booking's opposite to its night, unless that has been done.
func (s *Store) CancelBooking(id int64) error {
	return s.write(func(w *writer) error {
		const original = `FROM booking WHERE seq = ?1 AND key NOT LIKE 'cancel:%'`
		var exists bool
		if err := w.scan(`SELECT count(*) `+original, []any{id}, &exists); err != nil {
			return err
		}
		if !exists {
			return engine.Refusef(engine.Missing, "There is no booking %d", id)
		}
		return w.exec(`
			INSERT INTO booking (key, night, table_id, account, bought_in, cashed_out, at)
			SELECT 'cancel:' || seq, night, '', account, -bought_in, -cashed_out, ?2 `+original+`
			ON CONFLICT DO NOTHING`, id, stamp(time.Now()))
	})
}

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
	account, err := heir(w, b.Account())
	if err != nil {
		return err
	}
	var same bool
	err = w.scan(`SELECT account = ? AND bought_in = ? AND cashed_out = ? FROM booking WHERE key = ?`,
		[]any{account, b.BoughtIn, b.CashedOut, b.Key}, &same)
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
		VALUES (?, coalesce(?, `+tonight+`), ?, ?, ?, ?, ?)`, b.Key, night, table, account, b.BoughtIn, b.CashedOut, stamp(at))
}

// bookOut cashes out the physical chips on a table, to those whose they were at its last commit.
func bookOut(w *writer, table string, at time.Time) error {
	return w.exec(`
		INSERT INTO booking (key, night, table_id, account, bought_in, cashed_out, at)
		SELECT format('void:%d:%d', (SELECT coalesce(max(seq), 0) FROM booking), stack.key), `+tonight+`,
			table_id, value ->> 'account', 0, value ->> 'chips', ?
		FROM snapshot, json_each(physical) AS stack WHERE table_id = ?`, stamp(at), table)
}
