package equity

import (
	"fmt"
	"slices"

	"cardroom/engine/cards"
)

// String returns the class as a dealer says it, such as "Full house".
func (c Class) String() string {
	names := [...]string{"High card", "Pair", "Two pair", "Three of a kind", "Straight",
		"Flush", "Full house", "Four of a kind", "Straight flush"}
	if int(c) >= len(names) {
		return fmt.Sprintf("Class(%d)", c)
	}
	return names[c]
}

// String names the hand as a dealer would, such as "Two pair, kings and nines".
// It leaves out the kickers, and the value of no cards has no name.
func (v Value) String() string {
	class, high := v.Class(), v.made().rank()
	switch {
	case v == 0:
		return ""
	case class == HighCard:
		return fmt.Sprintf("%v, %s", class, singular(v.kickers().rank()))
	case class == Pair:
		return fmt.Sprintf("%v of %s", class, plural(high))
	case class == TwoPair:
		low := (v.made() &^ v.made().top(1)).rank()
		return fmt.Sprintf("%v, %s and %s", class, plural(high), plural(low))
	case class == FullHouse:
		return fmt.Sprintf("%v, %s full of %s", class, plural(high), plural(v.kickers().rank()))
	case class == ThreeOfAKind, class == FourOfAKind:
		return fmt.Sprintf("%v, %s", class, plural(high))
	case class == StraightFlush && high == cards.Ace:
		return "Royal flush"
	}
	return fmt.Sprintf("%v, %s high", class, singular(high))
}

func singular(r cards.Rank) string {
	return [...]string{"two", "three", "four", "five", "six", "seven", "eight",
		"nine", "ten", "jack", "queen", "king", "ace"}[r-cards.Two]
}

func plural(r cards.Rank) string {
	if r == cards.Six {
		return "sixes"
	}
	return singular(r) + "s"
}

// BestFive returns the five cards that give a hand its value, or all of a
// smaller hand, in the order of a showdown: sets before pairs before kickers,
// high before low, and the ace of a five-high straight last.
func BestFive(hand cards.Set) []cards.Card {
	best := Evaluate(hand)
	for card := range hand.All() {
		if rest := hand &^ cards.SetOf(card); rest.Len() >= 5 && Evaluate(rest) == best {
			hand = rest
		}
	}
	list := hand.Cards()
	var copies [cards.Ace + 1]int
	for _, card := range list {
		copies[card.Rank()]++
	}
	slices.SortFunc(list, cards.HighFirst)
	slices.SortStableFunc(list, func(a, b cards.Card) int { return copies[b.Rank()] - copies[a.Rank()] })
	if class := best.Class(); (class == Straight || class == StraightFlush) && best.made() == five {
		return append(list[1:], list[0])
	}
	return list
}
