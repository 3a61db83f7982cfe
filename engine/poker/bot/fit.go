package bot

import (
	"math/bits"

	"cardroom/engine/cards"
	"cardroom/engine/poker/equity"
)

// A fit is how well hole cards have hit a board, as coarsely as a player thinks
// of another's hand. The names are Hold'em's.
type fit uint8

const (
	air      fit = iota
	weakPair     // below the board's top card
	draw         // to a flush, or to a straight with two ranks
	topPair      // or a pocket pair above the board
	monster      // two pair or better, beyond what the board gives everyone
	fitCount
)

// A texture is a board of three to five cards, ready to be fitted many times.
type texture struct {
	cards cards.Set
	value equity.Value
	ranks uint16
}

func textureOf(board []cards.Card) texture {
	set := cards.SetOf(board...)
	return texture{set, equity.Evaluate(set), ranksOf(set)}
}

func (t texture) fits(rules equity.Rules, hands []holding) []fit {
	if rules != equity.Holdem {
		return t.rankedFits(rules, hands)
	}
	fits := make([]fit, len(hands))
	for i, h := range hands {
		fits[i] = t.fit(h.cards)
	}
	return fits
}

func (t texture) fit(hole cards.Set) fit {
	value, ranks := equity.Evaluate(hole|t.cards), ranksOf(hole)
	gain := value.Class() - t.value.Class()
	top := uint16(1) << (bits.Len16(t.ranks) - 1)
	switch {
	case gain >= 2 || value.Class() >= equity.Straight && value > t.value:
		return monster
	case gain == 1 && (ranks&top != 0 || bits.OnesCount16(ranks) == 1 && ranks > top):
		return topPair
	case t.cards.Len() < 5 && t.drawing(hole):
		return draw
	case gain == 1:
		return weakPair
	}
	return air
}

func (t texture) drawing(hole cards.Set) bool {
	for suit := range cards.Spades + 1 {
		if own := hole.Ranks(suit); own != 0 && bits.OnesCount16(own|t.cards.Ranks(suit)) == 4 {
			return true
		}
	}
	return bits.OnesCount16(straightOuts(ranksOf(hole)|t.ranks)&^straightOuts(t.ranks)) >= 2
}

// wet reports whether the board has two cards of a suit, or three in a row.
func (t texture) wet() bool {
	for suit := range cards.Spades + 1 {
		if bits.OnesCount16(t.cards.Ranks(suit)) >= 2 {
			return true
		}
	}
	return t.ranks&(t.ranks<<1)&(t.ranks<<2) != 0
}

func ranksOf(set cards.Set) uint16 {
	return set.Ranks(cards.Clubs) | set.Ranks(cards.Diamonds) | set.Ranks(cards.Hearts) | set.Ranks(cards.Spades)
}

// straightOuts returns the ranks that would make five in a row. Bit 1 is the low ace.
func straightOuts(ranks uint16) uint16 {
	r := ranks | ranks>>cards.Ace<<1
	// Bit n of belowK says that the K ranks below n are all held.
	below1, above1 := r<<1, r>>1
	below2, above2 := below1&(r<<2), above1&(r>>2)
	below3, above3 := below2&(r<<3), above2&(r>>3)
	outs := below3&(r<<4) | below3&above1 | below2&above2 | below1&above3 | above3&(r>>4)
	const lowAceToAce = 0x7ffe
	return outs & lowAceToAce &^ r
}
