package felt

import (
	"slices"
	"time"

	"cardroom/engine/cards"
)

// maxEdits is how many corrections of one deal can be undone, and how many redone.
const maxEdits = 32

// edits is what the dealer has done to a deal.
type edits struct {
	Done   []edit    `json:"done,omitempty"`
	Undone []edit    `json:"undone,omitempty"`
	Tabled cards.Set `json:"tabled,omitempty"`
	// Asked has a bit for each seat that is to be read again, even if the hand is over.
	Asked uint16 `json:"asked,omitempty"`
}

// edit is one thing that can be undone: a correction, or what a read did.
type edit struct {
	Correction
	At      moment         `json:"at"`
	Changes []rulingChange `json:"words,omitempty"`
	Shown   cards.Set      `json:"shown,omitempty"` // the cards that it turned face up
}

// rulingChange is the dealer's ruling on one stay, before an edit and after it.
type rulingChange struct {
	Deck  string     `json:"deck,omitempty"`
	Card  cards.Card `json:"card"`
	Place Place      `json:"place"`
	Was   ruling     `json:"was,omitempty"`
	Is    ruling     `json:"is,omitempty"`
}

func push(list []edit, e edit) []edit {
	return append(slices.Clip(list[max(0, len(list)+1-maxEdits):]), e)
}

func (r *dealReads) do(e edit) {
	r.Tabled, r.Done = r.Tabled|e.Shown, push(r.Done, e)
	r.setRulings(e, func(w rulingChange) ruling { return w.Is })
}

// setRulings gives each stay of an edit its ruling from before the edit, or from after it.
func (r *dealReads) setRulings(e edit, which func(rulingChange) ruling) {
	for _, w := range e.Changes {
		if s := r.Stays.find(w.Deck, w.Card, w.Place); s != nil {
			s.Ruling = which(w)
		}
	}
}

// latestEdit returns the latest correction, card or fold that still stands, or nil.
func (r *dealReads) latestEdit() (latest *edit, isRead bool) {
	if n := len(r.Done); n > 0 {
		latest = &r.Done[n-1]
	}
	for i := range r.Stays {
		s := &r.Stays[i]
		if !r.Started || s.Ruling != noRuling || s.Deck != r.Deck || latest != nil && s.First <= latest.At {
			continue
		}
		surplus := r.Over == 0 && r.Played != 0 && s.First > r.Played && s.atSeat() && r.Deal.Doubt(s.Place.Seat).Kind != ""
		if r.isHome(s) || surplus {
			latest, isRead = &edit{Correction: Correction{Place: s.Place, Cards: cards.SetOf(s.Card)}, At: s.First}, true
		} else if hand := r.Deal.holder(s.Card); s.Place.Role == Muck && hand.Folded {
			latest, isRead = &edit{Correction: Correction{Fold, seatAt(hand.Seat), hand.Set()}, At: s.First}, true
		}
	}
	return latest, isRead
}

// Undoing is like [Follower.NextDeal], but reports a deal only if it has a new card and holds the latest thing to undo.
func (f Follower) Undoing() (next Follower, ended *Follower, begun bool) {
	next, ended, begun = f.NextDeal()
	next.Current.Started = true
	last, _ := f.Current.latestEdit()
	first, _ := next.Current.latestEdit()
	fresh := first != nil && next.Current.Stays.any(func(s *stay) bool { return next.Current.isHome(s) && !s.Old })
	return next, ended, begun && fresh && (last == nil || first.At >= last.At)
}

// Undoable returns what [Follower.Undo] and [Follower.Redo] would each do, or nil.
func (f Follower) Undoable() (undo, redo *Correction) {
	if e, _ := f.Current.latestEdit(); e != nil {
		undo = new(e.Correction)
	}
	if n := len(f.Current.Undone); n > 0 {
		redo = new(f.Current.Undone[n-1].Correction)
	}
	return undo, redo
}

// Undo takes back the latest correction, card or fold. There must be one.
func (f Follower) Undo(clock time.Duration) Follower {
	latest, isRead := f.Current.latestEdit()
	f.begin(clock)
	r, e := &f.Current, *latest
	if isRead {
		for _, s := range r.Stays.where(func(s *stay) bool {
			taken := s.Place == e.Place || r.Deal.holder(s.Card).Seat == e.Place.Seat // another seat keeps its own card
			return e.Cards.Has(s.Card) && s.Ruling == noRuling && taken && (e.Event != Fold || s.Place.Role == Muck)
		}) {
			e.Changes = append(e.Changes, rulingChange{s.Deck, s.Card, s.Place, removed, noRuling})
		}
	} else {
		r.Done = r.Done[:len(r.Done)-1]
	}
	r.Tabled, r.Undone = r.Tabled&^e.Shown, push(r.Undone, e)
	r.setRulings(e, func(w rulingChange) ruling { return w.Was })
	f.reconsider()
	return f
}

// Redo does again what was last undone. There must be something.
func (f Follower) Redo(clock time.Duration) Follower {
	f.begin(clock)
	r := &f.Current
	e := r.Undone[len(r.Undone)-1]
	r.Undone, e.At = r.Undone[:len(r.Undone)-1], f.Now
	r.do(e)
	f.reconsider()
	return f
}
