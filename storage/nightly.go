package storage

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

const (
	backupFolder = "backups"
	// nightlyName has a number for the order, since the clock may be wrong, and
	// the fingerprint of what was copied.
	nightlyName = "cardroom-%06d-%012x.db"
	// partial is the pattern of a copy that is still being written.
	partial = ".cardroom-partial-*"
	// spareRoom is what a nightly copy must leave free for play.
	spareRoom = 32 << 20
)

type nightly struct {
	path        string
	seq         int
	fingerprint uint64
}

// BackupFolder returns where a data folder keeps its numbered copies.
func BackupFolder(dir string) string { return filepath.Join(dir, backupFolder) }

// nightlies returns the numbered copies in a data folder, latest first.
func nightlies(dir string) []nightly { return nightliesIn(BackupFolder(dir)) }

func nightliesIn(folder string) []nightly {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read offers none
	var all []nightly
	for _, entry := range entries {
		n := nightly{path: filepath.Join(folder, entry.Name())}
		_, err := fmt.Sscanf(entry.Name(), "cardroom-%d-%x.db", &n.seq, &n.fingerprint)
		if err == nil && entry.Name() == fmt.Sprintf(nightlyName, n.seq, n.fingerprint) {
			all = append(all, n)
		}
	}
	slices.SortFunc(all, func(a, b nightly) int { return cmp.Compare(b.seq, a.seq) })
	return all
}

// LatestBackupIn returns the latest numbered copy in a folder, good or not, or "".
func LatestBackupIn(folder string) string {
	if all := nightliesIn(folder); len(all) > 0 {
		return all[0].path
	}
	return ""
}

// LatestGoodBackup is [LatestGoodBackupIn] for a data folder's own copies.
func LatestGoodBackup(dir string) string { return LatestGoodBackupIn(BackupFolder(dir)) }

// LatestGoodBackupIn returns the latest numbered copy in a folder that passes its check, or "".
func LatestGoodBackupIn(folder string) string {
	for _, n := range nightliesIn(folder) {
		if verify(context.Background(), n.path, immutable()) == nil {
			return n.path
		}
	}
	return ""
}

// BackupNightly adds a numbered copy to the data folder's backups, and then
// removes all but the latest keep. If nothing has changed since a latest copy
// that is still good, it only dates that one today, and returns it as not fresh.
//
// It is not for the appliance's own process: closing the files that it reads
// would drop SQLite's locks on them.
func BackupNightly(ctx context.Context, dir string, keep int) (path string, fresh bool, err error) {
	return backUpInto(ctx, dir, BackupFolder(dir), makeFolder, keep)
}

// BackupNightlyTo is [BackupNightly] into another folder. It does not make that, since
// a folder that is missing may be on a disk that is not plugged in.
func BackupNightlyTo(ctx context.Context, dir, folder string, keep int) (path string, fresh bool, err error) {
	return backUpInto(ctx, dir, folder, os.Open, keep)
}

func backUpInto(ctx context.Context, dir, folder string, open func(string) (*os.File, error), keep int) (path string, fresh bool, err error) {
	database := filepath.Join(dir, FileName)
	next := nightly{seq: 1}
	// Taken before the copy, so that a write in between counts as a change next time.
	if next.fingerprint, err = fingerprint(database); err != nil {
		return "", false, err
	}
	lock, err := open(folder)
	if err != nil {
		return "", false, err
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil { // waits for any other backup
		return "", false, fmt.Errorf("lock %s: %w", folder, err)
	}
	removePartials(folder)
	older := nightliesIn(folder)
	if len(older) > 0 {
		if older[0].fingerprint == next.fingerprint && verify(ctx, older[0].path, immutable()) == nil {
			return older[0].path, false, os.Chtimes(older[0].path, time.Time{}, time.Now())
		}
		next.seq = older[0].seq + 1
	}
	if err := checkRoom(folder, roomForCopy(database)); err != nil {
		return "", false, err
	}
	path = filepath.Join(folder, fmt.Sprintf(nightlyName, next.seq, next.fingerprint))
	if err := Backup(ctx, dir, path); err != nil {
		return "", false, err
	}
	for _, n := range older[min(max(keep-1, 0), len(older)):] {
		err = errors.Join(err, os.Remove(n.path))
	}
	return path, true, err
}

// removePartials removes what a power cut left of any copies, in a folder that is locked.
func removePartials(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if stale, _ := filepath.Match(partial, entry.Name()); stale {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // it only wastes space
		}
	}
}

// fingerprint returns 48 bits of a hash of the database and its WAL.
func fingerprint(database string) (uint64, error) {
	hash := sha256.New()
	if err := copyFile(hash, database); err != nil {
		return 0, err
	}
	if err := copyFile(hash, database+"-wal"); err != nil && !errors.Is(err, os.ErrNotExist) {
		return 0, err
	}
	return binary.BigEndian.Uint64(hash.Sum(nil)) >> 16, nil
}

func copyFile(into io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(into, file)
	return err
}

// CheckBackupRoom returns an error unless a folder has room for a copy of a data folder's database.
func CheckBackupRoom(dir, folder string) error {
	return checkRoom(folder, roomForCopy(filepath.Join(dir, FileName)))
}

func roomForCopy(database string) int64 { return size(database) + size(database+"-wal") + spareRoom }

func checkRoom(folder string, need int64) error {
	free, err := FreeBytes(folder)
	if err == nil && free < need {
		return fmt.Errorf("a copy needs %d MB to leave room for play, and %s has %d MB free", need>>20, folder, free>>20)
	}
	return err
}

// FreeBytes returns the space that is left on a folder's disk.
func FreeBytes(folder string) (int64, error) {
	var disk syscall.Statfs_t
	if err := syscall.Statfs(folder, &disk); err != nil {
		return 0, fmt.Errorf("measure the free space in %s: %w", folder, err)
	}
	return int64(float64(disk.Bavail) * float64(disk.Bsize)), nil
}
