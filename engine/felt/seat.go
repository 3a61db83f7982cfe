package felt

import (
	"cmp"
	"slices"

	"cardroom/engine/cards"
)

const (
	// maxTries bounds the search. Cards smeared over many seats can exhaust it, and
	// then the best placing so far stands, in doubt.
	maxTries = 2048
	// Another placing is about as good as the best within seriousMargin, and
	// nothing rules it out within slightMargin.
	seriousMargin, slightMargin = 2, 45
)

// placing gives each seat its cards.
type placing struct {
	hands [MaxSeats + 1]cards.Set
	worth int
}

// search tries every way to settle the cards that more than one seat has read.
type search struct {
	*explanation
	bySeat [MaxSeats + 1]options   // the best first
	barred [MaxSeats + 1]cards.Set // the cards that have gone to another seat
	stride int                     // how many turns apart a seat's cards come
	tried  []placing
}

// fillSeats gives each seat the cards that make the table's total highest.
func (e *explanation) fillSeats() (hands []Hand) {
	s := search{explanation: e}
	s.try(s.rankOptions())
	best := slices.MaxFunc(s.tried, func(a, b placing) int { return cmp.Compare(a.worth, b.worth) })
	e.margins = map[int]int{}
	for _, other := range s.tried {
		for seat, hand := range other.hands {
			if lead, known := e.margins[seat]; hand != best.hands[seat] && (!known || best.worth-other.worth < lead) {
				e.margins[seat] = (best.worth - other.worth) * min(1, maxTries-len(s.tried))
			}
		}
	}
	firstRound := true
	for _, hand := range best.hands {
		e.taken, firstRound = e.taken|hand, firstRound && hand.Len() < e.Rules.HoleCards()
	}
	for _, o := range e.options {
		// An old card that is alone at its seat counts in the first round. If it
		// did not, everyone could tell that it was in the last hand.
		seat := o.Place.Seat
		shows := firstRound && e.taken != 0 && (o.maybeEarly || o.Old) && !o.unproven && !e.taken.Has(o.Card) && e.Stays.stillThere(o.stay)
		if best.hands[seat].Has(o.Card) || shows && best.hands[seat] == 0 && e.seats[seat] == nil {
			e.homes, e.seats[seat] = append(e.homes, o), append(e.seats[seat], o)
			e.taken, e.latestHoleCard = e.taken|cards.SetOf(o.Card), o.First
		}
	}
	for seat, held := range e.seats {
		hand := Hand{Seat: seat, Lacks: e.Rules.HoleCards() - len(held)}
		for _, o := range held {
			hand.Cards = append(hand.Cards, Dealt{o.Card, o.Serial})
		}
		if held != nil {
			hands = append(hands, hand)
		}
	}
	return hands
}

// rankOptions ranks each seat's options, and returns those of each card that is in dispute.
func (s *search) rankOptions() (disputed []options) {
	// Among equals a seat keeps its first cards of the dealing, but the latest from before it. A mere repeat comes last.
	order := func(o *option) moment {
		switch {
		case o.maybeEarly:
			return -o.First
		case o.onlyIfWhole && o.Old && s.timed():
			return s.Now
		}
		return o.First
	}
	ranked := slices.Clone(s.options)
	slices.SortFunc(ranked, func(a, b *option) int { return cmp.Or(b.worth-a.worth, cmp.Compare(order(a), order(b))) })
	var seen, twice cards.Set
	for _, o := range ranked {
		s.bySeat[o.Place.Seat] = append(s.bySeat[o.Place.Seat], o)
		seen, twice = seen|cards.SetOf(o.Card), twice|seen&cards.SetOf(o.Card)
	}
	for card := range twice.All() {
		disputed = append(disputed, ranked.where(func(o *option) bool { return o.Card == card }))
	}
	if twice != 0 {
		s.stride = s.usualStride(twice)
	}
	return disputed
}

// usualStride returns how many turns apart a seat gets its cards, going by the
// seats that have no card in dispute. It is 1 if players put their hands down whole.
func (s *search) usualStride(disputed cards.Set) int {
	var gaps []int
	var dealt cards.Set
	for _, held := range s.bySeat {
		for _, o := range held.where(func(o *option) bool { return !o.maybeEarly && !o.onlyIfWhole }) {
			dealt |= cards.SetOf(o.Card)
		}
		if len(held) == s.Rules.HoleCards() && !held.any(func(o *option) bool { return o.maybeEarly || o.onlyIfWhole || disputed.Has(o.Card) }) {
			byTurn := func(a, b *option) int { return a.turn - b.turn }
			gaps = append(gaps, (slices.MaxFunc(held, byTurn).turn-slices.MinFunc(held, byTurn).turn)/(len(held)-1))
		}
	}
	if len(gaps) == 0 {
		return (dealt.Len() + s.Rules.HoleCards() - 1) / s.Rules.HoleCards()
	}
	slices.Sort(gaps)
	return gaps[len(gaps)/2]
}

// try settles the disputed cards in every way.
func (s *search) try(disputed []options) {
	if len(disputed) == 0 {
		var p placing
		for seat := range s.bySeat {
			hand, worth := s.bestHand(seat)
			p.hands[seat], p.worth = hand, p.worth+worth
		}
		s.tried = append(s.tried, p)
		return
	}
	before := s.barred
	for _, chosen := range disputed[0] {
		for _, o := range disputed[0] {
			if o != chosen {
				s.barred[o.Place.Seat] |= cards.SetOf(o.Card)
			}
		}
		if len(s.tried) < maxTries {
			s.try(disputed[1:])
		}
		s.barred = before
	}
}

// bestHand returns the best cards that a seat may have, and their worth.
func (s *search) bestHand(seat int) (hand cards.Set, worth int) {
	var firm cards.Set
	var turns [MaxHole]int
	n, firmWorth, bonus, standsAlone := 0, 0, handWorth, true
	for _, o := range s.bySeat[seat] {
		if n == s.Rules.HoleCards() || s.barred[seat].Has(o.Card) {
			continue
		}
		hand, worth, turns[n] = hand|cards.SetOf(o.Card), worth+o.worth, o.turn
		if n++; !o.onlyIfWhole {
			firm, firmWorth = firm|cards.SetOf(o.Card), firmWorth+o.worth
			continue
		}
		if o.maybeEarly {
			bonus = 0 // or it would draw a card away from a seat that needs it
		}
		// Cards that count only in a whole hand make one by themselves if they came with this deal and went nowhere else.
		next := s.Stays.next(o.stay)
		standsAlone = standsAlone && !o.maybeEarly && !o.Old && s.Began != 0 && (next == nil || next.Place.Role == Muck || next.Claim != unclaimed)
	}
	if n < s.Rules.HoleCards() || firm == 0 && !standsAlone {
		return firm, firmWorth / 2
	}
	slices.Sort(turns[:n])
	for i := 1; i < n && s.stride > 0; i++ {
		gap := turns[i] - turns[i-1]
		worth -= outOfTurnCost * min(max(gap-s.stride, s.stride-gap), 2)
	}
	return hand, worth + bonus
}
