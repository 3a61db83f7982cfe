// Package pad is the score sheet of Pidro that is played with real cards. It takes
// each hand's contract and points, and works out the score and whose deal it is.
package pad

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

// maxHands bounds a sheet, and so how far undo goes back.
const maxHands = 30

// Sheet is an immutable value. The zero Sheet is blank, and north deals.
type Sheet struct {
	// Hands is the latest hands, oldest first. Only the last may lack its points.
	Hands []Hand `json:"hands,omitempty"`
	// Dealer dealt the hand that is being played, or else deals the next.
	Dealer pidro.Seat `json:"dealer"`
	// Cut says that earlier hands have been dropped.
	Cut bool `json:"cut,omitempty"`
}

// Last returns the latest hand, if there is one.
func (s Sheet) Last() (Hand, bool) {
	if len(s.Hands) == 0 {
		return Hand{}, false
	}
	return s.Hands[len(s.Hands)-1], true
}

// InPlay returns the hand that has a contract and no points, if there is one.
func (s Sheet) InPlay() (Hand, bool) {
	last, ok := s.Last()
	return last, ok && last.Points == nil
}

// InGame reports whether a game has begun and is not yet won.
func (s Sheet) InGame() bool {
	last, ok := s.Last()
	return ok && !last.Result().Won
}

// Scored returns the hands of the latest game that have their points.
func (s Sheet) Scored() []Hand {
	last, _ := s.Last()
	return slices.DeleteFunc(slices.Clone(s.Hands), func(h Hand) bool { return h.Game != last.Game || h.Points == nil })
}

// Open adds a hand, and fills in its Number, Dealer and Before. Its Game, Rules and
// Goal count only if it begins a game. A hand with no contract is over at once.
func (s Sheet) Open(hand Hand) (Sheet, error) {
	hand.Number, hand.Dealer = 1, s.Dealer
	if last, _ := s.Last(); s.InGame() {
		hand.Game, hand.Rules, hand.Goal = last.Game, last.Rules, last.Goal
		hand.Number, hand.Before = last.Number+1, last.Result().After
	}
	if err := s.check(hand); err != nil {
		return s, err
	}
	if len(s.Hands) >= maxHands {
		s.Hands, s.Cut = s.Hands[1:], true
	}
	if hand.Contract == nil {
		hand.Points, s.Dealer = new(pidro.Score), s.Dealer.Left()
	}
	s.Hands = append(slices.Clip(s.Hands), hand)
	return s, nil
}

func (s Sheet) check(hand Hand) error {
	contract := hand.Contract
	switch open, inPlay := s.InPlay(); {
	case contract != nil && (contract.Amount < pidro.MinBid || contract.Amount > pidro.MaxBid):
		return engine.Refuse(engine.Illegal, "pidro.refusal.bid_out_of_range", "least", pidro.MinBid, "most", pidro.MaxBid)
	case inPlay && contract != nil && *contract == *open.Contract:
		return engine.Refuse(engine.Illegal, "pad.refusal.contract_repeated")
	case inPlay:
		return engine.Refuse(engine.Illegal, "pad.refusal.hand_in_play")
	case contract == nil && hand.Rules == pidro.Finnish:
		return engine.Refuse(engine.Illegal, "pidro.refusal.dealer_must_bid")
	}
	return nil
}

// Awaited returns the hand that waits for its points, or says why none does.
func (s Sheet) Awaited() (Hand, error) {
	switch last, ok := s.Last(); {
	case !ok:
		return last, engine.Refuse(engine.Illegal, "pad.refusal.no_contract")
	case last.Points != nil:
		return last, engine.Refuse(engine.Illegal, "pad.refusal.scored_already", "hand", last.Number)
	default:
		return last, nil
	}
}

// Score gives the hand in play its points, which come from [Split], and moves the deal on.
func (s Sheet) Score(points pidro.Score) (Sheet, error) {
	hand, err := s.Awaited()
	if err != nil {
		return s, err
	}
	hand.Points, s.Dealer = &points, s.Dealer.Left()
	return s.withLast(hand), nil
}

// WithDealer says who dealt the hand in play, or else who deals the next.
func (s Sheet) WithDealer(dealer pidro.Seat) Sheet {
	s.Dealer = dealer
	if hand, inPlay := s.InPlay(); inPlay {
		hand.Dealer = dealer
		return s.withLast(hand)
	}
	return s
}

// Undo takes back the latest hand's points, or else the hand itself.
func (s Sheet) Undo() (Sheet, error) {
	last, ok := s.Last()
	switch {
	case !ok:
		return s, engine.Refuse(engine.Illegal, "pad.refusal.nothing_to_undo")
	case last.Points != nil && last.Contract != nil:
		last.Points, s.Dealer = nil, last.Dealer
		return s.withLast(last), nil
	case s.Cut && len(s.Hands) == 1: // it alone holds the score so far
		return s, engine.Refuse(engine.Illegal, "pad.refusal.undo_limit")
	}
	s.Hands, s.Dealer = s.Hands[:len(s.Hands)-1], last.Dealer
	return s, nil
}

func (s Sheet) withLast(hand Hand) Sheet {
	s.Hands = append(slices.Clip(s.Hands[:len(s.Hands)-1]), hand)
	return s
}
