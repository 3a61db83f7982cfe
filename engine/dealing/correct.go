// Package dealing is what people and readers have to do with the follower of real
// cards, at any table: the dealer's events, what the dealer is told, and the
// answers to readers.
package dealing

import (
	"fmt"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// The events that are no corrections themselves. Package felt names the rest.
const (
	Undo = "undo"
	Redo = "redo"
)

// Named is what the room is told of a look that came of naming a card.
const Named = "The dealer learnt whether a card is in play"

// Order is the payload of a correction.
type Order struct {
	Seat   int        `json:"seat"`
	Board  bool       `json:"board"`
	Second bool       `json:"second"` // with Board: the second of two
	Card   cards.Card `json:"card"`
	// Position counts a seat's or a board's cards from 1, in the order of dealing.
	Position int `json:"position"`
	// GameID, if it is given, is the hand that the dealer was looking at. The table checks it.
	GameID string `json:"game_id"`
}

// Result says what a correction did.
type Result struct {
	// Looked says that the outcome tells the dealer whether a hidden card is in
	// play. That must be stored, so then a refusal has to travel as a step's reply.
	Looked  bool
	Changed bool // it did not just say again what had been said
	Told
}

// Told is the reply to an undo or a redo.
type Told struct {
	Message string `json:"message"` // what it did, in words that name no card
}

// Correct applies a dealer's event to the deal in play, or refuses it.
func Correct(f felt.Follower, event string, o Order, clock time.Duration) (next felt.Follower, result Result, err error) {
	undo, redo := Undoable(f)
	switch {
	case event == Undo && undo != "":
		return f.Undo(clock), Result{Changed: true, Told: Told{"Undone: " + undo}}, nil
	case event == Redo && redo != "":
		return f.Redo(clock), Result{Changed: true, Told: Told{"Redone: " + redo}}, nil
	case event == Undo || event == Redo:
		return f, result, engine.Refusef(engine.Illegal, "There is nothing to %s", event)
	}
	deal, _ := f.Deal()
	c := felt.Correction{Event: event, Place: felt.Place{Role: felt.Player, Seat: o.Seat}}
	switch event {
	case felt.SetCard:
		result.Looked, err = setCard(&c, f, o)
	case felt.RemoveCard:
		result.Looked, err = removeCard(&c, f, o)
	case felt.Reread, felt.Confirm, felt.Fold, felt.Unfold:
		err = checkSeat(c, f)
	case felt.ShowHands:
		if len(deal.In()) == 0 {
			err = engine.Refusef(engine.Illegal, "There are no hands to show")
		}
	default:
		err = engine.Refusef(engine.Malformed, "This table has no event %.40q", event)
	}
	if err != nil {
		return f, result, err
	}
	next, result.Changed = f.Correct(c, clock)
	return next, result, nil
}

func (o Order) place() (felt.Place, error) {
	switch seat := (felt.Place{Role: felt.Player, Seat: o.Seat}); {
	case o.Board && o.Seat == 0:
		return felt.Place{Role: felt.Board, Second: o.Second}, nil
	case !o.Board && seat.Valid():
		return seat, nil
	}
	return felt.Place{}, engine.Refusef(engine.Malformed, `Give either a seat from 1 to %d or "board": true`, felt.MaxSeats)
}

func setCard(c *felt.Correction, f felt.Follower, o Order) (looked bool, err error) {
	if c.Place, err = o.place(); err != nil {
		return false, err
	}
	deal, _ := f.Deal()
	home, inPlay := deal.Find(o.Card)
	switch c.Cards = cards.SetOf(o.Card); { // a full place comes first, so that its refusal says nothing of the card
	case o.Card == 0:
		err = engine.Refusef(engine.Malformed, `Give a card, such as "As"`)
	case o.Second && !f.Rules.TwoBoards:
		err = engine.Refusef(engine.Illegal, "This hand has only one board")
	case o.Board && len(deal.BoardAt(c.Place)) == felt.BoardSize:
		err = engine.Refusef(engine.Illegal, "The board has five cards. Remove the wrong one first")
	case deal.Hand(o.Seat).Complete():
		err = engine.Refusef(engine.Illegal, "Seat %d has %s cards. Remove the wrong one first", o.Seat, inWords(f.Rules.HoleCards()))
	case inPlay:
		return home.Role != felt.Board, engine.Refusef(engine.Illegal, "That card is already in play. Check it, or remove it from where it was read")
	}
	return false, err
}

func inWords(n int) string { return [...]string{"no", "one", "two", "three", "four", "five", "six"}[n] }

// removeCard finds the cards that an order names: one by its face or its position,
// or else a seat's whole hand or a board's last card.
func removeCard(c *felt.Correction, f felt.Follower, o Order) (looked bool, err error) {
	if deal, open := f.Deal(); o.Card != 0 { // naming a card shows who held it
		var inPlay bool
		if c.Place, inPlay = deal.Find(o.Card); !inPlay {
			err = engine.Refusef(engine.Missing, "That card is not in play")
		}
		c.Cards = cards.SetOf(o.Card)
		return open && c.Place.Role != felt.Board, err
	}
	if c.Place, err = o.place(); err != nil {
		return false, err
	}
	held := felt.Cards(f.At(c.Place))
	switch {
	case len(held) == 0 || o.Position < 0 || o.Position > len(held):
		return false, engine.Refusef(engine.Missing, "There is no card there to remove")
	case o.Position > 0:
		held = held[o.Position-1 : o.Position]
	case o.Board:
		held = held[len(held)-1:]
	}
	c.Cards = cards.SetOf(held...)
	return false, nil
}

func checkSeat(c felt.Correction, f felt.Follower) error {
	deal, open := f.Deal()
	switch seat, hand := c.Place.Seat, deal.Hand(c.Place.Seat); {
	case !c.Place.Valid():
		return engine.Refusef(engine.Malformed, "Give a seat from 1 to %d", felt.MaxSeats)
	case c.Event == felt.Reread && f.Closed():
		return engine.Refusef(engine.Illegal, "The cards of this hand have been shuffled, so they cannot be read again. Enter them instead")
	case c.Event == felt.Reread && (open || len(f.At(c.Place)) > 0), c.Event == felt.Confirm && deal.Doubt(seat).Kind == felt.OldPair:
	case !hand.Complete():
		return engine.Refusef(engine.Missing, "Seat %d has no hand", seat)
	case c.Event == felt.Unfold && !hand.Folded:
		return engine.Refusef(engine.Illegal, "Seat %d has not folded", seat)
	case c.Event == felt.Fold && !hand.Folded && len(deal.In()) == 1:
		return engine.Refusef(engine.Illegal, "Seat %d has the last hand in, which cannot fold", seat)
	}
	return nil
}

// Undoable says what undo and redo would each do. Either is empty if it would be refused.
func Undoable(f felt.Follower) (undo, redo string) {
	undone, redone := f.Undoable()
	return words(undone), words(redone)
}

// words says what a correction or a read did, and names no card.
func words(c *felt.Correction) string {
	if c == nil {
		return ""
	}
	at := fmt.Sprint(" at seat ", c.Place.Seat)
	if c.Place.Role == felt.Board {
		at = " on the board"
	}
	return map[string]string{
		felt.ShowHands: "showing the hands", felt.Fold: "the fold" + at, felt.Unfold: "taking back the fold" + at,
		felt.SetCard: "the card entered" + at, felt.RemoveCard: "removing a card" + at, felt.Reread: "forgetting the cards" + at,
		felt.Confirm: "confirming the hand" + at, "": "the card read" + at,
	}[c.Event]
}
