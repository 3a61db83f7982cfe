package felt

import (
	"math/bits"

	"cardroom/engine/cards"
)

// claim says how firmly another place held a card when it came to a stay.
type claim uint8

const (
	unclaimed claim = iota
	paired          // it was in a whole hand
	settled         // it was in a whole hand, and no seat lacked a card
	final           // play had begun too, or it was on the board, so this place can never be its home
)

// claimOn says how firmly the deal holds a card that turns up at another place.
func (r *dealReads) claimOn(s *stay, now moment) claim {
	hand := r.Deal.holder(s.Card)
	if !hand.Complete() || hand.Seat == s.Place.Seat || s.Deck != r.Deck {
		return unclaimed
	}
	came, doubt, played := r.arrival(s.Card), r.Deal.Doubt(hand.Seat).Kind, r.Played != 0
	cameSince := func(at moment) bool {
		return r.Stays.any(func(o *stay) bool { return o.atSeat() && o.Card != s.Card && o.First > at })
	}
	// A hand holds nothing if it is only whole with a card that has gone on to another seat.
	borrowed := r.Stays.any(func(o *stay) bool {
		return o != s && o.atSeat() && o.Place.Seat != hand.Seat && has(hand.Cards, o.Card) && o.Claim == unclaimed && o.First > r.arrival(o.Card)
	})
	crossing := !played && now-came < Lag && !cameSince(came)
	dealing := r.Deal.Dealing() || !played && r.Deal.completeHands() < bits.OnesCount16(r.Betting.Seats)
	// The seat may just have been made whole by the first card of a hand that is put down at once.
	dealing = dealing || !played && r.Stays.any(func(o *stay) bool {
		return o != s && o.Place == s.Place && !o.Old && o.Claim == unclaimed && r.Began+pause < o.First && now-o.First < together
	})
	switch {
	case borrowed, crossing, came < r.Began && cameSince(now-drawTime), doubt == SharedCard && !played:
		return unclaimed
	case played && (doubt != ExtraCard || !s.atSeat()):
		return final
	case dealing, now-came > PitchTime && (now-came < Lag || doubt == ExtraCard):
		return paired
	}
	return settled
}

// arrival returns when a card came to its place in the deal.
func (r *dealReads) arrival(card cards.Card) moment {
	place, _ := r.Deal.Find(card)
	s := r.Stays.find(r.Deck, card, place)
	if s == nil && place.Second { // it was read by the first board's antenna
		s = r.Stays.find(r.Deck, card, Place{Role: Board})
	}
	if s != nil {
		return s.First
	}
	return 0
}

// confirmPlaces makes permanent what the play has confirmed. The cards of a flop stay on the board, whichever
// seat has read them, and an old card in a hand that nothing doubts was dealt anew.
func (r *dealReads) confirmPlaces() {
	for _, s := range r.Stays.where(func(s *stay) bool { return r.Played != 0 && s.atSeat() && s.Deck == r.Deck }) {
		if home, _ := r.Deal.Find(s.Card); home.Role == Board && r.boardLen(home) >= flopSize {
			s.Claim = final
		} else if home == s.Place && r.Deal.Sure(home.Seat) && r.Began-s.First < together {
			s.Old = false
		}
	}
}
