package poker

import "cardroom/engine/cards"

// Sight is all that one player knows of a hand. It shares no memory with the hand.
type Sight struct {
	Game
	Position int          `json:"position"` // 0 is left of the button, the last is the button
	Hole     []cards.Card `json:"hole"`
	Street   Street       `json:"street"`
	Board    []cards.Card `json:"board"`
	Second   []cards.Card `json:"second_board,omitempty"`
	BigBlind int64        `json:"big_blind"`
	Pot      int64        `json:"pot"`     // this street's bets included
	Players  []Standing   `json:"players"` // by position
	History  []Action     `json:"history"`
	Options  Options      `json:"options"`
}

// Standing is what the whole table knows of one player.
type Standing struct {
	Stack  int64        `json:"stack"`
	Bet    int64        `json:"bet"`  // on this street
	Paid   int64        `json:"paid"` // during the hand, Bet included
	Folded bool         `json:"folded"`
	AllIn  bool         `json:"all_in"`
	Shown  []cards.Card `json:"shown,omitempty"`
}

// Sight returns what the player at a position knows.
func (h *Hand) Sight(position int) Sight {
	sight := Sight{
		Game:     h.Game,
		Position: position,
		Hole:     []cards.Card{},
		Street:   h.Street(),
		Board:    h.Board(),
		BigBlind: h.MinBet,
		Pot:      h.Pot(),
		Players:  make([]Standing, h.Size),
		History:  h.History(),
		Options:  h.Options(position),
	}
	if boards := h.Boards(); len(boards) > 1 {
		sight.Second = boards[1]
	}
	for i, p := range h.all() {
		standing := Standing{Stack: p.Stack, Bet: p.Bet, Paid: p.Paid, Folded: !p.In(), AllIn: p.AllIn()}
		if p.Shown {
			standing.Shown = h.Hole(i)
		}
		if i == position && p.Dealt {
			sight.Hole = h.Hole(i)
		}
		sight.Players[i] = standing
	}
	return sight
}
