package pidro

import "cardroom/engine/cards"

// declare names trumps, and goes on through the discard and the second deal.
func (h *Hand) declare(trump cards.Suit) {
	h.Trump = trump
	for seat, held := range h.Held {
		h.Discarded[seat] = held &^ Trumps(trump)
		h.hold(Seat(seat), held&Trumps(trump))
	}
	stock := h.Stock[:]
	for seat := h.Dealer.Left(); seat != h.Dealer; seat = seat.Left() {
		n := min(max(HandSize-h.Held[seat].Len(), 0), len(stock))
		h.draw(seat, stock[:n])
		stock = stock[n:]
	}
	h.draw(h.Dealer, stock)
	switch {
	case len(stock) == 0:
		h.beginPlay()
	case h.Rules == House:
		h.rob(BestKeep(h.Held[h.Dealer], trump))
	default:
		h.Phase, h.Turn = SecondDeal, h.Dealer
		h.Counts[h.Dealer] = min(h.Counts[h.Dealer], HandSize)
	}
}

func (h *Hand) draw(seat Seat, drawn []cards.Card) {
	h.Drew[seat] = uint8(len(drawn))
	h.hold(seat, h.Held[seat]|cards.SetOf(drawn...))
}

// rob cuts the dealer's pool down. Its spare trumps are shown, and the rest is not.
func (h *Hand) rob(kept cards.Set) {
	spare := h.Held[h.Dealer] &^ kept
	h.Killed[h.Dealer] = spare & Trumps(h.Trump)
	h.Discarded[h.Dealer] |= spare &^ Trumps(h.Trump)
	h.hold(h.Dealer, kept)
	h.beginPlay()
}

// beginPlay kills every hand down to six and gives the bidder the lead.
func (h *Hand) beginPlay() {
	for seat, held := range h.Held {
		kept := BestKeep(held, h.Trump)
		h.Killed[seat] |= held &^ kept
		h.hold(Seat(seat), kept)
	}
	h.Phase = Playing
	h.lead(h.Bidder)
}

// BestKeep returns the six cards that an automatic rob or a kill keeps: the
// point cards, then the highest trumps, then the highest other cards.
func BestKeep(pool cards.Set, trump cards.Suit) cards.Set {
	if pool.Len() <= HandSize {
		return pool
	}
	kept := pool & Trumps(trump)
	if kept.Len() > HandSize {
		pool, kept = kept, pool&PointCards(trump)
	}
	const aces cards.Set = 0x4000_4000_4000_4000
	for rank := aces; kept.Len() < HandSize; rank >>= 1 {
		more := pool & rank &^ kept
		for (kept | more).Len() > HandSize {
			more &= more - 1 // drops the lowest suit
		}
		kept |= more
	}
	return kept
}
