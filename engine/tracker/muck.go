package tracker

import (
	"slices"

	"cardroom/engine/cards"
)

// A fold for chips cannot be taken back, so the table asks how the muck came to read a hand.

// Mucked returns the cards whose reads on the muck count as folds.
func (t Tracker) Mucked() (set cards.Set) {
	for _, m := range t.Round.Marks {
		if m.Fold != 0 && m.Struck == 0 && m.Deck == t.Round.Deck {
			set |= cards.SetOf(m.Card)
		}
	}
	return set
}

// Crossed returns the cards that have left the muck again, while their seats never lost them.
func (t Tracker) Crossed() (set cards.Set) {
	r := &t.Round
	for _, m := range r.Marks {
		if m.Place.Role == Muck && m.Deck == r.Deck && m.fleeting() && r.home(m.Card).Gone == 0 {
			set |= cards.SetOf(m.Card)
		}
	}
	return set
}

// Hasty reports whether the muck read a hand too soon for anyone to have looked at
// it: with its second card, while the dealer went on round the table. Both cards
// may only have crossed the muck, and been reported late.
func (t Tracker) Hasty(h Hand) bool {
	r := &t.Round
	dealt, pairs := r.completed(h), r.Deal.pairs()
	later := r.Marks.any(func(m mark) bool {
		return m.Place.Role == Muck && m.Deck == r.Deck && h.Set().Has(m.Card) && m.Last > dealt+passGap
	})
	lookedAt := r.homes(h).any(func(m mark) bool { return m.Gone != 0 || m.Hushed })
	return r.inRounds(pairs) && !later && !lookedAt && slices.ContainsFunc(pairs, func(other Hand) bool { return r.completed(other) > dealt })
}
