package config

import (
	"cmp"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"cardroom/engine"
)

// mainTable is the id of a table that is given none.
const mainTable = "main"

// Table is what one table is meant to be.
type Table struct {
	ID       string
	Kind     engine.Kind
	Settings engine.Settings // never changed once the table is made
	Antennas []Antenna
	// Stated lists the settings that the file makes, which the admin therefore cannot.
	Stated     []string
	Opened     bool   // by a player
	Owner      string // the table that opened it, if one did
	Exhibition bool   // bots play whenever people do not; only the demo sets it
}

// FindTable returns the table with exactly that id.
func FindTable(tables []Table, id string) (Table, bool) {
	if i := slices.IndexFunc(tables, func(t Table) bool { return t.ID == id }); i >= 0 {
		return tables[i], true
	}
	return Table{}, false
}

// NewTable returns a table with the default settings.
func (c *Config) NewTable(id string, kind engine.Kind) Table {
	t := Table{ID: id, Kind: kind, Settings: kind.Settings()}
	t.Settings.Complete(c.Site(t))
	return t
}

// Site returns what a table's settings depend on.
func (c *Config) Site(t Table) engine.Site {
	site := engine.Site{Room: c.Room, ID: t.ID, Opened: t.Opened, Owner: t.Owner, Exhibition: t.Exhibition}
	for _, a := range t.Antennas {
		site.LastAntenna = max(site.LastAntenna, int64(a.Seat))
	}
	return site
}

// Form lists a table's settings.
func (c *Config) Form(t Table) engine.Form { return t.Settings.Form(c.Site(t)) }

// Set judges a value for a setting, whoever gives it, and takes it if it is in order.
func Set(s engine.Setting, text string) error {
	switch field := s.Value.(type) {
	case *int64:
		return parseInto(field, text, between(s.Least, s.Most))
	case **int64:
		if text == "" {
			*field = nil
			return nil
		}
		return parseInto(field, text, func(text string) (*int64, error) {
			n, err := between(s.Least, s.Most)(text)
			return &n, err
		})
	case *bool:
		return parseInto(field, text, parseSwitch)
	}
	parse := oneOf(s.Choices...)
	switch {
	case s.Check != nil && int64(len(text)) > s.Most:
		return fmt.Errorf("it is longer than %d bytes", s.Most)
	case s.Check != nil:
		parse = verbatim(s.Check)
	case s.Choices == nil:
		parse = parseOptionalName
	}
	return parseInto(s.Value.(*string), text, parse)
}

func parseInto[T any](field *T, text string, parse parser[T]) error {
	value, err := parse(text)
	if err == nil {
		*field = value
	}
	return err
}

func parseOptionalName(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	return engine.CleanName(text)
}

// keysOf returns the keys that a table of a game may have in the file, beside its id and game.
func (c *Config) keysOf(kind engine.Kind) (keys []string) {
	for _, s := range c.Form(c.NewTable("", kind)) {
		keys = append(keys, s.Key)
	}
	if kind.Antennas != engine.NoAntennas {
		keys = append(keys, "antennas")
	}
	return keys
}

// tableKeys returns those of every game.
func (c *Config) tableKeys() (keys []string) {
	for _, kind := range c.Kinds {
		keys = append(keys, slices.DeleteFunc(c.keysOf(kind), func(key string) bool { return slices.Contains(keys, key) })...)
	}
	return keys
}

func (f *file) tables(c *Config, list entry) []Table {
	var tables []Table
	idLines, claimed := map[string]int{}, claims{}
	for _, node := range f.items(list) {
		before := len(f.faults)
		table := f.table(c, node, claimed)
		if table.ID == mainTable && len(f.faults) > before {
			continue // its own id may be the faulty value
		}
		if first, taken := idLines[table.ID]; taken {
			f.fault(node.Line, "duplicate table id %q: it is already on line %d", table.ID, first)
			continue
		}
		tables, idLines[table.ID] = append(tables, table), node.Line
	}
	return tables
}

func (f *file) table(c *Config, node *yaml.Node, claimed claims) Table {
	t, game := Table{ID: mainTable}, c.Kinds[0].Name
	fields := f.fields(node, "a table", append([]string{"id", "game"}, c.tableKeys()...))
	read(f, fields["id"], &t.ID, verbatim(checkTableID))
	known := read(f, fields["game"], &game, oneOf(c.Kinds.Names()...)) || fields["game"].value == nil
	if t.Kind, _ = c.Kinds.Find(game); known {
		f.refuseOtherGamesKeys(c, t.Kind, fields)
	}
	t.Settings = t.Kind.Settings()
	for _, s := range c.Form(t) {
		if read(f, fields[s.Key], new(string), verbatim(func(text string) error { return Set(s, text) })) {
			t.Stated = append(t.Stated, s.Key)
		}
	}
	if t.Kind.Antennas != engine.NoAntennas {
		t.Antennas = f.antennas(fields["antennas"], t, claimed)
	}
	if conflict := t.Settings.Complete(c.Site(t)); conflict != nil {
		f.fault(cmp.Or(fields[conflict.Keys[0]].line, node.Line), "%s", conflict.InFile)
	}
	return t
}

// refuseOtherGamesKeys catches a key that would have no effect, which usually
// means that "game" was forgotten.
func (f *file) refuseOtherGamesKeys(c *Config, kind engine.Kind, fields map[string]entry) {
	for _, key := range c.tableKeys() {
		has := func(k engine.Kind) bool { return slices.Contains(c.keysOf(k), key) }
		if e := fields[key]; e.value != nil && !isEmptyCollection(e.value) && !has(kind) {
			other, _ := c.Kinds.First(has)
			f.fault(e.line, "%s does not apply to a %s table: remove it, or set game to %s", key, kind.Name, other.Name)
		}
	}
}
