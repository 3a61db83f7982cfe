package referee

import (
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
)

// maxTricks is the most that a hand has.
const maxTricks = pidro.HandSize

// tricks is who played what. A seat plays in every trick until it has nothing left to play, so
// its third card is in the third trick, in whatever order the reads of different seats arrive.
type tricks struct {
	cells [maxTricks][pidro.Seats]cell
	// count is how many tricks each seat has played in, counting those in which its card is unknown.
	count [pidro.Seats]uint8
	cards cards.Set
	// killed marks the seats that are taken to have killed a trump after the first lead.
	killed [pidro.Seats]bool
}

// cell is a seat's card in a trick, or zero if that is unknown.
type cell struct {
	card cards.Card
	// sighting counts from 1. It is 0 for a card that was not seen when it was played.
	sighting uint8
}

func (t *tricks) put(trick int, seat pidro.Seat, c cell) {
	t.cells[trick][seat], t.cards = c, t.cards|1<<c.card
	t.count[seat] = max(t.count[seat], uint8(trick+1)) //nolint:gosec // at most six
}

func (t *tricks) len() int { return int(max(t.count[0], t.count[1], t.count[2], t.count[3])) }

// playsIn reports whether a seat has played in a trick, even if its card is unknown.
func (t *tricks) playsIn(trick int, seat pidro.Seat) bool { return int(t.count[seat]) > trick }

// leader returns who leads a trick when the lead is due to a seat, which may have nothing left.
func (t *tricks) leader(trick int, due pidro.Seat) pidro.Seat {
	for i := range pidro.Seats {
		if seat := (due + i) % pidro.Seats; t.playsIn(trick, seat) {
			return seat
		}
	}
	return due
}

// judge holds tricks against the rules and against the times of their cards.
type judge struct {
	*scene
	sightings []sighting
}

// course is how some tricks went.
type course struct {
	cost   cost
	points pidro.Score
	// due is who should have led each trick, or would have with a card to play. It runs one past the last trick.
	due [maxTricks + 1]pidro.Seat
	// passed is the seats whose turn has come in the last trick.
	passed [pidro.Seats]bool
}

func (j *judge) timeOf(c cell) time.Duration { return j.sightings[c.sighting-1].at }

// follow goes through the tricks in the order of play.
func (j *judge) follow(t *tricks) (c course) {
	var previous cell
	c.due[0] = j.Bidder
	for trick, last := 0, t.len()-1; trick <= last; trick++ {
		turns := pidro.Seats
		for trick == last && !t.playsIn(trick, (c.due[trick]+turns-1)%pidro.Seats) {
			turns--
		}
		c.passed = [pidro.Seats]bool{}
		for i := range turns {
			seat := (c.due[trick] + i) % pidro.Seats
			c.passed[seat] = true
			switch played := t.cells[trick][seat]; {
			case played.sighting != 0:
				c.cost, previous = c.cost+j.disorder(previous, played), played
			case t.playsIn(trick, seat):
				c.cost += unreadCard
			case int(t.count[seat]) == trick:
				if c.cost += j.stopping(trick); t.killed[seat] && trick > 1 {
					c.cost += falseKill
				}
			}
		}
		winner, unread := j.winner(t, trick, c.due[trick])
		if c.due[trick+1] = winner; unread {
			c.cost += unreadWinner
		}
		c.points = c.points.Plus(j.points(t, trick, winner))
	}
	return c
}

// disorder is the cost of a card that came before the one that it should follow.
func (j *judge) disorder(previous, played cell) cost {
	if played.sighting > previous.sighting {
		return 0
	}
	switch early := j.timeOf(previous) - j.timeOf(played); {
	case j.scripted && previous.sighting-played.sighting < uint8(pidro.Seats)-1:
		return outOfTurn
	case j.scripted, early > 3*stirTime:
		return outOfTrick
	case early > stirTime:
		return farOutOfTurn
	case early > felt.Lag:
		return readLate
	}
	return heldByWiFi
}

func (j *judge) stopping(trick int) cost {
	c := outOfCards + outOfCardsEarly*cost(max(0, 2-trick))
	if j.Rules == pidro.House {
		c += outOfCardsHouse
	}
	return c
}

// earliest returns the seat whose card came first in a trick, if any was seen.
func (t *tricks) earliest(trick int) (first pidro.Seat, seen bool) {
	for seat := range pidro.Seats {
		if n := t.cells[trick][seat].sighting; n != 0 && (!seen || n < t.cells[trick][first].sighting) {
			first, seen = seat, true
		}
	}
	return first, seen
}

// lead returns who really led a trick: the seat that was due to, unless another was clearly sooner.
func (j *judge) lead(t *tricks, trick int, due pidro.Seat) pidro.Seat {
	due = t.leader(trick, due)
	first, seen := t.earliest(trick)
	if led := t.cells[trick][due]; seen && led.sighting != 0 && j.clearlyBefore(t.cells[trick][first], led) {
		return first
	}
	return due
}

// clearlyBefore reports whether one card came before another by more than late reads can explain.
func (j *judge) clearlyBefore(a, b cell) bool {
	return a.sighting < b.sighting && (j.tidy || j.timeOf(b)-j.timeOf(a) > felt.Lag)
}

// winner returns who took a trick, and whether it was with an unknown card, as the next lead shows.
func (j *judge) winner(t *tricks, trick int, due pidro.Seat) (winner pidro.Seat, unread bool) {
	row, lead := &t.cells[trick], j.lead(t, trick, due)
	winner = lead
	for i := range pidro.Seats {
		seat := (lead + i) % pidro.Seats
		if card := row[seat].card; card != 0 && (row[winner].card == 0 || pidro.Beats(card, row[winner].card, j.Trump)) {
			winner = seat
		}
	}
	if trick+1 < maxTricks {
		next, seen := t.earliest(trick + 1)
		if seen && row[next].card == 0 && next != t.leader(trick+1, winner) {
			return next, true
		}
	}
	return winner, false
}

func (j *judge) points(t *tricks, trick int, winner pidro.Seat) pidro.Score {
	var plays [pidro.Seats]pidro.Played
	for seat := range pidro.Seats {
		plays[seat] = pidro.Played{Seat: seat, Card: t.cells[trick][seat].card}
	}
	return pidro.TrickPoints(plays[:], winner, j.Trump)
}
