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

// shelf holds the room's decks. It is never changed, only replaced.
type shelf struct {
	file, stored []config.Deck
	// tags says which card of which deck each tag is in. The file wins a clash.
	tags    map[tag.UID]deckCard
	clashes []string
}

type deckCard struct {
	deck string
	card cards.Card
}

func newShelf(file, stored []config.Deck) *shelf {
	s := &shelf{file: file, stored: stored, tags: map[tag.UID]deckCard{}}
	for _, deck := range file {
		s.add(deck)
	}
	for _, deck := range stored {
		if _, both := named(file, deck.Name); both {
			s.clashes = append(s.clashes, fmt.Sprintf("Deck %q is both in the config file and stored. The file's is used: delete the stored one", deck.Name))
		} else if lost := s.add(deck); lost > 0 {
			s.clashes = append(s.clashes, fmt.Sprintf("The config file has %d of the tags of stored deck %q, and wins. Take them out of the file, or delete the stored deck", lost, deck.Name))
		}
	}
	return s
}

// add indexes a deck, and returns how many of its tags were taken already.
func (s *shelf) add(deck config.Deck) (lost int) {
	for uid, card := range deck.Cards {
		if _, taken := s.tags[uid]; taken {
			lost++
		} else {
			s.tags[uid] = deckCard{deck.Name, card}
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
func (s *shelf) find(name string) (config.Deck, error) {
	deck, ok := named(slices.Concat(s.file, s.stored), name)
	if !ok {
		return deck, engine.Refusef(engine.Missing, "There is no deck %.40q", name)
	}
	return deck, nil
}

// editable refuses a name that the config file has.
func (s *shelf) editable(name string) error {
	if _, fixed := named(s.file, name); fixed {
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
