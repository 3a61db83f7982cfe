package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cardroom/engine"
)

// Added returns the table that the admin adds with only an id and a game.
func (c *Config) Added(id, game string) (Table, error) {
	kind, ok := c.Kinds.Find(game)
	if !ok {
		return Table{}, fmt.Errorf("game is %.20q: it must be %s", game, Either(c.Kinds.Names()))
	}
	return c.NewTable(id, kind), checkTableID(id)
}

// Either lists choices as "a, b or c".
func Either(choices []string) string {
	if last := len(choices) - 1; last > 0 {
		return strings.Join(choices[:last], ", ") + " or " + choices[last]
	}
	return strings.Join(choices, "")
}

// NotASetting refuses a key, or its sender would believe in a setting that has no effect.
func NotASetting(key string) error {
	return engine.Refusef(engine.Malformed, "%.58q is not a setting that can be made here", key)
}

// Amended returns a table with each of the admin's settings that can apply. The
// error names those that cannot, such as one that the file sets otherwise.
func (c *Config) Amended(t Table, values engine.Values) (Table, error) {
	before := c.Form(t).Values()
	t.Settings = t.Kind.Settings()
	form := c.Form(t)
	err := form.Restore(before)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if s, ok := form.Find(key); ok {
			err = errors.Join(err, t.amend(s, values[key]))
		} else if key != "antennas" && slices.Contains(c.tableKeys(), key) {
			err = errors.Join(err, fmt.Errorf("settings such as %s do not apply to a %s table", key, t.Kind.Name))
		} else {
			err = errors.Join(err, NotASetting(key))
		}
	}
	if conflict := t.Settings.Complete(c.Site(t)); conflict != nil {
		maps.DeleteFunc(before, func(key string, _ json.RawMessage) bool { return !slices.Contains(conflict.Keys, key) })
		err = errors.Join(err, errors.New(lowered(conflict.Reason)), form.Restore(before))
	}
	return t, err
}

func (t Table) amend(s engine.Setting, value json.RawMessage) error {
	text, err := s.Spell(value)
	switch {
	case err != nil || text == s.String():
		return err
	case slices.Contains(t.Stated, s.Key):
		return fmt.Errorf("%s is set in the config file: change it there, or remove it there to set it here", lowered(s.Noun()))
	}
	if err := Set(s, text); err != nil {
		return fmt.Errorf("%s: %w", lowered(s.Noun()), err)
	}
	return nil
}

// lowered returns a message as the text of an error.
func lowered(m engine.Message) string {
	text := m.String()
	return strings.ToLower(text[:1]) + text[1:]
}
