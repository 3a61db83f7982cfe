// Package tracker works out who holds what from the reads of a table's antennas.
//
// It never acts on a read. It keeps a mark for each card at each place where
// that card was read, and after every read it looks for the cheapest
// explanation of all the marks (explain.go), and for a better one in which a
// new deal has begun (boundary.go). What no explanation settles is a [Doubt].
// It goes by the order of the reads, and has no clock.
package tracker

import "slices"

// Tracker follows the deals at one table. The zero Tracker is an empty table.
// It is an immutable value whose JSON encoding is its snapshot; its fields are
// exported for that alone.
type Tracker struct {
	Clock tick  `json:"clock"` // counts reads and corrections
	Round round `json:"round"`
}

// round is the evidence of one deal. Once the deal has ended it stays, to tell
// its leftovers from the first cards of the next.
type round struct {
	Active bool   `json:"active,omitempty"`
	Deck   string `json:"deck,omitempty"`
	// Unread says that the dealer began the deal by hand, so Deck is a guess.
	Unread bool  `json:"unread,omitempty"`
	Marks  marks `json:"marks,omitempty"` // other decks' strays among them
	Deal   Deal  `json:"deal"`            // what the marks come to

	// Wary passes from deal to deal at a table with betting: see [Tracker.ForChips].
	Wary bool `json:"wary,omitempty"`

	// Left is where the cards of earlier deals were left lying.
	Left marks `json:"left,omitempty"`
	// Lull is the Calm of the deal before, and Began is this deal's first read.
	Lull  tick `json:"lull,omitempty"`
	Began tick `json:"began,omitempty"`

	// Closed is when play began, with the flop or a fold.
	Closed tick `json:"closed,omitempty"`
	// Moved is when the deal last moved on. Calm is the last such time before
	// which nothing can belong to the next deal.
	Moved tick `json:"moved,omitempty"`
	Calm  tick `json:"calm,omitempty"`
	// Paid is the time of [Tracker.Paid].
	Paid tick `json:"paid,omitempty"`
}

// Report says what a read did.
type Report struct {
	Effect Effect
	// First says that this card had not been read at this place before.
	First bool
	// Durable says that the read must survive a restart. Other reads only weigh
	// evidence that is already stored.
	Durable bool
	// Telling says that the read changed nothing yet, but must survive a restart
	// too: it is of an old card, which later reads may show was dealt again.
	Telling bool
	// Ended is set if the read showed that the next deal has begun. It holds the
	// old deal, without any of the new one's cards, and can still be corrected.
	Ended *Tracker
}

// Effect is what a read meant.
type Effect uint8

// The effects.
const (
	Ignored   Effect = iota // a burn, a leftover or a stray of another deck
	Repeated                // nothing that was not known
	Accepted                // new evidence
	BoardFull               // a sixth board card
)

// The size of the board at the flop and at the river.
const (
	flopSize  = 3
	boardSize = 5
)

// Deal returns the deal in play, if there is one. The caller must not change it.
func (t Tracker) Deal() (Deal, bool) {
	if !t.Round.Active {
		return Deal{}, false
	}
	return t.Round.Deal, true
}

// End ends the deal in play. Its cards start no new deal while they lie where they are.
func (t Tracker) End() Tracker {
	if t.Round.Active {
		t.Round.Active, t.Round.Calm = false, t.Clock
		t.Round.forgetSilent()
	} else if t.Round.Wary {
		t.Round.Calm = t.Clock // what has arrived since is forgotten too
	}
	return t
}

// Read takes in one read, whose place must be valid.
func (t Tracker) Read(read Read) (Tracker, Report) {
	before := t.Round
	t = t.fork()
	r := &t.Round
	r.learnDeck(read)
	m, first := r.note(read, t.Clock)
	report := Report{First: first, Telling: before.telling(read) || before.amidNextDeal(read)}
	if r.Active && !before.atRest(m) {
		r.reconsider(t.Clock)
	}
	if next, ok := r.successor(t.Clock); ok {
		if r.Active {
			report.Ended = &Tracker{Clock: t.Clock, Round: r.without(next)}
		}
		t.Round = next
		report.Effect, report.Durable = Accepted, true
		return t, report
	}
	changed := !r.Deal.Equal(before.Deal)
	report.Effect = r.effect(m, first, changed)
	report.Durable = changed || first && (m.atSeat() || report.Effect == Accepted || r.Active && r.explains(m))
	return t, report
}

