package storage

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"time"
)

// spoil overwrites the first page of a table in the closed database in dir.
func spoil(t *testing.T, dir, table string) {
	t.Helper()
	s := open(t, dir)
	page, err := strconv.ParseInt(column(t, s, `SELECT rootpage FROM sqlite_schema WHERE name = '`+table+`'`), 10, 64)
	must(t, errors.Join(err, s.Close()))
	overwrite(t, s.reads.path, page)
}

func overwrite(t *testing.T, path string, page int64) {
	t.Helper()
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	must(t, err)
	_, err = file.WriteAt(bytes.Repeat([]byte{0xff}, pageSize), (page-1)*pageSize)
	must(t, errors.Join(err, file.Close()))
}

func shorten(t *testing.T, path string) {
	t.Helper()
	must(t, os.Truncate(path, size(path)-1))
}

func TestDamageAtTheStartNamesTheLatestGoodBackup(t *testing.T) {
	for name, harm := range map[string]func(dir string){
		"a page that the start does not need": func(dir string) { spoil(t, dir, "event") },
		"the header":                          func(dir string) { overwrite(t, filepath.Join(dir, FileName), 1) },
		"emptied":                             func(dir string) { must(t, os.Truncate(filepath.Join(dir, FileName), 0)) },
		"cut to one byte":                     func(dir string) { must(t, os.Truncate(filepath.Join(dir, FileName), 1)) },
		"short of one byte":                   func(dir string) { shorten(t, filepath.Join(dir, FileName)) },
	} {
		dir := t.TempDir()
		s := open(t, dir)
		must(t, s.SetSecret("admin", "monday"))
		monday := backUpNightly(t, dir, 7)
		must(t, s.SetSecret("admin", "tuesday"))
		overwrite(t, backUpNightly(t, dir, 7), 2)
		must(t, s.Close())
		harm(dir)
		before := contents(t, s.reads.path)

		for range 2 {
			_, err := Open(dir)
			refuses(t, err, "cardroom restore "+monday)
		}
		if _, _, err := BackupNightly(t.Context(), dir, 1); !errors.Is(err, ErrDamaged) || len(nightlies(dir)) != 2 {
			t.Errorf("%s: a backup of it gave %v, and left %v", name, err, nightlies(dir))
		}
		kept, err := Restore(t.Context(), dir, monday)
		if must(t, err); !bytes.Equal(contents(t, filepath.Join(kept, FileName)), before) || adminKey(t, dir) != "monday" {
			t.Errorf("%s: the damaged file was changed, or Monday is not back", name)
		}
	}
}

func TestAnEmptiedDatabaseKeepsItsWAL(t *testing.T) {
	for _, length := range []int64{0, 1} {
		dir := pullPlug(t, open(t, t.TempDir()))
		path := filepath.Join(dir, FileName)
		must(t, os.Truncate(path, length))
		_, err := Open(dir)
		refuses(t, err, "no good backup")
		_, err = OpenReadOnly(dir)
		refuses(t, err, "no good backup")
		if size(path+"-wal") == 0 {
			t.Errorf("at %d bytes, the WAL is gone", length)
		}
	}
}

func TestABackupThatIsCutShortIsNotGood(t *testing.T) {
	dir := t.TempDir()
	open(t, dir)
	backup := backUpNightly(t, dir, 1)
	shorten(t, backup)
	_, err := Restore(t.Context(), t.TempDir(), backup)
	refuses(t, err, "the middle of a page")
	if good := LatestGoodBackup(dir); good != "" {
		t.Errorf("%s is offered", good)
	}
}

func TestAFailedReadStopsEveryWrite(t *testing.T) {
	dir := t.TempDir()
	must(t, open(t, dir).Close())
	s := open(t, dir)
	must(t, s.SetSecret("admin", "sesame"))
	page, err := strconv.ParseInt(column(t, s, `SELECT rootpage FROM sqlite_schema WHERE name = 'game'`), 10, 64)
	must(t, err)
	overwrite(t, s.reads.path, page)
	must(t, s.SetSecret("reader", "which empties the readers' caches"))
	before := contents(t, s.reads.path)

	_, err = s.GamesBefore("", 99, 10)
	for _, err := range []error{err, s.SetSecret("admin", "lost"), s.Readable(t.Context())} {
		if !errors.Is(err, ErrDamaged) {
			t.Errorf("error = %v", err)
		}
	}
	must(t, s.Close())
	if !bytes.Equal(contents(t, s.reads.path), before) || size(s.reads.path+"-wal") == 0 {
		t.Error("closing folded the WAL into the damaged file")
	}
}

func TestALargeDatabaseIsCheckedWhileItServes(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	must(t, s.exec(`INSERT INTO secret VALUES ('filler', hex(zeroblob(?)))`, checkedAtStart/2))
	must(t, s.Close())
	spoil(t, dir, "event")

	s = open(t, dir)
	patience, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	for s.Readable(patience) == nil {
		runtime.Gosched()
	}
	refuses(t, s.Readable(patience), "is damaged")
	must(t, s.Close())
	_, err := Open(dir)
	refuses(t, err, "is damaged")
}

func TestAFalseAlarmIsClearedByARestart(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	must(t, touch(s.reads.path+damagedSuffix))
	refuses(t, s.Readable(t.Context()), "another command")
	must(t, s.Close())
	must(t, open(t, dir).Readable(t.Context()))
}
