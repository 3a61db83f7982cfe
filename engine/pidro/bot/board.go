package bot

import (
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// A board is what the whole table knows of the card play. It is a small, quick
// copy of the rules for playing thousands of hands out, and the tests compare it with
// the real ones. It holds no hands, so a rule of thumb cannot peek.
type board struct {
	out  pile // neither played nor killed
	led  pile // the suit of the open trick, or none
	best pile // the card that is winning it
	pot  int  // the points that go to its winner

	lacks      [pidro.Seats]pile // the suits that each seat has shown to be out of
	trumpsLeft [pidro.Seats]int8 // about how many trumps each has left, to judge by the draw
	taken      pidro.Score

	rules                        pidro.Rules
	turn, leader, winner, bidder pidro.Seat
}

// hands are the cards of all four seats. Those that a board has seen played do not count.
type hands [pidro.Seats]pile

func newBoard(p *pidro.Public, bidder pidro.Seat, drew [pidro.Seats]uint8, killed pile) board {
	b := board{rules: p.Rules, out: ^killed, turn: bidder, leader: bidder, bidder: bidder}
	for seat, n := range drew {
		b.trumpsLeft[seat] = pidro.HandSize - int8(n)
	}
	// The dealer's trumps are not counted in public, but the rob adds to them.
	b.trumpsLeft[p.Dealer] = 2 + int8(drew[p.Dealer]+1)/4
	return b
}

// replay returns the board as it stands. If each is not nil, it is called before
// every play.
func replay(p *pidro.Public, each func(b *board, card pile)) board {
	var killed cards.Set
	for _, k := range p.Killed {
		killed |= k
	}
	b := newBoard(p, p.Bidder, p.Drew, pileOf(killed, p.Trump))
	var trick uint8
	// The log leaves out the seats that were passed over.
	reach := func(seat pidro.Seat, itsTrick uint8) {
		for ; b.turn != seat || trick != itsTrick; b.skip() {
			if b.led != 0 && b.turn.Left() == b.leader {
				trick++
			}
		}
	}
	for _, play := range p.Plays() {
		reach(play.Seat, play.Trick)
		card := pileOf(1<<play.Card, p.Trump)
		if each != nil {
			each(&b, card)
		}
		if b.play(card); b.led == 0 {
			trick++
		}
	}
	reach(p.Turn, p.Tricks)
	return b
}

// playable returns the cards of a hand that may be played now.
func (b *board) playable(hand pile) pile {
	switch {
	case b.rules == pidro.Finnish:
		return hand & trumps
	case b.led == 0:
		return hand
	}
	return (hand & b.led).or(hand & trumps).or(hand)
}

func (b *board) play(card pile) {
	switch {
	case b.led == 0:
		b.led, b.best, b.leader, b.winner = card.suit(), card, b.turn, b.turn
	case card&b.best.above() != 0:
		b.best, b.winner = card, b.turn
	}
	if card&b.led == 0 {
		b.lacks[b.turn] |= b.led
		if card&trumps == 0 {
			b.lacks[b.turn] |= trumps
		}
	}
	switch {
	case card&fives != 0:
		b.pot += 5
	case card&ones != 0:
		b.pot++
	case card == two:
		b.taken[b.turn.Team()]++
	}
	if card&trumps != 0 {
		b.trumpsLeft[b.turn]--
	}
	b.out &^= card
	b.next()
}

// skip passes over a seat that has nothing to play.
func (b *board) skip() {
	b.lacks[b.turn] = ^pile(0)
	b.next()
}

func (b *board) next() {
	if b.turn = b.turn.Left(); b.led != 0 && b.turn == b.leader {
		b.taken[b.winner.Team()] += b.pot
		b.turn, b.led, b.best, b.pot = b.winner, 0, 0, 0
	}
}

// decided reports whether every point is taken. Later tricks count for nothing.
func (b *board) decided() bool { return b.taken[0]+b.taken[1] == pidro.MaxBid }

// playOut finishes the hand, one team by the model and the other by rule of
// thumb, and returns the bidders' points.
func (b board) playOut(held hands, team pidro.Team, m model) int {
	for !b.decided() {
		switch hand := held[b.turn] & b.out; {
		case b.playable(hand) == 0:
			b.skip()
		case b.turn.Team() == team:
			b.play(m.pick(&b, hand))
		default:
			b.play(b.heuristicCard(hand))
		}
	}
	return b.taken[b.bidder.Team()]
}
