package simulator

import (
	"math/rand/v2"
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// How the players play. They are loose, so that many hands are worth watching.
const (
	sitOutChance      = 0.1
	foldPreflopChance = 0.4
	foldLaterChance   = 0.22
	allInChance       = 0.08
)

// dealer deals hand after hand, and knows the truth about each.
type dealer struct {
	physicalTable
	layout
	decks []string // used in turn
	game  Game     // of the next hand

	hand  Hand
	order []int // indexes of hand.Players, from the seat left of the button
	stub  []cards.Card
}

func newDealer(l layout, decks []string, seed uint64, p profile) *dealer {
	return &dealer{
		physicalTable: physicalTable{profile: p, random: rand.New(rand.NewPCG(seed, 0)), seq: map[string]int{}},
		layout:        l, decks: decks,
	}
}

// play plays the next hand, from the shuffle to the clearing of the table.
func (d *dealer) play() (Hand, []moment) {
	d.moments = nil
	d.shuffle(nil)
	d.dealHoleCards()
	if !d.hand.Bomb {
		d.bet(foldPreflopChance)
	}
	for len(d.hand.stillIn()) > 1 && len(d.hand.Board) < poker.BoardSize {
		d.dealStreet()
		for d.hand.secondDue() {
			d.dealStreet()
		}
		d.bet(foldLaterChance)
	}
	d.finish()
	d.gather()
	return d.hand, d.moments
}

// shuffle starts a hand among some seats, or among most of them if none is given.
func (d *dealer) shuffle(seats []int) {
	played := d.hand.Number
	if played > 0 {
		d.spend(d.pace.shuffle)
	}
	d.hand = Hand{Game: d.game, Number: played + 1, Deck: d.decks[played%len(d.decks)]}
	d.stub = d.game.Variant.Rules().Deck.Shuffled(d.random)
	if seats == nil {
		seats = slices.DeleteFunc(slices.Clone(d.seats), func(int) bool { return d.chance(sitOutChance) })
	}
	if len(seats) < 2 {
		seats = d.seats
	}
	seats = seats[:min(len(seats), d.game.mostPlayers())]
	d.order = nil
	for i, seat := range seats {
		d.hand.Players = append(d.hand.Players, Player{Seat: seat, Cards: make([]cards.Card, d.game.holeCards())})
		d.order = append(d.order, (played+i)%len(seats))
	}
	if d.does(wash) {
		d.wash()
	}
	if d.does(riffle) {
		d.riffle()
	}
	d.spend(d.pace.square)
}

func (d *dealer) draw() deckCard {
	for _, card := range d.stubBottom() {
		d.lift(card, stubDown)
	}
	top := d.stub[0]
	d.stub = d.stub[1:]
	return deckCard{d.hand.Deck, top}
}

// ofDeck returns those cards of the deck in use.
func (d *dealer) ofDeck(of []cards.Card) []deckCard {
	list := make([]deckCard, len(of))
	for i, card := range of {
		list[i] = deckCard{d.hand.Deck, card}
	}
	return list
}

func (d *dealer) dealHoleCards() {
	late := d.latePlacers()
	for round := range d.hand.holeCards() {
		for _, i := range d.order {
			player, card := &d.hand.Players[i], d.draw()
			player.Cards[round] = card.card
			d.pitch(card, player.Seat)
			if !slices.Contains(late, i) {
				d.land(card, nth(d.at(seatPlace(player.Seat)), round))
			}
			d.spend(d.pace.pitch)
		}
	}
	for _, i := range late {
		d.drawIn(d.hand.Players[i])
	}
	d.restStub(d.at(muckPlace()))
	d.liftAll(func(r resting) bool { return r.deck != d.hand.Deck })
	d.spend(d.pace.street)
	d.check(playing)
}

// dealStreet deals the next street of one board. A second board with no antennas goes over the first's.
func (d *dealer) dealStreet() {
	board, shared, antennas, second := &d.hand.Board, 0, d.at(boardPlace()), d.hand.secondDue()
	if second {
		board, shared = &d.hand.Second, d.hand.Shared
		if own := d.at(secondPlace()); len(own) > 0 {
			antennas = own
		}
	}
	if !second || d.hand.RunTwice { // one burn serves both boards of a bomb pot
		if burn := d.draw(); d.happens(burnInMuck) {
			d.muck([]deckCard{burn}, burnInMuck)
		}
		d.spend(d.pace.burn)
	}
	for end := max(shared+len(*board)+1, poker.Flop.BoardSize()); shared+len(*board) < end; {
		card := d.draw()
		d.land(card, nth(antennas, shared+len(*board)))
		*board = append(*board, card.card)
		d.spend(d.pace.pitch)
	}
	d.restStub(d.outOfPlay())
	d.spend(d.pace.street)
	d.check(playing)
}

// bet plays a round of betting, unless everyone is all in.
func (d *dealer) bet(foldChance float64) {
	if d.hand.Tabled {
		return
	}
	if len(d.at(muckPlace())) == 0 {
		foldChance = 0 // nothing could tell the appliance of a fold
	}
	d.bringStrays()
	for _, i := range d.order {
		player := &d.hand.Players[i]
		if player.Folded || len(d.hand.stillIn()) == 1 {
			continue
		}
		d.peekAtHand(*player)
		d.spend(d.pace.turn)
		if d.chance(foldChance) {
			d.fold(player)
		}
	}
	d.check(playing)
	if len(d.hand.stillIn()) > 1 && (len(d.hand.Board) == 5 || d.chance(allInChance*d.boldness())) {
		d.tableHands()
		d.offerSecondRun()
	}
}

func (d *dealer) fold(player *Player) {
	player.Folded = true
	d.pickUp(*player)
	d.spend(d.pace.carry)
	d.slide(*player)
	if hole := d.ofDeck(player.Cards); d.happens(halfMucked) {
		d.muck([]deckCard{pick(d.random, hole)}, halfMucked)
	} else {
		d.muck(hole)
	}
}

// muck throws cards on the muck, where they may push earlier ones out of range.
func (d *dealer) muck(list []deckCard, causes ...noise) {
	antennas := d.at(muckPlace())
	if len(antennas) == 0 {
		return
	}
	if !d.readsWholeMuck {
		d.liftAll(func(r resting) bool { return r.on.place == muckPlace() })
	}
	for i, p := range list {
		if i == 0 || !d.does(lostRead) {
			d.put(p, nth(antennas, i), causes...)
			d.spend(d.pace.crossing)
		}
	}
}

func (d *dealer) tableHands() {
	d.hand.Tabled = true
	if d.taps {
		d.emit(moment{event: showHands})
	}
	for _, player := range d.hand.stillIn() {
		if d.slide(player) {
			d.putBack(player)
		}
	}
	d.spend(d.pace.street)
}

// finish leaves the result on show. The dealer seldom taps to end the hand.
func (d *dealer) finish() {
	if len(d.hand.Board) == 5 && len(d.stub) > 0 && d.happens(sixthCard) {
		d.passOverPlace(boardPlace(), sixthCard, d.draw())
	}
	d.huntRabbit()
	d.concede()
	if in := d.hand.stillIn(); len(in) == 1 && d.happens(winnerSwept) {
		d.spend(d.pace.pot) // the pot is pushed first
		d.pickUp(in[0])
		d.spend(d.pace.carry)
		d.muck(d.ofDeck(in[0].Cards), winnerSwept)
	}
	d.restStub(d.antennas)
	d.spend(d.pace.result)
	d.check(decided)
	if d.happens(leftovers) {
		d.emit(moment{event: nextHand})
		for _, r := range slices.Clone(d.lying) {
			d.put(r.deckCard, r.on, leftovers)
		}
		d.spend(d.pace.result)
		d.check(ended)
	}
}

// gather clears the table for the next deal.
func (d *dealer) gather() {
	overMuck := d.happens(tableSwept)
	for _, player := range d.hand.stillIn() {
		if !slices.ContainsFunc(d.lying, func(r resting) bool { return r.on.place == seatPlace(player.Seat) }) {
			continue // it has been swept already
		}
		d.pickUp(player)
		d.slide(player)
		d.drag(d.ofDeck(player.Cards))
		if overMuck {
			d.muck(d.ofDeck(player.Cards), tableSwept)
		}
		d.spend(d.pace.pitch)
	}
	boards := d.ofDeck(slices.Concat(d.hand.Board, d.hand.Second))
	d.drag(boards)
	if overMuck {
		for _, card := range boards {
			d.muck([]deckCard{card}, tableSwept)
		}
	}
	// With a second deck ready, the dealer need not pick up the whole of this one.
	leaveMuck := len(d.decks) > 1 && d.happens(muckLeft)
	d.liftAll(func(r resting) bool { return !leaveMuck || r.on.place != muckPlace() })
	for _, r := range slices.Clone(d.lying) {
		d.put(r.deckCard, r.on, muckLeft)
	}
}

// check records what a screen should show, once Wi-Fi has caught up.
func (d *dealer) check(at stage) {
	d.settle()
	truth := d.hand
	truth.Players, truth.Board, truth.Second = slices.Clone(truth.Players), slices.Clone(truth.Board), slices.Clone(truth.Second)
	d.emit(moment{check: &checkpoint{truth, at}})
}

// nth spreads cards over a place's antennas, however many it has.
func nth(antennas []antenna, n int) antenna { return antennas[n%len(antennas)] }

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
