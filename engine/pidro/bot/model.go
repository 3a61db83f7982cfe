package bot

import (
	_ "embed" // for the weights
	"math"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// A model is a linear scorer that picks a card in one step, and better than the
// rules of thumb. The search plays its own team's cards with it. Each feature of the
// position selects a row of signed bytes, with a weight for each class of card, and
// the card whose weights add up to most is played.
type model []byte

// weightsFile holds a model for each rule set, as [Learn] returns them.
//
//go:generate go run cardroom/scripts/learn-pidro
//go:embed weights.bin
var weightsFile []byte

const (
	featureCount   = 8
	rowsPerFeature = 128
	classes        = 64
	modelSize      = featureCount * rowsPerFeature * classes
)

func modelFor(rules pidro.Rules) model { return weightsFile[int(rules)*modelSize:][:modelSize] }

// features describes the position as the seat in turn sees it.
type features struct {
	rows                  [featureCount]int // where each row starts
	hand, others, threats pile
}

func (m model) pick(b *board, hand pile) (best pile) {
	choice := b.playable(hand)
	if choice == choice.lowest() {
		return choice
	}
	var f features
	f.extract(b, hand)
	most := math.MinInt
	for ; choice != 0; choice &^= choice.lowest() {
		class, weight := f.class(b, choice.lowest()), 0
		for _, row := range &f.rows {
			weight += int(int8(m[row+class]))
		}
		if weight > most {
			best, most = choice.lowest(), weight
		}
	}
	return best
}

// extract selects the rows. Whoever changes it or class must learn the weights again.
func (f *features) extract(b *board, hand pile) {
	mine := hand & trumps
	f.hand, f.others, f.threats = hand, b.out&trumps&^mine, b.threats(mine)
	var (
		left, partner, right = b.turn.Left(), b.turn.Partner(), b.turn.Partner().Left()

		place      = b.place()
		length     = mine.size()
		myFives    = (mine & fives).size()
		theirFives = (f.others & fives).size()
		masters    = (mine & unbeatenBy(f.others)).size()
		role       = int((b.turn - b.bidder) % pidro.Seats)
		trumpLed   = bit(b.led&trumps != 0)
		ours       = bit(b.led != 0 && b.winner == partner)
		pot        = bit(b.pot > 0) + bit(b.pot >= 5)
		beatable   = bit(b.led != 0 && f.threats&b.best.above() != 0)
		nextVoid   = bit(b.lacks[left]&b.led != 0)
	)
	for i, row := range [featureCount]digits{
		digits(place).and(ours, 2).and(pot, 3).and(trumpLed, 2).and(beatable, 2),
		digits(place).and(length, 5).and(myFives, 2).and(theirFives, 3),
		digits(place).and(f.others.size()*2/3, 8).and(length-1, 4),
		digits(place).and(role, 4).and(f.others.size()/3, 4).and(myFives, 2),
		digits(bit(place == 0)).and(b.trumpLength(left), 4).and(b.trumpLength(partner), 4).and(b.trumpLength(right), 4),
		digits(bit(place == 0)).and(masters, 3).and(length-1, 4).and(theirFives, 2).and(myFives, 2),
		digits(f.class(b, b.heuristicCard(hand))).and(bit(place == 0), 2),
		digits(place).and(role, 4).and(bit(f.others&ace != 0), 2).and(trumpLed, 2).and(nextVoid, 2),
	} {
		f.rows[i] = (i*rowsPerFeature + int(row)) * classes
	}
}

// class tells apart the cards that play differently: a trump by its rank and its
// prospects, and a side card by who is known to be out of its suit.
func (f *features) class(b *board, card pile) int {
	wins := b.led == 0 || card&b.best.above() != 0
	if card&trumps != 0 {
		rank := bit(card > two) + bit(card > four) + bit(card > rightFive) + bit(card > nine) + bit(card > jack) + bit(card > king)
		prospects := bit(wins) * (3 - min(2, (f.threats&card.above()).size()))
		return int(digits(rank).and(prospects, 4))
	}
	const trumpClasses = 32
	suit := card.suit()
	mine := f.hand & suit
	high := bit(card.ranks() >= 1<<cards.Queen)
	if b.led != 0 {
		return trumpClasses + int(digits(bit(wins)).and(bit(card == mine.highest()), 2).and(bit(card == mine.lowest()), 2).and(high, 2))
	}
	void := func(seat pidro.Seat) int { return bit(b.lacks[seat]&suit != 0 && b.lacks[seat]&trumps == 0) }
	return trumpClasses + int(digits(void(b.turn.Left())).and(void(b.turn.Partner()), 2).and(void(b.turn.Partner().Left()), 2).
		and(bit(mine == card), 2).and(high, 2))
}

// place is how many seats have had their turn in this trick.
func (b *board) place() int {
	if b.led == 0 {
		return 0
	}
	return int((b.turn - b.leader) % pidro.Seats)
}

// trumpLength is 0 for a seat that is out of trumps, and otherwise grows with how
// many the draw showed it to have.
func (b *board) trumpLength(seat pidro.Seat) int {
	if b.lacks[seat]&trumps != 0 {
		return 0
	}
	return 1 + max(0, int(b.trumpsLeft[seat]))
}

// digits packs small counts into one number.
type digits int

// and appends a count, which is capped to fit the base.
func (d digits) and(count, base int) digits {
	return d*digits(base) + digits(max(0, min(count, base-1)))
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
