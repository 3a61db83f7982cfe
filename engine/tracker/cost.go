package tracker

import (
	"cmp"
	"slices"

	"cardroom/engine/cards"
)

// What an explanation pays for each thing that it has to assume. The groups are
// the shape of the table, the trust in a mark, and the order of the reads.
const (
	deniedCost    = 1000 // the dealer entered a card that is not there
	lostCost      = 40   // a card that a seat read is nowhere
	latecomerCost = 34   // the same, for a card that came to a table already in order
	partFlopCost  = 22   // the board has one or two cards
	halfHandCost  = 20   // a seat has one card

	carriedCost  = 14 // a card read just before the deal is no part of it
	burnCost     = 10 // a card crossed a seat on its way to the muck
	settledCost  = 8  // a settled hand moved house
	redealtCost  = 4  // a leftover that was read during the dealing is no part of it
	faintCost    = 3  // nor is a faint mark
	pairedCost   = 2  // a card left a pair that looked complete
	leftoverCost = 0  // a leftover that was read before the dealing is no part of it

	fleetingCost = 5 // a card was reported gone from its home as soon as it came
	lingerCost   = 3 // a card seems to lie at a place that is not its home
	slowPassCost = 3 // a card was read elsewhere long before it came home
	slideCost    = 2 // a card was read elsewhere after it had come home
	strideCost   = 2 // at most: a seat's cards did not come one round of dealing apart
	passCost     = 1 // a card was read elsewhere on its way home
)

const (
	// passGap is how many reads a card in flight may take to land.
	passGap = 3
	// settleGap is how many it takes to settle at a seat that has read other cards.
	settleGap = 9
	// doubtMargin is how close a rival explanation must come to raise a doubt.
	doubtMargin = 1
)

// candidates returns the cards that need a place, those with first call on it first.
func (r *round) candidates() []*candidate {
	var list []*candidate
	var seen cards.Set
	byCard := make(marks, 0, len(r.Marks))
	for i := range r.Marks {
		card, start := r.Marks[i].Card, len(byCard)
		if seen.Has(card) {
			continue
		}
		seen |= cards.SetOf(card)
		for j := i; j < len(r.Marks); j++ {
			if m := &r.Marks[j]; m.Card == card && m.Struck == 0 && m.Deck == r.Deck && !r.overruled(*m) {
				byCard = append(byCard, *m)
			}
		}
		if c := r.candidate(byCard[start:]); c != nil {
			c.turn = len(list)
			list = append(list, c)
		}
	}
	// A seat keeps its first two firm cards, but the latest of the others.
	rank := func(c *candidate) (trust, tick) {
		m := c.options[slices.IndexFunc(c.options, func(o option) bool { return o.mark != nil })].mark
		if m.Trust == firm {
			return firm, m.First
		}
		return min(m.Trust, faint), -m.Last
	}
	slices.SortStableFunc(list, func(a, b *candidate) int {
		aTrust, aTime := rank(a)
		bTrust, bTime := rank(b)
		return cmp.Or(cmp.Compare(aTrust, bTrust), cmp.Compare(aTime, bTime))
	})
	return list
}

// candidate prices the homes of one card, given all its marks. It returns nil
// if the card can have none.
func (r *round) candidate(own marks) *candidate {
	c, surest := &candidate{}, leftover
	entered := own.any(func(m mark) bool { return m.Entered != 0 && m.Place.Role != Muck })
	for i := range own {
		home := &own[i]
		if home.Place.Role == Muck || entered && home.Entered == 0 || !entered && home.Claim == final {
			continue
		}
		c.options = append(c.options, option{spot: home.Place.Seat, cost: r.homeCost(*home, own), mark: home})
		c.spots |= 1 << home.Place.Seat
		surest = min(surest, home.Trust)
	}
	if c.options == nil {
		return nil
	}
	least := slices.MinFunc(c.options, byCost).cost
	for i := range c.options {
		c.options[i].cost -= least
	}
	cost := [...]int{firm: lostCost, carried: carriedCost, faint: faintCost, leftover: leftoverCost}[surest]
	c.spare, c.quiet = surest >= faint, surest != firm
	switch {
	case entered:
		cost, c.spare, c.quiet = deniedCost, false, false
	case r.burnt(own):
		cost, c.spare, c.quiet = min(cost, burnCost), true, true
	case r.Wary && surest >= faint && own.all(r.predates):
		cost = faintCost // the same for all, so that a seat keeps the latest
	case r.Wary && surest >= faint, surest == leftover && (own[0].Last > r.Began || r.Marks.any(own[0].outlasts)):
		cost = redealtCost
	case r.Calm != 0 && own[0].First > r.Calm:
		cost = min(cost, latecomerCost)
	}
	c.options = append(c.options, option{spot: nowhere, cost: cost})
	slices.SortStableFunc(c.options, byCost)
	return c
}

func byCost(a, b option) int { return a.cost - b.cost }

// burnt reports whether a card went straight on to the muck without folding a hand.
func (r *round) burnt(own marks) bool {
	first, last := own[0], own[len(own)-1]
	lay := first.First < r.Moved && r.Moved < last.First
	return first.atSeat() && last.Place.Role == Muck && last.Claim == unclaimed && last.Fold == 0 && !lay && !own.movedOn(last)
}

// homeCost is what it takes to explain a card's other marks if this is its home.
func (r *round) homeCost(home mark, own marks) int {
	cost := [...]int{unclaimed: 0, paired: pairedCost, settled: settledCost, final: 0}[home.Claim]
	if home.Trust >= faint {
		cost += lingerCost
	}
	for _, m := range own {
		if m.Place == home.Place || m.Place.Role == Muck || m.Claim == final || m.Trust >= faint {
			continue
		}
		switch gap := home.First - m.First; {
		case gap < 0:
			cost += slideCost
		case gap == 1 && home.Claim == paired:
			cost += passCost - pairedCost // the pair lasted no time at all
		case gap <= passGap:
			cost += passCost
		default:
			cost += slowPassCost
		}
		left := home.Gone != 0 && m.Gone == 0
		stayed := m.Last > home.Last && m.Gone == 0 && (m.lingers() || m.Came > m.First)
		switch {
		case home.fleeting() && !m.fleeting():
			cost += fleetingCost
			if r.Wary {
				cost += settledCost // whatever claim the other seat had to overcome
			}
		case left || stayed:
			cost += lingerCost
		}
	}
	return cost
}
