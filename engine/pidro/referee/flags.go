package referee

import (
	"fmt"
	"strings"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// Kind is what a [Flag] is about.
type Kind string

// The kinds.
const (
	OutOfTurn   Kind = "out_of_turn"
	Revoke      Kind = "revoke"
	PlayedTwice Kind = "played_twice"
	MissingCard Kind = "missing_card"
	Unsure      Kind = "unsure" // the point cards were all read, but another card that matters was not
)

// Flag is something that the players should look at. It never stops them. The cards that it names are
// plays, or point cards that are plainly not among them.
type Flag struct {
	Kind Kind `json:"kind"`
	// Seat and Trick, from 0, say where a play was at fault.
	Seat  *pidro.Seat `json:"seat,omitempty"`
	Trick int         `json:"trick,omitempty"`
	// Cards is the card that proves a revoke, the one that was played twice, or those that are missing.
	Cards cards.Set `json:"cards,omitempty"`

	// Cold says that the revoke was to play no trump at all, which an unread card looks like too.
	Cold bool `json:"cold,omitempty"`
	// Counted says that the hand has been scored in spite of the doubt.
	Counted bool `json:"counted,omitempty"`
	// Ends says that the referee needs to hear that the hand is over.
	Ends bool `json:"ends,omitempty"`
	// Choices is how the hand may have come out, if the players must say.
	Choices []pidro.Score `json:"choices,omitempty"`
}

const aboutTheCount = "count:"

// ID stays the same for as long as the flag is about the same thing.
func (f Flag) ID() string {
	if f.Seat == nil {
		return aboutTheCount + string(f.Kind)
	}
	return fmt.Sprintf("%s:%s:%d", f.Kind, f.Seat, f.Trick+1)
}

func isAboutTheCount(id string) bool { return strings.HasPrefix(id, aboutTheCount) }

// Message words the flag, given what to call its seat.
func (f Flag) Message(name engine.Message) engine.Message {
	key := "referee.flag." + string(f.Kind)
	switch {
	case f.Cold:
		key += ".cold"
	case f.Counted:
		key += ".counted"
	case f.Ends:
		key += ".ends"
	case len(f.Choices) > 0:
		key += ".choose"
	}
	return engine.Say(key, "name", name, "trick", f.Trick+1, "cards", cards.Spell(f.Cards.HighFirst()...), "count", f.Cards.Len())
}

// flags returns what was amiss in the plays that are shown. The best explanation may know of more plays.
func (j *judge) flags(shown, best *tricks, found Finding, done bool) (flags []Flag) {
	c := j.follow(shown)
	var previous cell
	for trick := range shown.len() {
		for i := range pidro.Seats {
			seat := (c.due[trick] + i) % pidro.Seats
			if proof := j.revoked(shown, best, trick, seat, c.due[trick]); proof != 0 {
				flags = append(flags, Flag{Kind: Revoke, Seat: &seat, Trick: trick, Cards: cards.SetOf(proof), Cold: j.Rules == pidro.Finnish})
			}
			if played := shown.cells[trick][seat]; played.sighting != 0 {
				if j.clearlyBefore(played, previous) {
					flags = append(flags, Flag{Kind: OutOfTurn, Seat: &seat, Trick: trick})
				}
				previous = played
			}
		}
	}
	if twice, ok := j.playedTwice(found); ok && !done {
		flags = append(flags, twice)
	}
	return flags
}

// revoked returns a later card of a seat's that it was bound to play in a trick, or 0.
func (j *judge) revoked(shown, best *tricks, trick int, seat, due pidro.Seat) cards.Card {
	played, led := shown.cells[trick][seat].card, shown.cells[trick][j.lead(shown, trick, due)].card
	open := pidro.Public{Rules: j.Rules, Trump: j.Trump, PlayCount: 1}
	open.PlayLog[0].Card = led
	for _, row := range shown.cells[trick+1:] {
		switch later := row[seat].card; {
		case later == 0:
		case j.Rules == pidro.Finnish && best.cells[trick][seat].card == 0:
			return later
		case j.Rules == pidro.House && played != 0 && led != 0 && !open.Playable(cards.SetOf(played, later)).Has(played):
			return later
		}
	}
	return 0
}

// playedTwice flags a card of this hand's tricks that has just been laid alone before the seat in turn,
// unless that seat has won the card and may be keeping it there.
func (j *judge) playedTwice(found Finding) (Flag, bool) {
	i := len(j.stays) - 1
	for i >= 0 && j.stays[i].Repeats > 0 && !j.scripted {
		i--
	}
	if i < 0 || found.Turn == nil {
		return Flag{}, false
	}
	s := &j.stays[i]
	play, played := found.find(s.Card)
	if !played || !s.atSeat() || seatOf(s.Place) != *found.Turn || play.Seat == *found.Turn || s.Gone != 0 || !j.hasRested(i) {
		return Flag{}, false
	}
	company, _ := j.company(i)
	trick, last := found.Tricks[play.Trick], len(found.Tricks)-1
	if company || int(play.Trick) == last && (trick.Finished || trick.Winner == *found.Turn || j.Rules == pidro.Finnish && !j.tidy) {
		return Flag{}, false
	}
	if found.Tricks[last].Finished {
		last++
	}
	return Flag{Kind: PlayedTwice, Seat: found.Turn, Trick: last, Cards: cards.SetOf(s.Card)}, true
}
