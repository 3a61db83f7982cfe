package felt

// dealReads is the reads of one deal, from the end of the last, and what they were found to mean.
type dealReads struct {
	Rules Rules  `json:"rules,omitzero"`
	From  moment `json:"from,omitempty"`
	Deck  string `json:"deck,omitempty"`
	Stays stays  `json:"stays,omitempty"`
	// Previous is the deal before, whose cards may still be lying about.
	Previous     Deal   `json:"previous,omitzero"`
	PreviousDeck string `json:"previous_deck,omitempty"`
	// Tapped says that the dealer ended that deal, and it did not end by itself.
	Tapped bool `json:"tapped,omitempty"`
	// Closed is when a shuffle or the next deal began. No later read is this deal's.
	Closed moment `json:"closed,omitempty"`
	// Shuffled is the latest read of a shuffle.
	Shuffled moment `json:"shuffled,omitempty"`

	Betting Betting `json:"betting,omitzero"`
	Bet     moment  `json:"bet,omitempty"` // when Betting.Moved was set
	edits

	// What the latest explanation of the stays found.
	Deal    Deal   `json:"deal"`
	Started bool   `json:"started,omitempty"` // there is enough to call it a deal
	Began   moment `json:"began,omitempty"`   // the first card, once a second seat has one
	Played  moment `json:"played,omitempty"`  // the first fold, flop or bet
	Over    moment `json:"over,omitempty"`    // the river, the last fold, or Closed
}

// isHome reports whether the deal has the card at this place.
func (r *dealReads) isHome(s *stay) bool {
	place, _ := r.Deal.Find(s.Card)
	return r.reaches(s.Place, place) && (s.Deck == r.Deck || s.Ruling == entered)
}

// updateStay updates a stay after a read of it: whether a ruling lapses, whether it is still old, and when it came.
func (r *dealReads) updateStay(s *stay, arrived bool, now moment) {
	if s.Ruling == removed && (arrived || r.asksFor(s.Place) && now-s.Last >= restTime) || s.Ruling == forgotten {
		s.Ruling, s.First, s.Old, s.Claim = noRuling, 0, false, unclaimed
	}
	leftLying := func(o *stay) bool { return o.Old && o.atSeat() && r.Stays.stillThere(o) }
	switch {
	case !s.Old:
	case s.atSeat() && arrived && (r.Previous.holder(s.Card).Seat != s.Place.Seat || !r.Stays.any(leftLying)):
		s.Old = false // it has been away, so this is no repeat
	case s.Place.Role == Board && arrived:
		s.Claim = unclaimed
	case s.Place.Role == Board && r.Deal.Dealing() && r.Played == 0:
		s.Claim = final // the last board was left lying during the dealing
	}
	// A stay that the deal does not depend on counts from its latest visit.
	hand := r.Deal.holder(s.Card)
	folds := s.Place.Role == Muck && hand.Folded && s.First > r.arrival(s.Card)+Lag
	contends := s.atSeat() && s.First < r.Played && s.Claim < settled && r.Deal.Doubt(hand.Seat).Kind == SharedCard
	// An old card that was repeated well before the dealing, and is read in it, has been dealt again.
	dealtAgain := r.Began-s.First >= restTime && now-r.Began <= roundTime
	counts := folds || contends || r.isHome(s) && (!s.Old || !s.atSeat() || hand.Complete() && !dealtAgain)
	anew := arrived || s.Old || !s.atSeat() && now-s.Last > Lag
	if s.First == 0 || !counts && anew && s.Ruling == noRuling {
		s.First, s.Claim = now, max(s.Claim, r.claimOn(s, now))
		s.Rested = s.Rested && (!arrived || s.Gone == 0 && s.atSeat()) // the rest of an earlier visit says nothing of this one
	}
}

// asksFor reports whether the dealer is being told to lay a card at a place.
func (r *dealReads) asksFor(place Place) bool {
	if place.Role == Board {
		return r.boardLen(place) < r.Betting.Board || r.Rules.sharesAntenna() && r.boardLen(Place{Role: Board, Second: true}) < r.Betting.Board
	}
	hand := r.Deal.Hand(place.Seat)
	return place.Role == Player && !hand.Complete() && (len(hand.Cards) > 0 || r.expects(place))
}

// expects reports whether a seat is known to have been dealt to, whatever it has read.
func (r *dealReads) expects(seat Place) bool { return (r.Betting.Seats|r.Asked)&seat.bit() != 0 }

// following returns the next deal's reads, if this deal ends at a moment.
// It keeps the stays of cards that have come since, or may still be lying about.
func (r *dealReads) following(end moment, rules Rules) *dealReads {
	next := &dealReads{Rules: rules, From: end, Shuffled: r.Shuffled, Previous: r.Deal, PreviousDeck: r.Deck}
	if !r.Started {
		next.Previous, next.PreviousDeck = r.Previous, r.PreviousDeck
	}
	for _, s := range r.Stays {
		home := r.Started && r.isHome(&s)
		older := s.Old && !home && r.Started // it is left from the deal before this one
		if s.Last <= r.Shuffled || !home && s.Last <= end && (s.Place.Role == Muck || older || !s.Old && !r.Stays.stillThere(&s)) {
			continue
		}
		if older && !r.Stays.any(func(o *stay) bool { return o.Old && o.Place == s.Place && o.Card != s.Card && o.Last > end }) {
			s.Came = s.Last // with no sign of the rest of its hand, it has been gathered up and dealt again
		}
		layOn := func(o *stay) bool {
			return o.Place == s.Place && o.Card != s.Card && o.First < r.Shuffled && o.Last > r.Shuffled
		}
		if home && s.atSeat() && s.First < r.Shuffled && !r.Stays.any(layOn) { // it went into the wash, and is new
			s.First, s.Came, s.Old, s.Ruling, s.Visits = s.Last, s.Last, false, noRuling, 1
		}
		lying := s.Came <= end || s.Visits > 2 && r.Over == 0
		s.Old = lying || s.Old && !older || home && s.First <= end || s.Ruling != noRuling || s.Place.Role == Board
		s.First, s.Visits, s.Claim, s.Ruling, s.Rested = s.Came, 1, unclaimed, noRuling, max(s.Last, s.Gone)-s.Came >= restTime
		if lying {
			s.Visits, s.Rested = 0, false
		}
		if s.Old {
			s.First = s.Last
		}
		if s.Last <= end || home && !s.atSeat() {
			s.First = 0
		}
		next.Stays = append(next.Stays, s)
	}
	return next
}

// mustSave reports whether a read must be saved even if it changed nothing: a card has
// come to a seat or a board, or one of the last deal is read again and may have been
// dealt anew. The repeats of a resting card are not saved.
func (r *dealReads) mustSave(was stay, s *stay) bool {
	amidNewCards := r.Stays.any(func(o *stay) bool {
		return o.atSeat() && !o.Old && o.Visits == 1 && o.Gone == 0 && o.First > was.Last && !r.isHome(o)
	})
	switch {
	case s.Place.Role == Muck:
		return false
	case was.Old:
		return was.First == 0 && s.First != 0 || was.Visits == 0 && (s.Visits > 0 || s.Gone != 0) || amidNewCards
	}
	return was.Last == 0 && !r.full(s.Place) || s.atSeat() && (was.Last == 0 || s.Gone == 0 && amidNewCards)
}
