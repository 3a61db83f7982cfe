package dealing

import (
	"fmt"

	"cardroom/engine/tracker"
)

// SeatView is a seat's read status.
type SeatView struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
	// Status is "empty", "dealing" (one card), "in" or "folded".
	Status    string `json:"status"`
	CardsRead int    `json:"cards_read"`
}

// DoubtView tells the dealer where to look. It never names a hidden card.
type DoubtView struct {
	Kind    string `json:"kind"`
	Seats   []int  `json:"seats"`
	Message string `json:"message"`
	// Answers are the one-tap replies, each a dealer's event to send as it is.
	Answers []Answer `json:"answers"`
}

// Answer is one way to settle a doubt.
type Answer struct {
	Label   string      `json:"label"`
	Event   string      `json:"event"`
	Payload SeatPayload `json:"payload"`
}

// SeatPayload is the payload of an event that is about one seat.
type SeatPayload struct {
	Seat int `json:"seat"`
}

// Status tells how much of a hand has been read, and nothing of its cards.
func Status(h tracker.Hand, name string) SeatView {
	status := [...]string{"empty", "dealing", "in"}[min(len(h.Cards), 2)]
	if h.Folded {
		status = "folded"
	}
	return SeatView{Seat: h.Seat, Name: name, Status: status, CardsRead: len(h.Cards)}
}

// AnswerAt returns the answer that sends an event about a seat.
func AnswerAt(seat int, label, event string) Answer {
	return Answer{Label: label, Event: event, Payload: SeatPayload{Seat: seat}}
}

// Ask puts a doubt to the dealer.
func Ask(d tracker.Doubt) DoubtView {
	answer := func(label, event string) Answer { return AnswerAt(d.Seat, label, event) }
	view := DoubtView{Kind: string(d.Kind), Seats: []int{d.Seat}}
	view.Answers = []Answer{answer("Read the seat again", "reread"), answer("Keep the hand as it is", "confirm")}
	switch d.Kind {
	case tracker.MissingCard:
		view.Message = fmt.Sprintf("Seat %d has read only one card. Lay both cards on its antenna, or enter the other", d.Seat)
		view.Answers = []Answer{answer("The seat is not playing", "remove_card")}
	case tracker.ExtraCard:
		view.Message = fmt.Sprintf("Seat %d has read more than two cards", d.Seat)
	case tracker.SharedCard:
		view.Message = fmt.Sprintf("Seat %d has read a card that may be another seat's", d.Seat)
	case tracker.StrayHand:
		view.Message = fmt.Sprintf("Seat %d has two cards that may not have been dealt to it in this hand", d.Seat)
		view.Answers[0] = answer("The seat is not playing", "remove_card")
	case tracker.StrayCard:
		view.Message = fmt.Sprintf("Seat %d has a card that may not be from this deal. Lay both cards down again", d.Seat)
	case tracker.OldPair:
		view.Message = fmt.Sprintf("Seat %d has read its cards from the last hand, and is not dealt in", d.Seat)
		view.Answers[1] = answer("The seat is not playing", "confirm")
	}
	return view
}
