package poker

// Move is a player's decision: a [Fold], [Check], [Call] or [Raise].
type Move struct {
	Kind Kind  `json:"type"`
	To   int64 `json:"to,omitzero"` // a raise's total for the street
}

// Options are the moves open to a player. Off turn they are the zero value.
type Options struct {
	Fold  bool  `json:"fold"`
	Check bool  `json:"check"`
	Call  int64 `json:"call"` // the chips that a call adds, or 0 if there is none
	// MinRaise and MaxRaise bound [Move.To]. Both are 0 when raising is closed.
	MinRaise int64 `json:"min_raise_to"`
	MaxRaise int64 `json:"max_raise_to"`
}

// Options returns the moves open to a position.
func (h *Hand) Options(position int) Options {
	options, _ := h.options(position)
	return options
}

// options is the one judge of what is legal. If the player has the turn but may
// not raise, it also returns the key of the reason.
func (h *Hand) options(position int) (options Options, closed string) {
	if actor, ok := h.ToAct(); !ok || actor != position {
		return Options{}, ""
	}
	p := &h.Players[position]
	them := h.facing(position)
	owed := them.level - p.Bet
	least, most := h.raiseRange(owed)
	options = Options{Fold: true, Check: owed <= 0, Call: min(max(owed, 0), p.Stack)}
	switch {
	case p.Stack <= owed:
		return options, "poker.no_raise.no_chips"
	case !them.deeper:
		return options, "poker.no_raise.covered"
	case p.Acted && owed < least:
		return options, "poker.no_raise.not_reopened"
	case h.Cap > 0 && h.Level/least >= h.Cap:
		return options, "poker.no_raise.capped"
	}
	options.MinRaise = min(them.level+least, p.Bet+p.Stack)
	options.MaxRaise = min(them.level+max(least, most), p.Bet+p.Stack)
	return options, ""
}

// raiseRange returns by how little and how much the limit lets someone raise who owes so much.
func (h *Hand) raiseRange(owed int64) (least, most int64) {
	switch {
	case h.Limit == NoLimit:
		return h.FullRaise, MaxChips
	case h.Limit == FixedLimit && h.BoardLen < Turn.BoardSize():
		return h.MinBet, h.MinBet
	case h.Limit == FixedLimit:
		return h.BigBet, h.BigBet
	}
	pot := h.Pot() + owed
	if h.BoardLen == 0 { // a short or missing blind counts in full
		pot += h.Unposted
		for _, p := range h.all() {
			pot += max(p.Entry.Blind-p.Bet, 0)
		}
	}
	return h.FullRaise, pot
}

// opposition is what the other players still in can do to one of them.
type opposition struct {
	// level is the bet to match. Once every opponent is all-in it is the highest of
	// their bets, even if that is short of the big blind.
	level    int64
	hasChips bool // one of them is not all-in
	deeper   bool // one of them could put in more than level
}

func (h *Hand) facing(position int) (them opposition) {
	for i, p := range h.from(position + 1) {
		switch {
		case i == position || !p.In():
		case p.Bet+p.Stack > h.Level:
			return opposition{level: h.Level, hasChips: true, deeper: true}
		case p.Stack > 0:
			them = opposition{level: h.Level, hasChips: true}
		default:
			them.level = max(them.level, p.Bet)
		}
	}
	return them
}

// CanRaise reports whether the player may bet or raise.
func (o Options) CanRaise() bool { return o.MaxRaise > 0 }

// CheckOrFold returns the move of someone who will put in nothing.
func (o Options) CheckOrFold() Move {
	if o.Check {
		return Move{Kind: Check}
	}
	return Move{Kind: Fold}
}

// CheckOrCall returns the cheapest move that stays in the hand.
func (o Options) CheckOrCall() Move {
	if o.Check {
		return Move{Kind: Check}
	}
	return Move{Kind: Call}
}

// Allow returns nil if the move is one of the options, and otherwise why not.
func (o Options) Allow(move Move) error {
	if !o.Fold {
		return refuse("poker.not_your_turn")
	}
	switch move.Kind {
	case Fold:
	case Check:
		if !o.Check {
			return refuse("poker.no_check", "chips", o.Call)
		}
	case Call:
		if o.Call == 0 {
			return refuse("poker.no_call")
		}
	case Raise:
		return o.allowRaise(move.To)
	default:
		return malformed("Unknown move %.40q", move.Kind)
	}
	return nil
}

func (o Options) allowRaise(to int64) error {
	switch {
	case to < 1:
		return malformed("A raise must be to a positive number of chips")
	case !o.CanRaise():
		return refuse("poker.no_raise")
	case to < o.MinRaise:
		return refuse("poker.raise_too_small", "chips", o.MinRaise)
	case to > o.MaxRaise:
		return refuse("poker.raise_too_large", "chips", o.MaxRaise)
	}
	return nil
}

// Choice is one of a frame's legal actions.
type Choice struct {
	Kind   Kind  `json:"type"`
	Amount int64 `json:"amount,omitzero"`
	Min    int64 `json:"min,omitzero"`
	Max    int64 `json:"max,omitzero"`
}

// Choices lists the options as a frame carries them. It is never nil.
func (o Options) Choices() []Choice {
	choices := make([]Choice, 0, 3)
	if o.Fold {
		choices = append(choices, Choice{Kind: Fold})
	}
	if o.Check {
		choices = append(choices, Choice{Kind: Check})
	}
	if o.Call > 0 {
		choices = append(choices, Choice{Kind: Call, Amount: o.Call})
	}
	if o.CanRaise() {
		choices = append(choices, Choice{Kind: Raise, Min: o.MinRaise, Max: o.MaxRaise})
	}
	return choices
}
