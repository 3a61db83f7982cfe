package pairs

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// meeting is two pairs who are drawn together. One may be bye.
type meeting = [2]int

// roundRobinRounds is how many rounds it takes for every pair to meet every other.
func roundRobinRounds(field int) int { return max(field+field%2-1, 0) }

// freeRounds is how many rounds can be drawn one at a time, with no thought for the next.
// Up to then everyone has yet to meet half of the field, so [pairUp] cannot fail.
func freeRounds(field int) int { return (field + 1) / 2 }

// draw returns the next round's matches. The leaders have the first tables, and a bye comes last.
func (t *Tournament) draw(random *rand.Rand) (matches []Match) {
	round, table, met := t.round()+1, 0, t.met()
	standings := t.standings()
	order := random.Perm(len(t.Pairs))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(standings[a].rank, standings[b].rank) })
	var meetings []meeting
	if t.Scheduled {
		meetings = t.fromSchedule(met, standings)
	} else {
		meetings = t.drawFreely(order, met)
	}
	at := func(pair int) int { return slices.Index(append(order, bye), pair) }
	for i, m := range meetings {
		if at(m[0]) > at(m[1]) {
			meetings[i] = meeting{m[1], m[0]}
		}
	}
	idle := func(m meeting) bool { return t.absent(m[0], round) || t.absent(m[1], round) }
	slices.SortFunc(meetings, func(a, b meeting) int { return cmp.Compare(at(a[0]), at(b[0])) })
	for _, m := range meetings {
		if !idle(m) {
			table++
			matches = append(matches, Match{Round: round, Table: table, Pairs: m})
		}
	}
	for _, m := range meetings {
		if idle(m) {
			matches = append(matches, Match{Round: round, Pairs: m})
		}
	}
	return matches
}

// met returns who has been drawn with whom, both ways round.
func (t *Tournament) met() map[meeting]bool {
	met := map[meeting]bool{}
	for _, m := range t.Matches {
		met[m.Pairs], met[meeting{m.Pairs[1], m.Pairs[0]}] = true, true
	}
	return met
}

// drawFreely leaves out the pairs that have withdrawn. If those who remain cannot all be given
// a new opponent, it draws the others in too, and whoever meets one has a walkover.
func (t *Tournament) drawFreely(order []int, met map[meeting]bool) []meeting {
	entered := slices.DeleteFunc(slices.Clone(order), func(pair int) bool { return !t.complete(t.Pairs[pair]) })
	remaining := slices.DeleteFunc(slices.Clone(entered), func(pair int) bool { return t.Pairs[pair].Left != 0 })
	meetings, ok := pairUp(remaining, met)
	if !ok {
		meetings, _ = pairUp(entered, met)
	}
	return meetings
}

// pairUp gives each pair, from the top, the next one below whom it has not met. The bye goes
// to the lowest that has had none. Two who are left over swap opponents with the lowest
// meeting that allows it, and there is one if each has yet to meet half of the field.
func pairUp(order []int, met map[meeting]bool) (meetings []meeting, ok bool) {
	waiting := slices.Clone(order)
	var leftOver []int
	var byes []meeting
	if len(waiting)%2 == 1 {
		i := len(waiting) - 1
		for i > 0 && met[meeting{waiting[i], bye}] {
			i--
		}
		if met[meeting{waiting[i], bye}] {
			return nil, false
		}
		byes = []meeting{{waiting[i], bye}}
		waiting = slices.Delete(waiting, i, i+1)
	}
	for len(waiting) > 0 {
		top, below := waiting[0], waiting[1:]
		if i := slices.IndexFunc(below, func(other int) bool { return !met[meeting{top, other}] }); i >= 0 {
			meetings = append(meetings, meeting{top, below[i]})
			below = slices.Delete(below, i, i+1)
		} else {
			leftOver = append(leftOver, top)
		}
		waiting = below
	}
	meetings = append(byes, meetings...) // so that the bye is the last to be disturbed
	for two := range slices.Chunk(leftOver, 2) {
		if meetings, ok = swapIn(meetings, two[0], two[1], met); !ok {
			return nil, false
		}
	}
	return meetings, true
}

func swapIn(meetings []meeting, a, b int, met map[meeting]bool) ([]meeting, bool) {
	for i, m := range slices.Backward(meetings) {
		for _, swap := range [][2]meeting{{{m[0], a}, {m[1], b}}, {{m[1], a}, {m[0], b}}} {
			if !met[swap[0]] && !met[swap[1]] {
				return slices.Replace(meetings, i, i+1, swap[:]...), true
			}
		}
	}
	return nil, false
}

// fromSchedule returns a round of the round robin that has not been played: the next, or for a
// Swiss the one whose opponents are closest in games won.
func (t *Tournament) fromSchedule(met map[meeting]bool, standings []standing) []meeting {
	var unplayed [][]meeting
	for round := range roundRobinRounds(t.Field) {
		if meetings := t.scheduled(round); !met[meetings[0]] {
			unplayed = append(unplayed, meetings)
		}
	}
	if t.Settings.Format == RoundRobin {
		return unplayed[0]
	}
	gap := func(meetings []meeting) (sum int) {
		for _, m := range meetings {
			if m[0] != bye && m[1] != bye {
				apart := standings[m[0]].won - standings[m[1]].won
				sum += apart * apart
			}
		}
		return sum
	}
	return slices.MinFunc(unplayed, func(a, b []meeting) int { return cmp.Compare(gap(a), gap(b)) })
}

// scheduled returns one round of the round robin, counted from 0. The pairs stand in a ring
// by their lots and meet across it, and one of them meets the last lot, or has the bye.
func (t *Tournament) scheduled(round int) []meeting {
	ring := roundRobinRounds(t.Field)
	byLot := slices.Repeat([]int{bye}, ring+1)
	for i, p := range t.Pairs {
		byLot[p.Lot] = i
	}
	meetings := []meeting{{byLot[round], byLot[ring]}}
	for step := 1; step <= ring/2; step++ {
		meetings = append(meetings, meeting{byLot[(round+step)%ring], byLot[(round+ring-step)%ring]})
	}
	return meetings
}
