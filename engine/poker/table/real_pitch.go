package table

import (
	"slices"
	"time"

	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// pitch is a real hand from its first card until the betting opens. No chip is
// put in until then, so who plays it can still change.
type pitch struct {
	ID      string    `json:"id"` // empty unless cards are being dealt
	Started time.Time `json:"started"`
	// Expected were ready when the dealing began. Whoever comes later is in the
	// hand only if the dealer gives them a card.
	Expected seatSet `json:"expected"`
	// The dealer has said that Skipped are not in, and that Unread have their cards.
	Skipped seatSet `json:"skipped,omitempty"`
	Unread  seatSet `json:"unread,omitempty"`
}

func (t *table) pitching() bool { return t.Felt.Pitch.ID != "" }

// realLineUp returns the seats that are to get cards in the next real hand.
func (t *table) realLineUp() []seat {
	if !t.pitching() {
		return t.lineUp()
	}
	p, deal := t.Felt.Pitch, t.Felt.deal()
	return t.lineUpOf(slices.DeleteFunc(slices.Clone(t.Seats), func(s seat) bool {
		return p.Skipped.has(s.Seat) || !p.Expected.has(s.Seat) && len(deal.Hand(s.Seat).Cards) == 0
	}))
}

// lacking returns the seats of a line-up for whose cards the betting waits. It
// cannot wait for a seat with no antenna, unless there is no other.
func (t *table) lacking(line []seat) (seats []int) {
	deal := t.Felt.deal()
	readable := slices.ContainsFunc(line, func(s seat) bool { return t.Felt.Antennas.has(s.Seat) })
	for _, s := range line {
		if !deal.Hand(s.Seat).Complete() && !t.Felt.Pitch.Unread.has(s.Seat) && (t.Felt.Antennas.has(s.Seat) || !readable) {
			seats = append(seats, s.Seat)
		}
	}
	slices.Sort(seats)
	return seats
}

// misdealt returns the seats of a line-up that hold a card which the game's deck has not.
func (t *table) misdealt(line []seat) (seats []int) {
	for _, doubt := range t.Felt.deal().Doubts {
		if doubt.Kind == felt.WrongCard && slices.ContainsFunc(line, func(s seat) bool { return s.Seat == doubt.Seat }) {
			seats = append(seats, doubt.Seat)
		}
	}
	return seats
}

// followPitch starts a hand at its first card, and opens the betting at its last.
func (s *step) followPitch() (moved bool, err error) {
	p := &s.Felt.Pitch
	switch {
	case s.Felt.landed() == felt.Counts{} && p.Unread == 0:
		*p = pitch{} // whatever came was only on its way to the dealer
		return false, nil
	case !s.pitching():
		s.beginPitch()
		return true, nil
	case len(s.Felt.deal().Hands) < 2: // so far it may be a stray card
		p.Expected |= s.readySeats()
	}
	line := s.realLineUp()
	var betting felt.Betting
	for _, own := range line {
		betting.Seats |= 1 << own.Seat
	}
	if s.Felt.Follower = s.Felt.Follower.Tell(betting); line == nil || s.lacking(line) != nil || s.misdealt(line) != nil || s.Felt.Follower.Stirring {
		return false, nil
	}
	return true, s.openBetting(line)
}

func (s *step) beginPitch() {
	s.Resting, s.Lingering = false, false
	s.tidy()
	s.Felt.Pitch = pitch{ID: s.env.UUID(), Started: s.env.Now, Expected: s.readySeats()}
}

func (t *table) readySeats() (seats seatSet) {
	for _, s := range t.Seats {
		if s.ready() {
			seats.add(s.Seat)
		}
	}
	return seats
}

// endPitch returns the deal that the pitch becomes.
func (s *step) endPitch() *Deal {
	f := &s.Felt
	d := &Deal{Header: Header{ID: f.Pitch.ID, Started: f.Pitch.Started, ByHand: true}}
	f.Pitch, f.Tracked, f.Finished = pitch{}, tracked{blinds: s.blinds}, nil
	return d
}

// enterUnbet makes the pitch a hand with no blinds, so that voiding it leaves a record.
func (s *step) enterUnbet(line []seat) (err error) {
	d, setup := s.endPitch(), poker.Setup{Terms: poker.Terms{Game: s.nextGame(), MinBet: s.Setup.Stakes.BigBlind}}
	for _, stack := range s.enter(d, line) {
		setup.Entries = append(setup.Entries, poker.Entry{Stack: stack})
	}
	d.Play, err = setup.Start()
	for position, p := range d.Players {
		if hole := forTheRecord(s.Felt.deal(), p.Seat); err == nil && hole != nil {
			err = d.Play.DealHole(position, hole...)
		}
	}
	return err
}

// openBetting puts a line-up in the hand.
func (s *step) openBetting(line []seat) error {
	d := s.endPitch()
	// The wait must not depend on whether a card of the last hand came, or it would give that away.
	s.Felt.Tracked.Landing = s.Setup.Pause > 0 && s.Last != nil
	if err := s.postBlinds(d, line); err != nil {
		return err
	}
	for position, p := range d.Players {
		if err := d.Play.DealHole(position, sure(s.Felt.deal(), p.Seat)...); err != nil {
			return err
		}
	}
	s.announce()
	return nil
}
