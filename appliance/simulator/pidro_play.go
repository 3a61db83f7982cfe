package simulator

import (
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/bot"
)

// playTricks plays from the first lead to the last trick that the players bother with.
func (d *pidroDealer) playTricks() {
	h := &d.truth
	unkilled, unshown := h.Killed, [pidro.Seats]bool{true, true, true, true}
	for seat := range pidro.Seats {
		if len(d.at(muckPlace())) > 0 || !d.does(killWithPlay) {
			d.kill(seat, &unkilled[seat])
		}
	}
	d.bringStrays()
	piles, throwIn := d.rules == pidro.Finnish && d.does(piled), d.does(thrownIn)
	for !h.Over() {
		trick := h.TrickStart
		for h.TrickStart == trick {
			d.showLeftovers(&unshown)
			d.spend(d.pace.turn)
			d.playCard(&unkilled[h.Turn])
		}
		d.spend(d.pace.street)
		if !piles {
			d.gatherTrick(h.PlayLog[trick:h.PlayCount])
		}
		if throwIn && h.Taken[pidro.NorthSouth]+h.Taken[pidro.EastWest] == pidro.MaxBid {
			for _, held := range h.Held {
				d.muck(d.ofDeck(held.Shuffled(d.random)), thrownIn)
			}
			return
		}
	}
}

// kill puts a seat's spare trumps on the muck, or before the seat if the table has no muck antenna.
func (d *pidroDealer) kill(seat pidro.Seat, spare *cards.Set) {
	if *spare == 0 {
		return
	}
	if list := spare.Shuffled(d.random); len(d.at(muckPlace())) > 0 {
		d.muck(d.ofDeck(list))
	} else {
		d.lay(list, d.antennaOf(seat), killWithPlay)
	}
	*spare = 0
}

// showLeftovers has whoever has just gone cold lay their cards down.
func (d *pidroDealer) showLeftovers(unshown *[pidro.Seats]bool) {
	for seat := range pidro.Seats {
		if !d.truth.Cold[seat] || !unshown[seat] {
			continue
		}
		unshown[seat] = false
		d.spend(d.pace.turn)
		if list := d.truth.Shown[seat].Shuffled(d.random); d.does(leftoversOn) {
			d.lay(list, d.antennaOf(seat), leftoversOn)
		} else {
			d.muck(d.ofDeck(list))
		}
	}
}

func (d *pidroDealer) playCard(spare *cards.Set) {
	seat := d.truth.Turn
	move := bot.Heuristic(d.truth.Sight(seat))
	if d.chance(whimChance) {
		move = pick(d.random, d.truth.Legal())
	}
	d.truth.Do(move)
	d.kill(seat, spare)
	card := deckCard{d.hand.Deck, move.Card}
	if d.does(playSlide) {
		d.passOverPlace(seatPlace(pick(d.random, d.neighbours(int(seat)+1))), playSlide, card)
	}
	if !d.does(missedPlay) {
		d.land(card, d.antennaOf(seat))
	}
}

// gatherTrick has its winner draw a trick in, over whatever antennas lie in the way.
func (d *pidroDealer) gatherTrick(trick []pidro.Played) {
	var list []cards.Card
	for _, play := range trick {
		list = append(list, play.Card)
		card := deckCard{d.hand.Deck, play.Card}
		if d.lift(card); d.does(gathered) {
			d.passOver(pick(d.random, d.antennas), gathered, card)
		}
		d.spend(d.pace.crossing)
	}
	d.liftAll(func(r resting) bool { return r.on.place != muckPlace() && d.chance(sweptChance) })
	if d.does(trickKept) {
		d.lay(list, d.antennaOf(pidro.Best(trick, d.truth.Trump).Seat), trickKept)
	}
}

// sweptChance is how often a card that lies before a seat, and is no part of a trick, is cleared away with one.
const sweptChance = 0.5
