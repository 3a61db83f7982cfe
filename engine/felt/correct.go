package felt

import (
	"cmp"
	"time"

	"cardroom/engine/cards"
)

// The corrections, by the names of the dealer's events.
const (
	SetCard    = "set_card"
	RemoveCard = "remove_card"
	Reread     = "reread"
	Confirm    = "confirm"
	Fold       = "fold"
	Unfold     = "unfold"
	ShowHands  = "show_hands"
)

// Correction is something that the dealer does to a deal. One with no Event
// stands for a card that was read.
type Correction struct {
	Event string    `json:"event,omitempty"`
	Place Place     `json:"place"`
	Cards cards.Set `json:"cards,omitempty"` // to enter or to remove
}

// ruling is what the dealer has said of a stay.
type ruling uint8

const (
	noRuling  ruling = iota
	entered          // the card is there, whatever the reads say
	removed          // it is not, until it comes back or the dealer is asked for a card there
	forgotten        // it is not, until it is read there again
)

// At returns the cards at a seat or on a board, even if they are not yet enough for a deal.
func (f Follower) At(place Place) []Dealt {
	if place.Role == Board {
		return f.Current.Deal.BoardAt(place)
	}
	return f.Current.Deal.Hand(place.Seat).Cards
}

// Correct makes a correction that suits the deal, and reports whether it changed anything.
func (f Follower) Correct(c Correction, clock time.Duration) (Follower, bool) {
	f.begin(clock)
	r := &f.Current
	e, hand := edit{Correction: c, At: f.Now}, r.Deal.Hand(c.Place.Seat)
	here := func(s *stay) bool { return s.Place == c.Place }
	inMuck := func(s *stay) bool { return s.Place.Role == Muck && has(hand.Cards, s.Card) }
	switch c.Event {
	case SetCard:
		r.enter(&e, c.Cards.Cards()[0], c.Place)
	case RemoveCard: // a seat that is emptied does not fall back on whatever else it read
		r.addRulings(&e, removed, func(s *stay) bool { return c.Cards.Has(s.Card) || here(s) && s.atSeat() && c.Cards == hand.Set() })
	case Reread:
		r.forget(&e, c.Place.Seat)
	case Confirm:
		r.addRulings(&e, entered, func(s *stay) bool { return here(s) && has(hand.Cards, s.Card) })
		r.addRulings(&e, removed, func(s *stay) bool { return here(s) && !has(hand.Cards, s.Card) || !hand.Folded && inMuck(s) })
	case Fold:
		if !hand.Folded {
			r.enter(&e, hand.Cards[0].Card, Place{Role: Muck})
		}
	case Unfold:
		r.addRulings(&e, removed, inMuck)
	case ShowHands:
		for _, h := range r.Deal.In() {
			e.Shown |= h.Set() &^ r.Tabled
		}
	}
	// The other seats that share a card are read again too, or they would count as sure with no new evidence.
	for _, d := range r.Deal.Doubts {
		if (c.Event == Reread || c.Event == RemoveCard) && d.Kind == SharedCard && d.Seat != hand.Seat && r.Deal.Doubt(hand.Seat).Kind == SharedCard {
			r.forget(&e, d.Seat)
		}
	}
	changed := len(e.Changes) > 0 || e.Shown != 0
	if changed {
		r.Undone = nil
		r.do(e)
	}
	f.reconsider()
	return f, changed || c.Event == Reread
}

// addRulings adds the dealer's ruling on the stays that match to an edit.
func (r *dealReads) addRulings(e *edit, w ruling, matches func(*stay) bool) {
	for _, s := range r.Stays.where(func(s *stay) bool { return s.Ruling != w && (s.Deck == r.Deck || s.Last == 0) && matches(s) }) {
		e.Changes = append(e.Changes, rulingChange{s.Deck, s.Card, s.Place, s.Ruling, w})
	}
}

// enter puts a card at a place, where no antenna need have read it.
func (r *dealReads) enter(e *edit, card cards.Card, place Place) {
	s := r.Stays.find(r.Deck, card, place)
	if s == nil {
		s = r.add(stay{Stay: Stay{Deck: r.Deck, Card: card, Place: place}, Ruling: removed})
	}
	s.First, s.Old = cmp.Or(r.gapLeft(place), e.At), false
	r.addRulings(e, entered, func(other *stay) bool { return other == s })
}

// forget has a seat read again. Its cards do not fall to the seats that they crossed.
func (r *dealReads) forget(e *edit, seat int) {
	hand := r.Deal.Hand(seat).Set()
	r.addRulings(e, forgotten, func(s *stay) bool { return s.Place == seatAt(seat) || s.atSeat() && hand.Has(s.Card) })
	r.Asked |= seatAt(seat).bit()
}
