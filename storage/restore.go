package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// incoming is the name of a backup on its way to being the database.
const incoming = "restoring.db"

// Restore makes the backup at in the database in dir, which no appliance may be
// using. It returns the folder to which it moved the old database, or "" if
// there was none. Each table's next [Snapshot] is Rewound.
func Restore(ctx context.Context, dir, in string) (kept string, err error) {
	staged := filepath.Join(dir, incoming)
	if err := checkSource(in, staged); err != nil {
		return "", err
	}
	folder, err := lockFolder(dir)
	if err != nil {
		return "", err
	}
	defer folder.Close()
	discard(staged)
	lostInWAL := lostCommits(in)
	if err := stage(ctx, in, staged); err != nil {
		discard(staged)
		return "", fmt.Errorf("%s cannot be restored, and nothing was changed: %w", in, err)
	}
	// From here to the rename, the staged file stops a start from making a new database.
	if kept, err = setAside(dir); err != nil {
		return "", err
	}
	path := filepath.Join(dir, FileName)
	if err := errors.Join(markRewound(path), noteLoss(path, lostInWAL)); err != nil {
		return kept, err
	}
	if err := os.Rename(staged, path); err != nil {
		return kept, err
	}
	return kept, folder.Sync()
}

func checkSource(in, staged string) error {
	info, err := os.Stat(in)
	leftOver, _ := os.Stat(staged)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file: name the backup itself", in)
	case os.SameFile(info, leftOver):
		return fmt.Errorf("%s is left from a restore that was interrupted: rename it first", in)
	}
	return nil
}

// stage copies a backup and checks the copy. One with a WAL beside it, such as
// a database that an earlier restore kept, has that folded in as the check closes.
func stage(ctx context.Context, in, staged string) error {
	if err := duplicate(in, staged); err != nil {
		return err
	}
	if size(in+"-wal") > 0 {
		if err := duplicate(in+"-wal", staged+"-wal"); err != nil {
			return err
		}
	}
	if err := verify(ctx, staged, nil); err != nil {
		return err
	}
	if size(staged+"-wal") > 0 {
		return errors.New("its WAL could not be folded in: check that the disk has room")
	}
	return nil
}

func duplicate(from, to string) error {
	file, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(chownToFolderOwner(file), copyFile(file, from), file.Sync(), file.Close())
}

func discard(database string) {
	for _, suffix := range []string{"", "-wal", "-shm"} {
		_ = os.Remove(database + suffix) // one that stays fails the next copy, which says why
	}
}

// setAside moves the database to a new folder. Its WAL goes too: it holds the
// latest play, and SQLite would apply it to the restored file.
func setAside(dir string) (kept string, err error) {
	var present []string
	for _, suffix := range []string{"", "-wal", "-shm", "-journal", damagedSuffix, lostSuffix} {
		if exists(filepath.Join(dir, FileName+suffix)) {
			present = append(present, FileName+suffix)
		}
	}
	if len(present) == 0 {
		return "", nil
	}
	for n := 1; kept == "" || exists(kept); n++ {
		kept = filepath.Join(dir, fmt.Sprintf("replaced-%d", n))
	}
	folder, err := makeFolder(kept)
	if err != nil {
		return "", err
	}
	defer folder.Close()
	for _, name := range present {
		if err := os.Rename(filepath.Join(dir, name), filepath.Join(kept, name)); err != nil {
			return "", err
		}
	}
	return kept, errors.Join(folder.Sync(), syncFolder(dir))
}
