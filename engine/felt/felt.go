// Package felt follows real cards over a table's antennas, for any game of poker.
//
// It works in three layers. Reads become stays: this card, at this place, from
// then until then (stay.go). Stays fall into phases: shuffling, dealing, playing
// and the end of a hand (phase.go, shuffle.go and next_deal.go). Within a deal, cards
// get places (explain.go), and what is left unexplained is a [Doubt].
//
// No read is acted on by itself. After each one the follower explains the deal's
// stays afresh, so later evidence can undo an earlier conclusion. Time is an
// input, and the same reads at the same times always give the same deals.
// docs/following.md takes one hand through all of it.
package felt

import (
	"fmt"
	"slices"
	"time"

	"cardroom/engine"
)

// Betting is what a table with betting knows of the hand that the reads cannot show.
type Betting struct {
	Seats uint16 `json:"seats,omitempty"` // bit n is set if seat n was dealt in
	Board int    `json:"board,omitempty"` // how many board cards the hand has or awaits
	Open  bool   `json:"open,omitempty"`  // the blinds are posted
	Moved bool   `json:"moved,omitempty"` // a person has made a move
}

// Follower follows the deals at one table. The zero Follower is an empty table.
// It is an immutable value whose JSON encoding is its snapshot.
type Follower struct {
	tableState
	Current dealReads `json:"round"`
	Phase   Phase     `json:"phase,omitempty"`
	// Coming counts the cards of a deal that is not yet known to be one.
	Coming Counts `json:"coming,omitzero"`
	// Stirring says that cards are still moving, so no chips may move yet. A wash can begin with cards that
	// look like hands, a river or a fold, and a sweep begins with one hand.
	Stirring bool `json:"stirring,omitempty"`
}

// tableState is what the follower keeps from deal to deal.
type tableState struct {
	// Next is the rules of the deal that will follow the one in play.
	Next Rules `json:"next,omitzero"`
	// Patience is how long to allow for late reads after a deal that came with no
	// pauses. After one at a human pace, the follower allows for Wi-Fi in any case.
	Patience time.Duration `json:"patience,omitempty"`

	Habits habits `json:"habits,omitzero"`
	Now    moment `json:"now"`
	Due    moment `json:"due,omitempty"` // when time alone may next change something

	clock       time.Duration // the latest that was given, which a restart sets back to zero
	restartedAt moment        // Now at the restart. No reader could be heard before it
}

// Report says what an input did.
type Report struct {
	// Shown says that the table has changed in a way that anyone may see, and Changed that the deal has in any way.
	Shown, Changed bool
	// Telling says that the input must be saved, though it may have changed nothing yet.
	Telling bool
	// Sixth says that a new card has come to a full board.
	Sixth bool
	// Ended is set if the next deal has taken over. It holds the old one, without
	// the new one's cards, and can still be corrected. It has no deal if the old one
	// proved to be only cards that crossed the antennas.
	Ended *Follower
}

// Deal returns the deal in play, if there is one. The caller must not change it.
func (f Follower) Deal() (Deal, bool) {
	if !f.Current.Started {
		return Deal{}, false
	}
	return f.Current.Deal, true
}

// Deck returns the deck of the deal in play.
func (f Follower) Deck() string { return f.Current.Deck }

// Over reports whether the hand is decided or at its river, or its cards are being cleared away.
func (f Follower) Over() bool { return f.Current.Over != 0 }

// InPlay reports whether the hand may go on: there is no sign of gathering, a shuffle or the next deal.
func (f Follower) InPlay() bool {
	next, r := f.reconsider(), &f.Current
	fresh := next != nil && r.Played != 0 && next.homes.any(func(o *option) bool { return next.weight(o, false) == 2 })
	lies := func(s *stay) bool { return s.Place.Role == Board && r.isHome(s) && r.Stays.stillThere(s) }
	return !f.Over() && f.Phase != Shuffling && !fresh && (len(r.Deal.Board) == 0 || r.Stays.any(lies))
}

// Read takes in a read that has passed [Read.Check]. Here and below, clock is
// monotonic and counts from the start of the program.
func (f Follower) Read(read Read, clock time.Duration) (next Follower, report Report) {
	before, r := f, &f.Current
	f.begin(clock)
	var was stay
	if s := r.Stays.find(read.Deck, read.Card, read.Place); s != nil {
		was = *s
	}
	if s, arrived := f.addRead(read); s != nil {
		r.confirmPlaces()
		report.Telling = r.mustSave(was, s)
		report.Sixth = was.Last == 0 && s.Place.Role == Board && r.full(s.Place) && s.Claim == unclaimed && s.Deck == r.Deck && r.Closed == 0
		if arrived {
			f.detectShuffle(s.Place)
		}
		if next := f.reconsider(); next != nil && next.takesOver() {
			report.Ended = f.takeOver(next)
		}
	}
	report.Shown, report.Changed = f.changesSince(before)
	return f, report
}

// Wait lets time pass.
func (f Follower) Wait(clock time.Duration) (next Follower, report Report) {
	before := f
	f.advance(clock)
	report.Shown, report.Changed = f.changesSince(before)
	return f, report
}

// Waiting returns the wait, if there is one, whose input must lead to [Follower.Wait].
func (f Follower) Waiting(then engine.Input) []engine.Wait {
	if f.Due == 0 {
		return nil
	}
	after := (f.Due - f.Now).Truncate(time.Millisecond) + time.Millisecond
	return []engine.Wait{{Key: fmt.Sprint("felt:", int64(f.Due)), After: after, Then: then}}
}

// Tell gives the follower what the betting knows of the hand.
func (f Follower) Tell(betting Betting) Follower {
	if betting != f.Current.Betting {
		if betting.Moved && f.Current.Bet == 0 {
			f.Current.Bet = f.Now
		}
		if betting.Board > f.Current.Betting.Board { // a card that was taken back may be dealt in the new street
			f.Current.Stays = slices.Clone(f.Current.Stays)
			for _, s := range f.Current.Stays.where(func(s *stay) bool { return s.Ruling == removed && s.Place.Role == Board }) {
				s.Ruling = forgotten
			}
		}
		f.Current.Betting = betting
		f.reconsider()
	}
	return f
}

// changesSince reports whether the table has changed as seen with every card face down, and whether the deal has changed at all.
func (f Follower) changesSince(before Follower) (shown, changed bool) {
	a, b := before.Current, f.Current
	shown = before.Phase != f.Phase || before.Coming != f.Coming || a.Started != b.Started || a.Started && (a.From != b.From || a.Deal.faceDown() != b.Deal.faceDown())
	return shown, !a.Deal.Equal(b.Deal) || before.Stirring != f.Stirring
}

// begin gives a read or a correction a moment of its own, and makes the stays safe to edit.
func (f *Follower) begin(clock time.Duration) {
	f.advance(clock)
	f.Now++
	f.Current.Stays = append(make(stays, 0, len(f.Current.Stays)+1), f.Current.Stays...) // with room for the read
}
