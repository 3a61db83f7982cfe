package storage

import (
	"errors"
	"os"
	"path/filepath"
)

// rewoundSuffix names a marker file, which says that the database has gone back in
// time, and that its tables have yet to be told. It is not kept in the database,
// which may be of any older schema until it is opened.
const rewoundSuffix = ".rewound"

func markRewound(path string) error {
	return errors.Join(touch(path+rewoundSuffix), syncFolder(filepath.Dir(path)))
}

// takeRewound moves that mark to each snapshot, where it stays until its table
// has dealt with it, however many starts that takes.
func (s *Store) takeRewound() error {
	path := s.reads.path
	if !exists(path + rewoundSuffix) {
		return nil
	}
	if err := s.exec(`UPDATE snapshot SET rewound = 1`); err != nil {
		return err
	}
	return errors.Join(os.Remove(path+rewoundSuffix), syncFolder(filepath.Dir(path)))
}
