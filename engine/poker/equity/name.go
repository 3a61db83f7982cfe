package equity

import (
	"strings"

	"cardroom/engine"
	"cardroom/engine/cards"
)

var classNames = [...]string{"high_card", "pair", "two_pair", "three_of_a_kind", "straight", "flush", "full_house", "four_of_a_kind", "straight_flush"}

// Name names the hand as a dealer would, such as "Two pair, kings and nines".
// It leaves out the kickers, and the value of no cards has no name.
func (v Value) Name() engine.Message {
	key, high := "hand."+classNames[v.Class()], v.made().rank()
	switch class := v.Class(); {
	case v == 0:
		return engine.Message{}
	case class == HighCard:
		return engine.Say(key, "rank", singular(v.kickers().rank()))
	case class == TwoPair:
		return engine.Say(key, "ranks", plural(high), "others", plural((v.made() &^ v.made().top(1)).rank()))
	case class == FullHouse:
		return engine.Say(key, "ranks", plural(high), "others", plural(v.kickers().rank()))
	case class == Pair, class == ThreeOfAKind, class == FourOfAKind:
		return engine.Say(key, "ranks", plural(high))
	case class == StraightFlush && high == cards.Ace:
		return engine.Say("hand.royal_flush")
	}
	return engine.Say(key, "rank", singular(high))
}

func (v Value) String() string { return v.Name().String() }

var rankNames = [...]string{cards.Two: "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"}

func singular(r cards.Rank) engine.Message { return engine.Say("hand.rank." + rankNames[r]) }

func plural(r cards.Rank) engine.Message { return engine.Say("hand.ranks." + rankNames[r]) }

// Name names a low by its ranks, such as "8-5-4-2-A low". No low has no name.
func (l Low) Name() engine.Message {
	if l == 0 {
		return engine.Message{}
	}
	var ranks []string
	for i, rank := range "8765432A" {
		if l&(0x80>>i) == 0 {
			ranks = append(ranks, string(rank))
		}
	}
	return engine.Say("hand.low", "ranks", strings.Join(ranks, "-"))
}
