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
	if h.BombPot {
		h.endStreet()
	} else {
		h.passTurn()
	}
}

// SecondDue reports whether the next board cards are the second board's.
func (h *Hand) SecondDue() bool {
	return h.TwoBoards && h.SecondLen < h.BoardLen || h.RunTwice && h.SecondLen < BoardSize && h.BoardLen == BoardSize
}

// nextBoard returns the board that the next cards go to, and how many it has.
func (h *Hand) nextBoard() (board []cards.Card, dealt *int) {
	if h.SecondDue() {
		return h.Second[:], &h.SecondLen
	}
	return h.Community[:], &h.BoardLen
}

// BoardDue returns how many board cards the hand awaits now: 3, 1 or none.
func (h *Hand) BoardDue() int {
	switch _, dealt := h.nextBoard(); {
	case h.Awaits != AwaitBoard:
		return 0
	case *dealt == 0:
		return 3
	default:
		return 1
	}
}

// StreetDue returns the street that those cards make.
func (h *Hand) StreetDue() Street {
	_, dealt := h.nextBoard()
	return StreetOf(*dealt + h.BoardDue())
}

// DealBoard deals the next street of one board. A zero card is one whose face is not known yet.
func (h *Hand) DealBoard(street ...cards.Card) error {
	switch due := h.BoardDue(); {
	case due == 0:
		return illegal("No board card is due")
	case len(street) != due:
		return illegal("The board needs %d more, not %d", due, len(street))
	}
	board, dealt := h.nextBoard()
	if err := h.replace(board[*dealt:][:len(street)], street); err != nil {
		return err
	}
	if *dealt += len(street); !h.SecondDue() {
		h.Actor, h.Aggressor = h.Size-1, 0
		h.passTurn()
	}
	return nil
}

// CanRunTwice reports whether the betting is over with cards to come, and the deck has
// enough to deal them twice. Burns is how many are burnt for a whole board: [Burns] or none.
func (h *Hand) CanRunTwice(burns int) bool {
	again := BoardSize - h.BoardLen
	needed := BoardSize + burns + again + min(burns, again)
	return h.Tabled && h.Awaits == AwaitBoard && !h.TwoBoards && !h.RunTwice && h.Variant.Spare(h.Size) >= needed
}

// RunItTwice has the rest of the board dealt twice, each time for half of every pot.
func (h *Hand) RunItTwice() error {
	if !h.CanRunTwice(0) {
		return refuse("poker.run_it.not_now")
	}
	h.RunTwice, h.Shared, h.SecondLen = true, h.BoardLen, h.BoardLen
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

// CorrectBoard replaces the faces of the whole first board so far, until the pots are paid.
func (h *Hand) CorrectBoard(board ...cards.Card) error {
	return h.correct(h.Community[:h.BoardLen], board)
}

// CorrectSecond does the same for the cards that only the second board has.
func (h *Hand) CorrectSecond(own ...cards.Card) error {
	return h.correct(h.Second[h.Shared:h.SecondLen], own)
}

func (h *Hand) correct(board, faces []cards.Card) error {
	switch {
	case h.Done():
		return refuse("poker.hand_over")
	case len(faces) != len(board):
		return illegal("The board has %d cards, not %d", len(board), len(faces))
	}
	return h.replace(board, faces)
}

// replace writes faces over some of the hand's own cards, unless that would put
// a card in two places.
func (h *Hand) replace(place, faces []cards.Card) error {
	if len(faces) > len(place) {
		return malformed("That is %d cards, where %d are dealt", len(faces), len(place))
	}
	taken := cards.SetOf(h.Community[:]...) | cards.SetOf(h.Second[:]...)
	for _, p := range h.all() {
		taken |= cards.SetOf(p.Hole[:]...)
	}
	taken &^= cards.SetOf(place...)
	for _, card := range faces {
		switch {
		case card == 0:
		case !cards.Pack.Has(card):
			return malformed("There is no such card")
		case !h.Variant.Rules().Deck.Has(card):
			return malformed("%s is not in the short deck, which starts at the sixes", card)
		case taken.Has(card):
			return illegal("%s was already dealt", card)
		}
		taken |= cards.SetOf(card)
	}
	clear(place[copy(place, faces):])
	return nil
}

func known(faces []cards.Card) bool { return !slices.Contains(faces, 0) }
