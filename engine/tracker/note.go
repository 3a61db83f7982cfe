package tracker

// learnDeck gives a deal that began by hand the deck of its first new card.
func (r *round) learnDeck(read Read) {
	if !r.Unread || read.Gone || read.Place.Role == Muck || r.Left.find(read.Deck, read.Card, read.Place) != nil {
		return
	}
	for i, m := range r.Marks {
		if m.Entered != 0 {
			r.Marks[i].Deck = read.Deck
		}
	}
	r.Deck, r.Unread = read.Deck, false
}

// note adds a read to the evidence. It returns the read's mark, and whether
// that is new.
func (r *round) note(read Read, now tick) (mark, bool) {
	m, first := r.Marks.find(read.Deck, read.Card, read.Place), false
	if m == nil {
		m = r.Left.find(read.Deck, read.Card, read.Place)
	}
	switch {
	case m == nil && read.Gone:
		return mark{}, false
	case read.Gone:
		m.Gone, m.Idle = now, false
		if r.onlyBrushed(*m) {
			m.Fold, r.Closed = 0, 0
		}
		return *m, false
	case m == nil:
		fresh := mark{Deck: read.Deck, Card: read.Card, Place: read.Place, Serial: read.Serial, First: now, Came: now}
		if !r.withdraw(read, now) {
			fresh.Claim = r.claimOn(read, now)
		}
		r.doubtPartner(fresh)
		r.Marks = append(r.Marks, fresh)
		m, first = &r.Marks[len(r.Marks)-1], true
	}
	m.touch(now, r.Marks.movedOn(*m) || r.forgotten(*m))
	if r.Active && m.Deck == r.Deck && m.Struck == 0 {
		r.noteBoardAndMuck(m, now)
	}
	return *m, first
}

// forgotten reports whether a mark is of a card that only passed by, long
// enough ago that another read of it is another visit.
func (r *round) forgotten(m mark) bool {
	if r.isHome(m) || m.Struck != 0 || m.Trust == leftover && r.Closed == 0 {
		return false
	}
	if r.Active {
		return m.Last <= r.Calm
	}
	return m.Last < r.Moved && (m.Deck != r.Deck || m.Gone != 0)
}

// noteBoardAndMuck records what a read means given the deal as it stands.
func (r *round) noteBoardAndMuck(m *mark, now tick) {
	home, placed := r.Deal.Find(m.Card)
	switch {
	case m.Place.Role == Board && (!placed || r.mayReturn(*m)) && m.Trust != leftover:
		m.Claim = unclaimed
		if len(r.Deal.Board) == boardSize {
			m.Claim = final
		}
	case m.Place.Role == Muck && r.Deal.Hand(home.Seat).In():
		// A lone hand's fold counts once the others' reads have caught up with it.
		if len(r.Deal.In()) > 1 || r.Deal.folds() == 0 && r.home(m.Card).Trust != faint {
			m.Fold = now
		}
	}
}

// claimOn says how strongly the deal holds a card that turns up at a new place.
func (r *round) claimOn(read Read, now tick) claim {
	home, placed := r.Deal.Find(read.Card)
	if !placed || read.Deck != r.Deck {
		return unclaimed
	}
	hand := r.Deal.Hand(home.Seat)
	switch {
	case home.Role == Board && len(r.Deal.Board) >= flopSize:
		return final
	case hand.Complete() && (r.Closed != 0 || read.Place.Role == Board):
		return final
	case home.Role == Player && r.home(read.Card).First < r.Closed && read.Place.Role == Board:
		return final
	case !hand.Complete() || !r.cameStraight(hand) || r.crowded(hand) && now-r.home(read.Card).First <= settleGap:
		return unclaimed
	case r.Deal.whole():
		return settled
	}
	return paired
}

// cameStraight reports whether a pair was complete before either card was read
// at another seat.
func (r *round) cameStraight(h Hand) bool {
	complete := r.completed(h)
	return !r.Marks.any(func(m mark) bool {
		return m.atSeat() && m.Deck == r.Deck && m.Place.Seat != h.Seat && h.Set().Has(m.Card) &&
			m.First < complete && m.First > r.home(m.Card).First
	})
}

// crowded reports whether a hand's seat has read other cards too.
func (r *round) crowded(h Hand) bool {
	return r.Marks.any(func(m mark) bool { return m.Place == seatAt(h.Seat) && m.Deck == r.Deck && !h.Set().Has(m.Card) })
}
