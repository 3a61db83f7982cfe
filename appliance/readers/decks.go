package readers

import (
	"cmp"
	"fmt"
	"slices"

	"cardroom/appliance/config"
	"cardroom/appliance/tag"
	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/storage"
)

// Deck is a deck of tagged cards.
type Deck struct {
	Name  string `json:"name"`
	Cards int    `json:"cards"`
	// Fixed says that it is in the config file, so the admin cannot change it.
	Fixed bool `json:"read_only"`
	// Overridden says that the file has a deck of this name, which is used instead.
	Overridden bool `json:"overridden"`
}

// Decks returns the config file's decks, and then the stored ones.
func (d *Dispatcher) Decks() []Deck {
	index, decks := d.decks.Load(), []Deck{}
	for _, deck := range index.file {
		decks = append(decks, Deck{Name: deck.Name, Cards: len(deck.Cards), Fixed: true})
	}
	for _, deck := range index.stored {
		decks = append(decks, Deck{Name: deck.Name, Cards: len(deck.Cards), Overridden: index.editable(deck.Name) != nil})
	}
	return decks
}

// Warnings lists where the config file overrides a tag that is stored.
func (d *Dispatcher) Warnings() []string {
	index := d.decks.Load()
	warnings := slices.Clone(index.clashes)
	for _, c := range d.CommandCards() {
		if card, clash := index.tags[c.UID]; clash {
			warnings = append(warnings, fmt.Sprintf("The config file has the %s command card in deck %q, and wins. Delete the command card", spoken(c.Command), card.deck))
		}
	}
	return warnings
}

// ExportDeck returns a deck as a config file.
func (d *Dispatcher) ExportDeck(name string) ([]byte, error) {
	deck, err := d.decks.Load().find(name)
	if err != nil {
		return nil, err
	}
	uids := tagsOf(deck)
	// YAML reads every escape that %q writes. Unquoted, a UID may pass for a number.
	text := fmt.Appendf(nil, "decks:\n  %q:\n", name)
	for _, card := range inOrder(cardsOf(deck)) {
		text = fmt.Appendf(text, "    %q: %s\n", uids[card], card)
	}
	return text, nil
}

// DeleteDeck forgets a stored deck, and ends any task that is about it.
func (d *Dispatcher) DeleteDeck(name string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	index := d.decks.Load()
	fixed := index.editable(name)
	if _, stored := named(index.stored, name); !stored {
		return cmp.Or(fixed, engine.Refusef(engine.Missing, "There is no deck %.40q", name))
	}
	if err := d.checkDeckIdle(name); err != nil && fixed == nil { // one that the file overrides is never in play
		return err
	}
	if d.running != nil && d.running.order.Deck == name {
		if err := d.endTask(); err != nil {
			return err
		}
	}
	if err := d.store.DeleteDeck(name); err != nil {
		return err
	}
	return d.indexDecks()
}

// SwapCards exchanges the tags of two cards that were registered in each other's place.
func (d *Dispatcher) SwapCards(name string, a, b cards.Card) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	index := d.decks.Load()
	deck, missing := index.find(name)
	if err := cmp.Or(missing, index.editable(name), d.checkDeckIdle(name)); err != nil {
		return err
	}
	uids := tagsOf(deck)
	switch {
	case a == b || a == 0 || b == 0:
		return engine.Refusef(engine.Malformed, "Choose two different cards")
	case uids[a] == "" || uids[b] == "":
		return engine.Refusef(engine.Illegal, "Deck %q does not have both of those cards yet. Register them first", name)
	}
	return d.putTags(
		storage.DeckTag{UID: string(uids[a]), Deck: name, Card: b.String()},
		storage.DeckTag{UID: string(uids[b]), Deck: name, Card: a.String()})
}

func tagsOf(deck config.Deck) map[cards.Card]tag.UID {
	uids := map[cards.Card]tag.UID{}
	for uid, card := range deck.Cards {
		uids[card] = uid
	}
	return uids
}

// putTags stores which card each tag is in, all or none.
func (d *Dispatcher) putTags(tags ...storage.DeckTag) error {
	if err := d.store.PutDeckTags(tags...); err != nil {
		return err
	}
	return d.indexDecks()
}

// indexDecks puts the config's decks and the stored ones in force.
func (d *Dispatcher) indexDecks() error {
	stored, err := storedDecks(d.store)
	if err == nil {
		d.decks.Store(newDeckIndex(d.config.Load().Decks, stored))
	}
	return err
}

func storedDecks(store *storage.Store) ([]config.Deck, error) {
	rows, err := store.DeckTags()
	if err != nil {
		return nil, err
	}
	var stored []config.Deck
	for _, row := range rows {
		card, err := cards.Parse(row.Card)
		if err != nil {
			return nil, fmt.Errorf("stored deck %q: %w", row.Deck, err)
		}
		deck, ok := named(stored, row.Deck)
		if !ok {
			deck.Cards = map[tag.UID]cards.Card{}
			stored = append(stored, deck)
		}
		deck.Cards[tag.UID(row.UID)] = card
	}
	return stored, nil
}
