package simulator

import (
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
	betting "cardroom/engine/poker/table"
)

// How players bet, and how they fold.
const (
	shoveChance = 0.015
	raiseChance = 0.15
	// A guest folds by mucking, or else the dealer taps the fold and the cards may stay on the seat.
	muckFoldChance  = 0.6
	keepCardsChance = 0.3
	// earlyMuckChance is how often, at each turn, someone folds out of turn.
	earlyMuckChance = 0.04
)

// bettingTable is a table with chips, as its dealer reaches it.
type bettingTable interface {
	// refresh delivers what has happened on the felt, and returns the dealer's view.
	refresh(moments []moment) (betting.View, error)
	// send sends a dealer's event. If the table refuses it, the dealer plays on.
	send(event string, payload object) error
	// seatGuests seats guests in free seats, and replaces any who are broke.
	seatGuests() error
	// waitForOthers gives the table, a bot or a real player time to move. The readers go on meanwhile.
	waitForOthers() error
}

// bettingDealer deals at a table with betting, and plays for its guests. It goes by
// what the table says that it is waiting for.
type bettingDealer struct {
	*dealer
	table bettingTable
	view  betting.View
	// corrections counts the times in this hand that the table needed putting right.
	corrections int
	// waited says that the table has had time to catch up with the cards as they lie.
	waited bool
	// err is the first failure, after which nothing more is sent.
	err error
}

// play plays the next hand, from the shuffle to the clearing of the table.
func (c *bettingDealer) play() error {
	seats := c.awaitPlayers()
	if c.err != nil {
		return c.err
	}
	c.corrections = 0
	before := c.lastHand()
	frame := gameFrame{Variant: c.view.Variant, Bomb: c.view.Bomb, Next: c.view.Next}
	if c.view.Phase != "dealing" { // a stray card is no hand
		frame.GameID = c.view.GameID
	}
	c.game = frame.next()
	c.shuffle(seats)
	c.dealHoleCards()
	if c.refresh(); c.view.Last != nil && c.view.Last.Voided {
		before = c.lastHand() // the table may have taken the shuffle for a hand, and called that off
	}
	for ; c.err == nil && c.lastHand() == before && c.corrections <= maxCorrections; c.refresh() {
		c.proceed()
	}
	c.noteFolds()
	c.finish()
	c.gather()
	c.refresh()
	return c.err
}

// awaitPlayers waits until there can be a hand, and returns the seats to deal to.
func (c *bettingDealer) awaitPlayers() (seats []int) {
	for c.err == nil {
		c.err = c.table.seatGuests()
		c.refresh()
		for _, read := range c.view.Felt.Reads {
			if read.DealtIn && read.Antenna {
				seats = append(seats, read.Seat)
			}
		}
		switch {
		case c.err != nil:
		case c.view.Pot > 0: // a hand whose cards this dealer does not know
			c.send("misdeal", nil)
		case len(seats) >= 2:
			return seats
		case c.view.Phase == "dealing":
			c.send("next_hand", nil)
		default:
			c.err = c.table.waitForOthers()
		}
		seats = nil
	}
	return nil
}

func (c *bettingDealer) refresh() {
	if c.emitted < c.now { // let the time pass before this view, and not before the next card
		c.emit(moment{})
	}
	if c.err == nil {
		c.view, c.err = c.table.refresh(c.moments)
	}
	if c.moments = nil; c.view.Felt == nil {
		c.view.Felt = new(betting.FeltView)
		if c.err == nil {
			c.err = refusal("the table is not dealt by hand: it has no antenna at any seat")
		}
	}
}

func (c *bettingDealer) send(event string, payload object) {
	if c.refresh(); c.err == nil {
		c.err = c.table.send(event, payload)
	}
}

func (c *bettingDealer) lastHand() string {
	if c.view.Last == nil {
		return ""
	}
	return c.view.Last.GameID
}

// proceed does the next thing that the table is waiting for.
func (c *bettingDealer) proceed() {
	c.noteFolds()
	c.noteSecondRun()
	felt, waited := c.view.Felt, c.waited || c.pace.patience == span{}
	c.waited = false
	switch {
	case felt.HeldBack > 0 && c.corrections >= maxCorrections:
		c.correct()
	case felt.HeldBack > 0:
		c.corrections++
		c.send("remove_card", object{"board": true, "second": felt.SecondBoard})
	case len(c.view.RunItAsked) > 0:
		c.answerForGuests()
	case felt.Guest != nil && (waited || !c.threwIn(felt.Guest.Seat)):
		c.decide(*felt.Guest)
	case felt.Awaits == "move" && felt.Guest == nil, felt.Awaits == "showdown":
		if c.refresh(); c.err == nil {
			c.err = c.table.waitForOthers()
		}
	case felt.Awaits == "board" && !c.boardUnread():
		c.nextStreet()
	case !c.settled():
		c.settle()
	case !waited:
		c.spend(c.pace.patience)
		c.check(playing)
		c.waited = true
	default:
		c.correct()
	}
}

// threwIn reports whether a seat's player has given up their cards.
func (c *bettingDealer) threwIn(seat int) bool {
	p := c.hand.player(seat)
	return p != nil && p.Folded
}

