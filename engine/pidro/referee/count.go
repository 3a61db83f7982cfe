package referee

import (
	"cmp"
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// The most trumps, and point cards among them, that the referee tries to find places for.
const (
	maxMissing       = 4
	maxMissingPoints = 2
)

// outcome is the points of a hand, and the cheapest explanation that gives them.
type outcome struct {
	points pidro.Score
	explanation
}

// certain returns the hand's points, unless a card that is still to come, or that went unread, could change them.
func (j *judge) certain(rivals []explanation) (points pidro.Score, ok bool) {
	points = j.follow(&rivals[0].tricks).points
	for _, e := range rivals {
		c := j.follow(&e.tricks)
		if pidro.PointCards(j.Trump)&^e.tricks.cards != 0 || c.points != points {
			return points, false
		}
		for card := range j.unaccounted(&e.tricks).All() {
			for _, at := range vacancies(&e.tricks, e.tricks.len()) {
				with := e.tricks
				with.put(at.trick, at.seat, cell{card: card})
				other := j.follow(&with)
				extra := other.cost - c.cost
				if at.trick == e.tricks.len()-1 && !c.passed[at.seat] {
					extra -= unreadCard // it is only yet to be played
				}
				if other.points == points {
					continue
				}
				if !j.tidy {
					extra -= trace + j.traces(&e.tricks, card, at)
				}
				if e.cost+extra < rivals[0].cost+margin {
					return points, false
				}
			}
		}
	}
	return points, true
}

// unaccounted returns the trumps that have been neither played nor killed on the muck.
// A card may cross the muck by chance, but a seat that kills plays in all six tricks.
func (j *judge) unaccounted(t *tricks) cards.Set {
	left := pidro.Trumps(j.Trump) &^ t.cards
	if t.len() == maxTricks {
		left &^= j.mucked(t, -1) &^ pidro.PointCards(j.Trump)
	}
	return left
}

// mucked returns the cards that came to the muck in a trick, or before the first if that is -1.
func (j *judge) mucked(t *tricks, trick int) (set cards.Set) {
	for i := range j.stays {
		if s := &j.stays[i]; !s.atSeat() && j.trickAt(t, s.Came) == trick {
			set |= 1 << s.Card
		}
	}
	return set
}

// unknown counts the turns in which a seat must have played a card, and none is known.
func (t *tricks) unknown() int {
	return int(t.count[0]+t.count[1]+t.count[2]+t.count[3]) - t.cards.Len()
}

// vacancy is a seat's turn in a trick that has no known card.
type vacancy struct {
	trick int
	seat  pidro.Seat
}

// vacancies lists those in the first so many tricks.
func vacancies(t *tricks, length int) (list []vacancy) {
	for trick := range min(length, maxTricks) {
		for seat := range pidro.Seats {
			if t.cells[trick][seat].card == 0 && trick <= int(t.count[seat])+1 {
				list = append(list, vacancy{trick, seat})
			}
		}
	}
	return list
}

// outcomes lists how a hand that is over may have come out, likeliest first. Every trump is
// played or killed, so it tries each that was not read in each turn that has no card.
// The list is empty if too many point cards are missing.
func (j *judge) outcomes(all []explanation) (list []outcome) {
	points := pidro.PointCards(j.Trump)
	var whole []explanation
	for _, e := range all {
		missing := j.unaccounted(&e.tricks)
		if (missing&points).Len() > maxMissingPoints || missing&points != 0 && missing.Len() > maxMissing+e.tricks.unknown() && (missing&points).Len() > e.tricks.unknown() && !mayHaveKilled(&e.tricks, j.Trump) {
			continue
		}
		ways := []explanation{e}
		for _, card := range slices.Concat((missing & points).Cards(), (missing &^ points).HighFirst()) {
			ways = j.place(ways, card)
		}
		for _, way := range ways {
			if j.Rules == pidro.Finnish {
				way.cost += noTrumpPlayed * cost(way.tricks.unknown())
			}
			whole = append(whole, way)
		}
	}
	slices.SortStableFunc(whole, func(a, b explanation) int { return cmp.Compare(a.cost, b.cost) })
	for _, e := range whole {
		taken := j.follow(&e.tricks).points
		if !slices.ContainsFunc(list, func(o outcome) bool { return o.points == taken }) {
			list = append(list, outcome{taken, e})
		}
	}
	return list
}

// place extends some explanations by every way to account for a trump that was not read.
func (j *judge) place(from []explanation, card cards.Card) (next []explanation) {
	for _, e := range from {
		for _, at := range vacancies(&e.tricks, e.tricks.len()+1) {
			with := explanation{tricks: e.tricks, evidence: e.evidence - j.traces(&e.tricks, card, at)}
			with.tricks.put(at.trick, at.seat, cell{card: card})
			with.cost = with.evidence + j.follow(&with.tricks).cost
			next = append(next, with)
		}
		if pidro.Points(card, j.Trump) == 0 {
			extra := j.unplayed(&e.tricks, card)
			e.evidence, e.cost = e.evidence+extra, e.cost+extra
			next = append(next, e)
		}
	}
	slices.SortStableFunc(next, func(a, b explanation) int { return cmp.Compare(a.cost, b.cost) })
	return next[:min(len(next), maxExplanations)]
}

// unplayed is the cost of a trump with no points that was in no trick.
func (j *judge) unplayed(t *tricks, card cards.Card) cost {
	last := t.len() - 1
	if last < 0 || j.tidy || mayHaveKilled(t, j.Trump) || j.mucked(t, last).Has(card) {
		return 0
	}
	if j.points(t, last, pidro.North) == (pidro.Score{}) {
		return keptBack
	}
	return thrownIn
}

// mayHaveKilled reports whether some seat has played six cards, none of which is known to be plain.
func mayHaveKilled(t *tricks, trump cards.Suit) bool {
	for seat := range pidro.Seats {
		var played cards.Set
		for _, row := range t.cells {
			played |= 1 << row[seat].card
		}
		if t.playsIn(maxTricks-1, seat) && played&cards.Pack&^pidro.Trumps(trump) == 0 {
			return true
		}
	}
	return false
}
