// Package storage keeps the room in one SQLite file. Every write is one synced
// transaction, so whatever returned without an error survives a power cut.
package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	_ "modernc.org/sqlite" // the cgo-free driver
)

// FileName is the database's name in the data folder.
const FileName = "cardroom.db"

// readers is how many reads run at once. A report, the doctor, the check at the start
// and pruning can each keep one busy for long, and a move must still find one free.
const readers = 6

// Store is an open database. It is safe for concurrent use.
type Store struct {
	reads          *pool
	created        bool
	unrecordedLoss int // commits that the WAL has lost, if the store was opened in a way that may not record it
	// endInspection stops the check that runs in the background, if there is one.
	endInspection func()

	mu     sync.Mutex // SQLite has one writer; queueing here is fairer than its busy loop
	writes *writer    // nil if the store is read-only
	lock   *os.File

	failure     atomic.Pointer[error] // of the last write, or nil if it succeeded
	news        chan struct{}         // see OutageNews
	posted      chan struct{}         // see Posted
	lastHandID  atomic.Int64
	queuesHands atomic.Bool
	observe     func(Committed) // may be nil
	waiting     waiting
}

// Open opens the database in dir for the one appliance that may write to it,
// creating the folder and the file and migrating them as needed.
func Open(dir string) (_ *Store, err error) {
	s := &Store{news: make(chan struct{}, 1), posted: make(chan struct{}, 1)}
	if s.lock, err = lockFolder(dir); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, FileName)
	// The file holds keys and hole cards, and SQLite would make it world-readable.
	if err := errors.Join(touch(path), s.lock.Sync()); err != nil {
		return nil, errors.Join(unwritable(dir, err), s.Close())
	}
	lostInWAL := lostCommits(path)
	if err = noteLoss(path, lostInWAL); err == nil {
		s.reads, err = openReads(path)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	defer func() {
		if err != nil {
			err = errors.Join(fmt.Errorf("database %s: %w", path, s.reads.noteDamage(err)), s.Close())
		}
	}()
	// Look before opening for writing, so that a refused file stays untouched.
	version, err := s.reads.version()
	if awaitsRollback(err) {
		if err = rollBack(path); err == nil {
			version, err = s.reads.version()
		}
	}
	if err != nil {
		return nil, err
	}
	if err = s.inspect(); err != nil {
		return nil, err
	}
	s.created = version == 0
	if s.writes, err = openWriter(path); err != nil {
		return nil, err
	}
	if lostInWAL > 0 { // drop the frames behind the damage, which a later start would take for a new loss
		if _, err = s.writes.conn.ExecContext(context.Background(), `PRAGMA wal_checkpoint(TRUNCATE)`); err != nil {
			return nil, err
		}
	}
	if err = s.migrate(path, version, migrations()); err != nil {
		return nil, err
	}
	if err = s.takeRewound(); err != nil {
		return nil, err
	}
	var last int64
	err = s.reads.QueryRow(`SELECT max(last_hand_id) FROM (SELECT last_hand_id FROM snapshot UNION ALL SELECT last_hand_id FROM closed_hand)`).Scan(&last)
	s.lastHandID.Store(last)
	return s, err
}

// OpenReadOnly opens the database in dir beside a running appliance, or
// without one. If there is none yet, the error wraps [os.ErrNotExist].
func OpenReadOnly(dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	file, err := os.Open(path) // SQLite's own errors do not say why a file will not open
	if err != nil {
		return nil, err
	}
	_ = file.Close()
	reads, err := openReads(path)
	if err != nil {
		return nil, err
	}
	if _, err := reads.version(); err != nil {
		return nil, errors.Join(fmt.Errorf("database %s: %w", path, err), reads.Close())
	}
	return &Store{reads: reads}, nil
}

