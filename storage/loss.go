package storage

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"
)

// lostSuffix names a note that the WAL lost acknowledged commits. It stays
// until someone has read it and deletes it.
const lostSuffix = ".lost"

// Loss describes damage to the WAL that has undone acknowledged commits.
type Loss struct {
	What string
	Note string // the file that records it, once the appliance has started
}

// Loss returns the latest loss that nobody has dismissed, or nil.
func (s *Store) Loss() *Loss {
	loss := Loss{Note: s.reads.path + lostSuffix}
	if s.unrecordedLoss > 0 {
		loss.What = describeLoss(s.unrecordedLoss)
	} else if text, err := os.ReadFile(loss.Note); err == nil {
		loss.What = strings.TrimSpace(string(text))
	} else {
		return nil
	}
	return &loss
}

func describeLoss(commits int) string {
	return fmt.Sprintf("The database's WAL was found damaged at %s. The latest changes before that were lost, "+
		"at least %d of them, although they had been acknowledged", time.Now().Format(time.DateTime), commits)
}

// noteLoss records a loss beside the database. Its tables have gone back in time, and
// a checkpoint may have got further than what is left, so all of it is checked too.
func noteLoss(database string, commits int) error {
	if commits == 0 {
		return nil
	}
	note, err := os.OpenFile(database+lostSuffix, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(note, describeLoss(commits))
	return errors.Join(err, chownToFolderOwner(note), note.Sync(), note.Close(), touch(database+damagedSuffix), markRewound(database))
}
