package readers

import (
	"maps"
	"slices"

	"cardroom/appliance/config"
	"cardroom/appliance/tag"
	"cardroom/engine/cards"
	"cardroom/storage"
)

// WithStored returns a config that also lists the antennas and the decks that
// the admin has set up, wherever the config does not overrule them. It is for
// commands: a [Dispatcher] would take all of them for the file's.
func WithStored(cfg *config.Config, store *storage.Store) (*config.Config, error) {
	antennas, err := store.Antennas()
	if err != nil {
		return nil, err
	}
	decks, err := storedDecks(store)
	if err != nil {
		return nil, err
	}
	whole := new(*cfg)
	whole.Tables, whole.Decks = slices.Clone(cfg.Tables), slices.Clone(cfg.Decks)
	for _, row := range antennas {
		i := slices.IndexFunc(cfg.Tables, func(t config.Table) bool { return t.ID == row.Table })
		if i >= 0 && !withConfig(cfg, row).Fixed {
			whole.Tables[i].Antennas = append(slices.Clip(whole.Tables[i].Antennas), asEntry(row))
		}
	}
	index := newDeckIndex(cfg.Decks, decks)
	for _, deck := range decks {
		if _, inFile := named(cfg.Decks, deck.Name); !inFile {
			maps.DeleteFunc(deck.Cards, func(uid tag.UID, _ cards.Card) bool { return index.tags[uid].deck != deck.Name })
			whole.Decks = append(whole.Decks, deck)
		}
	}
	return whole, nil
}

// asEntry returns a stored antenna as the config file would list it.
func asEntry(row storage.Antenna) config.Antenna {
	entry := config.Antenna{Device: row.Device, Pair: &row.Pair, Role: row.Place.Role, Seat: row.Place.Seat}
	if row.Place.Second {
		entry.Board = 2
	}
	return entry
}
