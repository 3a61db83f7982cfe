package dealing

import (
	"cardroom/engine"
	"cardroom/engine/felt"
)

// SeatView is a seat's read status.
type SeatView struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
	// Status is "empty", "dealing" (part of a hand), "in" or "folded".
	Status    string `json:"status"`
	CardsRead int    `json:"cards_read"`
}

// DoubtView tells the dealer where to look. It never names a hidden card.
type DoubtView struct {
	Kind    string `json:"kind"`
	Seats   []int  `json:"seats"`
	Message string `json:"message"`
	// Answers are the one-tap answers, each a dealer's event to send as it is.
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
func Status(h felt.Hand, name string) SeatView {
	view := SeatView{Seat: h.Seat, Name: name, Status: "empty", CardsRead: len(h.Cards)}
	switch {
	case h.Folded:
		view.Status = "folded"
	case h.Complete():
		view.Status = "in"
	case len(h.Cards) > 0:
		view.Status = "dealing"
	}
	return view
}

// AnswerAt returns the answer that sends an event about a seat.
func AnswerAt(seat int, label, event string) Answer {
	return Answer{Label: label, Event: event, Payload: SeatPayload{Seat: seat}}
}

// Ask puts a doubt about the deal in play to the dealer.
func Ask(f felt.Follower, d felt.Doubt, viewer engine.Viewer) DoubtView {
	answer := func(label, event string) Answer { return AnswerAt(d.Seat, engine.Say(label).For(viewer), event) }
	answers := []Answer{answer("answer.reread", felt.Reread), answer("answer.keep", felt.Confirm)}
	key := "doubt." + string(d.Kind)
	switch d.Kind {
	case felt.MissingCard:
		answers = []Answer{answer("answer.not_playing", felt.RemoveCard)}
	case felt.StrayHand:
		answers[0] = answer("answer.not_playing", felt.RemoveCard)
	case felt.WrongCard:
		if answers = answers[:1]; d.Seat == 0 {
			return DoubtView{Kind: string(d.Kind), Seats: []int{}, Message: engine.Say("doubt.wrong_card.board").For(viewer), Answers: []Answer{}}
		}
	case felt.OldPair:
		answers[1] = answer("answer.not_playing", felt.Confirm)
	case felt.BrushedMuck:
		answers = []Answer{answer("answer.folded", felt.Fold), answer("answer.in", felt.Confirm)}
	}
	if f.Rules().HoleCards() > 2 && (d.Kind == felt.MissingCard || d.Kind == felt.StrayCard) {
		key += ".many" // the usual sentence speaks of "both" cards
	}
	deal, _ := f.Deal()
	problem := engine.Say(key, "seat", d.Seat, "hole", inWords(f.Rules().HoleCards()), "read", len(deal.Hand(d.Seat).Cards))
	return DoubtView{Kind: string(d.Kind), Seats: []int{d.Seat}, Message: problem.For(viewer), Answers: answers}
}
