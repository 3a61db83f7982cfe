package storage

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func open(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// column returns a query's one column, joined by spaces.
func column(t testing.TB, s *Store, query string) string {
	t.Helper()
	values, err := list(s.reads, func(v *string) []any { return []any{v} }, query)
	must(t, err)
	return strings.Join(values, " ")
}

func TestAFolderWithAnAwkwardNameIsMadeAndKeptPrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "50% off? #1", "data")
	s := open(t, dir)
	must(t, s.SetSecret("admin", "sesame"))
	files, err := filepath.Glob(filepath.Join(filepath.Dir(filepath.Dir(dir)), "*", "*", "*"))
	must(t, err)
	if len(files) != 3 {
		t.Fatalf("files = %v, want the database, its WAL and its index", files)
	}
	for _, file := range files {
		if info, _ := os.Stat(file); filepath.Dir(file) != dir || info.Mode().Perm() != 0o600 {
			t.Errorf("%s has mode %v", file, info.Mode())
		}
	}
	beside, err := OpenReadOnly(dir)
	must(t, err)
	defer beside.Close()
	if secrets, err := beside.Secrets(); err != nil || secrets["admin"] != "sesame" {
		t.Errorf("a reader beside it sees %v, %v", secrets, err)
	}
}

func TestASecondApplianceIsRefused(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir)
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "in use by another cardroom") {
		t.Fatalf("second open: %v", err)
	}
	must(t, first.Close())
	if open(t, dir).Created() {
		t.Error("the database was made twice")
	}
}

func TestReadingCreatesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	if _, err := OpenReadOnly(dir); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("error = %v", err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was created")
	}
}

func TestANewerOrDamagedDatabaseIsRefusedUntouched(t *testing.T) {
	for cause, spoil := range map[string]func(s *Store, path string){
		"from a newer cardroom": func(s *Store, _ string) {
			must(t, s.exec(`PRAGMA user_version = 999`))
			must(t, s.Close())
		},
		"not a database": func(s *Store, path string) {
			must(t, s.Close())
			must(t, os.WriteFile(path, bytes.Repeat([]byte("spilt beer"), 1000), 0o600))
		},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, FileName)
		spoil(open(t, dir), path)
		before, _ := os.ReadFile(path)
		if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("error = %v, want %q", err, cause)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed", cause)
		}
	}
}

func TestAMigrationIsBackedUpAndAllOrNothing(t *testing.T) {
	dir := t.TempDir()
	s, path, version := open(t, dir), filepath.Join(dir, FileName), len(migrations())
	must(t, s.SetSecret("admin", "sesame"))

	if err := s.migrate(path, version, append(migrations(), `DROP TABLE secret;`, `nonsense;`)); err == nil {
		t.Fatal("a broken migration succeeded")
	}
	if got := column(t, s, `SELECT value FROM secret`); got != "sesame" {
		t.Fatalf("after a failed migration the secret is %q", got)
	}

	must(t, s.migrate(path, version, append(migrations(), `DELETE FROM secret;`)))
	copies, _ := filepath.Glob(path + ".schema-*")
	reads, err := openReads(copies[0])
	must(t, err)
	defer reads.Close()
	if now, was := column(t, s, `SELECT value FROM secret`), column(t, &Store{reads: reads}, `SELECT value FROM secret`); now != "" || was != "sesame" {
		t.Errorf("the database has %q and its copy %q", now, was)
	}
}

func TestALongSortNeedsNoRoomOnTheDisk(t *testing.T) {
	if got := column(t, open(t, t.TempDir()), `PRAGMA temp_store`); got != inMemory {
		t.Errorf("a reader's temp_store is %s", got)
	}
}
