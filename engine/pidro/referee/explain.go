package referee

import (
	"cmp"
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// maxUnread is the most cards in a row that one seat's antenna is taken to have missed.
const maxUnread = 2

// explanation is one way to account for the sightings so far.
type explanation struct {
	tricks tricks
	// evidence is what the sightings cost, and cost adds to it what the tricks do.
	evidence, cost cost
}

// search is the explanations that were kept after each sighting, cheapest first.
// It is saved work, and can be done again from the stays.
type search struct {
	scripted, tidy bool
	sightings      []sighting
	kept           [][]explanation
}

// explain goes through the sightings in order. It starts at the first that differs from those of an earlier search.
func (j *judge) explain(earlier search) search {
	same := 0
	if earlier.scripted == j.scripted && earlier.tidy == j.tidy {
		for same < min(len(j.sightings), len(earlier.sightings)) && j.sightings[same] == earlier.sightings[same] {
			same++
		}
	}
	s := search{j.scripted, j.tidy, j.sightings, slices.Clip(earlier.kept[:same])}
	for i := same; i < len(j.sightings); i++ {
		s.kept = append(s.kept, j.extend(s.explanations(), i))
	}
	return s
}

func (s search) explanations() []explanation {
	if len(s.kept) == 0 {
		return []explanation{{}}
	}
	return s.kept[len(s.kept)-1]
}

// extend accounts for one more sighting: as no play, as its seat's next card, perhaps after some that went
// unread, or as one of those.
func (j *judge) extend(from []explanation, i int) []explanation {
	seen := &j.sightings[i]
	next := make([]explanation, 0, 3*len(from))
	for _, e := range from {
		passed := e
		extra := j.passOver(&passed.tricks, seen)
		passed.evidence, passed.cost = e.evidence+extra, e.cost+extra
		next = append(next, passed)
		if e.tricks.cards.Has(seen.card) || !j.sameDeck(&e.tricks, seen) {
			continue
		}
		count := int(e.tricks.count[seen.seat])
		for trick := count; trick <= min(count+maxUnread, e.tricks.len(), maxTricks-1); trick++ {
			played := explanation{tricks: e.tricks, evidence: e.evidence + seen.play}
			played.tricks.put(trick, seen.seat, cell{seen.card, uint8(i + 1)}) //nolint:gosec // there are at most maxStays
			played.cost = played.evidence + j.follow(&played.tricks).cost
			next = append(next, played)
		}
		for trick := range min(count+1, e.tricks.len()-1) {
			if !j.scripted && seen.play == 0 && e.tricks.cells[trick][seen.seat].card == 0 {
				delayed := explanation{tricks: e.tricks, evidence: e.evidence + longDelayed}
				delayed.tricks.put(trick, seen.seat, cell{card: seen.card})
				delayed.cost = delayed.evidence + j.follow(&delayed.tricks).cost
				next = append(next, delayed)
			}
		}
	}
	slices.SortStableFunc(next, func(a, b explanation) int { return cmp.Compare(a.cost, b.cost) })
	kept := within(next, horizon)
	kept = slices.Clone(kept[:min(len(kept), maxExplanations)])
	// However much a second deal has looked like play, the real first lead may still be to come.
	unplayed := func(e explanation) bool { return e.tricks.cards == 0 }
	if i := slices.IndexFunc(next, unplayed); i >= len(kept) && next[0].tricks.len() <= 2 {
		kept = append(kept, next[i])
	}
	return kept
}

// passOver is the cost of a sighting that is no play. It notes a kill in the tricks.
func (j *judge) passOver(t *tricks, seen *sighting) cost {
	w := seen.weight
	// A seat kills before its first play, or in the same motion.
	if count := t.count[seen.seat]; seen.mayBeKilled && t.len() <= 1 && (count == 0 || count == 1 && w.during == thrown.during && !j.scripted) {
		t.killed[seen.seat] = t.killed[seen.seat] || t.cards != 0 && !t.cards.Has(seen.card) && w.during > killable.during
		lowFirst := cost(pidro.Power(seen.card, j.Trump)) / 2
		w.before, w.during = min(w.before, killable.before)+lowFirst, min(w.during, killable.during)+lowFirst
	}
	switch {
	case t.cards.Has(seen.card): // it lies where it was played, or is being gathered
		return 0
	case t.cards == 0 || !j.sameDeck(t, seen):
		return w.before
	}
	return w.during
}

func (j *judge) sameDeck(t *tricks, seen *sighting) bool {
	seat, begun := t.earliest(0)
	return !begun || j.sightings[t.cells[0][seat].sighting-1].deck == seen.deck
}

// within returns those of a sorted list that cost less than so much more than the first.
func within(list []explanation, more cost) []explanation {
	if i := slices.IndexFunc(list, func(e explanation) bool { return e.cost >= list[0].cost+more }); i >= 0 {
		return list[:i]
	}
	return list
}

// agreed returns the best explanation's tricks, without the cards that a rival takes for no play.
func agreed(rivals []explanation) (t tricks) {
	common := cards.Pack
	for i := range rivals {
		common &= rivals[i].tricks.cards
	}
	for trick, row := range rivals[0].tricks.cells {
		for seat := range pidro.Seats {
			if common.Has(row[seat].card) {
				t.put(trick, seat, row[seat])
			}
		}
	}
	return t
}
