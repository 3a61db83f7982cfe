package felt

// round is the evidence of one deal, from the end of the last.
type round struct {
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

	// What the stays come to.
	Deal    Deal   `json:"deal"`
	Started bool   `json:"started,omitempty"` // there is enough to call it a deal
	Began   moment `json:"began,omitempty"`   // the first card, once a second seat has one
	Played  moment `json:"played,omitempty"`  // the first fold, flop or bet
	Over    moment `json:"over,omitempty"`    // the river, the last fold, or Closed
}

func (r *round) isHome(s *stay) bool {
	place, _ := r.Deal.Find(s.Card)
	return place == s.Place && (s.Deck == r.Deck || s.Word == entered)
}

// admit decides what a read means for a stay's part in this deal.
func (r *round) admit(s *stay, arrived bool, now moment) {
	if s.Word == lifted && (arrived || r.asksFor(s.Place) && now-s.Last >= restTime) || s.Word == forgotten {
		s.Word, s.First, s.Old, s.Claim = unsaid, 0, false, unclaimed
	}
	switch cleared := func() bool { return !r.Stays.any(func(o *stay) bool { return o.Old && o.atSeat() && r.Stays.lies(o) }) }; {
	case !s.Old:
	case s.atSeat() && arrived && (r.Previous.holder(s.Card).Seat != s.Place.Seat || cleared()):
		s.Old = false // it has been away, so this is no repeat
	case s.Place.Role == Board && arrived:
		s.Claim = unclaimed
	case s.Place.Role == Board && r.Deal.Dealing() && r.Played == 0:
		s.Claim = final // the last board lies on through the dealing
	}
	// A stay that the deal does not rest on begins anew with each visit.
	hand := r.Deal.holder(s.Card)
	folds := s.Place.Role == Muck && hand.Folded && s.First > r.arrival(s.Card)+lag
	contends := s.atSeat() && s.First < r.Played && s.Claim < settled && r.Deal.Doubt(hand.Seat).Kind == SharedCard
	counts := folds || contends || r.isHome(s) && (!s.Old || !s.atSeat() || hand.Complete())
	anew := arrived || s.Old || !s.atSeat() && now-s.Last > lag
	if s.First == 0 || !counts && anew && s.Word == unsaid {
		s.First, s.Claim = now, max(s.Claim, r.claimOn(s, now))
	}
}

// asksFor reports whether the dealer is being told to lay a card at a place.
func (r *round) asksFor(place Place) bool {
	if place.Role == Board {
		return len(r.Deal.BoardAt(place)) < r.Betting.Board
	}
	hand := r.Deal.Hand(place.Seat)
	return place.Role == Player && !hand.Complete() && (len(hand.Cards) > 0 || r.expects(place))
}

// expects reports whether a seat is known to have been dealt to, whatever it has read.
func (r *round) expects(seat Place) bool { return (r.Betting.Seats|r.Asked)&seat.bit() != 0 }

// after returns the round that follows this one, if this one ends at a moment.
// It keeps the stays of cards that have come since, or may still be lying about.
func (r *round) after(end moment) *round {
	next := &round{From: end, Shuffled: r.Shuffled, Previous: r.Deal, PreviousDeck: r.Deck}
	if !r.Started {
		next.Previous, next.PreviousDeck = r.Previous, r.PreviousDeck
	}
	for _, s := range r.Stays {
		home := r.Started && r.isHome(&s)
		older := s.Old && !home && r.Started // it is left from the deal before this one
		if s.Last <= r.Shuffled || !home && s.Last <= end && (s.Place.Role == Muck || older || !s.Old && !r.Stays.lies(&s)) {
			continue
		}
		if older && !r.Stays.any(func(o *stay) bool { return o.Old && o.Place == s.Place && o.Card != s.Card && o.Last > end }) {
			s.Came = s.Last // with no sign of the rest of its hand, it has been gathered up and dealt again
		}
		layOn := func(o *stay) bool {
			return o.Place == s.Place && o.Card != s.Card && o.First < r.Shuffled && o.Last > r.Shuffled
		}
		if home && s.atSeat() && s.First < r.Shuffled && !r.Stays.any(layOn) { // it went into the wash, and is new
			s.First, s.Came, s.Old, s.Word, s.Visits = s.Last, s.Last, false, unsaid, 1
		}
		lying := s.Came <= end || s.Visits > 2 && r.Over == 0
		s.Old = lying || s.Old && !older || home && s.First <= end || s.Word != unsaid || s.Place.Role == Board
		s.First, s.Visits, s.Claim, s.Word, s.Rested = s.Came, 1, unclaimed, unsaid, max(s.Last, s.Gone)-s.Came >= restTime
		if lying {
			s.First, s.Visits, s.Rested = s.Last, 0, false
		}
		if s.Last <= end || home && !s.atSeat() {
			s.First = 0
		}
		next.Stays = append(next.Stays, s)
	}
	return next
}

// telling reports whether a restart must not forget a read, though it changed
// nothing: a card has come to a seat or a board, or one that has had its turn is heard of
// again and may have been dealt anew. A card that goes on being read is told once.
func (r *round) telling(was stay, s *stay) bool {
	amidNewCards := r.Stays.any(func(o *stay) bool {
		return o.atSeat() && !o.Old && o.Visits == 1 && o.Gone == 0 && o.First > was.Last && !r.isHome(o)
	})
	switch {
	case s.Place.Role == Muck:
		return false
	case was.Old:
		return was.First == 0 && s.First != 0 || was.Visits == 0 && (s.Visits > 0 || s.Gone != 0) || amidNewCards
	}
	return was.Last == 0 && len(r.Deal.Board) < BoardSize || s.atSeat() && (was.Last == 0 || s.Gone == 0 && amidNewCards)
}
