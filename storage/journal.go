package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// Commit is everything that one step writes.
type Commit struct {
	Snapshot  Snapshot
	At        time.Time
	Events    []engine.Event
	Records   []engine.Record
	Transfers []ledger.Transfer
	Bookings  []ledger.Booking
	Result    *engine.Result
	Letters   []engine.Letter
	// Taken is the [Letter.Seq] of the letter that the step follows from, or 0.
	Taken int64
	// Guests get their accounts before the transfers are made.
	Guests []NewGuest
	// Holdings are the chips on the table, which its escrow must come to.
	Holdings []ledger.Holding
	// Physical are the physical chips on the table.
	Physical []ledger.Holding
	// Void says that the snapshot does not follow from the stored one, which is
	// put aside. Its games are over, any Records are its last, and its chips are refunded.
	Void bool
	// Closed says that the table is gone after this step, and needs no snapshot.
	Closed bool
}

// Journal reads and writes one table. It belongs to that table's goroutine.
type Journal struct {
	store  *Store
	table  string
	stored stored
	// counted is the last hand that was reported as finished, which may be written again.
	counted string
}

// stored is what a journal knows to be on disk, so that a step need not write it again.
type stored struct {
	base   []byte // of the snapshot
	active string // the id of the deal in play
}

// Committed is how the saving of a step went.
type Committed struct {
	Game     string
	Took     time.Duration
	Failed   bool // by the disk or the database
	Finished int  // hands
}

// Observe has a function told of every step. Call it before any table opens.
func (s *Store) Observe(observe func(Committed)) { s.observe = observe }

func (j *Journal) report(c Commit, took time.Duration, err error) {
	done := Committed{Game: c.Snapshot.Game, Took: took, Failed: errors.Is(err, ErrNotSaved)}
	for _, record := range c.Records {
		if err == nil && !record.Ended.IsZero() && !record.Withdrawn && record.ID != j.counted {
			j.counted = record.ID
			done.Finished++
		}
	}
	if j.store.observe != nil {
		j.store.observe(done)
	}
}

// Journal returns the journal of a table.
func (s *Store) Journal(table string) *Journal {
	return &Journal{store: s, table: table}
}

// HandID is [Store.HandID].
func (j *Journal) HandID() int64 { return j.store.HandID() }

// Balance returns an account's chips.
func (j *Journal) Balance(account ledger.Account) (int64, error) { return j.store.Balance(account) }

// Commit writes a step, all of it or none.
func (j *Journal) Commit(c Commit) error {
	began, before := time.Now(), j.stored
	j.stored = stored{} // a commit that fails may yet have reached the disk
	row, active := j.rowOf(c, before.base), ""
	err := j.store.groupCommit(func(w *writer) error {
		active = before.active
		kind := c.Snapshot.Game
		if c.Void {
			if err := j.void(w, c.At, &kind); err != nil {
				return err
			}
			active = ""
		}
		for _, record := range c.Records {
			if err := j.writeRecord(w, kind, record, active); err != nil {
				return err
			}
			active = activeID(record)
		}
		if err := j.writeEvents(w, c); err != nil {
			return err
		}
		for _, guest := range c.Guests {
			if err := addMember(w, guest.Member, nil, guest.Welcome); err != nil {
				return err
			}
		}
		if err := post(w, c.At, c.Transfers...); err != nil {
			return err
		}
		if err := book(w, j.table, c.At, c.Bookings...); err != nil {
			return err
		}
		if c.Result != nil {
			if err := writeResult(w, j.table, *c.Result); err != nil {
				return err
			}
		}
		if err := checkEscrow(w, j.table, c.Holdings); err != nil {
			return err
		}
		if err := j.exchangeLetters(w, c); err != nil {
			return err
		}
		if c.Closed {
			return closeTable(w, j.table, j.store.lastHandID.Load())
		}
		return j.writeSnapshot(w, row)
	})
	j.report(c, time.Since(began), err)
	if err == nil && !c.Closed {
		j.stored = stored{base: row.base, active: active}
	}
	if len(c.Letters) > 0 || c.Void || c.Closed {
		j.store.notePosted()
	}
	return err
}

// void sets the stored snapshot aside, if there is one, and reads which game it held into kind.
func (j *Journal) void(w *writer, at time.Time, kind *string) error {
	if err := refund(w, j.table, at); err != nil {
		return err
	}
	if err := bookOut(w, j.table, at); err != nil {
		return err
	}
	if err := j.keepVoided(w, kind); err != nil {
		return err
	}
	return w.exec(`UPDATE game SET status = 'finished', ended_at = ? WHERE table_id = ? AND status = 'active'`, stamp(at), j.table)
}

func (j *Journal) writeEvents(w *writer, c Commit) error {
	for _, event := range c.Events {
		if event.Recorded {
			continue
		}
		attrs := map[string]any{}
		for _, attr := range event.Attrs {
			attrs[attr.Key] = attr.Value.Resolve().Any()
		}
		encoded, err := json.Marshal(attrs)
		if err != nil {
			return err
		}
		err = w.exec(`INSERT INTO event (table_id, revision, at, name, attrs) VALUES (?, ?, ?, ?, ?)`,
			j.table, c.Snapshot.Revision, stamp(c.At), event.Name, string(encoded))
		if err != nil {
			return err
		}
	}
	return nil
}

// stamp writes a time as SQLite's date functions read it, and the zero time as NULL.
func stamp(t time.Time) sql.NullString {
	return sql.NullString{String: t.UTC().Format("2006-01-02T15:04:05.000Z"), Valid: !t.IsZero()}
}
