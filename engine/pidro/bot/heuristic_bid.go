package bot

import (
	"math/bits"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// A worth is how high a hand can bid, in tenths of a point.
type worth int

// maxWorth is that of the best nine trumps.
const maxWorth worth = 144

// worthIn values the nine dealt cards with a suit as trumps. Top cards and
// length count. A five is just another trump, being as easily lost as saved.
func worthIn(dealt cards.Set, suit cards.Suit) worth {
	const honours = 1<<cards.Queen | 1<<cards.Jack | 1<<cards.Ten | 1<<cards.Two
	ranks := dealt.Ranks(suit)
	length := bits.OnesCount16(ranks) + bit(dealt.Has(pidro.WrongFive(suit)))
	return worth(45 + 4*length + 4*max(0, length-3) +
		17*bit(ranks&(1<<cards.Ace) != 0) + 6*bit(ranks&(1<<cards.King) != 0) + 4*bits.OnesCount16(ranks&honours))
}

func bestSuit(dealt cards.Set) (best cards.Suit, most worth) {
	for suit := range cards.Spades + 1 {
		if w := worthIn(dealt, suit); w > most {
			best, most = suit, w
		}
	}
	return best, most
}

// A style says how much to add to a hand's worth in each spot of an auction.
type style struct {
	opening, overPartner, overRival worth // in deciding whether to bid
	lastChance                      worth // when the rivals' bid would win them the game, or nearly
	lastToSpeak                     worth // for a dealer who speaks last
	jump                            worth // in deciding how much to bid
}

// styleFor returns numbers that were tuned by playing them against nearby values.
func styleFor(rules pidro.Rules) style {
	if rules == pidro.Finnish {
		return style{opening: 7, overPartner: -5, overRival: 4, lastChance: 22, lastToSpeak: 8, jump: -3}
	}
	return style{opening: -2, overPartner: -8, lastChance: 16, jump: -8}
}

// heuristicCall bids at once about what the hand is worth, which shuts rivals out,
// unless nobody is left to speak.
func heuristicCall(p *pidro.Public, w worth) pidro.Move {
	style := styleFor(p.Rules)
	least := min(max(pidro.MinBid, int(p.Bid)+1), pidro.MaxBid)
	amount := max(least, int(w+style.jump)/10)
	if p.Rules == pidro.Finnish && p.Turn == p.Dealer {
		if p.Bid == 0 {
			return pidro.Bid(least)
		}
		amount, w = least, w+style.lastToSpeak
	}
	switch {
	case p.Bid == 0:
		w += style.opening
	case p.Bidder == p.Turn.Partner():
		w += style.overPartner
	case p.Before[p.Bidder.Team()]+int(p.Bid)+2 >= p.ToWin():
		w += style.overRival + style.lastChance
	default:
		w += style.overRival
	}
	if int(w)/10 < least {
		return pidro.Pass()
	}
	return pidro.Bid(amount)
}
