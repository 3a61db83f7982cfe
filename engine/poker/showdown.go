package poker

import (
	"cardroom/engine/cards"
	"cardroom/engine/poker/equity"
)

// table turns every hand that is in face up.
func (h *Hand) table() {
	h.Tabled = true
	for i, p := range h.from(h.Aggressor) {
		if p.In() {
			h.show(i)
		}
	}
}

func (h *Hand) show(position int) {
	if p := &h.Players[position]; !p.Shown {
		p.Shown = true
		h.record(position, Show, 0)
	}
}

func (h *Hand) muck(position int) {
	h.Players[position].Mucked = true
	h.record(position, Muck, 0)
}

// Show turns a hand face up by its owner's choice, once the betting is over.
// A hand that is shown already stays so.
func (h *Hand) Show(position int) error {
	if err := h.mayShowOrMuck(position); err != nil {
		return err
	}
	h.show(position)
	return nil
}

// Muck gives up a hand by its owner's choice, once the betting is over. It keeps
// any side pot that everyone else has given up already.
func (h *Hand) Muck(position int) error {
	if err := h.mayShowOrMuck(position); err != nil {
		return err
	}
	if h.Done() {
		return refuse("poker.hand_over")
	}
	h.muck(position)
	if h.count((*Player).In) == 1 {
		h.payPots()
	}
	return nil
}

func (h *Hand) mayShowOrMuck(position int) error {
	p, err := h.player(position)
	switch {
	case err != nil:
		return err
	case !h.BettingOver():
		return refuse("poker.betting_not_over")
	case !p.In():
		return refuse("poker.already_mucked")
	}
	return nil
}

// Settle plays the showdown and pays the pots. The river's last raiser shows
// first, or else the first player left of the button. Each hand after that is
// mucked unseen if one that is face up beats it.
//
// It refuses while a card that could decide a pot is unknown.
func (h *Hand) Settle() error {
	if h.Awaits != AwaitShowdown {
		return illegal("The hand is not at its showdown")
	}
	if !known(h.Community[:]) {
		return illegal("A board card is unknown")
	}
	for i, p := range h.all() {
		if p.In() && !known(h.Hole(i)) {
			return illegal("A card of a hand at the showdown is unknown")
		}
	}
	// With nobody all-in there is a single pot, and otherwise every hand is shown
	// already, so one best hand is all there is to beat.
	var best equity.Value
	for i, p := range h.all() {
		if p.In() && p.Shown {
			best = max(best, h.Value(i))
		}
	}
	for i, p := range h.from(h.Aggressor) {
		if !p.In() || p.Shown {
			continue
		}
		if value := h.Value(i); value >= best {
			best = value
			h.show(i)
		} else {
			h.muck(i)
		}
	}
	h.payPots()
	return nil
}

// Value returns what a position's known cards make with the board so far.
// It gives the cards away, so it is as secret as they are.
func (h *Hand) Value(position int) equity.Value {
	return h.Variant.Rules().Best(cards.SetOf(h.Hole(position)...)&cards.Pack, cards.SetOf(h.Community[:]...)&cards.Pack)
}
