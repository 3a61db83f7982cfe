package simulator

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/bot"
)

const (
	// packetSize is how many cards a player is dealt at once.
	packetSize = 3
	// heapReadChance is how often an antenna reads a card that lies among others.
	heapReadChance = 0.8
	// whimChance is how often a player makes any legal play, so that every kind of trick comes up.
	whimChance = 0.3
)

// pidroDealer plays Pidro with four simulated players, and borrows a poker dealer's hands for the shuffle.
type pidroDealer struct {
	*dealer
	rules pidro.Rules
	truth pidro.Hand
	// last is the hand that has been played out, until the players have ended it at the table.
	last   Hand
	played int
}

// runPidro plays by the table's rules.
func (s *session) runPidro(ctx context.Context) error {
	var frame struct {
		Phase pidro.Phase  `json:"phase"`
		Rules *pidro.Rules `json:"next_rules"`
	}
	table, d := remoteTable{s, ctx}, &pidroDealer{dealer: s.dealer}
	for s.Hands == 0 || d.played < s.Hands {
		err := table.get("", &frame)
		switch {
		case err != nil:
		case frame.Rules == nil:
			err = refusal(fmt.Sprintf("table %q is in a game with shuffled cards: let it finish, or end it in the admin page", s.Table.ID))
		case d.played == 0 && frame.Phase == pidro.Playing:
			err = refusal(fmt.Sprintf("table %q has a hand in play: enter its points, or undo its contract", s.Table.ID))
		default:
			d.rules = *frame.Rules
			err = s.deliver(ctx, d.play())
		}
		if err != nil {
			return err
		}
	}
	return s.deliver(ctx, d.finish())
}

// finish returns what is left to do after the last hand.
func (d *pidroDealer) finish() []moment {
	d.moments = nil
	d.closeHand()
	return d.moments
}

// play plays the next hand, from the shuffle to the clearing of the table.
func (d *pidroDealer) play() []moment {
	d.moments = nil
	deck := d.shuffleAndDeal()
	d.closeHand()
	for d.truth.Phase < pidro.Discarding && !d.truth.Over() {
		d.spend(d.pace.turn)
		d.truth.Do(bot.Heuristic(d.truth.Sight(d.truth.Turn)))
	}
	if !d.truth.Declared() {
		d.emit(moment{event: "all_passed"})
		passedOut := d.moments
		return append(passedOut, d.play()...)
	}
	if d.truth.Phase == pidro.SecondDeal {
		d.truth.Do(bot.Heuristic(d.truth.Sight(d.truth.Turn)))
	}
	late := d.does(lateContract)
	if !late {
		d.enterContract()
	}
	d.discardAndDraw(deck)
	if late {
		d.enterContract()
	}
	d.playTricks()
	d.played++
	d.last = Hand{Number: d.played, Deck: d.hand.Deck, Pidro: new(d.truth)}
	d.spend(d.pace.result)
	if !d.does(forgottenHand) {
		d.closeHand()
	}
	d.liftAll(func(resting) bool { return true })
	return d.moments
}

func (d *pidroDealer) shuffleAndDeal() []cards.Card {
	d.shuffle(d.seats)
	deck := d.stub
	dealer := pidro.Seat((d.hand.Number - 1) % int(pidro.Seats)) //nolint:gosec // under four
	d.truth = pidro.Deal(d.rules, dealer, pidro.Score{}, deck)
	seat := dealer
	for packet := range slices.Chunk(deck[:len(deck)-pidro.StockSize], packetSize) {
		seat = seat.Left()
		d.dealPacket(seat, packet)
	}
	d.pickUpAll()
	return deck
}

// closeHand has the players end the last hand, and then enter its points. The table refuses whichever it has no need of.
func (d *pidroDealer) closeHand() {
	if d.last.Pidro == nil {
		return
	}
	d.settle()
	d.emit(moment{event: "end_hand"})
	d.emit(moment{check: &checkpoint{d.last, decided}})
	points := d.last.Pidro.Taken
	d.emit(moment{event: "points", payload: object{"north_south": points[pidro.NorthSouth]}})
	d.last = Hand{}
}

func (d *pidroDealer) enterContract() {
	d.spend(d.pace.turn)
	d.emit(moment{event: "contract", payload: object{"position": d.truth.Bidder, "amount": d.truth.Bid, "suit": d.truth.Trump}})
}

func (d *pidroDealer) antennaOf(seat pidro.Seat) antenna {
	return pick(d.random, d.at(seatPlace(int(seat)+1)))
}

// lay puts several cards down at once.
func (d *pidroDealer) lay(list []cards.Card, on antenna, cause noise) {
	for _, card := range d.ofDeck(list) {
		if len(list) == 1 || d.chance(heapReadChance) {
			d.put(card, on, cause)
			d.spend(d.pace.crossing)
		}
	}
}

func (d *pidroDealer) dealPacket(seat pidro.Seat, packet []cards.Card) {
	for _, card := range d.ofDeck(packet) {
		d.pitch(card, int(seat)+1)
	}
	if d.does(dealtOn) {
		d.lay(packet, d.antennaOf(seat), dealtOn)
	}
	d.spend(d.pace.pitch)
	d.spend(d.pace.pitch)
}

// pickUpAll has the players take up what lies before them.
func (d *pidroDealer) pickUpAll() {
	d.spend(d.pace.placing)
	d.liftAll(func(r resting) bool { return r.on.place != muckPlace() })
}

// discardAndDraw moves the cards as the rules have already moved them.
func (d *pidroDealer) discardAndDraw(deck []cards.Card) {
	stock := deck[len(deck)-pidro.StockSize:]
	for _, i := range d.random.Perm(int(pidro.Seats)) {
		seat := pidro.Seat(i) //nolint:gosec // under four
		d.spend(d.pace.carry)
		d.discard(seat, (d.truth.Discarded[seat] &^ cards.SetOf(stock...)).Shuffled(d.random))
	}
	d.pickUpAll()
	dealer := d.truth.Dealer
	for seat := dealer.Left(); seat != dealer; seat = seat.Left() {
		d.dealPacket(seat, stock[:d.truth.Drew[seat]])
		stock = stock[d.truth.Drew[seat]:]
	}
	d.pickUpAll()
	d.spend(d.pace.turn) // the dealer robs the pack
	d.discard(dealer, (d.truth.Discarded[dealer] & cards.SetOf(stock...)).Shuffled(d.random))
	d.pickUpAll()
}

func (d *pidroDealer) discard(seat pidro.Seat, list []cards.Card) {
	if d.does(discardOn) {
		d.lay(list, d.antennaOf(seat), discardOn)
	} else {
		d.muck(d.ofDeck(list))
	}
}

// tellPidro tells a hand in a line, such as "south bids 8 in hearts, S:9h W:Qh N:3h E:Jh | W:Kh …, north-south 13, east-west 1".
func tellPidro(h *pidro.Hand) string {
	var words []string
	for i, play := range h.Plays() {
		if i > 0 && play.Trick != h.PlayLog[i-1].Trick {
			words = append(words, "|")
		}
		words = append(words, fmt.Sprintf("%.1s:%s", strings.ToUpper(play.Seat.String()), play.Card))
	}
	return fmt.Sprintf("%s bids %d in %s, %s, north-south %d, east-west %d",
		h.Bidder, h.Bid, h.Trump, strings.Join(words, " "), h.Taken[pidro.NorthSouth], h.Taken[pidro.EastWest])
}
