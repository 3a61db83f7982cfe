package bot

import (
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// evidence is what the table has learnt about one seat's cards. Facts rule a
// guess out, and the seat's choices make it more or less likely.
type evidence struct {
	public *pidro.Public
	seat   pidro.Seat

	shown       cards.Set // played, killed, or turned up on going cold
	ruledOut    pile      // what it cannot have kept
	startedWith int       // how many cards it began the play with
	stock       int       // how many cards were left when its turn came to draw

	partner bool
	calls   []float64 // how well each worth explains its calls, if it made any
	choices []choice
}

func gatherEvidence(sight *pidro.Sight) (all [pidro.Seats]evidence) {
	p := &sight.Public
	for seat := range pidro.Seats {
		all[seat] = evidence{public: p, seat: seat, partner: seat == sight.Seat.Partner()}
		all[seat].explainCalls()
	}
	if !p.Declared() {
		return all
	}
	now := replay(p, func(b *board, card pile) {
		e := &all[b.turn]
		e.shown |= 1 << card.card(p.Trump)
		e.choices = append(e.choices, choice{*b, card})
	})
	stock := pidro.StockSize
	for i := range pidro.Seats {
		seat := (p.Dealer.Left() + i) % pidro.Seats
		e := &all[seat]
		e.shown |= p.Shown[seat]
		e.startedWith = e.shown.Len() + int(p.Counts[seat])
		e.shown |= p.Killed[seat]
		e.stock, stock = stock, stock-int(p.Drew[seat])
		e.ruledOut = now.lacks[seat]
		if killed := pileOf(p.Killed[seat], p.Trump); killed != 0 && !e.choseItsHand() {
			e.ruledOut |= blanks & (killed.highest() - 1)
		}
		e.ruledOut &^= pileOf(e.shown, p.Trump)
	}
	return all
}

// choseItsHand reports whether the seat robbed the stock as it pleased.
func (e *evidence) choseItsHand() bool {
	return e.public.Rules == pidro.Finnish && e.seat == e.public.Dealer && e.stock > 0
}

// pool returns what the seat had after the discard, the draw and any kill.
func (e *evidence) pool(s share) cards.Set {
	return (s.dealt&pidro.Trumps(e.public.Trump) | s.drawn) &^ e.public.Killed[e.seat]
}

// hand returns the cards that the seat could ever play.
func (e *evidence) hand(s share) pile {
	trump := e.public.Trump
	if e.public.Rules == pidro.Finnish {
		return pileOf(e.pool(s), trump) & trumps
	}
	return pileOf(pidro.BestKeep(e.pool(s), trump), trump)
}

// conflicts counts the ways in which a share contradicts the facts, once trumps are
// named. The count tells the sampler whether an exchange has brought it nearer to
// a deal that fits.
func (e *evidence) conflicts(s share) int {
	p := e.public
	pool, trumpSet := e.pool(s), pidro.Trumps(p.Trump)
	held := (pool & trumpSet).Len()
	conflicts := (e.shown &^ p.Killed[e.seat] &^ pool).Len() + max(0, held-pidro.HandSize)
	if e.seat != p.Dealer {
		wanted := max(0, pidro.HandSize-(s.dealt&trumpSet).Len())
		conflicts += distance(min(wanted, e.stock), int(p.Drew[e.seat]))
	}
	conflicts += distance(min(pool.Len(), pidro.HandSize), e.startedWith)
	if p.Killed[e.seat] != 0 {
		conflicts += max(0, pidro.HandSize-held)
	}
	if side := e.shown &^ trumpSet; side != 0 && e.seat == p.Dealer {
		// The rob keeps side cards only to make up six, and the house rob keeps the highest.
		if p.Rules == pidro.House {
			side = pool &^ trumpSet & keptBefore(side)
		}
		conflicts += max(0, held+side.Len()-pidro.HandSize)
	}
	if e.ruledOut != 0 {
		conflicts += (e.hand(s) & e.ruledOut).size()
	}
	return conflicts
}

// keptBefore returns the lowest of these cards, and all that [pidro.BestKeep] prefers to it.
func keptBefore(set cards.Set) cards.Set {
	const twos cards.Set = 0x0004_0004_0004_0004
	rest, rank := cards.Pack, twos
	for ; set&rank == 0; rank <<= 1 {
		rest &^= rank
	}
	lowest := set & rank & -(set & rank)
	return rest &^ (rank & (lowest - 1))
}

func distance(a, b int) int { return max(a-b, b-a) }
