package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"modernc.org/sqlite"
	code "modernc.org/sqlite/lib"
)

// ErrDamaged is wrapped by every error that finds the database damaged. Its
// store then writes no more, and its message names the latest good backup.
var ErrDamaged = errors.New("damaged")

// errFailsCheck is wrapped when a file can be read but fails a check.
var errFailsCheck = errors.New("it fails its check")

var errCutShort = fmt.Errorf("%w: it ends in the middle of a page", errFailsCheck)

const (
	// checkedAtStart is the size up to which a database is checked before the
	// room opens. A larger one would hold up the start, so it is checked meanwhile.
	checkedAtStart = 2 << 20
	// damagedSuffix names the marker file by which any process that finds damage tells the
	// running appliance. The next start then checks everything first.
	damagedSuffix = ".damaged"
)

// pool is the connections that read. It remembers the first damage that is found.
type pool struct {
	*sql.DB
	path   string
	damage atomic.Pointer[damage]
	// noMarker stops it from writing the file that says damage was found.
	noMarker bool
	prepared sync.Map // of *sql.Stmt, by their text
}

type damage struct {
	cause  error
	advice func() string // slow, since it checks the backups
}

func (d *damage) Error() string {
	return fmt.Sprintf("the database is damaged (%v), so nothing more is written to it. %s", d.cause, d.advice())
}

func (d *damage) Unwrap() error { return ErrDamaged }

// noteDamage passes an error on, and remembers it if it shows damage.
func (p *pool) noteDamage(err error) error {
	if errors.Is(err, ErrDamaged) || !errors.Is(err, errFailsCheck) && !hasCode(err, code.SQLITE_CORRUPT, code.SQLITE_NOTADB) {
		return err
	}
	found := &damage{err, sync.OnceValue(func() string { return advise(filepath.Dir(p.path)) })}
	if p.damage.CompareAndSwap(nil, found) && !p.noMarker {
		_ = touch(p.path + damagedSuffix) // without it, the next start finds the damage later
	}
	return p.damaged()
}

func (p *pool) damaged() error {
	if d := p.damage.Load(); d != nil {
		return d
	}
	return nil
}

func advise(dir string) string {
	if path := LatestGoodBackup(dir); path != "" {
		return "To go back to the latest good backup, stop the appliance and run: cardroom restore " + path
	}
	return "There is no good backup in " + filepath.Join(dir, backupFolder) +
		`: give "cardroom restore" a copy from elsewhere, or move the data folder away to start afresh`
}

func hasCode(err error, primary ...int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(primary, failure.Code()&0xff)
}

// DiskFault reports whether an error comes from a disk that is full or takes no writes.
func DiskFault(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || hasCode(err, code.SQLITE_FULL, code.SQLITE_IOERR)
}

// check runs quick_check, which reads every page, or integrity_check, which
// also compares each index with its table.
func check(ctx context.Context, db *sql.DB, pragma string) error {
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA "+pragma+"(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("%w: %s", errFailsCheck, strings.TrimPrefix(verdict, "*** in database main ***\n"))
}

// checkEmpty refuses to take a database that has lost its contents for a new
// one. It must come before the first read, at which SQLite would delete the WAL.
func (p *pool) checkEmpty() error {
	dir, length := filepath.Dir(p.path), size(p.path)
	if length == 1 { // which SQLite takes for 0
		return p.noteDamage(errCutShort)
	}
	if length == 0 && (size(p.path+"-wal") > 0 || size(filepath.Join(dir, incoming)) > 0 || len(nightlies(dir)) > 0) {
		return p.noteDamage(fmt.Errorf("%w: it is empty or missing, in a folder that has been played in", errFailsCheck))
	}
	return nil
}

// checkLength refuses a file that has lost part of its last page, which SQLite
// would read as zeros. Beside a WAL, that may be a checkpoint that met a full disk.
func checkLength(path string) error {
	if size(path+"-wal") == 0 && size(path)%pageSize != 0 {
		return errCutShort
	}
	return nil
}

// inspect looks for damage, before it returns or in the background.
func (s *Store) inspect() error {
	path := s.reads.path
	if exists(path + damagedSuffix) {
		if err := check(context.Background(), s.reads.DB, "integrity_check"); err != nil {
			return err
		}
		return os.Remove(path + damagedSuffix)
	}
	if size(path) <= checkedAtStart {
		return check(context.Background(), s.reads.DB, "quick_check")
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { _ = s.reads.noteDamage(check(ctx, s.reads.DB, "quick_check")) })
	s.endInspection = func() { cancel(); running.Wait() }
	return nil
}
