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

// nightlies returns the numbered copies in a data folder, latest first.
func nightlies(dir string) []nightly {
	entries, _ := os.ReadDir(filepath.Join(dir, backupFolder)) // a folder that cannot be read offers none
	var all []nightly
	for _, entry := range entries {
		n := nightly{path: filepath.Join(dir, backupFolder, entry.Name())}
		_, err := fmt.Sscanf(entry.Name(), "cardroom-%d-%x.db", &n.seq, &n.fingerprint)
		if err == nil && entry.Name() == fmt.Sprintf(nightlyName, n.seq, n.fingerprint) {
			all = append(all, n)
		}
	}
	slices.SortFunc(all, func(a, b nightly) int { return cmp.Compare(b.seq, a.seq) })
	return all
}

// LatestGoodBackup returns the latest nightly copy that passes its check, or "".
func LatestGoodBackup(dir string) string {
	for _, n := range nightlies(dir) {
		if verify(context.Background(), n.path, immutable()) == nil {
			return n.path
		}
	}
	return ""
}

// BackupNightly adds a numbered copy to the data folder's backups, and then
// removes all but the latest keep. If nothing has changed since a latest copy
// that is still good, it writes nothing, and returns that one as not fresh.
//
// It is not for the appliance's own process: closing the files that it reads
// would drop SQLite's locks on them.
func BackupNightly(ctx context.Context, dir string, keep int) (path string, fresh bool, err error) {
	database, folder := filepath.Join(dir, FileName), filepath.Join(dir, backupFolder)
	next := nightly{seq: 1}
	// Taken before the copy, so that a write in between counts as a change next time.
	if next.fingerprint, err = fingerprint(database); err != nil {
		return "", false, err
	}
	lock, err := makeFolder(folder)
	if err != nil {
		return "", false, err
	}
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX); err != nil { // waits for any other backup
		return "", false, fmt.Errorf("lock %s: %w", folder, err)
	}
	removePartials(folder)
	older := nightlies(dir)
	if len(older) > 0 {
		if older[0].fingerprint == next.fingerprint && verify(ctx, older[0].path, immutable()) == nil {
			return older[0].path, false, nil
		}
		next.seq = older[0].seq + 1
	}
	if err := checkRoom(folder, size(database)+size(database+"-wal")+spareRoom); err != nil {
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

func checkRoom(folder string, need int64) error {
	var disk syscall.Statfs_t
	if err := syscall.Statfs(folder, &disk); err != nil {
		return fmt.Errorf("measure the free space in %s: %w", folder, err)
	}
	if free := float64(disk.Bavail) * float64(disk.Bsize); free < float64(need) {
		return fmt.Errorf("a copy needs %d MB to leave room for play, and %s has %d MB free", need>>20, folder, int64(free)>>20)
	}
	return nil
}
