// Package referee follows a hand of Pidro over the four seats' antennas, and counts its points.
//
// Reads become stays (stays.go). Each stay at a seat is a sighting that may or may not be
// a play (sightings.go). An explanation puts some sightings into the hand's six tricks
// (tricks.go), and costs more the less it looks like Pidro. After each read the referee
// looks for the cheapest explanations afresh (explain.go), so later play can overturn an
// earlier guess. A card is shown, and the hand is scored (count.go), only once every
// explanation that is nearly as cheap as the best agrees.
package referee

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
)

// Contract is what the referee must be told before a hand.
type Contract struct {
	Rules  pidro.Rules `json:"rules"`
	Bidder pidro.Seat  `json:"bidder"`
	Trump  cards.Suit  `json:"trump"`
}

// Referee watches one table. The zero Referee has no hand. It is an immutable
// value whose JSON encoding is its snapshot.
type Referee struct {
	Hand   hand   `json:"hand,omitzero"`
	Habits habits `json:"habits,omitzero"`
	// Now is the referee's own clock, which a restart continues. No two reads share a time.
	Now time.Duration `json:"now,omitempty"`
	// Due is when time alone may next change something.
	Due time.Duration `json:"due,omitempty"`

	clock time.Duration // the latest that was given, which a restart sets back to zero
	memo  search        // the latest, which most reads leave as it is
}

// habits is what earlier reads have shown of a table.
type habits struct {
	// Removals says that a reader has reported a card gone.
	Removals bool `json:"removals,omitempty"`
	// Untidy says that the seats read cards that are not being played.
	Untidy bool `json:"untidy,omitempty"`
}

// hand is all that the referee keeps of the latest hand.
type hand struct {
	Contract
	// Open says that reads count. They do from the contract until the cards are cleared away.
	Open  bool  `json:"open,omitempty"`
	Stays stays `json:"stays,omitempty"`
	// LastPlay is when the latest card that is shown came to its seat.
	LastPlay time.Duration `json:"last_play,omitempty"`
	// Ended is when the players last said that the hand is over.
	Ended time.Duration `json:"ended,omitempty"`
	// Overruled says that the players have counted this hand themselves, or taken its score back.
	Overruled bool     `json:"overruled,omitempty"`
	Dismissed []string `json:"dismissed,omitempty"` // the ids of flags
	Finding   Finding  `json:"finding,omitzero"`
}

// Finding is what the referee makes of a hand. Anyone may see all of it.
type Finding struct {
	// Tricks lacks any card that was not read, or that may not be a play.
	Tricks []Trick `json:"tricks,omitempty"`
	// Turn is who plays next, and nil once the hand is played out.
	Turn  *pidro.Seat       `json:"turn,omitempty"`
	Cold  [pidro.Seats]bool `json:"cold,omitzero"`
	Flags []Flag            `json:"flags,omitempty"`
	// Points is what each team took in the whole hand, once the referee can say.
	Points *pidro.Score `json:"points,omitempty"`
}

// Trick is one trick, from its lead. Only the last may be unfinished.
type Trick struct {
	Plays    []pidro.Played `json:"plays"`
	Finished bool           `json:"finished,omitempty"`
	Winner   pidro.Seat     `json:"winner"`
	Points   pidro.Score    `json:"points"`
}

// Plays returns the cards of all the tricks, in order.
func (f Finding) Plays() (plays []pidro.Played) {
	for _, trick := range f.Tricks {
		plays = append(plays, trick.Plays...)
	}
	return plays
}

// Equal reports whether two findings look the same.
func (f Finding) Equal(other Finding) bool { return reflect.DeepEqual(f, other) }

// Finding returns what the referee makes of the latest hand. The caller must not change it.
func (r Referee) Finding() Finding { return r.Hand.Finding }

// Following reports whether reads still count for the latest hand.
func (r Referee) Following() bool { return r.Hand.Open }

// Begin starts on a hand. Here and below, clock is monotonic and counts from the start of the program.
func (r Referee) Begin(contract Contract, clock time.Duration) Referee {
	r.advance(clock)
	r = r.Forget()
	r.Hand = hand{Contract: contract, Open: true}
	r.reconsider()
	return r
}

