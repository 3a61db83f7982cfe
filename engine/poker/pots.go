package poker

import "slices"

// Pot is the main pot or a side pot.
type Pot struct {
	Amount   int64 `json:"amount"`
	Eligible []int `json:"eligible"` // the positions that can win it
	// Winners is empty until the hand is done.
	Winners []Share `json:"winners"`
}

// Share is what one position takes from a pot in one contest.
type Share struct {
	Position int   `json:"position"`
	Amount   int64 `json:"amount"`
	Contest
}

// Result is how a hand ended.
type Result struct {
	Pots     []Pot   `json:"pots"`
	Stacks   []int64 `json:"stacks"`   // by position
	Showdown bool    `json:"showdown"` // false if everyone else folded
}

// Result returns how the hand ended, if it has.
func (h *Hand) Result() (Result, bool) {
	if !h.Done() {
		return Result{}, false
	}
	folded := h.count(func(p *Player) bool { return p.Folded })
	return Result{Pots: h.Pots(), Stacks: h.Stacks(), Showdown: h.Size-folded > 1}, true
}

// Pots returns the chips in the middle, main pot first. The bets of a street join
// them when it ends.
func (h *Hand) Pots() []Pot {
	pots := []Pot{}
	var floor int64
	caps := h.caps()
	for n, ceiling := range caps {
		pot := Pot{Eligible: make([]int, 0, h.Size), Winners: []Share{}}
		for i, p := range h.all() {
			if n == 0 {
				pot.Amount += p.Dead
			}
			pot.Amount += max(min(p.gathered(), ceiling)-floor, 0)
			if p.In() && (n == 0 || p.limit() > floor) {
				pot.Eligible = append(pot.Eligible, i)
			}
		}
		if pot.Amount > 0 {
			if len(pot.Eligible) == 0 {
				pot.Eligible = h.lastToMuck(floor)
			}
			pots = append(pots, pot)
		}
		floor = ceiling
	}
	if h.Done() {
		for i := range pots {
			pots[i].Winners = h.split(pots[i])
		}
	}
	return pots
}

// lastToMuck returns who was left alone in the side pot above floor.
func (h *Hand) lastToMuck(floor int64) []int {
	for _, action := range slices.Backward(h.History()) {
		if action.Kind == Muck && h.Players[action.Position].limit() > floor {
			return []int{action.Position}
		}
	}
	return nil
}

// gathered returns the player's chips in the middle that count toward side pots.
func (p *Player) gathered() int64 { return p.Paid - p.Bet - p.Dead }

// limit returns the most that the player can win from each opponent.
func (p *Player) limit() int64 { return p.Entry.Stack - p.Dead }

// caps returns, for each pot, the most that one player can have in it and those
// before it. Every all-in closes a pot, even if that hand is mucked afterwards.
func (h *Hand) caps() []int64 {
	caps := make([]int64, 0, h.Size)
	for _, p := range h.all() {
		if !p.Folded {
			caps = append(caps, p.limit())
		}
	}
	slices.Sort(caps)
	caps = slices.Compact(caps)
	// The last pot also takes whatever a leaver had bet beyond everyone's reach.
	if len(caps) > 0 {
		caps[len(caps)-1] = MaxChips
	}
	return caps
}

// split shares out a pot: by board, then by high and low, and then among equal hands.
// An odd chip goes to the first board, to the high, and to the first left of the button.
func (h *Hand) split(pot Pot) (shares []Share) {
	boards := len(h.Boards())
	for board := range boards {
		high, low := Contest{Board: board}, Contest{Board: board, Low: true}
		halves := [][]Share{h.winners(pot.Eligible, high)}
		if lows := h.winners(pot.Eligible, low); lows != nil {
			halves = append(halves, lows)
		}
		for half, winners := range halves {
			for i, share := range winners {
				share.Amount = part(part(part(pot.Amount, board, boards), half, len(halves)), i, len(winners))
				shares = append(shares, share)
			}
		}
	}
	return shares
}

// part returns the i'th of n even parts of some chips, the odd ones going to the first.
func part(chips int64, i, n int) int64 { return (chips + int64(n-1-i)) / int64(n) }

// winners returns the positions that are best in a contest, which may be none in a low.
func (h *Hand) winners(eligible []int, c Contest) (winners []Share) {
	var best uint32
	for _, i := range eligible {
		strength := h.strength(i, c)
		if strength > best {
			best, winners = strength, winners[:0]
		}
		if strength == best && best > 0 {
			winners = append(winners, Share{Position: i, Contest: c})
		}
	}
	return winners
}

func (h *Hand) payPots() {
	h.Awaits = AwaitNothing
	for _, pot := range h.Pots() {
		for _, share := range pot.Winners {
			p := &h.Players[share.Position]
			p.Stack += share.Amount
			p.Won += share.Amount
		}
	}
}
