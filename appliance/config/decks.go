package config

import (
	"slices"
	"strings"

	"cardroom/appliance/tag"
	"cardroom/engine"
	"cardroom/engine/cards"
)

// decks reads card_ids and then the named decks. An empty deck is left out.
func (f *file) decks(main, named entry) []Deck {
	var decks []Deck
	uidLines, nameLines := map[tag.UID]int{}, map[string]int{}
	add := func(name string, e entry) {
		deck := f.deck(name, e, uidLines)
		if len(deck.Cards) == 0 {
			return
		}
		if first, taken := nameLines[name]; taken {
			f.fault(e.line, "duplicate deck %q: it is already on line %d", name, first)
			return
		}
		decks, nameLines[name] = append(decks, deck), e.line
	}

	add(MainDeck, main)
	for _, e := range f.entries(named.value, "decks") {
		name, err := engine.CleanName(e.key)
		if err != nil {
			f.fault(e.line, "deck %.48q: %v", e.key, err)
			continue
		}
		e.key = "deck " + name
		add(name, e)
	}
	return decks
}

// deck reads one deck. uidLines holds the UIDs of every deck so far, because a
// tag can be in only one card.
func (f *file) deck(name string, section entry, uidLines map[tag.UID]int) Deck {
	deck := Deck{Name: name, Cards: map[tag.UID]cards.Card{}}
	cardLines := map[cards.Card]int{}
	missing := cards.Pack
	for _, e := range f.entries(section.value, section.key) {
		uid, card, ok := f.taggedCard(e)
		if !ok {
			continue
		}
		if first, taken := uidLines[uid]; taken {
			f.fault(e.line, "duplicate UID %s: it is already on line %d", uid, first)
			continue
		}
		uidLines[uid] = e.line
		if first, taken := cardLines[card]; taken {
			f.fault(e.line, "duplicate card %s in deck %q: it is already on line %d", card, name, first)
			continue
		}
		deck.Cards[uid], cardLines[card] = card, e.line
		missing &^= cards.SetOf(card)
	}
	if len(deck.Cards) > 0 && missing != 0 {
		f.warn(origin{line: section.line}, "deck %q is incomplete, with %d of 52 cards; missing: %s", name, len(deck.Cards), spaced(missing))
	}
	return deck
}

// taggedCard reads one "UID: card" line.
func (f *file) taggedCard(e entry) (uid tag.UID, card cards.Card, ok bool) {
	if isBackwards(e) {
		f.fault(e.line, `write the UID first and the card second, as in "04a3c6cae26180: As"`)
		return "", 0, false
	}
	uid, err := narrow(tag.Parse)(e.key)
	if err != nil {
		f.fault(e.line, "%v", err)
		return "", 0, false
	}
	if e.value == nil {
		f.fault(e.line, "UID %s has no card", uid)
	}
	e.key = "UID " + string(uid)
	ok = read(f, e, &card, narrow(cards.Parse))
	return uid, card, ok
}

// isBackwards spots "card: UID". The value must also not be a card, since 2c
// and Ad are hex too.
func isBackwards(e entry) bool {
	isCard := func(text string) bool { _, err := cards.Parse(text); return err == nil }
	return e.value != nil && isCard(e.key) && !isCard(e.value.Value)
}

// spaced lists the cards from the ace of spades down.
func spaced(set cards.Set) string {
	var names []string
	for _, card := range slices.Backward(set.Cards()) {
		names = append(names, card.String())
	}
	return strings.Join(names, " ")
}
