package live

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// showdown returns the hands that the game ended with. Those that lay beside the
// river count, although the dealer has since swept them into the muck.
func (g *game) showdown() (hands []felt.Hand) {
	last := -1
	for i, m := range g.Story {
		if m.Kind == BoardDealt {
			last = i
		}
	}
	for _, h := range g.Deal.Hands {
		folded := slices.Index(g.Story, Moment{Kind: HandFolded, Seat: h.Seat})
		if h.In() || g.atRiver() && (g.shows(h) && folded > last || h.Swept) {
			h.Folded = false
			hands = append(hands, h)
		}
	}
	return hands
}

// lastIn returns the seat whose opponents have all folded, or 0.
func (g *game) lastIn() int {
	if hands := g.showdown(); len(hands) == 1 && len(g.Holders) > 1 {
		return hands[0].Seat
	}
	return 0
}

// verdict says who has the best high or low hand on one board.
type verdict struct {
	poker.Contest
	seats []int
	hand  engine.Message // what they hold
}

// judge returns a verdict on each contest that one of these hands is in, once every river is down.
func (g *game) judge(hands []felt.Hand) (verdicts []verdict) {
	if !g.atRiver() || len(hands) < 2 || !g.fitsVariant() || g.Ending == ByMisdeal {
		return nil
	}
	rules := g.Variant.Rules()
	for n, board := range g.streetBoards() {
		high, low := verdict{Contest: poker.Contest{Board: n}}, verdict{Contest: poker.Contest{Board: n, Low: true}}
		var bestHigh, bestLow uint32
		for _, h := range hands {
			value, lowValue := rules.Best(h.Set(), board), rules.BestLow(h.Set(), board)
			bestHigh = high.contend(bestHigh, uint32(value), h.Seat, value.Name())
			if lowValue != 0 {
				bestLow = low.contend(bestLow, uint32(lowValue), h.Seat, lowValue.Name())
			}
		}
		if verdicts = append(verdicts, high); low.seats != nil {
			verdicts = append(verdicts, low)
		}
	}
	return verdicts
}

// contend sets a seat's hand against the best so far, and returns the stronger.
func (v *verdict) contend(best, strength uint32, seat int, hand engine.Message) uint32 {
	if strength > best {
		v.seats, v.hand = nil, hand
	}
	if strength >= best {
		v.seats = append(v.seats, seat)
	}
	return max(best, strength)
}

// wins returns the contests in which a seat has the best hand.
func wins(verdicts []verdict, seat int) (won []poker.Contest) {
	for _, v := range verdicts {
		if slices.Contains(v.seats, seat) {
			won = append(won, v.Contest)
		}
	}
	return won
}

// words tells the verdicts in a sentence.
func (g *game) words(verdicts []verdict) engine.Message {
	var boards [2]engine.Message
	for _, v := range verdicts {
		var names engine.Message
		for _, seat := range v.seats {
			names = engine.Join("list", names, nameOf(g.holder(seat).Seat))
		}
		if v.Low {
			boards[v.Board] = engine.Say("live.best_low", "high", boards[v.Board], "names", names, "hand", v.hand)
		} else {
			boards[v.Board] = engine.Say("live.best_hand", "names", names, "hand", v.hand)
		}
	}
	if g.TwoBoards {
		return engine.Say("live.two_boards", "first", boards[0], "second", boards[1])
	}
	return boards[0]
}
