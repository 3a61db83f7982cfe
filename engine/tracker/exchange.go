package tracker

import "slices"

// The cheapest explanation is only the likeliest. Before chips go on it, a second
// look asks whether the cards could lie any other way, however unlikely.

// rivals reports whether a mark is of another seat at which a card could be at home.
func (m mark) rivals(home mark) bool {
	return m.sameCard(home) && m.atSeat() && m.Place != home.Place && m.Struck == 0 && m.Claim != final && home.Entered == 0
}

// couldLie reports whether a card may be at another seat that read it. It is not
// if it has since been repeated at home, or if it was seen to leave and stayed at home.
func (m mark) couldLie(home mark) bool {
	repeated := home.Last > m.Last && home.Last-home.Came > passGap
	left := m.Gone != 0 && (home.Gone == 0 || m.fleeting() && !home.fleeting())
	return m.rivals(home) && !repeated && !left
}

// passes has, for each seat, a bit for every seat to which a card could go from
// it, as each seat on the way passes on one of its own.
type passes [MaxSeats + 1]uint16

// between returns the seats on the way from one to another, with both ends.
func (p *passes) between(from, to int) (seats uint16) {
	reaches := func(a, b int) bool { return a == b || p[a]>>b&1 != 0 }
	for seat := range p {
		if reaches(from, seat) && reaches(seat, to) {
			seats |= 1 << seat
		}
	}
	return seats
}

// exchanges returns the seats that could hold other cards than they seem to.
func (r *round) exchanges(homes *layout) (seats uint16) {
	placed := slices.Concat(homes[:]...)
	heard := slices.Concat(r.Marks, r.Left.where(r.heardAgain)).where(func(m mark) bool { return m.atSeat() && m.Deck == r.Deck })
	var p passes
	for _, home := range placed.where(mark.atSeat) {
		for _, away := range heard {
			if !away.couldLie(home) {
				continue
			}
			from, to := home.Place.Seat, away.Place.Seat
			p[from] |= 1 << to
			// It could displace a stray, or else an old card if it was read there last
			// or its own seat may be empty.
			if homes[to].any(mark.apart) || homes[to].any(r.predates) && (away.Last > home.Last || homes[from].any(r.predates)) {
				seats |= 1<<from | 1<<to
			}
		}
	}
	for via := range p { // Warshall's closure
		for seat := range p {
			if p[seat]>>via&1 != 0 {
				p[seat] |= p[via]
			}
		}
	}
	for seat := range p {
		seats |= p[seat] & (1 << seat) // the cards could go round in a ring
	}
	// A card that was left out could come in, and push out one that was read before it.
	for _, out := range heard {
		if placed.any(out.sameCard) || out.Struck != 0 || out.Gone != 0 || out.Claim == final {
			continue
		}
		for _, stale := range placed {
			if stale.atSeat() && stale.Last < out.Last && r.stale(stale) {
				seats |= p.between(out.Place.Seat, stale.Place.Seat)
			}
		}
	}
	return seats
}
