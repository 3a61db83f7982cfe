package referee

import (
	"cmp"
	"slices"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// traces is how much the reads speak for a card's having been played, unread, at a vacancy. Below zero, they speak against it.
func (j *judge) traces(t *tricks, card cards.Card, at vacancy) (sum cost) {
	var dealtThere, gatheredWithIt bool
	for i := range j.stays {
		if s := &j.stays[i]; s.Card == card {
			trick := j.trickAt(t, s.Came)
			dealtThere = dealtThere || trick < 0 && s.atSeat() && seatOf(s.Place) == at.seat
			gatheredWithIt = gatheredWithIt || trick == at.trick && (s.atSeat() || trick < t.len()-1)
		}
	}
	if dealtThere {
		sum += trace
	}
	if gatheredWithIt {
		sum += trace
	}
	previous, next := j.neighbours(t, at)
	// A seat shows its leftovers in the turn after its last trump.
	switch shown, count := j.leftovers(t, at.seat); {
	case count == 0 || t.playsIn(at.trick, at.seat):
	case shown < max(previous.time, next.time) || at.trick+count >= pidro.HandSize:
		sum -= 2 * trace
	case next.time != 0:
		sum += trace
	}
	if previous.time == 0 || next.time == 0 || j.scripted {
		return sum
	}
	// Gathering a trick takes about as long as a turn.
	turn := j.usualTurn(t)
	switch spare := next.time - previous.time - turn*time.Duration(1+next.trick-previous.trick); {
	case spare > turn/2:
		sum += slightTrace
	case spare < 0:
		sum -= slightTrace
	}
	return sum
}

// trickAt returns the latest trick that had been led at a time, or -1.
func (j *judge) trickAt(t *tricks, at time.Duration) int {
	for trick := t.len() - 1; trick >= 0; trick-- {
		if seat, seen := t.earliest(trick); seen && j.timeOf(t.cells[trick][seat]) < at {
			return trick
		}
	}
	return -1
}

// leftovers counts the cards that Finnish rules never play which a seat has laid down since its latest trump, and says when it began to.
func (j *judge) leftovers(t *tricks, seat pidro.Seat) (first time.Duration, count int) {
	var laid cards.Set
	for i := range j.stays {
		s := &j.stays[i]
		plain := j.Rules == pidro.Finnish && !j.isTrump(s.Card)
		if plain && s.atSeat() && seatOf(s.Place) == seat && s.Repeats == 0 && j.trickAt(t, s.Came) >= max(0, int(t.count[seat])-1) {
			first, laid = cmp.Or(first, s.Came), laid|1<<s.Card
		}
	}
	return first, laid.Len()
}

// moment is when a card was seen to be played. Its time is 0 if there is no such card.
type moment struct {
	time  time.Duration
	trick int
}

// neighbours returns the cards that were seen just before and just after a vacancy, in the order of play.
func (j *judge) neighbours(t *tricks, at vacancy) (previous, next moment) {
	due, passed := j.follow(t).due, false
	for trick := range t.len() {
		for i := range pidro.Seats {
			seat := (due[trick] + i) % pidro.Seats
			switch c := t.cells[trick][seat]; {
			case at == vacancy{trick, seat}:
				passed = true
			case c.sighting != 0 && passed:
				return previous, moment{j.timeOf(c), trick}
			case c.sighting != 0:
				previous = moment{j.timeOf(c), trick}
			}
		}
	}
	return previous, next
}

// usualTurn is the median time from one play to the next, of which there must be two.
func (j *judge) usualTurn(t *tricks) time.Duration {
	times := j.times(t)
	for i := range len(times) - 1 {
		times[i] = times[i+1] - times[i]
	}
	gaps := times[:len(times)-1]
	slices.Sort(gaps)
	return gaps[(len(gaps)-1)/2]
}

// times returns when each card of some tricks was seen, earliest first.
func (j *judge) times(t *tricks) (times []time.Duration) {
	for _, row := range t.cells {
		for _, c := range row {
			if c.sighting != 0 {
				times = append(times, j.timeOf(c))
			}
		}
	}
	slices.Sort(times)
	return times
}
