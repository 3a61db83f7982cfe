package pidro

import "cardroom/engine/cards"

// WrongFive returns the other five of the trump suit's colour, which is a trump.
func WrongFive(trump cards.Suit) cards.Card {
	return cards.New(cards.Five, cards.Spades-trump) // the suits run black, red, red, black
}

// Trumps returns the 14 trumps.
func Trumps(trump cards.Suit) cards.Set { return wholeSuit(trump) | 1<<WrongFive(trump) }

// PointCards returns the six trumps that score.
func PointCards(trump cards.Suit) cards.Set {
	const ranks cards.Set = 1<<cards.Ace | 1<<cards.Jack | 1<<cards.Ten | 1<<cards.Five | 1<<cards.Two
	return ranks<<(16*trump) | 1<<WrongFive(trump)
}

// Points returns what a card is worth: 5, 1 or 0.
func Points(c cards.Card, trump cards.Suit) int {
	switch {
	case !PointCards(trump).Has(c):
		return 0
	case c.Rank() == cards.Five:
		return 5
	}
	return 1
}

// Power orders the trumps, from 1 for the two to 14 for the ace. It is 0 for
// any other card.
func Power(c cards.Card, trump cards.Suit) int {
	switch {
	case c == WrongFive(trump):
		return 4
	case c.Suit() != trump:
		return 0
	case c.Rank() < cards.Five:
		return int(c.Rank()) - 1
	}
	return int(c.Rank())
}

// Following returns the cards that follow suit to a led card.
func Following(led cards.Card, trump cards.Suit) cards.Set {
	trumps := Trumps(trump)
	if trumps.Has(led) {
		return trumps
	}
	return wholeSuit(led.Suit()) &^ trumps
}

// Beats reports whether a card takes a trick from the best card so far.
func Beats(c, best cards.Card, trump cards.Suit) bool {
	if mine, theirs := Power(c, trump), Power(best, trump); mine != theirs {
		return mine > theirs
	}
	return c.Suit() == best.Suit() && c.Rank() > best.Rank()
}

func wholeSuit(suit cards.Suit) cards.Set { return cards.Pack & (0xffff << (16 * suit)) }
