// Package dealing is what people and readers have to do with the follower of real
// cards, at any table: the dealer's events, what the dealer is told, and the
// answers to readers.
package dealing

import (
	"cmp"
	"strconv"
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

// Named is what the room is told when the dealer names a card, and so learns whether it is in play.
var Named = engine.Say("correct.named")

// Order is the payload of a correction.
type Order struct {
	Seat   int        `json:"seat,omitempty"`
	Board  bool       `json:"board,omitempty"`
	Second bool       `json:"second,omitempty"` // with Board: the second of two
	Card   cards.Card `json:"card,omitempty"`
	// Position counts a seat's or a board's cards from 1, in the order of dealing.
	Position int `json:"position,omitempty"`
	// GameID, if it is given, is the hand that the dealer was looking at. The table checks it.
	GameID string `json:"game_id,omitempty"`
}

// Result says what a correction did.
type Result struct {
	// Looked says that the outcome tells the dealer whether a hidden card is in
	// play. That must be stored, so then a refusal has to travel as a step's reply.
	Looked  bool
	Changed bool // it did not just say again what had been said
	Told
}

// Told is the reply to some of the dealer's events. It says what that did, and names no card.
type Told struct {
	Message string         `json:"message"` // in English, but see [Told.For]
	Key     string         `json:"key"`
	Args    map[string]any `json:"args"`
}

// Undone returns the reply to an undo, given its label from [Undoable].
func Undone(what engine.Message) Told { return Tell(engine.Say("undo.done", "what", what)) }

// Redone returns the reply to a redo.
func Redone(what engine.Message) Told { return Tell(engine.Say("redo.done", "what", what)) }

// Tell returns the reply that says a message.
func Tell(m engine.Message) Told { return Told{m.String(), m.Key, m.Args} }

// For returns the reply in a viewer's language.
func (t Told) For(viewer engine.Viewer) Told {
	t.Message = engine.Message{Key: t.Key, Args: t.Args}.For(viewer)
	return t
}

// Correct applies a dealer's event to the deal in play, or refuses it.
func Correct(f felt.Follower, event string, o Order, clock time.Duration) (next felt.Follower, result Result, err error) {
	undo, redo := Undoable(f)
	switch {
	case event == Undo && undo.Key == "":
		return f, result, engine.Refuse(engine.Illegal, "undo.nothing")
	case event == Undo:
		return f.Undo(clock), Result{Changed: true, Told: Undone(undo)}, nil
	case event == Redo && redo.Key == "":
		return f, result, engine.Refuse(engine.Illegal, "redo.nothing")
	case event == Redo:
		return f.Redo(clock), Result{Changed: true, Told: Redone(redo)}, nil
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
			err = engine.Refuse(engine.Illegal, "correct.no_hands")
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
	case o.Second && !f.Rules().TwoBoards:
		err = engine.Refuse(engine.Illegal, "correct.one_board")
	case o.Board && f.Full(c.Place):
		err = engine.Refuse(engine.Illegal, "correct.board_full")
	case deal.Hand(o.Seat).Complete():
		err = engine.Refuse(engine.Illegal, "correct.seat_full", "seat", o.Seat, "hole", inWords(f.Rules().HoleCards()))
	case inPlay:
		return home.Role != felt.Board, engine.Refuse(engine.Illegal, "correct.in_play")
	}
	return false, err
}

// inWords spells out a number of hole cards.
func inWords(n int) engine.Message { return engine.Say("number." + strconv.Itoa(n)) }

// removeCard finds the cards that an order names: one by its face or its position,
// or else a seat's whole hand or a board's last card.
func removeCard(c *felt.Correction, f felt.Follower, o Order) (looked bool, err error) {
	if deal, open := f.Deal(); o.Card != 0 { // naming a card shows who held it
		var inPlay bool
		if c.Place, inPlay = deal.Find(o.Card); !inPlay {
			err = engine.Refuse(engine.Missing, "correct.not_in_play")
		}
		c.Cards = cards.SetOf(o.Card)
		return open && c.Place.Role != felt.Board, err
	}
	if c.Place, err = o.place(); err != nil {
		return false, err
	}
	held := felt.Cards(f.At(c.Place))
	if shared := f.At(felt.Place{Role: felt.Board}); c.Place.Second && o.Position > 0 { // a position counts the cards that the boards share
		shared = shared[:min(len(shared), f.Rules().Shared)]
		held, c.Place.Second = append(felt.Cards(shared), held...), o.Position > len(shared)
	}
	switch {
	case len(held) == 0 || o.Position < 0 || o.Position > len(held):
		return false, engine.Refuse(engine.Missing, "correct.no_card")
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
		return engine.Refuse(engine.Illegal, "correct.shuffled")
	case c.Event == felt.Reread && (open || len(f.At(c.Place)) > 0), c.Event == felt.Confirm && deal.Doubt(seat).Kind == felt.OldPair:
	case !hand.Complete():
		return engine.Refuse(engine.Missing, "correct.no_hand", "seat", seat)
	case c.Event == felt.Unfold && !hand.Folded:
		return engine.Refuse(engine.Illegal, "correct.not_folded", "seat", seat)
	case c.Event == felt.Fold && !hand.Folded && len(deal.In()) == 1:
		return engine.Refuse(engine.Illegal, "correct.last_hand", "seat", seat)
	}
	return nil
}

// Undoable says what undo and redo would each do. Either is the zero Message if it would be refused.
func Undoable(f felt.Follower) (undo, redo engine.Message) {
	undone, redone := f.Undoable()
	return label(undone), label(redone)
}

// label says what a correction or a read did, and names no card.
func label(c *felt.Correction) engine.Message {
	if c == nil {
		return engine.Message{}
	}
	switch event := cmp.Or(c.Event, "read"); {
	case event == felt.ShowHands:
		return engine.Say("undo.show_hands")
	case c.Place.Role == felt.Board:
		return engine.Say("undo.board." + event)
	default:
		return engine.Say("undo.seat."+event, "seat", c.Place.Seat)
	}
}