// atRest reports whether a mark is its card's home and only place, so that
// reading it again can change no explanation.
func (r *round) atRest(m mark) bool {
	unsettles := func(other mark) bool { return other.sameCard(m) && (other.Place != m.Place || other.Apart) }
	return r.isHome(m) && m.Trust == firm && !r.Marks.any(unsettles)
}

// fork returns a copy that is one tick on and safe to edit.
func (t Tracker) fork() Tracker {
	t.Clock++
	t.Round.Marks, t.Round.Left = slices.Clone(t.Round.Marks), slices.Clone(t.Round.Left)
	return t
}

// reconsider explains the marks afresh, and notes whether the deal has moved on.
func (r *round) reconsider(now tick) {
	before := r.Deal
	r.barFromBoard()
	r.spotSweeps()
	if r.adoptLeftovers() {
		r.adoptLeftovers() // with those gone, fewer seem to be still lying there
	}
	r.Deal = r.explain()
	// A fold that overtook the dealing shows only with the next hand, and says nothing of play.
	folded := r.Deal.folds() > before.folds() && len(r.Deal.pairs()) <= len(before.pairs())
	dealt := len(r.Deal.Board) > len(before.Board) && len(r.Deal.Board) >= flopSize
	if r.Closed == 0 && (dealt || folded && !r.Deal.Dealing()) {
		r.beginPlay(now)
	}
	r.keepTime(before, folded || dealt, now)
}

// beginPlay keeps the marks that the deal rests on, and drops the faint ones that
// it does not. Where a card is in doubt they stay as they are, and so does the doubt.
func (r *round) beginPlay(now tick) {
	r.Closed = now
	if !slices.ContainsFunc(r.Deal.Doubts, func(d Doubt) bool { return d.Kind == SharedCard }) {
		r.firmUp(leftover)
		r.Marks = r.Marks.where(func(m mark) bool { return m.Trust < faint })
		r.forgetSilent()
	}
	r.Deal = r.explain()
}

// keepTime notes whether the deal has moved on, by play or by dealing.
func (r *round) keepTime(before Deal, played bool, now tick) {
	switch {
	case played && r.Marks.any(r.foreshadows):
		// The next deal's cards touch the muck and the board too.
		r.Calm, r.Moved = r.Moved, now
	case played:
		r.Calm, r.Moved = now, now
	case r.Closed != 0, r.cleared(): // any more cards may be the next deal's
	case r.joinedLate():
		if r.Deal.whole() && len(r.Deal.pairs()) > len(before.pairs()) {
			r.Moved = now
		}
	case len(r.Deal.Doubts) == 0 && len(r.Deal.In()) > max(len(before.In()), 1):
		r.Calm, r.Moved = now, now
	case r.Deal.whole() && !r.Deal.Equal(before):
		// A card that only takes another's place may be the next deal's.
		if r.Moved = now; before.Dealing() || len(r.Deal.Hands) > len(before.Hands) {
			r.Calm = now
		}
	}
}

// firmUp comes to trust the marks that the deal rests on, down to some level.
func (r *round) firmUp(least trust) {
	for i, m := range r.Marks {
		if m.Trust <= least && r.isHome(m) {
			r.Marks[i].Trust = firm
		}
	}
}

// foreshadows reports whether a mark may be a first card of the next deal.
func (r *round) foreshadows(m mark) bool {
	if !m.atSeat() || m.Came <= r.Moved || r.Closed > r.Moved && r.Deal.Hand(m.Place.Seat).Set().Has(m.Card) {
		return false
	}
	home, _ := r.Deal.Find(m.Card)
	return m.Deck == r.Deck && m.Gone == 0 && !r.Marks.movedOn(m) && (home == m.Place || !r.Deal.Hand(home.Seat).In())
}

// explains reports whether a mark accounts for a card that a seat has read.
func (r *round) explains(m mark) bool {
	return r.Marks.any(func(other mark) bool { return other.sameCard(m) && other.atSeat() })
}

func (r *round) effect(m mark, first, changed bool) Effect {
	_, placed := r.Deal.Find(m.Card)
	switch {
	case changed:
		return Accepted
	case !r.Active || m.Card == 0 || m.Deck != r.Deck || m.Struck != 0:
		return Ignored
	case r.Marks.find(m.Deck, m.Card, m.Place) == nil:
		return Ignored
	case m.Place.Role == Board && !placed && len(r.Deal.Board) == boardSize:
		return BoardFull
	case m.Place.Role == Muck && !placed:
		return Ignored
	case first:
		return Accepted
	}
	return Repeated
}
