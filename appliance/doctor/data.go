package doctor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"cardroom/appliance/lobby"
	"cardroom/storage"
)

const (
	// Free space, in MB, below which play is about to stop, and backups are.
	fullDisk, lowDisk = 8, 200
	// clockSlack lets a time server step the clock back a little.
	clockSlack = time.Minute
	// firstYear is a year that no right clock is before.
	firstYear = 2026

	makeSpace = `Delete what is not needed, such as old logs with "journalctl --vacuum-size=20M", or move old backups off the box. ` +
		"Play resumes by itself once there is space"
)

func (e *examination) disk() {
	folder := e.Config.DataDir
	var disk syscall.Statfs_t
	err := syscall.Statfs(folder, &disk)
	for errors.Is(err, os.ErrNotExist) && folder != filepath.Dir(folder) { // the first start makes it
		folder = filepath.Dir(folder)
		err = syscall.Statfs(folder, &disk)
	}
	if err == nil {
		const writeOK = 2 // W_OK
		err = syscall.Access(folder, writeOK)
	}
	free := int64(float64(disk.Bavail) * float64(disk.Bsize) / (1 << 20))
	failure := e.failure()
	switch {
	case errors.Is(err, os.ErrPermission):
		e.fault(useSudo+". If this is that user, give it the folder", "This user cannot write to %s", folder)
	case err != nil:
		e.fault(`Set data_dir to a folder on a disk that takes writes. "dmesg" tells whether the card is failing`, "%s cannot be written to: %v", folder, err)
	case free < fullDisk:
		e.fault(makeSpace, "The disk of %s is full: it has %d MB free", folder, free)
	case failure != "" && !mentions(failure, storage.ErrDamaged) && !mentions(failure, storage.ErrRejected): // those are the database's
		e.fault(`See in "dmesg" whether the card is failing, and lift any quota. Play resumes by itself once the disk takes writes`,
			"The appliance cannot save, with %d MB free: %s", free, failure)
	case free < lowDisk:
		e.warn(makeSpace, "The disk of %s has only %d MB free", folder, free)
	}
	e.okIfNothingFound("%s has %d MB free", folder, free)
}

// failure returns why the running appliance is unhealthy, or "".
func (e *examination) failure() string {
	var health struct{ Error string }
	if e.status != nil {
		_, _ = e.get("/healthz", "", &health) // it has just answered, and says nothing if all is well
	}
	return health.Error
}

func mentions(failure string, cause error) bool { return strings.Contains(failure, cause.Error()) }

func (e *examination) database() {
	path, err := filepath.Join(e.Config.DataDir, storage.FileName), e.StoreErr
	if err == nil {
		err = e.Store.CheckIntegrity(e.ctx)
	}
	switch {
	case errors.Is(err, os.ErrNotExist) && storage.LatestBackupIn(storage.BackupFolder(e.Config.DataDir)) == "":
		e.skip("There is none yet: the first start makes %s", path)
	case errors.Is(err, os.ErrNotExist), errors.Is(err, storage.ErrDamaged):
		e.fault(e.restore(), "%s: %v", path, err)
	case errors.Is(err, os.ErrPermission):
		e.fault(useSudo, "This user cannot read %s", path)
	case err != nil:
		e.fault("Mend any fault of the disk first. Failing that: "+e.restore(), "%s cannot be read: %v", path, err)
	case !e.Store.Current():
		e.warn("Start the appliance, which upgrades it", "%s is sound, but from an older cardroom", path)
	default:
		e.queryable = true
	}
	if e.Store != nil {
		if loss := e.Store.Loss(); loss != nil {
			e.warn(`Go through the latest hands and chips with the players, and see in "dmesg" whether the card is failing. `+
				"Once the appliance has started, delete "+loss.Note+" to end this warning", "%s", loss.What)
		}
	}
	if failure := e.failure(); mentions(failure, storage.ErrRejected) {
		e.fault("This is a bug in cardroom: keep the log for a report. If a table cannot go on, end its hand from the admin page",
			"A change was refused, and other tables play on: %s", failure)
	}
	e.okIfNothingFound("%s passes its integrity check", path)
}

func (e *examination) restore() string {
	backup := storage.LatestGoodBackup(e.Config.DataDir)
	if folder := e.Config.Backup.Folder; backup == "" && folder != "" {
		backup = storage.LatestGoodBackupIn(folder)
	}
	if backup == "" {
		return `Stop the appliance, and give "cardroom restore" a backup from elsewhere: this box has no good one`
	}
	return `Stop the appliance, and run "cardroom restore ` + backup + `"`
}

func (e *examination) ledger() {
	if e.lacks("the database", e.queryable) {
		return
	}
	switch audit, err := e.Store.Audit(lobby.Holdings(e.Config)); {
	case err != nil:
		e.fault(e.restore(), "The ledger cannot be read: %v", err)
	case len(audit.Faults) > 0:
		e.fault("Something other than cardroom has changed the database. "+e.restore(), "The ledger does not balance: %s", firstFew(audit.Faults))
	default:
		e.ok("It balances. Accounts: %d, transfers: %d", audit.Accounts, audit.Transfers)
	}
}

func (e *examination) clock() {
	const (
		minutes = "2006-01-02 15:04 MST"
		set     = `Set it with "sudo date -s 'YYYY-MM-DD hh:mm'", and give the box a clock battery or a time server. Play is not affected, only the times in history`
	)
	now := time.Now()
	var written time.Time
	var err error
	if e.queryable {
		written, err = e.Store.LastWritten()
	}
	switch {
	case err != nil:
		e.fault(e.restore(), "The time of the newest stored row cannot be read: %v", err)
	case written.Sub(now) > clockSlack:
		e.fault(set, "The clock says %s, which is earlier than the newest stored row, from %s", now.Format(minutes), written.Local().Format(minutes))
	case now.Year() < firstYear:
		e.fault(set, "The clock says %s, so it has never been set", now.Format(minutes))
	default:
		e.ok("It says %s", now.Format(minutes))
	}
}
