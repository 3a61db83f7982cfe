package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

const writeOK = 2 // W_OK

// lockFolder makes the data folder if it is missing, and locks it until the
// returned file is closed or the process dies. Two appliances on one database
// would overwrite each other's snapshots.
func lockFolder(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, unwritable(dir, err)
	}
	if err := syscall.Access(dir, writeOK); err != nil { // SQLite makes its WAL beside the database
		return nil, unwritable(dir, err)
	}
	folder, err := os.Open(dir)
	if err != nil {
		return nil, unwritable(dir, err)
	}
	switch err = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); {
	case err == nil:
		return folder, nil
	case errors.Is(err, syscall.EWOULDBLOCK):
		err = fmt.Errorf("the data folder %s is in use by another cardroom, which is running: stop that one, or set data_dir to another folder", dir)
	default:
		err = fmt.Errorf("lock the data folder %s: %w", dir, err)
	}
	return nil, errors.Join(err, folder.Close())
}

func unwritable(dir string, cause error) error {
	return fmt.Errorf("cannot write to the data folder %s: %w; let this user write there, or set data_dir to another folder", dir, cause)
}

// chownToFolderOwner gives what root has made to the owner of its folder, so that a
// command run with sudo leaves nothing that the service cannot open. SQLite
// does the same for the WAL and its index.
func chownToFolderOwner(file *os.File) error {
	if os.Geteuid() != 0 {
		return nil
	}
	var folder syscall.Stat_t
	if err := syscall.Stat(filepath.Dir(file.Name()), &folder); err != nil || folder.Uid == 0 {
		return err
	}
	return file.Chown(int(folder.Uid), int(folder.Gid))
}

// touch makes a private, empty file, unless there is one.
func touch(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return syscall.Access(path, writeOK)
	} else if err != nil {
		return err
	}
	return errors.Join(chownToFolderOwner(file), file.Close())
}

// makeFolder opens a folder within the data folder, making it if it is missing.
func makeFolder(path string) (*os.File, error) {
	if err := os.Mkdir(path, 0o700); errors.Is(err, os.ErrExist) {
		return os.Open(path)
	} else if err != nil {
		return nil, err
	}
	folder, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(chownToFolderOwner(folder), syncFolder(filepath.Dir(path))); err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	return folder, nil
}

func syncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// size is 0 for a file that is missing.
func size(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}
