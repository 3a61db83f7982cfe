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
	// backupLag is how far play may run ahead of the latest backup: one night missed.
	backupLag = 48 * time.Hour
	// clockSlack lets a time server step the clock back a little.
	clockSlack = time.Minute
	// firstYear is a year that no right clock is before.
	firstYear = 2026

	makeSpace = `Delete what is not needed, such as old logs with "journalctl --vacuum-size=20M", or move old backups off the box. ` +
		"Play resumes by itself once there is space"
	backUp = `Run "cardroom backup", and see that "systemctl status cardroom-backup.timer" is active`
)

func (v *visit) disk() {
	folder := v.Config.DataDir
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
	failure := v.failure()
	switch {
	case errors.Is(err, os.ErrPermission):
		v.fault(useSudo+". If this is that user, give it the folder", "This user cannot write to %s", folder)
	case err != nil:
		v.fault(`Set data_dir to a folder on a disk that takes writes. "dmesg" tells whether the card is failing`, "%s cannot be written to: %v", folder, err)
	case free < fullDisk:
		v.fault(makeSpace, "The disk of %s is full: it has %d MB free", folder, free)
	case failure != "" && !tells(failure, storage.ErrDamaged) && !tells(failure, storage.ErrRejected): // those are the database's
		v.fault(`See in "dmesg" whether the card is failing, and lift any quota. Play resumes by itself once the disk takes writes`,
			"The appliance cannot save, with %d MB free: %s", free, failure)
	case free < lowDisk:
		v.warn(makeSpace, "The disk of %s has only %d MB free", folder, free)
	}
	v.otherwise("%s has %d MB free", folder, free)
}

// failure returns why the running appliance is unhealthy, or "".
func (v *visit) failure() string {
	var health struct{ Error string }
	if v.status != nil {
		_, _ = v.get("/healthz", "", &health) // it has just answered, and says nothing if all is well
	}
	return health.Error
}

func tells(failure string, cause error) bool { return strings.Contains(failure, cause.Error()) }

func (v *visit) database() {
	path, err := filepath.Join(v.Config.DataDir, storage.FileName), v.StoreErr
	if err == nil {
		err = v.Store.CheckIntegrity(v.ctx)
	}
	switch {
	case errors.Is(err, os.ErrNotExist) && storage.LatestBackup(v.Config.DataDir) == "":
		v.skip("There is none yet: the first start makes %s", path)
	case errors.Is(err, os.ErrNotExist), errors.Is(err, storage.ErrDamaged):
		v.fault(v.restore(), "%s: %v", path, err)
	case errors.Is(err, os.ErrPermission):
		v.fault(useSudo, "This user cannot read %s", path)
	case err != nil:
		v.fault("Mend any fault of the disk first. Failing that: "+v.restore(), "%s cannot be read: %v", path, err)
	case !v.Store.Current():
		v.warn("Start the appliance, which upgrades it", "%s is sound, but from an older cardroom", path)
	default:
		v.sound = true
	}
	if v.Store != nil {
		v.loss()
	}
	if failure := v.failure(); tells(failure, storage.ErrRejected) {
		v.fault("This is a bug in cardroom: keep the log for a report. If a table cannot go on, end its hand from the admin page",
			"A change was refused, and other tables play on: %s", failure)
	}
	v.otherwise("%s passes its integrity check", path)
}

func (v *visit) loss() {
	if loss := v.Store.Loss(); loss != nil {
		v.warn(`Go through the latest hands and chips with the players, and see in "dmesg" whether the card is failing. `+
			"Once the appliance has started, delete "+loss.Note+" to end this warning", "%s", loss.What)
	}
}

func (v *visit) restore() string {
	backup := storage.LatestGoodBackup(v.Config.DataDir)
	if backup == "" {
		return `Stop the appliance, and give "cardroom restore" a backup from elsewhere: this box has no good one`
	}
	return `Stop the appliance, and run "cardroom restore ` + backup + `"`
}

// needsDatabase skips the check under way unless the database can be asked.
func (v *visit) needsDatabase() (skipped bool) {
	if !v.sound {
		v.skip("It needs the database")
	}
	return !v.sound
}

func (v *visit) ledger() {
	if v.needsDatabase() {
		return
	}
	switch audit, err := v.Store.Audit(lobby.Holdings(v.Config)); {
	case err != nil:
		v.fault(v.restore(), "The ledger cannot be read: %v", err)
	case len(audit.Faults) > 0:
		v.fault("Something other than cardroom has changed the database. "+v.restore(), "The ledger does not balance: %s", some(audit.Faults))
	default:
		v.ok("It balances. Accounts: %d, transfers: %d", audit.Accounts, audit.Transfers)
	}
}

func (v *visit) backups() {
	if v.needsDatabase() {
		return
	}
	latest := storage.LatestBackup(v.Config.DataDir)
	info, err := os.Stat(latest)
	if err != nil {
		v.warn(backUp, "There is no backup in the data folder yet")
		return
	}
	made := info.ModTime()
	switch written, _ := v.Store.LastWritten(); { // the clock's check reports an error
	case storage.LatestGoodBackup(v.Config.DataDir) != latest:
		v.fault(`Run "cardroom backup" for a new one. If that is damaged too, replace the card`, "The latest backup, %s, is damaged", latest)
	case written.Sub(made) > backupLag:
		v.warn(backUp, "The latest backup is from %s, and there was play on %s", made.Format(time.DateOnly), written.Local().Format(time.DateOnly))
	default:
		v.ok("%s, from %s, passes its check", latest, made.Format(time.DateOnly))
	}
}

func (v *visit) clock() {
	const (
		minutes = "2006-01-02 15:04 MST"
		set     = `Set it with "sudo date -s 'YYYY-MM-DD hh:mm'", and give the box a clock battery or a time server. Play is not affected, only the times in history`
	)
	now := time.Now()
	var written time.Time
	var err error
	if v.sound {
		written, err = v.Store.LastWritten()
	}
	switch {
	case err != nil:
		v.fault(v.restore(), "The time of the newest stored row cannot be read: %v", err)
	case written.Sub(now) > clockSlack:
		v.fault(set, "The clock says %s, which is earlier than the newest stored row, from %s", now.Format(minutes), written.Local().Format(minutes))
	case now.Year() < firstYear:
		v.fault(set, "The clock says %s, so it has never been set", now.Format(minutes))
	default:
		v.ok("It says %s", now.Format(minutes))
	}
}
