package bot

import (
	"fmt"
	"math"
	"slices"

	"cardroom/engine/poker"
)

// A turn is one style in one spot, with its dice thrown.
type turn struct {
	style
	spot
	roll   float64
	size   float64 // of a bet, in pots; drawn blind, so that it gives nothing away
	equity float64 // against the rivals' ranges; an unraised pot goes by the starting hand alone
}

// shortStack, in big blinds, is too little to raise and then fold. Under a limit
// there is no shove to make instead.
const shortStack = 12

// open plays a pot that nobody has raised before the flop, by how good the starting hand is.
func (t *turn) open() Decision {
	top, limpers := t.top, len(t.rivals)
	say := func(move poker.Move, why string) Decision {
		return Decision{Move: move, Reason: fmt.Sprintf("%s: %s is in the top %.0f%%, with %d in and %d to move",
			why, shorthand(t.hole), math.Ceil(100*top), limpers, t.waiting)}
	}
	// Limpers do not fold easily, so each counts double against a raise.
	raises := fromSeat(t.opens, t.waiting+2*limpers)
	short := t.Limit == poker.NoLimit && t.blinds(t.reach) <= shortStack
	switch {
	case t.Options.CanRaise() && short && top <= raises*math.Sqrt(shortStack/t.blinds(t.reach)):
		return say(t.raiseTo(float64(t.reach)), "Short-stacked shove")
	case t.Options.CanRaise() && top <= raises:
		return say(t.raiseTo((t.openSize+float64(limpers))*float64(t.BigBlind)), "Opening raise")
	case t.Options.Check:
		return say(t.Options.CheckOrCall(), "Free flop")
	case top <= t.limpRange(short):
		return say(t.Options.CheckOrCall(), "Limp")
	}
	return say(t.Options.CheckOrFold(), "Outside the range")
}

func (t *turn) limpRange(short bool) float64 {
	switch {
	case t.level >= t.reach: // a call ends the betting, and any two cards win a third of the time
		return min(1, fromSeat(t.plays, t.waiting+len(t.rivals))/(2*t.price()))
	case short:
		return 0
	case t.own().Bet > 0: // half price
		return fromSeat(t.plays, t.waiting) * 1.15
	}
	return fromSeat(t.plays, t.waiting)
}

// contest plays every other spot, from the seat's equity.
func (t *turn) contest() Decision {
	move, why := t.answer()
	reason := fmt.Sprintf("%s: %.0f%% equity against %d", why, 100*t.equity, len(t.rivals))
	if t.Options.Call > 0 {
		reason += fmt.Sprintf(", with pot odds of %.0f%% and %.0f%% needed to call", 100*t.price(), 100*t.needed())
	}
	return Decision{Move: move, Reason: reason}
}

func (t *turn) answer() (move poker.Move, why string) {
	if t.Options.CanRaise() {
		raise := t.raiseTo(t.raiseSize())
		if t.strength() >= t.valueBar() {
			if t.trapping() {
				return t.Options.CheckOrCall(), "Trap"
			}
			return raise, "Value"
		}
		if chance, kind := t.bluff(raise); t.roll < chance {
			return raise, kind
		}
	}
	switch {
	case t.Options.Check:
		return t.Options.CheckOrCall(), "Nothing to bet"
	case t.equity >= t.needed():
		return t.Options.CheckOrCall(), "Worth the price"
	}
	return t.Options.CheckOrFold(), "Not worth the price"
}

// strength is the equity as it would be against one rival, so that one bar serves
// for any number of them.
func (t *turn) strength() float64 {
	return math.Pow(t.equity, 1/(0.45+0.55*float64(len(t.rivals))))
}

// valueBar is the strength at which worse hands pay for a raise more often than
// better ones punish it.
func (t *turn) valueBar() float64 {
	switch {
	case t.Street == poker.Preflop:
		return t.reraises + 0.004*float64(t.waiting)
	case t.raisesFaced > 0:
		return t.raises + 0.03*float64(min(t.raisesFaced-1, 4))
	case t.Street == poker.River:
		return t.bets + 0.04
	}
	return t.bets
}

// trapping reports whether to hide a hand that has little to fear from more cards.
func (t *turn) trapping() bool {
	return t.roll < t.traps && t.equity > 0.85 && (t.Street == poker.Flop || t.Street == poker.Turn)
}

func (t *turn) raiseSize() float64 {
	if t.Street == poker.Preflop {
		times := 2.3
		if t.raisesFaced == 1 {
			times = t.openSize + 0.5*float64(len(t.rivals))
		}
		return times * float64(t.level)
	}
	size := t.size
	if t.Street != poker.River && textureOf(t.Board).wet() {
		size += 0.1 // draws pay more
	}
	return float64(t.level) + size*float64(t.winnable+t.Options.Call)
}

// bluff returns how often to make a raise that the cards do not justify.
func (t *turn) bluff(raise poker.Move) (chance float64, kind string) {
	if slices.ContainsFunc(t.rivals, func(position int) bool { return t.Players[position].AllIn }) {
		return 0, "" // they cannot fold
	}
	chance, kind = t.headsUpBluff(t.commits(raise.To))
	return chance / float64(len(t.rivals)*len(t.rivals)), kind
}

func (t *turn) headsUpBluff(allIn bool) (chance float64, kind string) {
	switch {
	case t.raisesFaced > 1 || allIn && t.fit != draw:
		return 0, ""
	case t.Street == poker.Preflop && t.top <= t.opens:
		return t.bluffs * 0.6, "Light re-raise"
	case t.Street == poker.Preflop:
		return 0, ""
	case t.fit == draw && t.raisesFaced == 0:
		return t.semiBluffs, "Semi-bluff"
	case t.fit == draw:
		return t.semiBluffs / 3, "Semi-bluff"
	case t.fit != air:
		return 0, "" // a pair would rather see a showdown
	case t.raisesFaced > 0 && t.Street == poker.Flop:
		return t.bluffs / 5, "Bluff"
	case t.raisesFaced > 0:
		return 0, ""
	case t.initiative && t.Street == poker.Flop:
		return t.continues, "Continuation bet"
	case t.resisted:
		return t.bluffs / 2, "Bluff"
	case t.inPosition:
		return t.bluffs * 1.5, "Bluff"
	}
	return t.bluffs, "Bluff"
}

func (t *turn) needed() float64 { return (t.price() + t.margin()) / t.realised() }

// realised is the part of its equity that a hand can expect to collect. Later bets
// drive weak hands out, above all those that move first, and they pay a draw that hits.
func (t *turn) realised() float64 {
	if t.lastBet() {
		return 1
	}
	realised := 0.8
	if t.inPosition {
		realised = 0.9
	}
	switch {
	case t.Street == poker.Preflop:
		realised += 0.06 - 0.25*t.top
	case t.fit >= draw:
		realised += 0.15
	case t.fit == air:
		realised -= 0.08
	}
	return realised
}

// margin is the equity wanted beyond the price. Temperament gives way to arithmetic
// where it would cost most, and each player who has yet to move adds some.
func (t *turn) margin() float64 {
	caution := t.caution
	if t.commits(t.level) || t.lastBet() && caution > 0 {
		caution = 0
	}
	return caution + 0.006*float64(t.waiting)
}

// lastBet reports whether a call would take the hand to its showdown.
func (t *turn) lastBet() bool { return t.Street == poker.River || t.level >= t.reach }