func (c *bettingDealer) nextStreet() {
	if c.view.Phase == "runout" && !c.hand.Tabled {
		c.tableHands()
	}
	c.bringStrays()
	c.dealStreet()
}

// boardUnread reports whether the table lacks a board card that has been dealt.
func (c *bettingDealer) boardUnread() bool {
	return len(slices.Concat(c.view.Boards...)) < len(c.hand.Board)+len(c.hand.secondBoard())
}

// answerForGuests says for the first guest who is asked whether they will run it twice.
func (c *bettingDealer) answerForGuests() {
	for _, seat := range c.view.Seats {
		if seat.Guest && slices.Contains(c.view.RunItAsked, seat.Seat) {
			times := 1
			if c.spend(c.pace.peek); len(c.view.RunItAsked) > 1 || c.chance(twiceChance) { // the last to answer decides
				times = 2
			}
			c.send("run_it", object{"seat": seat.Seat, "times": times})
			return
		}
	}
	c.err = c.table.waitForOthers()
}

func (c *bettingDealer) noteSecondRun() {
	if h := &c.hand; len(c.view.Boards) == 2 && !h.TwoBoards && !h.RunTwice {
		h.RunTwice, h.Shared = true, min(len(c.view.Boards[1]), len(h.Board))
	}
}

// noteFolds takes in the cards of the bots and the real players who have folded.
func (c *bettingDealer) noteFolds() {
	for _, seat := range c.view.Seats {
		if p := c.hand.player(seat.Seat); p != nil && !p.Folded && !seat.Guest && seat.Status == "folded" {
			c.fold(p)
		}
	}
}

// decide makes a guest's move.
func (c *bettingDealer) decide(turn betting.GuestTurn) {
	p, order := c.hand.player(turn.Seat), object{"seat": turn.Seat}
	if p == nil || p.Folded {
		if !c.settled() {
			c.settle()
			return
		}
		c.corrections++
		c.send("fold", order)
		return
	}
	c.peekAtHand(*p)
	c.spend(c.pace.turn)
	stay, raise := turn.Legal[1], turn.Legal[len(turn.Legal)-1]
	folds := stay.Kind == poker.Call && len(c.hand.stillIn()) > 1 && c.chance(foldPreflopChance)
	switch {
	case folds && len(c.at(muckPlace())) > 0 && c.chance(muckFoldChance):
		c.fold(p)
	case folds:
		c.send("fold", order)
		if p.Folded = true; !c.chance(keepCardsChance) {
			c.fold(p)
		}
	case raise.Kind == poker.Raise && c.chance(shoveChance*c.boldness()):
		c.send("raise", object{"seat": turn.Seat, "to": raise.Max})
	case raise.Kind == poker.Raise && c.chance(raiseChance):
		c.send("raise", object{"seat": turn.Seat, "to": min(raise.Min+c.view.Pot/2, raise.Max)})
	default:
		c.muckEarly(turn.Seat)
		c.send(string(stay.Kind), order)
	}
}

// muckEarly may have a guest throw in their cards while it is another's turn.
func (c *bettingDealer) muckEarly(toAct int) {
	seat := pick(c.random, c.view.Seats)
	p := c.hand.player(seat.Seat)
	waiting := p != nil && !p.Folded && seat.Guest && seat.Seat != toAct && seat.Status == "in" && seat.LastAction == ""
	if waiting && len(c.at(muckPlace())) > 0 && c.chance(earlyMuckChance) {
		c.fold(p)
	}
}

// maxCorrections is how often a dealer tries to mend a hand before calling a misdeal.
const maxCorrections = 6

// correct does what a dealer would when the table is stuck: first lay the cards
// in question down again, then enter them all, and at last give up.
func (c *bettingDealer) correct() {
	c.corrections++
	switch {
	case c.corrections >= maxCorrections:
		c.send("misdeal", nil)
		c.corrections++
	case c.boardUnread():
		for n, board := range [][]cards.Card{c.hand.Board, c.hand.Second} {
			for _, card := range board {
				c.send("set_card", object{"board": true, "second": n == 1, "card": card})
			}
		}
	case c.corrections == 1:
		c.layAgain()
	default:
		c.enterHands()
	}
}

func (c *bettingDealer) layAgain() {
	felt := c.view.Felt
	var seats []int
	for _, doubt := range felt.Doubts {
		seats = append(seats, doubt.Seats...)
	}
	for _, read := range felt.Reads {
		switch p := c.hand.player(read.Seat); {
		case p == nil && len(read.Answers) > 0:
			c.send("deal_out", object{"seat": read.Seat})
		case len(read.Answers) > 0 || slices.Contains(seats, read.Seat):
			c.send("reread", object{"seat": read.Seat})
			if p != nil && !p.Folded {
				c.pickUp(*p)
				c.putBack(*p)
			}
		}
	}
	c.settle()
}

func (c *bettingDealer) enterHands() {
	for _, read := range c.view.Felt.Reads {
		c.send("remove_card", object{"seat": read.Seat})
	}
	for _, p := range c.hand.stillIn() {
		for _, card := range p.Cards {
			c.send("set_card", object{"seat": p.Seat, "card": card})
		}
	}
}
