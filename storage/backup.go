package storage

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
)

// Backup writes a verified copy of the database in dir to out, whether or not
// the appliance is running. If it fails, out is as it was.
func Backup(ctx context.Context, dir, out string) error {
	if err := checkTarget(filepath.Join(dir, FileName), out); err != nil {
		return err
	}
	s, err := OpenReadOnly(dir)
	if err != nil {
		return err
	}
	return errors.Join(s.copyTo(ctx, out), s.Close())
}

// checkTarget lets a backup replace an older one, and nothing else.
func checkTarget(database, out string) error {
	info, err := os.Stat(out)
	own, _ := os.Stat(database)
	switch {
	case ownsName(database, out), exists(out + "-wal"), err == nil && os.SameFile(info, own):
		return fmt.Errorf("%s belongs to a database in use: name another file", out)
	case errors.Is(err, os.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file: name the file to write, such as cardroom-backup.db", out)
	case info.Size() > 0 && !looksLikeDatabase(out):
		return fmt.Errorf("%s exists and is not a backup, so it was not replaced: name another file", out)
	}
	return nil
}

// ownsName reports whether out is one of the database's files, present or not.
func ownsName(database, out string) bool {
	home, _ := os.Stat(filepath.Dir(database))
	folder, _ := os.Stat(filepath.Dir(out))
	name := filepath.Base(out)
	return os.SameFile(home, folder) && (name == FileName || name == FileName+"-wal" || name == FileName+"-shm")
}

func looksLikeDatabase(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 16))
	return bytes.Equal(head, []byte("SQLite format 3\x00"))
}

// copyTo replaces path with a consistent copy of the database, once that is on
// disk and has been verified.
func (s *Store) copyTo(ctx context.Context, path string) (err error) {
	folder := filepath.Dir(path)
	file, err := os.CreateTemp(folder, partial)
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", folder, errors.Unwrap(err))
	}
	defer func() {
		if err != nil {
			_ = os.Remove(file.Name())
		}
	}()
	name, err := filepath.Abs(file.Name()) // or SQLite could take it for a URI
	if err == nil {
		_, err = s.reads.ExecContext(ctx, `VACUUM INTO ?`, name) // it accepts an empty file, and does not sync it
	}
	if err = errors.Join(s.reads.noteDamage(err), chownToFolderOwner(file), file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("copy the database to %s: %w", path, err)
	}
	if err = verify(ctx, name, immutable()); err != nil {
		// Either the copy or the original is at fault, and it matters which.
		original := s.reads.noteDamage(check(ctx, s.reads.DB, "integrity_check"))
		return errors.Join(fmt.Errorf("the copy was discarded: %w", err), original)
	}
	if err = os.Rename(name, path); err != nil {
		return err
	}
	return syncFolder(folder)
}

// immutable opens a file without locking it or making anything beside it.
func immutable() url.Values { return url.Values{"mode": {"ro"}, "immutable": {"1"}} }

// verify checks that a file is a sound database that this cardroom can open.
func verify(ctx context.Context, path string, options url.Values) (err error) {
	db, err := sql.Open("sqlite", dsn(path, options))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	version, err := schemaVersion(db)
	if err != nil {
		return err
	}
	if err := checkLength(path); err != nil {
		return err
	}
	var ours int
	if err := db.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE name IN ('snapshot', 'secret')`).Scan(&ours); err != nil {
		return err
	}
	if version == 0 || ours != 2 {
		return errors.New("it is not a cardroom database")
	}
	return check(ctx, db, "integrity_check")
}
