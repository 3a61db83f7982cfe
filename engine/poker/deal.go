package poker

import (
	"slices"

	"cardroom/engine/cards"
)

// DealHole gives a position its cards. Positions may be dealt in any order,
// and the betting opens when everyone who is in has cards. A card that is zero or
// left out is one whose face is not known yet.
func (h *Hand) DealHole(position int, hole ...cards.Card) error {
	p, err := h.player(position)
	switch {
	case err != nil:
		return err
	case p.Dealt:
		return illegal("That player already has cards")
	case h.Awaits != AwaitHole:
		return illegal("The hole cards have been dealt")
	}
	if err := h.replace(p.Hole[:h.Variant.Rules().Hole], hole); err != nil {
		return err
	}
	p.Dealt = true
	h.openIfDealt()
	return nil
}

func (h *Hand) openIfDealt() {
	for _, p := range h.all() {
		if !p.Dealt && p.In() {
			return
		}
	}
	h.passTurn()
}

// BoardDue returns how many board cards the hand awaits now: 3, 1 or none.
func (h *Hand) BoardDue() int {
	switch {
	case h.Awaits != AwaitBoard:
		return 0
	case h.BoardLen == 0:
		return 3
	default:
		return 1
	}
}

// DealBoard deals the next street. A zero card is one whose face is not known yet.
func (h *Hand) DealBoard(street ...cards.Card) error {
	switch due := h.BoardDue(); {
	case due == 0:
		return illegal("No board card is due")
	case len(street) != due:
		return illegal("The board needs %d more, not %d", due, len(street))
	}
	if err := h.replace(h.Community[h.BoardLen:][:len(street)], street); err != nil {
		return err
	}
	h.BoardLen += len(street)
	h.Actor, h.Aggressor = h.Size-1, 0
	h.passTurn()
	return nil
}

// CorrectHole replaces the faces of a position's cards, until the pots are paid.
// To swap cards between two places, first make one of them unknown.
func (h *Hand) CorrectHole(position int, hole ...cards.Card) error {
	p, err := h.player(position)
	switch {
	case err != nil:
		return err
	case h.Done():
		return refuse("poker.hand_over")
	case !p.Dealt:
		return illegal("That player has no cards yet")
	}
	return h.replace(p.Hole[:h.Variant.Rules().Hole], hole)
}

// CorrectBoard replaces the faces of the whole board so far, until the pots are paid.
func (h *Hand) CorrectBoard(board ...cards.Card) error {
	switch {
	case h.Done():
		return refuse("poker.hand_over")
	case len(board) != h.BoardLen:
		return illegal("The board has %d cards, not %d", h.BoardLen, len(board))
	}
	return h.replace(h.Community[:h.BoardLen], board)
}

// replace writes faces over some of the hand's own cards, unless that would put
// a card in two places.
func (h *Hand) replace(place, faces []cards.Card) error {
	if len(faces) > len(place) {
		return malformed("That is %d cards, where %d are dealt", len(faces), len(place))
	}
	taken := cards.SetOf(h.Community[:]...)
	for _, p := range h.all() {
		taken |= cards.SetOf(p.Hole[:]...)
	}
	taken &^= cards.SetOf(place...)
	for _, card := range faces {
		switch {
		case card == 0:
		case !h.Variant.Rules().Deck.Has(card):
			return malformed("There is no such card")
		case taken.Has(card):
			return illegal("%s was already dealt", card)
		}
		taken |= cards.SetOf(card)
	}
	clear(place[copy(place, faces):])
	return nil
}

func known(faces []cards.Card) bool { return !slices.Contains(faces, 0) }
