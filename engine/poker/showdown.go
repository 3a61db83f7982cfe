package poker

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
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
// mucked unseen if those that are face up leave it no part of the pot.
//
// It refuses while a card that could decide a pot is unknown.
func (h *Hand) Settle() error {
	if h.Awaits != AwaitShowdown {
		return illegal("The hand is not at its showdown")
	}
	if !known(slices.Concat(h.Boards()...)) {
		return illegal("A board card is unknown")
	}
	for i, p := range h.all() {
		if p.In() && !known(h.Hole(i)) {
			return illegal("A card of a hand at the showdown is unknown")
		}
	}
	h.showInOrder()
	h.payPots()
	return nil
}

// showInOrder shows or mucks each hand. With nobody all-in there is a single pot, and
// otherwise every hand is shown already, so the best of each contest is all there is to beat.
func (h *Hand) showInOrder() {
	contests := h.contests()
	best := make([]uint32, len(contests))
	contends := func(position int) (wins bool) {
		for n, c := range contests {
			strength := h.strength(position, c)
			wins, best[n] = wins || strength > 0 && strength >= best[n], max(best[n], strength)
		}
		return wins
	}
	for i, p := range h.all() {
		if p.In() && p.Shown {
			contends(i)
		}
	}
	for i, p := range h.from(h.Aggressor) {
		switch {
		case !p.In() || p.Shown:
		case contends(i):
			h.show(i)
		default:
			h.muck(i)
		}
	}
}

// Contest is one way to win a part of each pot: the high or the low hand on one board.
type Contest struct {
	Board int  `json:"board,omitzero"` // 0 or 1
	Low   bool `json:"low,omitzero"`
}

func (h *Hand) contests() (all []Contest) {
	for board := range h.Boards() {
		if all = append(all, Contest{Board: board}); h.Variant.Rules().Low {
			all = append(all, Contest{Board: board, Low: true})
		}
	}
	return all
}

// strength ranks a position's known cards in a contest. Zero cannot win.
func (h *Hand) strength(position int, c Contest) uint32 {
	hole, board := h.faces(position, c)
	if c.Low {
		return uint32(h.Variant.Rules().BestLow(hole, board))
	}
	return max(1, uint32(h.Variant.Rules().Best(hole, board)))
}

// Name names what a position's known cards make in a contest. It is as secret as they are.
func (h *Hand) Name(position int, c Contest) engine.Message {
	hole, board := h.faces(position, c)
	if c.Low {
		return h.Variant.Rules().BestLow(hole, board).Name()
	}
	return h.Variant.Rules().Best(hole, board).Name()
}

func (h *Hand) faces(position int, c Contest) (hole, board cards.Set) {
	return cards.SetOf(h.Hole(position)...) & cards.Pack, cards.SetOf(h.Boards()[c.Board]...) & cards.Pack
}

// Wins returns the contests in which a position has had chips, once the pots are paid.
func (h *Hand) Wins(position int) (won []Contest) {
	for _, pot := range h.Pots() {
		for _, share := range pot.Winners {
			if share.Position == position && !slices.Contains(won, share.Contest) {
				won = append(won, share.Contest)
			}
		}
	}
	return won
}
