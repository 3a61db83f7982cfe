package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"cardroom/engine"
)

// maxFileBytes is room for hundreds of decks, and stops a wrong path, such as
// that of the database, from filling the memory.
const maxFileBytes = 1 << 20

// Load returns the defaults, overridden by the file at path and then by the
// environment. An empty path means [Installed] if that exists, and otherwise no
// file. The error has a line for each fault. Load creates nothing.
func Load(path string, kinds engine.Kinds) (*Config, error) {
	if path == "" {
		path = ifPresent(Installed)
	}
	if path == "" {
		return parse("", nil, kinds)
	}
	data, err := readFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the config: %w", err)
	}
	return parse(path, data, kinds)
}

// ifPresent counts a file that we may not look at as present: running on the
// defaults instead would hide the problem.
func ifPresent(path string) string {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	return path
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%s is larger than %d MB", path, maxFileBytes>>20)
	}
	return data, err
}

func parse(path string, data []byte, kinds engine.Kinds) (*Config, error) {
	f := &file{path: path}
	c := defaults(kinds)
	c.Path = path

	top := f.fields(f.document(f.decode(data)), "the file", append(c.settings().names(""), "card_ids", "decks", "tables"))
	from := f.layer(c, top)
	c.DataDir = f.resolve(c.DataDir, from["data_dir"])
	for key, path := range map[string]*string{"tls.cert": &c.TLS.Cert, "tls.key": &c.TLS.Key, "bridge.ca": &c.Bridge.CA, "backup.folder": &c.Backup.Folder} {
		if *path != "" {
			*path = f.resolve(*path, from[key])
		}
	}
	f.checkTLS(c, from)
	f.checkBridge(c.Bridge, from)
	f.compareKeys(c.Keys, from)
	f.comparePorts(c, from)
	f.requireProxy(c.Bots, from)
	c.Decks = f.decks(top["card_ids"], top["decks"])
	if tables := f.tables(c, top["tables"]); len(tables) > 0 {
		c.Tables = tables
	}

	if err := f.err(); err != nil {
		return nil, err
	}
	c.Warnings = f.warnings
	return c, nil
}

// absolute leaves path as it is if the working folder is gone. Opening it then
// gives the better error.
func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
