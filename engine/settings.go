package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// Settings is what may be chosen for a table. Each game has one such type, which embeds
// [Common]. The config file, the admin and a player's order all fill it through its Form.
type Settings interface {
	Shared() *Common
	// Form lists the settings, each bound to its field.
	Form(Site) Form
	// Complete fills in the defaults of what was left out, and checks the settings
	// against each other.
	Complete(Site) *Conflict
	// Setup returns the input that puts them in force. It may come in mid-hand.
	Setup(Site) Input
	// Summary gives the main ones in a few words, such as "finnish rules".
	Summary() string
}

// Common is the settings that the appliance itself reads.
type Common struct {
	Name         string // for screens; may be empty
	Reveal       string // "always" shows hole cards to everyone
	DelaySeconds int64  // of the broadcast
	Seats        int64  // 0 if the game offers no choice, and until it is made
}

// Shared implements [Settings].
func (c *Common) Shared() *Common { return c }

// Reveals reports whether the public view shows every hand.
func (c *Common) Reveals() bool { return c.Reveal == "always" }

// Form lists the settings that every game has.
func (c *Common) Form(Site) Form {
	return Form{
		{Key: "name", Value: &c.Name, Players: true},
		{Key: "reveal", Value: &c.Reveal, Choices: []string{"tabled", "always"}},
		{Key: "broadcast_delay_seconds", Value: &c.DelaySeconds, Most: 3600},
	}
}

// Complete fills in their defaults.
func (c *Common) Complete(Site) *Conflict {
	if c.Reveal == "" {
		c.Reveal = "tabled"
	}
	return nil
}

// Setting is one thing that may be chosen. Its words are in the catalogue, under
// "setting." and its key: a label, ".noun", perhaps ".help", and a label for each choice.
type Setting struct {
	Key string `json:"key"`
	// Value points to its field: an int64 from Least to Most, a pointer to one that is nil
	// if the room's applies, a bool, or a string. The
	// string is one of the Choices if there are any, text of up to Most bytes that
	// passes Check if there is one, and otherwise a name or empty.
	Value   any                `json:"value"`
	Least   int64              `json:"least"`
	Most    int64              `json:"most"`
	Choices []string           `json:"choices,omitempty"`
	Check   func(string) error `json:"-"`
	// Rare says that a form may keep it out of sight until it is asked for.
	Rare bool `json:"rare,omitempty"`
	// Players says that a player who opens a table may choose it.
	Players bool `json:"-"`
	// NoChoice, if set, is the format that refuses a player's order for none of the Choices.
	NoChoice string `json:"-"`
}

// Noun names the setting as the subject of a sentence, such as "The big blind".
func (s Setting) Noun() Message { return Say("setting." + s.Key + ".noun") }

// String returns the value as the config file would spell it.
func (s Setting) String() string {
	if value := reflect.Indirect(reflect.ValueOf(s.Value).Elem()); value.IsValid() {
		return fmt.Sprint(value)
	}
	return ""
}

// Spell does the same for a value that came as JSON, or refuses one of the wrong type.
func (s Setting) Spell(value json.RawMessage) (string, error) {
	s.Value = reflect.New(reflect.TypeOf(s.Value).Elem()).Interface()
	err := json.Unmarshal(value, s.Value)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return "", wrongType(s.Key, mismatch)
	}
	return s.String(), err
}

// Form is a table's settings, in the order in which a person is asked for them.
type Form []Setting

// Values holds settings by key, as they are sent and stored.
type Values map[string]json.RawMessage

// Find returns the setting with that key.
func (f Form) Find(key string) (Setting, bool) {
	for _, s := range f {
		if s.Key == key {
			return s, true
		}
	}
	return Setting{}, false
}

// Values returns what the settings hold.
func (f Form) Values() Values {
	values := Values{}
	for _, s := range f {
		values[s.Key], _ = json.Marshal(s.Value) // numbers, switches and text always encode
	}
	return values
}

// Restore takes values that were checked before they were stored, and checks nothing.
func (f Form) Restore(values Values) (err error) {
	for _, s := range f {
		if value, ok := values[s.Key]; ok {
			err = errors.Join(err, json.Unmarshal(value, s.Value))
		}
	}
	return err
}

// Conflict is settings that are each in order, but cannot stand together.
type Conflict struct {
	Keys   []string // the first is blamed
	Reason Message
	InFile string // the reason in the config file's terms
}

// Site is what a table's settings depend on, and cannot choose.
type Site struct {
	Room
	ID          string
	LastAntenna int64  // the highest seat to which the config file gives an antenna
	Opened      bool   // by a player, so it closes when abandoned
	Owner       string // the table that opened it, such as a tournament, which also closes it
	Exhibition  bool   // bots play whenever people do not
}
