package referee

import (
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// How many other cards must be moving for a sighting to be one of a deal, and of a shuffle.
const (
	inADeal    = 3
	inAShuffle = 8
)

// sighting is a stay at a seat that could be a play.
type sighting struct {
	card cards.Card
	seat pidro.Seat
	deck string
	at   time.Duration
	weight
	// mayBeKilled says that it is a trump with no points, and that the seat has had another trump since.
	mayBeKilled bool
}

// scene is a hand's stays, with what is known of them as a whole.
type scene struct {
	Contract
	stays    stays
	now      time.Duration
	scripted bool
	// tidy says that nothing but plays is expected at the seats, so that reads are taken at their word.
	tidy bool
	// prompt says that a card counts without resting, since nothing could come to contradict it.
	prompt bool
	// counted says that the hand has been scored.
	counted bool
	// first marks each stay that is the first of its card.
	first []bool
}

func (r *Referee) scene() *scene {
	h := &r.Hand
	s := &scene{Contract: h.Contract, stays: h.Stays, now: r.Now, scripted: h.Stays.scripted(), first: make([]bool, len(h.Stays))}
	s.tidy, s.counted = s.scripted || !r.Habits.Untidy, h.Finding.Points != nil
	s.prompt = h.over() || s.scripted && !r.Habits.Untidy && !r.Habits.Removals
	var seen cards.Set
	for i := range s.stays {
		if stay := &s.stays[i]; stay.atSeat() {
			s.first[i], seen = !seen.Has(stay.Card), seen|1<<stay.Card
		}
	}
	return s
}

func (s *scene) isTrump(c cards.Card) bool { return pidro.Trumps(s.Trump).Has(c) }

// sightings weighs each stay that could be a play. It also returns when the next of them will have rested, or 0.
func (s *scene) sightings() (list []sighting, due time.Duration) {
	for i := range s.stays {
		stay := &s.stays[i]
		if !stay.atSeat() || s.Rules == pidro.Finnish && !s.isTrump(stay.Card) {
			continue
		}
		if due == 0 && stay.Came+restTime > s.now {
			due = stay.Came + restTime
		}
		list = append(list, sighting{card: stay.Card, seat: seatOf(stay.Place), deck: stay.Deck, at: stay.Came, weight: s.weigh(i)})
	}
	for i := range list {
		if list[i].weight == rested && startsARound(list[i:]) {
			list[i].weight = opening
		}
	}
	var later [pidro.Seats]cards.Set
	for i := len(list) - 1; i >= 0; i-- {
		if one := &list[i]; s.isTrump(one.card) {
			one.mayBeKilled = pidro.Points(one.card, s.Trump) == 0 && later[one.seat]&^(1<<one.card) != 0
			later[one.seat] |= 1 << one.card
		}
	}
	return list, due
}

// startsARound reports whether two more seats have each laid down a card soon after the first sighting.
func startsARound(list []sighting) bool {
	seats, count := [pidro.Seats]bool{}, 0
	for _, next := range list {
		if next.at-list[0].at < lull && next.weight == rested && !seats[next.seat] {
			seats[next.seat], count = true, count+1
		}
	}
	return count >= 3
}

func (s *scene) weigh(i int) weight {
	stay, moving := &s.stays[i], s.moving(i)
	company, onlyTrumps := s.company(i)
	var w weight
	switch {
	case stay.Repeats > 1:
		return leftOver
	case s.scripted && !company && s.gatheredAtOnce(i):
		return gathered
	case s.scripted && company && !onlyTrumps && s.endsBiddersThrow(i):
		return arriving
	case s.leftAtOnce(i) && s.stays.movedOn(i) != 0 && s.stays.movedOn(i)-stay.Came < together:
		return slid
	case (s.leftAtOnce(i) || company && !onlyTrumps) && moving >= inAShuffle:
		return stirred
	case s.leftAtOnce(i), company && !onlyTrumps:
		return passing
	case !s.hasRested(i):
		return arriving
	case stay.Repeats > 0:
		return repeated
	case company:
		w = thrown
	case s.tidy && s.aloneAtTheSeats(i):
		w = opening
	default:
		w = rested
	}
	if moving >= inADeal {
		w.before = min(w.before, arriving.before)
	}
	if moving >= inAShuffle {
		w.during = min(w.during, repeated.during)
	}
	return w
}

// gatheredAtOnce reports whether the very next read took a new card elsewhere, before it was known to be gone.
// A script gathers a trick's last card like that.
func (s *scene) gatheredAtOnce(i int) bool {
	stay, later := &s.stays[i], s.stays[i+1:]
	return s.first[i] && len(later) > 0 && later[0].Card == stay.Card && (stay.Gone == 0 || stay.Gone > later[0].Came)
}

// endsBiddersThrow reports whether a card is the last of several at the bidder's seat.
// A script leaves no pause between the bidder's discards and the first lead.
func (s *scene) endsBiddersThrow(i int) bool {
	stay, later := &s.stays[i], s.stays[i+1:]
	return s.first[i] && seatOf(stay.Place) == s.Bidder && len(later) > 0 && later[0].Place != stay.Place && !s.leftAtOnce(i)
}

func (s *scene) aloneAtTheSeats(i int) bool {
	for j := range s.stays {
		if s.stays[j].atSeat() && s.stays[j].Card != s.stays[i].Card && j < i {
			return false
		}
	}
	return true
}

// leftAtOnce reports whether a card was gone, or elsewhere, before it had rested.
func (s *scene) leftAtOnce(i int) bool {
	stay, left := &s.stays[i], s.stays.movedOn(i)
	if stay.Gone != 0 && (left == 0 || stay.Gone < left) {
		left = stay.Gone
	}
	if left == 0 || left-stay.Came >= restTime {
		return false
	}
	for j := range s.stays {
		other := &s.stays[j]
		between := other.Place != stay.Place && (stay.Came < other.Came && other.Came < left || stay.Came < other.Gone && other.Gone < left)
		if s.scripted && other.Card != stay.Card && between {
			return false
		}
	}
	return true
}

// hasRested reports, of a card that did not leave at once, whether it has lain long enough to tell.
func (s *scene) hasRested(i int) bool {
	return s.prompt || s.now-s.stays[i].Came >= restTime || s.scripted && i < len(s.stays)-1
}

// company reports whether a card came to its seat along with others, and whether they are all new trumps.
// In a script a seat may end one trick and lead the next with nothing between, so two are no company.
func (s *scene) company(i int) (company, onlyTrumps bool) {
	stay, count := &s.stays[i], 0
	onlyTrumps = s.isTrump(stay.Card)
	for _, step := range [...]int{-1, 1} {
		for j := i + step; j >= 0 && j < len(s.stays); j += step {
			other := &s.stays[j]
			if (other.Came-stay.Came).Abs() > together || s.scripted && (other.Place != stay.Place || !s.first[j]) {
				break
			}
			if other.Place == stay.Place && other.Card != stay.Card && (other.Repeats == 0 || stay.Repeats > 0) {
				count, onlyTrumps = count+1, onlyTrumps && s.first[j] && s.isTrump(other.Card)
			}
		}
	}
	return count > 1 || count == 1 && !s.scripted, onlyTrumps
}

// moving counts the cards near a stay in time that came to a seat for the first time, and do not look like plays.
func (s *scene) moving(i int) (count int) {
	if s.scripted {
		return 0
	}
	for _, step := range [...]int{-1, 1} {
		for j := i + step; j >= 0 && j < len(s.stays) && (s.stays[j].Came-s.stays[i].Came).Abs() <= stirTime; j += step {
			if s.first[j] && s.isClutter(j) {
				count++
			}
		}
	}
	return count
}

func (s *scene) isClutter(i int) bool {
	if s.Rules == pidro.Finnish {
		return !s.isTrump(s.stays[i].Card)
	}
	company, _ := s.company(i)
	return company || s.leftAtOnce(i)
}
