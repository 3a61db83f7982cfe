package tracker

import (
	"errors"
	"slices"

	"cardroom/engine/cards"
)

// The reasons why a correction cannot be made.
var (
	ErrNoHand  = errors.New("the seat has no hand")
	ErrLastIn  = errors.New("the last hand in cannot fold")
	ErrInPlay  = errors.New("the card is already in play")
	ErrNoRoom  = errors.New("the place is full")
	ErrNoCards = errors.New("there is no such card")
)

// correct applies a dealer's edit to a copy of the marks. The edit stamps the
// marks that it touches with the time, by which [Tracker.Undo] finds them.
func (t Tracker) correct(edit func(r *round, now tick)) Tracker {
	t = t.fork()
	edit(&t.Round, t.Clock)
	t.Round.reconsider(t.Clock)
	return t
}

// vouch returns the mark of a card at a place, standing and entered by the dealer.
func (r *round) vouch(card cards.Card, place Place, now tick) *mark {
	m := r.Marks.find(r.Deck, card, place)
	if m == nil {
		r.Left = r.Left.where(func(m mark) bool { return m.Deck != r.Deck || m.Card != card })
		r.Marks = append(r.Marks, mark{Deck: r.Deck, Card: card, Place: place, First: now, Came: now, Last: now})
		m = &r.Marks[len(r.Marks)-1]
	}
	m.Entered, m.Struck = now, 0
	return m
}

func (r *round) strike(when tick, retry bool, is func(mark) bool) {
	for i, m := range r.Marks {
		if m.Deck == r.Deck && m.Struck == 0 && is(m) {
			r.Marks[i].Struck, r.Marks[i].Retry = when, retry
		}
	}
}

// strikeOldPair denies the pair that a seat was left with. Its marks join the
// deal's, where undo can find them.
func (r *round) strikeOldPair(seat int, now tick, retry bool) {
	pair := r.oldPair(seat)
	r.Left = r.Left.where(func(m mark) bool { return !pair.any(m.sameCard) })
	for _, m := range pair {
		m.First, m.Came, m.Trust, m.Stray, m.Struck, m.Retry = m.Last, m.Last, firm, !retry, now, retry
		r.Marks = append(r.Marks, m)
	}
}

// Fold folds a seat's hand, as the muck would. A folded hand stays as it is.
func (t Tracker) Fold(seat int) (Tracker, error) {
	deal, _ := t.Deal()
	switch hand := deal.Hand(seat); {
	case !hand.Complete():
		return t, ErrNoHand
	case hand.Folded:
		return t, nil
	case len(deal.In()) == 1:
		return t, ErrLastIn
	default:
		return t.correct(func(r *round, now tick) { r.vouch(hand.Cards[0].Card, Place{Role: Muck}, now).Fold = now }), nil
	}
}

// Unfold denies what the muck has read of some cards, until it reads one again.
func (t Tracker) Unfold(set cards.Set) Tracker {
	return t.correct(func(r *round, _ tick) {
		r.strike(undone, true, func(m mark) bool { return m.Place.Role == Muck && set.Has(m.Card) })
	})
}

// Put enters a card that no antenna read, at a seat or on the board. It starts
// a deal if none is in play.
func (t Tracker) Put(card cards.Card, place Place) (Tracker, error) {
	deal, active := t.Deal()
	full := deal.Hand(place.Seat).Complete() || place.Role == Board && len(deal.Board) == boardSize
	if full { // before the card is looked for, so that the refusal says nothing of it
		return t, ErrNoRoom
	}
	if _, inPlay := deal.Find(card); inPlay {
		return t, ErrInPlay
	}
	if !active {
		next := round{Active: true, Wary: t.Round.Wary, Deck: t.Round.Deck, Unread: true, Lull: t.Round.Calm, Began: t.Clock + 1}
		next.Left = t.Round.leavings(&next, nil)
		t.Round = next
	}
	return t.correct(func(r *round, now tick) { r.vouch(card, place, now) }), nil
}

