package simulator

import (
	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// fidgetChance is how often players who look at their hand also push it about.
const fidgetChance = 0.5

// passOverPlace moves cards over one of a place's antennas, if it has any.
func (d *dealer) passOverPlace(place felt.Place, cause noise, list ...deckCard) {
	if antennas := d.at(place); len(antennas) > 0 {
		d.passOver(pick(d.random, antennas), cause, list...)
	}
}

// pitch sends a card towards a seat, over whatever lies in its way.
func (d *dealer) pitch(card deckCard, seat int) {
	if d.happens(dealOverMuck) {
		d.passOverPlace(muckPlace(), dealOverMuck, card)
	}
	if d.happens(dealOverBoard) {
		d.passOverPlace(boardPlace(), dealOverBoard, card)
	}
	passed := pick(d.random, d.at(seatPlace(pick(d.random, d.neighbours(seat)))))
	switch {
	case d.happens(dealSlide):
		d.passOver(passed, dealSlide, card)
	case d.happens(lateSlide):
		d.stall(passed.device)
		d.passOver(passed, lateSlide, card)
	}
}

// peekAtHand lets a player lift their cards, perhaps push them about, and put them back.
func (d *dealer) peekAtHand(player Player) {
	if !d.happens(peek) {
		return
	}
	d.pickUp(player, peek)
	d.spend(d.pace.peek)
	if d.chance(fidgetChance) {
		d.slide(player)
	}
	d.putBack(player, peek)
}

func (d *dealer) pickUp(player Player, causes ...noise) {
	for _, card := range d.ofDeck(player.Cards) {
		d.lift(card, causes...)
	}
}

// putBack returns a hand to its seat, either way round.
func (d *dealer) putBack(player Player, causes ...noise) {
	antennas, first := d.at(seatPlace(player.Seat)), d.random.IntN(2)
	for i, card := range d.ofDeck(player.Cards) {
		d.put(card, nth(antennas, first+i), causes...)
	}
}

// slide may take a hand over a neighbour, an empty seat or the board, where one
// or both of its cards are read. It reports whether it did.
func (d *dealer) slide(player Player) bool {
	neighbour := pick(d.random, d.neighbours(player.Seat))
	place, cause := seatPlace(neighbour), overEmptySeat
	if d.hand.player(neighbour) != nil {
		cause = overNeighbour
	}
	if !d.happens(cause) {
		if place, cause = boardPlace(), overBoard; !d.happens(cause) {
			return false
		}
	}
	read := d.ofDeck(player.Cards)
	if d.chance(0.5) {
		read = []deckCard{pick(d.random, read)}
	}
	d.pickUp(player, cause)
	d.passOverPlace(place, cause, read...)
	return true
}

// bringStrays brings things near the antennas that have no part in the hand.
func (d *dealer) bringStrays() {
	if len(d.decks) > 1 && d.happens(strayDeck) {
		idle := d.decks[d.hand.Number%len(d.decks)]
		var strays []deckCard
		for _, card := range cards.Pack.Shuffled(d.random)[:1+d.random.IntN(3)] {
			strays = append(strays, deckCard{idle, card})
		}
		d.passOver(pick(d.random, d.antennas), strayDeck, strays...)
	}
	if d.happens(unknownTag) {
		d.passOver(pick(d.random, d.antennas), unknownTag, deckCard{})
	}
	if d.happens(spareAntenna) && len(d.stub) > 0 {
		bottom := deckCard{d.hand.Deck, d.stub[len(d.stub)-1]}
		d.passOver(spare(), spareAntenna, bottom)
	}
}
