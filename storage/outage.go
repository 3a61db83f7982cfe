package storage

import (
	"errors"
	"path/filepath"

	code "modernc.org/sqlite/lib"
)

// probeBytes is more than a step writes, so a disk that takes a probe takes play.
const probeBytes = 128 << 10

// IsOutage reports whether a write failed for a cause that any other would meet
// too, such as a full disk, and not for what it tried to write.
func IsOutage(err error) bool {
	return DiskFault(err) || errors.Is(err, ErrDamaged) || hasCode(err, code.SQLITE_BUSY, code.SQLITE_READONLY, code.SQLITE_CANTOPEN)
}

// Outage returns why nothing can be saved, from a write that finds an outage to
// the next that succeeds. Otherwise it returns nil.
func (s *Store) Outage() error {
	if failure := s.failure.Load(); failure != nil && IsOutage(*failure) {
		return *failure
	}
	return nil
}

// Outage is [Store.Outage].
func (j *Journal) Outage() error { return j.store.Outage() }

// OutageNews tells its one receiver that [Store.Outage] may have changed.
func (s *Store) OutageNews() <-chan struct{} { return s.news }

// noteWrite records how a write went.
func (s *Store) noteWrite(failure *error) {
	if s.failure.Swap(failure) != failure {
		select {
		case s.news <- struct{}{}:
		default: // the last news has yet to be taken
		}
	}
}

// Probe ends an outage if the database takes a write again. It changes no row,
// and writes nothing if there is no outage or the disk is plainly still full.
func (s *Store) Probe() {
	if s.Outage() == nil || checkRoom(filepath.Dir(s.reads.path), 2*probeBytes) != nil {
		return
	}
	_ = s.write(func(w *writer) error { // Outage has the result
		err := w.exec(`INSERT INTO snapshot (table_id, game, version, revision, state) VALUES ('', '', 0, 0, hex(zeroblob(?)))`, probeBytes/2)
		if err != nil {
			return err
		}
		return w.exec(`DELETE FROM snapshot WHERE table_id = ''`)
	})
}