// Remove takes cards out of the deal. They stay out while they lie where they are.
func (t Tracker) Remove(set cards.Set) (Tracker, error) {
	deal, _ := t.Deal()
	for card := range set.All() {
		if _, inPlay := deal.Find(card); !inPlay {
			return t, ErrNoCards
		}
	}
	if set == 0 {
		return t, ErrNoCards
	}
	return t.correct(func(r *round, now tick) {
		r.strike(now, false, func(m mark) bool {
			// For chips, a seat that is emptied does not fall back on what else it read.
			return set.Has(m.Card) || r.Wary && m.atSeat() && deal.Hand(m.Place.Seat).Set() == set
		})
	}), nil
}

// Confirm settles a seat's hand as it stands, and denies all else that the seat
// read. A seat that has read only its old pair stays out.
func (t Tracker) Confirm(seat int) (Tracker, error) {
	deal, _ := t.Deal()
	hand := deal.Hand(seat)
	if slices.Contains(deal.Doubts, Doubt{OldPair, seat}) {
		return t.correct(func(r *round, now tick) { r.strikeOldPair(seat, now, false) }), nil
	}
	if !hand.Complete() {
		return t, ErrNoHand
	}
	return t.correct(func(r *round, now tick) {
		for card := range hand.Set().All() {
			r.vouch(card, seatAt(seat), now)
		}
		r.strike(now, false, func(m mark) bool { return m.Place == seatAt(seat) && !hand.Set().Has(m.Card) })
	}), nil
}

// Reread forgets what a seat has read, so that the next two cards read there
// are its hand.
func (t Tracker) Reread(seat int) (Tracker, error) {
	if deal, _ := t.Deal(); slices.Contains(deal.Doubts, Doubt{OldPair, seat}) {
		return t.correct(func(r *round, now tick) { r.strikeOldPair(seat, now, true) }), nil
	}
	here := func(m mark) bool { return m.Place == seatAt(seat) && m.Struck == 0 }
	if !t.Round.Active || !t.Round.Marks.any(here) {
		return t, ErrNoCards
	}
	return t.correct(func(r *round, now tick) {
		r.strike(now, true, func(m mark) bool {
			// For chips, its cards do not fall to the seats that they crossed.
			return here(m) || r.Wary && m.atSeat() && r.Deal.Hand(seat).Set().Has(m.Card)
		})
	}), nil
}

// Latest returns the clock of what [Tracker.Undo] would take back, or zero.
func (t Tracker) Latest() int64 {
	var latest tick
	for _, m := range t.Round.Marks {
		latest = max(latest, t.Round.stamp(m))
	}
	return latest
}

// stamp returns when a mark last changed the deal, or zero if it has no part in it.
func (r *round) stamp(m mark) tick {
	hand, _ := r.holder(m)
	switch {
	case !r.Active || m.Deck != r.Deck:
		return 0
	case m.Struck != 0:
		return max(m.Struck, 0)
	case m.Entered != 0:
		return m.Entered
	case m.Fold != 0 && hand.Folded:
		return m.Fold
	case r.isHome(m):
		return m.First
	}
	return 0
}

// Undo takes back the latest correction, fold or card that still stands.
func (t Tracker) Undo() (Tracker, error) {
	latest := t.Latest()
	if latest == 0 {
		return t, ErrNoCards
	}
	return t.correct(func(r *round, _ tick) {
		for i, m := range r.Marks {
			if r.stamp(m) == latest {
				r.takeBack(&r.Marks[i])
			}
		}
		r.Marks = slices.DeleteFunc(r.Marks, func(m mark) bool { return m.Reads == 0 && m.Entered == 0 })
	}), nil
}

func (r *round) takeBack(m *mark) {
	hand, _ := r.holder(*m)
	switch {
	case m.Struck != 0:
		m.Struck, m.Retry = 0, false
	case m.Entered != 0:
		m.Entered, m.Fold = 0, 0
	case m.Place.Role == Muck:
		r.strike(undone, false, func(o mark) bool { return o.Place.Role == Muck && hand.Set().Has(o.Card) })
	default:
		r.strike(undone, false, m.sameCard)
	}
}
