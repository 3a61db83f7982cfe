package config

import (
	"encoding/json"

	"github.com/spf13/viper"

	"cardroom/appliance/tag"
	"cardroom/engine/cards"
)

// maskedKey stands for a key that is set, whatever its length.
const maskedKey = "********"

type object = map[string]any

// MarshalJSON writes the config in the shape of its file, with the keys masked.
func (c Config) MarshalJSON() ([]byte, error) {
	root := c.settings().object()
	named := object{}
	root["card_ids"], root["decks"] = map[tag.UID]cards.Card{}, named
	for _, deck := range c.Decks {
		if deck.Name == MainDeck {
			root["card_ids"] = deck.Cards
		} else {
			named[deck.Name] = deck.Cards
		}
	}
	tables := make([]object, len(c.Tables))
	for i, table := range c.Tables {
		tables[i] = c.object(table)
	}
	root["tables"] = tables
	return json.Marshal(root)
}

func (all settings) object() object {
	tree := viper.New()
	for _, s := range all {
		if tree.Set(s.key, s.value); s.secret() && s.value != "" {
			tree.Set(s.key, maskedKey)
		}
	}
	return tree.AllSettings()
}

func (c Config) object(t Table) object {
	table := object{"id": t.ID, "game": t.Kind.Name, "antennas": append([]Antenna{}, t.Antennas...)}
	for _, s := range c.Form(t) {
		table[s.Key] = s.Value
	}
	return table
}
