package table

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
)

// realCards is what a table knows of its real cards. The follower takes every
// read, whatever the betting is doing, and [step.follow] brings the hand into line.
type realCards struct {
	Antennas seatSet       `json:"antennas"`
	Follower felt.Follower `json:"follower"`
	// Looked says that the dealer has learnt whether some card is in this deal.
	Looked bool `json:"looked,omitempty"`

	Pitch   pitch   `json:"pitch,omitzero"`
	Tracked tracked `json:"tracked,omitzero"`
}

// tracked is what goes with a real hand from the opening of the betting to its end.
type tracked struct {
	// Overtaken holds the hand's reads once the follower has gone on to the next deal.
	Overtaken *felt.Follower `json:"overtaken,omitempty"`
	// Spare is on the board's antenna, but not yet in the hand.
	Spare cards.Set `json:"spare,omitempty"`
	// Landing says that reads of the dealing may still arrive, so every bot waits.
	Landing bool `json:"landing,omitempty"`
	// Revised counts changes to the faces of cards, after which a bot thinks again.
	Revised int `json:"revised,omitempty"`
	// The blinds of the hand before, to which a misdeal returns.
	blinds
}

// seatSet has bit n set for seat n.
type seatSet uint16

func (s seatSet) has(seat int) bool { return s>>seat&1 != 0 }

func (s *seatSet) add(seat int) { *s |= 1 << seat }

// byHand reports whether the hand in progress, or else the next, is of real cards.
func (t *table) byHand() bool {
	if t.Hand != nil {
		return t.Hand.ByHand
	}
	return t.Felt.Antennas != 0
}

// reads returns the follower of the hand in progress, or else of the next.
func (f *realCards) reads() felt.Follower {
	if f.Tracked.Overtaken != nil {
		return *f.Tracked.Overtaken
	}
	return f.Follower
}

func (f *realCards) setReads(reads felt.Follower) {
	if f.Tracked.Overtaken != nil {
		f.Tracked.Overtaken = &reads
	} else {
		f.Follower = reads
	}
}

// deal returns who holds what in the hand in progress, or else in the next.
func (f *realCards) deal() felt.Deal {
	deal, _ := f.reads().Deal()
	return deal
}

// landed counts the cards at each seat, before the betting has opened.
func (f *realCards) landed() felt.Counts {
	if deal, open := f.Follower.Deal(); open {
		return deal.Counts()
	}
	return f.Follower.Coming
}

// sure returns a seat's cards, or two unknown ones unless chips may go on them.
func sure(deal felt.Deal, seat int) (hole [2]cards.Card) {
	if deal.Sure(seat) {
		copy(hole[:], slices.SortedFunc(deal.Hand(seat).Set().All(), cards.HighFirst))
	}
	return hole
}

// forTheRecord is [sure], but does not wait for a doubt that time alone will settle.
func forTheRecord(deal felt.Deal, seat int) [2]cards.Card {
	if doubt := deal.Doubt(seat); doubt.Level == felt.Passing && doubt.Kind != felt.StrayCard {
		deal.Doubts = nil
	}
	return sure(deal, seat)
}

func antennasOf(antennas dealing.Antennas) (seats seatSet) {
	for _, seat := range antennas.Seats {
		seats.add(seat.Number)
	}
	return seats
}

// tick is the input that lets the follower see that time has passed.
type tick struct{}

// passTime brings the reads up to now, and reports whether they say anything new.
func (s *step) passTime() bool {
	f := &s.Felt
	f.Follower.Rules.Patience = min(s.Setup.Pause, shortPause)
	var report, overtaken felt.Report
	if f.Follower, report = f.Follower.Wait(s.env.Clock); f.Tracked.Overtaken != nil {
		var reads felt.Follower
		reads, overtaken = f.Tracked.Overtaken.Wait(s.env.Clock)
		f.setReads(reads)
	}
	return report.Shown || report.Changed || overtaken.Changed
}

// read takes in a scan. It marks the step as fleeting or unseen if no view changes.
func (s *step) read(r felt.Read, changed bool) error {
	if s.Felt.Antennas == 0 && !s.byHand() {
		return engine.Refusef(engine.Illegal, "This table has no antenna at any seat")
	}
	if err := r.Check(); err != nil {
		return err
	}
	var faceUp cards.Set
	if s.Hand != nil {
		faceUp = s.Hand.board()
	}
	next, report := s.Felt.Follower.Read(r, s.env.Clock)
	s.Felt.Follower, s.out.Reply = next, dealing.OutcomeOf(r, report, next, faceUp)
	if _, open := next.Deal(); report.Ended != nil {
		s.cutFrom(report.Ended)
	} else if !open && s.Hand != nil && s.Hand.ByHand && s.Felt.Tracked.Overtaken == nil {
		s.cutFrom(&next) // what had looked like a deal was the start of a wash
	}
	changed = changed || report.Shown || report.Changed
	s.out.Fleeting, s.out.Unseen = !changed && !report.Telling, !changed && report.Telling
	return nil
}

// cutFrom deals with the deal that the follower has just left for a new one.
func (s *step) cutFrom(ended *felt.Follower) {
	f := &s.Felt
	f.Pitch = pitch{}
	if s.Hand != nil && s.Hand.ByHand && f.Tracked.Overtaken == nil {
		f.Tracked.Overtaken = ended
		if s.Hand.Play.BoardLen == 0 && !s.Hand.humanMoved() {
			s.Hand.Misdeal = true // the dealer gathered the cards and began again
			s.void()
		}
	}
}

// follow takes the table as far as its real cards allow, which may be through
// the end of one hand and into the betting of the next.
func (s *step) follow() (err error) {
	for moved := true; moved && err == nil; {
		s.tidy()
		switch {
		case !s.byHand():
			if s.Felt.Antennas == 0 {
				s.Felt = realCards{}
			}
			return nil
		case s.Hand == nil:
			moved, err = s.followPitch()
		default:
			moved, err = s.followHand()
		}
	}
	return err
}

// putAway lets go of the cards of a real hand that has ended.
func (s *step) putAway(d *Deal) {
	f := &s.Felt
	for i, p := range d.Players {
		if d.hole(i) == 0 {
			d.Play.Players[i].Hole = forTheRecord(f.deal(), p.Seat)
		}
	}
	switch {
	case f.Tracked.Overtaken != nil:
	case d.Voided:
		f.Follower = f.Follower.Clear()
	default:
		f.Follower = f.Follower.End()
	}
	if d.Voided {
		s.blinds = f.Tracked.blinds
	}
	f.Tracked, f.Looked = tracked{}, false
}

// sweep forgets the cards on the table, between hands.
func (f *realCards) sweep() { *f = realCards{Antennas: f.Antennas, Follower: f.Follower.Clear()} }
