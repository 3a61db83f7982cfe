package storage

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

// downloadFolder holds a copy only while it is being made.
const downloadFolder = "download"

// OpenCopy returns a verified copy of the database, which takes no space once it is
// closed. Only one call may run at a time.
func (s *Store) OpenCopy(ctx context.Context) (*os.File, error) {
	folder := filepath.Join(filepath.Dir(s.reads.path), downloadFolder)
	if err := errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o700)); err != nil { // a power cut may have left one
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := checkRoom(folder, roomForCopy(s.reads.path)); err != nil {
		return nil, err
	}
	path := filepath.Join(folder, FileName)
	if err := s.copyTo(ctx, path); err != nil {
		return nil, err
	}
	return os.Open(path)
}
