package pidro

import "cardroom/engine/cards"

// Best returns the play that is winning a trick, which must not be empty.
func Best(trick []Played, trump cards.Suit) Played {
	best := trick[0]
	for _, p := range trick[1:] {
		if Beats(p.Card, best.Card, trump) {
			best = p
		}
	}
	return best
}

// TrickPoints returns what each team takes from a trick: all goes to its winner,
// except that the two of trumps stays with the team that played it.
func TrickPoints(trick []Played, winner Seat, trump cards.Suit) (taken Score) {
	for _, p := range trick {
		to := winner
		if p.Card.Rank() == cards.Two {
			to = p.Seat
		}
		taken[to.Team()] += Points(p.Card, trump)
	}
	return taken
}

func (h *Hand) play(c cards.Card) {
	h.PlayLog[h.PlayCount] = Played{Seat: h.Turn, Card: c, Trick: h.Tricks}
	h.PlayCount++
	h.hold(h.Turn, h.Held[h.Turn]&^(1<<c))

	trick := h.Trick()
	for seat := h.Turn.Left(); seat != trick[0].Seat; seat = seat.Left() {
		if h.offerTurn(seat) {
			return
		}
	}
	winner := Best(trick, h.Trump).Seat
	h.Taken = h.Taken.Plus(TrickPoints(trick, winner, h.Trump))
	h.TrickStart = h.PlayCount
	h.Tricks++
	h.lead(winner)
}

// lead gives the lead to the seat or the nearest that can take it, or ends the hand.
func (h *Hand) lead(seat Seat) {
	if h.Playable(h.Held[North]|h.Held[East]|h.Held[South]|h.Held[West]) == 0 {
		h.Phase = HandComplete
		return
	}
	for !h.offerTurn(seat) {
		seat = seat.Left()
	}
}

// offerTurn gives the turn to a seat that can play. Under Finnish rules one
// that cannot goes cold, now and no sooner.
func (h *Hand) offerTurn(seat Seat) bool {
	if h.Playable(h.Held[seat]) != 0 {
		h.Turn = seat
		return true
	}
	if h.Rules == Finnish && !h.Cold[seat] {
		h.Cold[seat], h.Shown[seat] = true, h.Held[seat]
		h.hold(seat, 0)
	}
	return false
}