func openReads(path string) (*pool, error) {
	pragmas := []string{"busy_timeout(" + busyTimeout + ")", "cache_size(" + cachedPages + ")", "temp_store(" + inMemory + ")"}
	db, err := sql.Open("sqlite", dsn(path, url.Values{"mode": {"ro"}, "_pragma": pragmas}))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(readers)
	db.SetMaxIdleConns(readers)
	return &pool{DB: db, path: path}, nil
}

// Query keeps its statement prepared, since parsing takes longer than most reads.
// Each text is kept for good, so values must come as arguments.
func (p *pool) Query(query string, args ...any) (*sql.Rows, error) {
	statement, ok := p.prepared.Load(query)
	if !ok {
		fresh, err := p.Prepare(query)
		if err != nil {
			return nil, err
		}
		if statement, ok = p.prepared.LoadOrStore(query, fresh); ok {
			defer fresh.Close()
		}
	}
	return statement.(*sql.Stmt).Query(args...)
}

// version returns the schema's version. It must be the first read of a database.
func (p *pool) version() (int, error) {
	if err := p.checkEmpty(); err != nil {
		return 0, err
	}
	version, err := schemaVersion(p.DB)
	if err == nil {
		err = checkLength(p.path)
	}
	return version, p.noteDamage(err)
}

func dsn(path string, options url.Values) string {
	return "file:" + (&url.URL{Path: path}).EscapedPath() + "?" + options.Encode()
}

// Close closes the database and frees the data folder.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.endInspection != nil {
		s.endInspection()
	}
	var errs []error
	if s.writes != nil && s.reads.damaged() != nil {
		// With a reader still open, the WAL is not folded into the damaged file.
		_, _ = schemaVersion(s.reads.DB)
		errs = append(errs, s.writes.close())
		s.writes = nil
	}
	if s.reads != nil {
		errs = append(errs, s.reads.Close())
	}
	if s.writes != nil { // last, since the last connection folds the WAL into the file
		errs = append(errs, s.writes.close())
		s.writes = nil
	}
	if s.lock != nil {
		errs = append(errs, s.lock.Close())
		s.lock = nil
	}
	return errors.Join(errs...)
}

// Created reports whether opening the store made the database.
func (s *Store) Created() bool { return s.created }

// Health returns nil if the database answers and the last write succeeded. It
// writes nothing.
func (s *Store) Health(ctx context.Context) error {
	if failure := s.failure.Load(); failure != nil {
		return fmt.Errorf("the last commit failed: %w", *failure)
	}
	return s.Readable(ctx)
}

// Readable returns nil if the database answers and no damage has been found.
// A full disk does not fail it.
func (s *Store) Readable(ctx context.Context) error {
	if err := s.reads.damaged(); err != nil {
		return err
	}
	if exists(s.reads.path + damagedSuffix) {
		return s.reads.noteDamage(fmt.Errorf("%w, as another command has found", errFailsCheck))
	}
	var tables int
	return s.reads.noteDamage(s.reads.QueryRowContext(ctx, `SELECT count(*) FROM snapshot`).Scan(&tables))
}

// HandID returns an id that no stored hand has, and no stored game holds.
func (s *Store) HandID() int64 { return s.lastHandID.Add(1) }

// querier is the pool of readers, a transaction on one of them, or the writer.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// consistently gives read one unchanging picture of the database.
func (s *Store) consistently(read func(*sql.Tx) error) error {
	tx, err := s.reads.Begin()
	if err != nil {
		return err
	}
	return s.reads.noteDamage(errors.Join(read(tx), tx.Rollback()))
}

// list runs a query and collects its rows, reading each into the fields of a T.
func list[T any](db querier, fields func(*T) []any, query string, args ...any) (_ []T, err error) {
	if reads, ok := db.(*pool); ok {
		defer func() { err = reads.noteDamage(err) }()
	}
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// first returns the first row of a [list], or nil if it has none.
func first[T any](rows []T, err error) (*T, error) {
	if len(rows) == 0 {
		return nil, err
	}
	return &rows[0], err
}
