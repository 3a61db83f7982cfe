package storage

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations returns the scripts in order. The schema's version is how many of
// them have run, so a released script never changes and none is ever removed.
func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // embedded, so these cannot fail
	scripts := make([]string, len(names))
	for i, name := range names {
		script, _ := migrationFiles.ReadFile(name)
		scripts[i] = string(script)
	}
	return scripts
}

// schemaVersion returns the database's version, and refuses one from the future.
func schemaVersion(db interface{ QueryRow(string, ...any) *sql.Row }) (int, error) {
	var version int
	if err := db.QueryRow(`PRAGMA user_version`).Scan(&version); err != nil {
		return 0, err
	}
	if known := len(migrations()); version > known {
		return 0, fmt.Errorf("it has schema %d, from a newer cardroom, and this one knows up to %d: install the newer one again", version, known)
	}
	return version, nil
}

// migrate runs the scripts that the database lacks, all or none, after copying
// it to a file named for the version that it leaves.
func (s *Store) migrate(path string, version int, scripts []string) error {
	if version == len(scripts) {
		return nil
	}
	if version > 0 {
		removePartials(filepath.Dir(path))
		if err := s.copyTo(context.Background(), fmt.Sprintf("%s.schema-%d", path, version)); err != nil {
			return fmt.Errorf("back up before migrating: %w", err)
		}
	}
	return s.write(func(w *writer) error {
		for i := version; i < len(scripts); i++ {
			script := fmt.Sprintf("%s\nPRAGMA user_version = %d;", scripts[i], i+1)
			if _, err := w.conn.ExecContext(context.Background(), script); err != nil {
				return fmt.Errorf("migrate to schema %d: %w", i+1, err)
			}
		}
		return nil
	})
}
