package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strconv"

	"modernc.org/sqlite"
	code "modernc.org/sqlite/lib"

	"cardroom/engine"
)

// ErrNotSaved is wrapped by the error of every write that the database failed.
var ErrNotSaved = errors.New("not saved")

// ErrRejected is wrapped too if the cause is what the write held, such as a row that
// breaks a constraint. That is a bug, and says nothing of the disk or of other writes.
var ErrRejected = errors.New("the database rejected it")

// busyTimeout is how many milliseconds a connection waits for another.
const busyTimeout = "2000"

// cachedPages is how many pages each connection keeps. The system's cache has the rest.
const cachedPages = "250"

// checkpointPages is how long the WAL gets, which is about 450 steps. A sync is slower while
// the file is still growing, and a checkpoint holds up one step.
const checkpointPages = "1500"

// inMemory keeps a sort that outgrows the cache off the disk, which may be full.
const inMemory = "2"

// pageSize is that of a new database. A step changes a few rows in each of
// several tables and indexes, and each of those costs a whole page.
const pageSize = 1024

// writer is the one connection that writes, with its statements kept prepared.
//
// Nothing here takes a context: a cancelled write can still commit, and its
// caller would then report a failure for something that happened.
type writer struct {
	db       *sql.DB
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
}

func openWriter(path string) (*writer, error) {
	// SQLite ignores a pragma that it does not know, so each one is read back.
	pragmas := []struct{ name, value string }{
		{"busy_timeout", busyTimeout},
		{"journal_mode", "wal"},
		{"synchronous", "2"}, // FULL; NORMAL can lose an acknowledged commit in a power cut
		{"foreign_keys", "1"},
		{"cache_size", cachedPages},
		{"temp_store", inMemory},
		{"wal_autocheckpoint", checkpointPages},
		{"journal_size_limit", strconv.Itoa(walLimit)},
	}
	// The page size must come before the WAL, and the driver would sort the pragmas.
	options := url.Values{"_pragma": {"page_size(" + strconv.Itoa(pageSize) + ")"}}
	db, err := sql.Open("sqlite", dsn(path, options))
	if err != nil {
		return nil, err
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	w := &writer{db: db, conn: conn, prepared: map[string]*sql.Stmt{}}
	for _, p := range pragmas {
		var got string
		_, err := conn.ExecContext(context.Background(), "PRAGMA "+p.name+" = "+p.value)
		if err = errors.Join(err, w.scan("PRAGMA "+p.name, nil, &got)); err != nil || got != p.value {
			return nil, errors.Join(fmt.Errorf("PRAGMA %s is %q, not %q", p.name, got, p.value), err, w.close())
		}
	}
	return w, nil
}

// awaitsRollback reports whether a read found that a power cut interrupted the
// switch to a WAL, which a new or restored database makes at its first start.
func awaitsRollback(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code() == code.SQLITE_READONLY_ROLLBACK
}

// rollBack undoes that switch, as SQLite does at the first read by a connection that may write.
func rollBack(path string) error {
	db, err := sql.Open("sqlite", dsn(path, nil))
	if err != nil {
		return err
	}
	_, err = schemaVersion(db)
	return errors.Join(err, db.Close())
}

func (w *writer) close() error {
	var errs []error
	for _, statement := range w.prepared {
		errs = append(errs, statement.Close())
	}
	return errors.Join(append(errs, w.conn.Close(), w.db.Close())...)
}

func (w *writer) statement(query string) (*sql.Stmt, error) {
	if statement, ok := w.prepared[query]; ok {
		return statement, nil
	}
	statement, err := w.conn.PrepareContext(context.Background(), query)
	if err == nil {
		w.prepared[query] = statement
	}
	return statement, err
}

func (w *writer) exec(query string, args ...any) error {
	statement, err := w.statement(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return err
}

// Query makes the writer a [querier].
func (w *writer) Query(query string, args ...any) (*sql.Rows, error) {
	return w.conn.QueryContext(context.Background(), query, args...)
}

// scan runs a query that gives one row.
func (w *writer) scan(query string, args []any, into ...any) error {
	statement, err := w.statement(query)
	if err != nil {
		return err
	}
	return statement.QueryRow(args...).Scan(into...)
}

func (w *writer) transact(change func(*writer) error) error {
	if err := w.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_ = w.exec("ROLLBACK") // fails only if SQLite has rolled back already
		}
	}()
	if err := change(w); err != nil {
		return err
	}
	err := w.exec("COMMIT")
	committed = err == nil
	return err
}

// write makes a change in one transaction. The change may back out with an
// [engine.Refusal] or [ErrUnbalanced], which say nothing of the database's health.
func (s *Store) write(change func(*writer) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.writeLocked(change)
}

func (s *Store) writeLocked(change func(*writer) error) error {
	if s.writes == nil {
		return fmt.Errorf("%w: the database is not open for writing", ErrNotSaved)
	}
	err := s.reads.damaged()
	if err == nil {
		err = s.reads.noteDamage(s.writes.transact(change))
	}
	if err == nil {
		s.noteWrite(nil)
		return nil
	}
	if _, refused := errors.AsType[*engine.Refusal](err); refused || errors.Is(err, ErrUnbalanced) {
		return err
	}
	if !IsOutage(err) {
		err = fmt.Errorf("%w: %w", ErrRejected, err)
	}
	if IsOutage(err) || s.Outage() == nil { // only a write that succeeds ends an outage
		s.noteWrite(&err)
	}
	return fmt.Errorf("%w: %w", ErrNotSaved, err)
}

// exec is [Store.write] for a single statement.
func (s *Store) exec(query string, args ...any) error {
	return s.write(func(w *writer) error { return w.exec(query, args...) })
}
