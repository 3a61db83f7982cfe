package doctor

import (
	"errors"
	"os"
	"syscall"
	"time"

	"cardroom/storage"
)

const (
	// backupLag is how far play may run ahead of the latest backup: one night missed.
	backupLag = 48 * time.Hour

	backUp = `Run "cardroom backup", and see that "systemctl status cardroom-backup.timer" is active`
)

func (e *examination) backups() {
	if e.lacks("the database", e.queryable) {
		return
	}
	e.copiesIn(storage.BackupFolder(e.Config.DataDir), "the data folder")
	if folder := e.Config.Backup.Folder; folder != "" && e.secondFolder(folder) {
		e.copiesIn(folder, folder)
	}
}

// secondFolder checks backup.folder, and reports whether it is there.
func (e *examination) secondFolder(folder string) bool {
	const plugIn = "Plug its disk in and mount it, or correct backup.folder"
	var own, data syscall.Stat_t
	if err := syscall.Stat(folder, &own); errors.Is(err, os.ErrNotExist) {
		e.warn(plugIn, "The second backup folder, %s, is missing", folder)
		return false
	} else if err = errors.Join(err, syscall.Stat(e.Config.DataDir, &data)); err != nil {
		e.warn("Let the appliance's user write there", "The second backup folder, %s, cannot be read: %v", folder, err)
		return false
	}
	if own.Dev == data.Dev {
		e.warn(plugIn, "The second backup folder, %s, is on the database's own disk, and would be lost with it", folder)
	}
	if err := storage.CheckBackupRoom(e.Config.DataDir, folder); err != nil {
		e.warn("Delete what is not needed there, or use a larger disk", "The second backup folder is full: %v", err)
	}
	return true
}

func (e *examination) copiesIn(folder, name string) {
	latest := storage.LatestBackupIn(folder)
	info, err := os.Stat(latest)
	if err != nil {
		e.warn(backUp, "There is no backup in %s yet", name)
		return
	}
	made := info.ModTime()
	switch written, _ := e.Store.LastWritten(); { // the clock's check reports an error
	case storage.LatestGoodBackupIn(folder) != latest:
		e.fault(`Run "cardroom backup" for a new one. If that is damaged too, replace the card`, "The latest backup, %s, is damaged", latest)
	case written.Sub(made) > backupLag:
		e.warn(backUp, "The latest backup is from %s, in %s, and there was play on %s", made.Format(time.DateOnly), name, written.Local().Format(time.DateOnly))
	default:
		e.ok("%s, from %s, passes its check", latest, made.Format(time.DateOnly))
	}
}
