package dealing

import (
	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// Outcome says what became of a read. It goes back to the reader.
type Outcome string

// The outcomes.
const (
	Accepted  Outcome = "accepted"   // the table has visibly changed
	Repeated  Outcome = "repeated"   // nothing has changed at that seat or board
	Ignored   Outcome = "ignored"    // a burn, a leftover or the other deck
	BoardFull Outcome = "board_full" // the board has five cards, and this is none of them
	// AlreadyPlayed is a card of one of this hand's tricks, at a seat that did not play it.
	AlreadyPlayed Outcome = "already_played"
)

// OutcomeOf returns the answer to a read, given the follower that took it in and
// the board as the screens show it. Unless the table has visibly changed, the
// answer depends on no hidden card, since anyone with the reader key can ask.
func OutcomeOf(r felt.Read, report felt.Report, f felt.Follower, faceUp cards.Set) Outcome {
	switch _, open := f.Deal(); {
	case report.Shown:
		return Accepted
	case !open || r.Deck != f.Deck() || r.Place.Role == felt.Muck:
		return Ignored
	case r.Place.Role == felt.Player || faceUp.Has(r.Card):
		return Repeated
	case f.Full(r.Place) && !r.Gone:
		return BoardFull
	}
	return Ignored
}
