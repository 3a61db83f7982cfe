package storage

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// InUse reports whether an appliance is running on the data folder.
func InUse(dir string) bool {
	folder, err := os.Open(dir)
	if err != nil {
		return false
	}
	defer folder.Close()
	return errors.Is(syscall.Flock(int(folder.Fd()), syscall.LOCK_SH|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}

// OpenUntouched is like [OpenReadOnly], but leaves no file behind: neither
// the empty WAL that SQLite makes beside a closed database, nor a mark of damage.
func OpenUntouched(dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	_ = file.Close()
	reads, unrecordedLoss := &pool{path: path}, 0
	if !InUse(dir) { // a WAL that is being written cannot be judged
		unrecordedLoss = lostCommits(path)
	}
	if exists(path + "-wal") {
		reads, err = openReads(path)
	} else {
		reads.DB, err = sql.Open("sqlite", dsn(path, immutable()))
	}
	if err != nil {
		return nil, err
	}
	reads.noMarker = true
	if _, err := reads.version(); err != nil {
		return nil, errors.Join(err, reads.Close())
	}
	return &Store{reads: reads, unrecordedLoss: unrecordedLoss}, nil
}

// CheckIntegrity reads the whole database, and compares each index with its table.
func (s *Store) CheckIntegrity(ctx context.Context) error {
	if err := s.reads.damaged(); err != nil {
		return err
	}
	return s.reads.noteDamage(check(ctx, s.reads.DB, "integrity_check"))
}

// Current reports whether the database has had every migration.
func (s *Store) Current() bool {
	version, err := schemaVersion(s.reads.DB)
	return err == nil && version == len(migrations())
}

// LastWritten returns the time on the newest event, hand or transfer, or zero.
func (s *Store) LastWritten() (time.Time, error) {
	var at string
	err := s.reads.QueryRow(`SELECT max(
		coalesce((SELECT at FROM event ORDER BY id DESC LIMIT 1), ''),
		coalesce((SELECT started_at FROM game ORDER BY seq DESC LIMIT 1), ''),
		coalesce((SELECT at FROM transfer ORDER BY seq DESC LIMIT 1), ''))`).Scan(&at)
	if err != nil || at == "" {
		return time.Time{}, err
	}
	return time.Parse(time.RFC3339, at)
}

// Dialled returns the box's address as each reader last dialled it, by device.
func (s *Store) Dialled() (map[string]string, error) {
	return s.pairs(`SELECT device_id, address FROM dialled`)
}

// SetDialled stores the address at which a reader has reached the box.
func (s *Store) SetDialled(device, address string) error {
	return s.exec(`INSERT INTO dialled (device_id, address) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET address = ?2`, device, address)
}
