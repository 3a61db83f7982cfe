package simulator

import (
	"slices"
	"time"

	"cardroom/engine/felt"
)

const (
	mostRiffles = 4
	// In a wash most cards only cross an antenna, and this share stops on one for a moment.
	washRestChance = 0.15
	// strayGatherChance is how often a card is gathered over any antenna, and not just those in the middle.
	strayGatherChance = 0.2
	// twoCardsChance is how often an antenna reads two cards at the bottom of the stub.
	twoCardsChance = 0.3
)

// middle returns the antennas of the board and the muck.
func (l layout) middle() []antenna { return slices.Concat(l.at(boardPlace()), l.at(muckPlace())) }

// wash spreads the deck over the middle of the table and the nearest seat, or
// over the whole table, and stirs it.
func (d *dealer) wash() {
	cause, under := wash, append(d.middle(), d.at(seatPlace(pick(d.random, d.seats)))[0])
	if d.does(wideWash) {
		cause, under = wideWash, slices.Concat(d.middle(), d.antennas)
	}
	leaves := map[deckCard]time.Duration{}
	for end := d.now + d.pace.washing.draw(d.random); d.now < end; {
		card, stay := deckCard{d.hand.Deck, pick(d.random, d.stub)}, d.pace.crossing
		if d.chance(washRestChance) {
			stay = d.pace.riffle
		}
		d.put(card, pick(d.random, under), cause)
		leaves[card] = d.now + stay.draw(d.random)
		d.spend(d.pace.stirring)
		d.liftAll(func(r resting) bool { return leaves[r.deckCard] <= d.now }, cause)
	}
	d.liftAll(func(resting) bool { return true }, cause)
	d.spend(d.pace.regrip)
}

// riffle shuffles at one place, which reads the bottom card of each half.
func (d *dealer) riffle() {
	under := d.at(pick(d.random, d.antennas).place)
	for range 1 + d.random.IntN(mostRiffles) {
		bottoms := d.ofDeck(d.hand.Variant.Rules().Deck.Shuffled(d.random)[:2])
		for _, card := range bottoms {
			d.put(card, pick(d.random, under), riffle)
			d.spend(d.pace.crossing)
		}
		d.spend(d.pace.riffle)
		for _, card := range bottoms {
			d.lift(card, riffle)
			d.spend(d.pace.crossing)
		}
		d.spend(d.pace.regrip)
	}
}

// latePlacers returns those whose cards will land beside their antenna, in the
// order in which they will draw them onto it.
func (d *dealer) latePlacers() []int {
	var late []int
	for i := range d.hand.Players {
		if d.does(latePlacing) {
			late = slices.Insert(late, d.random.IntN(len(late)+1), i)
		}
	}
	return late
}

// drawIn has a player pull their cards onto their antenna.
func (d *dealer) drawIn(player Player) {
	d.spend(d.pace.placing)
	hole, antennas := d.ofDeck(player.Cards), d.at(seatPlace(player.Seat))
	for i, n := range d.random.Perm(len(hole)) {
		d.put(hole[n], nth(antennas, i), latePlacing)
		d.spend(d.pace.crossing)
	}
}

// restStub may put the undealt cards down on one of some antennas, until the next is drawn.
func (d *dealer) restStub(antennas []antenna) {
	if len(antennas) == 0 || len(d.stub) == 0 || !d.does(stubDown) {
		return
	}
	d.spend(d.pace.carry)
	on, read := pick(d.random, antennas), d.stubBottom()
	if !d.chance(twoCardsChance) {
		read = read[len(read)-1:]
	}
	for _, card := range read {
		d.put(card, on, stubDown)
	}
}

func (d *dealer) stubBottom() []deckCard { return d.ofDeck(d.stub[max(0, len(d.stub)-2):]) }

// outOfPlay returns the antennas of the muck and of the seats that were not dealt to.
func (d *dealer) outOfPlay() []antenna {
	return slices.DeleteFunc(slices.Clone(d.antennas), func(a antenna) bool {
		return a.place.Role == felt.Board || d.hand.player(a.place.Seat) != nil
	})
}

// huntRabbit may turn the rest of the board after everyone else has folded.
func (d *dealer) huntRabbit() {
	if len(d.hand.stillIn()) > 1 || len(d.hand.Board) == 5 || !d.does(rabbitHunt) {
		return
	}
	d.spend(d.pace.rabbit)
	last := pick(d.random, []int{max(3, len(d.hand.Board)+1), 5}) // the next street, or all of them
	for n := len(d.hand.Board); n < last; n++ {
		d.put(d.draw(), nth(d.at(boardPlace()), n), rabbitHunt)
		d.spend(d.pace.pitch)
	}
}

// concede may have all but one of the hands at a showdown thrown in. They have not folded.
func (d *dealer) concede() {
	in := d.hand.stillIn()
	for i := 1; i < len(in); i++ {
		if player := in[(d.hand.Number+i)%len(in)]; d.does(showdownMuck) {
			d.spend(d.pace.turn)
			d.pickUp(player)
			d.spend(d.pace.carry)
			d.muck(d.ofDeck(player.Cards), showdownMuck)
		}
	}
}

// drag may pull each of some cards over an antenna on its way to the dealer.
func (d *dealer) drag(list []deckCard) {
	for _, card := range list {
		if !d.does(gathered) {
			continue
		}
		over := d.middle()
		if d.chance(strayGatherChance) {
			over = d.antennas
		}
		d.passOver(pick(d.random, over), gathered, card)
	}
}
