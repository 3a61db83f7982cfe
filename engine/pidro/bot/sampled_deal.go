package bot

import (
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// sampledDeal is a guess at a whole deal, before trumps are named.
type sampledDeal struct {
	dealt  [pidro.Seats]cards.Set
	stock  [pidro.StockSize + 1]cards.Set // stock[n] is its top n cards
	suits  [pidro.Seats]cards.Suit
	worths [pidro.Seats]worth
	played [pidro.Seats][4]struct { // by bidder and trump suit, once asked for
		known  bool
		points int
	}
}

func newSampledDeal(dealt [pidro.Seats]cards.Set, stock []cards.Card) (deal sampledDeal) {
	deal.dealt = dealt
	for seat := range pidro.Seats {
		deal.suits[seat], deal.worths[seat] = bestSuit(deal.dealt[seat])
	}
	for i, card := range stock {
		deal.stock[i+1] = deal.stock[i] | 1<<card
	}
	return deal
}

// points returns what the bidder's team takes with that suit as trumps.
func (d *sampledDeal) points(sight *pidro.Sight, bidder pidro.Seat, trump cards.Suit) int {
	played := &d.played[bidder][trump]
	if !played.known {
		b, held := d.secondDeal(&sight.Public, bidder, trump)
		played.known, played.points = true, b.playOut(held, sight.Seat.Team(), modelFor(sight.Rules))
	}
	return played.points
}

// secondDeal discards, draws and kills, up to the first lead.
func (d *sampledDeal) secondDeal(p *pidro.Public, bidder pidro.Seat, trump cards.Suit) (board, hands) {
	var held hands
	var drew [pidro.Seats]uint8
	killed, top := trumps, 0
	for i := range pidro.Seats {
		seat := (p.Dealer.Left() + i) % pidro.Seats
		pool := d.dealt[seat] & pidro.Trumps(trump)
		next := pidro.StockSize
		if seat != p.Dealer {
			next = min(next, top+max(0, pidro.HandSize-pool.Len()))
		}
		held[seat] = pileOf(pidro.BestKeep(pool|d.stock[next]&^d.stock[top], trump), trump)
		killed &^= held[seat]
		drew[seat], top = uint8(next-top), next
	}
	return newBoard(p, bidder, drew, killed), held
}
