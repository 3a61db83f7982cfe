package readers

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"cardroom/appliance/config"
	"cardroom/appliance/tag"
	"cardroom/engine"
	"cardroom/engine/cards"
)

// deckIndex finds a tag in the room's decks. It is never changed, only replaced.
type deckIndex struct {
	file, stored []config.Deck
	// tags says which card of which deck each tag is in. The file wins a clash.
	tags    map[tag.UID]deckCard
	clashes []string
}

type deckCard struct {
	deck string
	card cards.Card
}

func newDeckIndex(file, stored []config.Deck) *deckIndex {
	index := &deckIndex{file: file, stored: stored, tags: map[tag.UID]deckCard{}}
	for _, deck := range file {
		index.add(deck)
	}
	for _, deck := range stored {
		if _, both := named(file, deck.Name); both {
			index.clashes = append(index.clashes, fmt.Sprintf("Deck %q is both in the config file and stored. The file's is used: delete the stored one", deck.Name))
		} else if lost := index.add(deck); lost > 0 {
			index.clashes = append(index.clashes, fmt.Sprintf("The config file has %d of the tags of stored deck %q, and wins. Take them out of the file, or delete the stored deck", lost, deck.Name))
		}
	}
	return index
}

// add indexes a deck, and returns how many of its tags were taken already.
func (index *deckIndex) add(deck config.Deck) (lost int) {
	for uid, card := range deck.Cards {
		if _, taken := index.tags[uid]; taken {
			lost++
		} else {
			index.tags[uid] = deckCard{deck.Name, card}
		}
	}
	return lost
}

func named(decks []config.Deck, name string) (config.Deck, bool) {
	if i := slices.IndexFunc(decks, func(deck config.Deck) bool { return deck.Name == name }); i >= 0 {
		return decks[i], true
	}
	return config.Deck{Name: name}, false
}

// find returns the deck that is in force under a name.
func (index *deckIndex) find(name string) (config.Deck, error) {
	deck, ok := named(slices.Concat(index.file, index.stored), name)
	if !ok {
		return deck, engine.Refusef(engine.Missing, "There is no deck %.40q", name)
	}
	return deck, nil
}

// editable refuses a name that the config file has.
func (index *deckIndex) editable(name string) error {
	if _, fixed := named(index.file, name); fixed {
		return engine.Refusef(engine.Illegal, "Deck %q is set in the config file: change it there, or register a deck under another name", name)
	}
	return nil
}

func cardsOf(deck config.Deck) cards.Set {
	return cards.SetOf(slices.Collect(maps.Values(deck.Cards))...)
}

// inOrder lists cards as a sorted deck has them: spades, hearts, diamonds and
// clubs, each from the ace, through the two, to the king.
func inOrder(set cards.Set) []cards.Card {
	aceLow := func(c cards.Card) cards.Rank { return c.Rank() % cards.Ace }
	return slices.SortedFunc(set.All(), func(a, b cards.Card) int {
		return cmp.Or(cmp.Compare(b.Suit(), a.Suit()), cmp.Compare(aceLow(a), aceLow(b)))
	})
}
