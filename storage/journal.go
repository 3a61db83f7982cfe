package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// Snapshot is a table's state as it is stored.
type Snapshot struct {
	Game     string
	Version  int
	Revision int64
	State    []byte
	// Rewound says that play may have gone on from this state and been lost, as it
	// is in a restore. Only [Journal.Load] sets it, and the next commit clears it.
	Rewound bool
}

// Commit is everything that one step writes.
type Commit struct {
	Snapshot Snapshot
	// Settled is how many bytes at the end of the state seldom change. It only makes the commit cheaper.
	Settled   int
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
	store *Store
	table string
	// last is the latest record on disk, so that a scan writes only the rows
	// that it changed.
	last engine.Record
	// counted is the last hand that was reported as finished, which may be written again.
	counted string
	packer  packer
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
	return &Journal{store: s, table: table, packer: packer{compressor: &s.compressor}}
}

// Load returns the table's snapshot, or nil if it has never been stored.
func (j *Journal) Load() (*Snapshot, error) {
	var s Snapshot
	err := j.store.reads.QueryRow(`SELECT game, version, revision, state, rewound FROM snapshot WHERE table_id = ?`, j.table).
		Scan(&s.Game, &s.Version, &s.Revision, &s.State, &s.Rewound)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	s.State = unpack(s.State)
	return &s, j.store.reads.noteDamage(err)
}

// HandID is [Store.HandID].
func (j *Journal) HandID() int64 { return j.store.HandID() }

// Balance returns an account's chips.
func (j *Journal) Balance(account ledger.Account) (int64, error) { return j.store.Balance(account) }

// Commit writes a step, all of it or none.
func (j *Journal) Commit(c Commit) error {
	var last engine.Record
	began := time.Now()
	escrowed, physical := holdings(c.Holdings).text(), holdings(c.Physical).text()
	state := j.packer.pack(c.Snapshot.State, c.Settled, len(j.table)+len(escrowed)+len(physical))
	err := j.store.groupCommit(func(w *writer) error {
		last = j.last
		kind := c.Snapshot.Game
		if c.Void {
			if err := j.void(w, c.At, &kind); err != nil {
				return err
			}
		}
		for _, record := range c.Records {
			if err := j.writeRecord(w, kind, last, record); err != nil {
				return err
			}
			last = record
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
			return closeTable(w, j.table)
		}
		return w.exec(`
			INSERT INTO snapshot (table_id, game, version, revision, state, holdings, last_hand_id, physical) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
			ON CONFLICT DO UPDATE SET game = ?2, version = ?3, revision = ?4, state = ?5, holdings = ?6, last_hand_id = ?7, physical = ?8, rewound = 0`,
			j.table, c.Snapshot.Game, c.Snapshot.Version, c.Snapshot.Revision, state, escrowed, j.store.lastHandID.Load(), physical)
	})
	j.report(c, time.Since(began), err)
	if err == nil {
		j.last = last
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
	err := w.scan(`INSERT INTO voided_snapshot SELECT table_id, game, version, revision, state FROM snapshot WHERE table_id = ? RETURNING game`,
		[]any{j.table}, kind)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	return w.exec(`UPDATE game SET status = 'finished', ended_at = ? WHERE table_id = ? AND status = 'active'`, stamp(at), j.table)
}

func (j *Journal) writeEvents(w *writer, c Commit) error {
	for _, event := range c.Events {
		attrs := map[string]any{}
		for _, attr := range slices.Concat(event.Attrs, event.Secret) {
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
