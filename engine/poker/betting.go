package poker

// Act makes a move for the position whose turn it is.
func (h *Hand) Act(position int, move Move) error {
	options, closed := h.options(position)
	if move.Kind == Raise && closed != "" {
		return refuse(closed)
	}
	if p := &h.Players[h.Actor]; h.Limit == PotLimit && move.Kind == Raise && options.CanRaise() && options.MaxRaise < min(move.To, p.Bet+p.Stack) {
		return refuse("poker.raise_over_pot", "chips", options.MaxRaise)
	}
	if err := options.Allow(move); err != nil {
		return err
	}
	p := &h.Players[position]
	var chips int64
	switch move.Kind {
	case Fold:
		p.Folded = true
	case Call:
		chips = p.pay(options.Call)
	case Raise:
		chips = p.pay(move.To - p.Bet)
		h.FullRaise = max(h.FullRaise, move.To-h.Level)
		h.Level, h.Aggressor = move.To, position
	}
	p.Acted = true
	h.record(position, move.Kind, chips)
	h.passTurn()
	return nil
}

// Forfeit folds a position at once, whoever's turn it is, for someone who leaves.
// Their bet stands, unless the fold ends the hand and it goes back uncalled.
// Either way their stack is final when Forfeit returns.
//
// It refuses someone who is all-in, and anyone once the betting is over: they
// have nothing left to decide, so their hand plays on without them.
func (h *Hand) Forfeit(position int) error {
	p, err := h.player(position)
	switch {
	case err != nil:
		return err
	case p.Folded:
		return illegal("That hand is already folded")
	case h.BettingOver():
		return illegal("The betting is over")
	case p.AllIn():
		return illegal("An all-in hand cannot fold")
	case h.Options(position).Fold:
		return h.Act(position, Move{Kind: Fold})
	}
	last := h.count((*Player).In) == 2
	if last {
		h.returnUncalled()
	}
	p.Folded = true
	h.record(position, Forfeit, 0)
	switch {
	case last, h.Awaits == AwaitBoard:
		h.endStreet()
	case h.Awaits == AwaitHole:
		h.openIfDealt()
	case !h.owesMove(h.Actor):
		h.passTurn()
	}
	return nil
}

// BettingOver reports whether nobody will move again in this hand.
func (h *Hand) BettingOver() bool {
	return h.Tabled || h.Awaits == AwaitShowdown || h.Done()
}

// passTurn gives the turn to the next player who owes a move, or ends the street.
func (h *Hand) passTurn() {
	for i := range h.from(h.Actor + 1) {
		if h.owesMove(i) {
			h.Awaits, h.Actor = AwaitMove, i
			return
		}
	}
	h.endStreet()
}

func (h *Hand) owesMove(position int) bool {
	p := &h.Players[position]
	if !p.canBet() || p.Acted && p.Bet >= h.Level {
		return false
	}
	them := h.facing(position)
	return them.hasChips || p.Bet < them.level
}

func (h *Hand) endStreet() {
	h.gatherBets()
	h.Level, h.FullRaise = 0, h.MinBet
	if h.count((*Player).In) == 1 {
		h.payPots()
		return
	}
	h.Awaits = AwaitBoard
	if h.Street() == River && !h.SecondDue() {
		h.Awaits = AwaitShowdown
	}
	noMoreBets := h.Awaits == AwaitShowdown || h.count((*Player).canBet) < 2
	if noMoreBets && !h.Tabled && h.count((*Player).AllIn) > 0 {
		h.table()
	}
}

// gatherBets moves the street's bets to the middle.
func (h *Hand) gatherBets() {
	h.returnUncalled()
	for _, p := range h.all() {
		p.Bet, p.Acted = 0, false
	}
}

// returnUncalled gives back the part of the highest bet that nobody matched.
func (h *Hand) returnUncalled() {
	top, matched := 0, int64(0)
	for i := 1; i < h.Size; i++ {
		bet := h.Players[i].Bet
		if highest := h.Players[top].Bet; bet > highest {
			top, bet = i, highest
		}
		matched = max(matched, bet)
	}
	p := &h.Players[top]
	if uncalled := p.Bet - matched; uncalled > 0 && !p.Folded {
		p.pay(-uncalled)
		h.record(top, Return, uncalled)
	}
}