// Forget drops the latest hand, and keeps what it has shown of the table.
func (r Referee) Forget() Referee {
	r.Habits.Untidy = r.Habits.Untidy || r.Hand.untidy()
	r.Hand, r.Due, r.memo = hand{}, 0, search{}
	return r
}

// Read takes in a read that has passed [felt.Read.Check], and reports whether a restart
// must remember it. Its outcome depends on no card that the finding does not show.
func (r Referee) Read(read felt.Read, clock time.Duration) (next Referee, outcome dealing.Outcome, telling bool) {
	r.advance(clock)
	r.Habits.Removals = r.Habits.Removals || read.Gone
	if !r.Hand.Open || read.Place.Role == felt.Board || read.Place.Seat > int(pidro.Seats) {
		return r, dealing.Ignored, false
	}
	outcome = r.Hand.Finding.outcomeOf(read)
	r.Now++
	if telling = r.addRead(read); telling {
		r.reconsider()
	}
	return r, outcome, telling
}

func (f Finding) outcomeOf(read felt.Read) dealing.Outcome {
	switch play, played := f.find(read.Card); {
	case read.Gone || read.Place.Role != felt.Player:
		return dealing.Ignored
	case !played:
		return dealing.Accepted
	case play.Seat == seatOf(read.Place):
		return dealing.Repeated
	}
	return dealing.AlreadyPlayed
}

func (f Finding) find(card cards.Card) (pidro.Played, bool) {
	for _, trick := range f.Tricks {
		if i := slices.IndexFunc(trick.Plays, func(p pidro.Played) bool { return p.Card == card }); i >= 0 {
			return trick.Plays[i], true
		}
	}
	return pidro.Played{}, false
}

// Wait lets time pass.
func (r Referee) Wait(clock time.Duration) Referee {
	r.advance(clock)
	return r
}

// Waiting returns the wait, if there is one, whose input must lead to [Referee.Wait].
func (r Referee) Waiting(then engine.Input) []engine.Wait {
	if r.Due == 0 {
		return nil
	}
	after := (r.Due - r.Now).Truncate(time.Millisecond) + time.Millisecond
	return []engine.Wait{{Key: fmt.Sprint("referee:", int64(r.Due)), After: after, Then: then}}
}

// End says that the hand is over. The finding then has its points, or a flag that says what is
// lacking. In that case the referee reads on, since the players may have been mistaken.
func (r Referee) End(clock time.Duration) Referee {
	r.advance(clock)
	r.Now++
	r.Hand.Ended, r.Hand.Overruled, r.Hand.Finding.Points = r.Now, false, nil
	r.Hand.Dismissed = slices.DeleteFunc(slices.Clone(r.Hand.Dismissed), isAboutTheCount)
	r.reconsider()
	return r
}

// Overrule leaves the counting of the hand to the players, until they [Referee.End] it.
// If they have counted it, the referee stops reading. If not, it takes the hand up again.
func (r Referee) Overrule(counted bool) Referee {
	h := &r.Hand
	h.Overruled, h.Open, h.Ended, h.Finding.Points = true, !counted, 0, nil
	h.Finding.Flags = slices.DeleteFunc(slices.Clone(h.Finding.Flags), func(f Flag) bool { return isAboutTheCount(f.ID()) })
	r.reconsider()
	return r
}

// Dismiss takes a flag down for good, and reports whether it was up.
func (r Referee) Dismiss(id string) (Referee, bool) {
	flags := r.Hand.Finding.Flags
	i := slices.IndexFunc(flags, func(f Flag) bool { return f.ID() == id })
	if i < 0 {
		return r, false
	}
	r.Hand.Dismissed = append(slices.Clip(r.Hand.Dismissed), id)
	r.Hand.Finding.Flags = slices.Concat(flags[:i], flags[i+1:])
	return r, true
}

// advance brings the referee up to a time. It stops at each moment that is due, so the
// result is the same whether or not anyone called [Referee.Wait] on the way.
func (r *Referee) advance(clock time.Duration) {
	clock = max(clock.Truncate(time.Millisecond), r.clock)
	now := r.Now + clock - r.clock
	for r.Due != 0 && r.Due <= now {
		r.Now = r.Due
		r.reconsider()
	}
	r.Now, r.clock = now, clock
}
