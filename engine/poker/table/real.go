package table

import (
	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// realCards is the [cardSource] of a table with antennas. The follower takes every
// read, whatever the betting is doing, and [realCards.advance] brings the hand into line.
type realCards struct {
	Antennas seatSet `json:"antennas"`
	// SecondBoard says that a second board has antennas of its own.
	SecondBoard bool          `json:"second_board,omitempty"`
	Follower    felt.Follower `json:"follower"`
	// Looked says that the dealer has learnt whether some card is in this deal.
	Looked bool `json:"looked,omitempty"`

	Pitch   pitch   `json:"pitch,omitzero"`
	Tracked tracked `json:"tracked,omitzero"`
	// Finished lets the operator of physical chips reopen the last hand.
	Finished *finished `json:"finished,omitempty"`
}

// tracked is what goes with a real hand from the opening of the betting to its end.
type tracked struct {
	// Overtaken holds the hand's reads once the follower has gone on to the next deal.
	Overtaken *felt.Follower `json:"overtaken,omitempty"`
	// Spare is on a board's antenna, but not yet in the hand.
	Spare cards.Set `json:"spare,omitempty"`
	// Landing says that reads of the dealing may still arrive, so every bot waits.
	Landing bool `json:"landing,omitempty"`
	// The blinds of the hand before, to which a misdeal returns.
	blinds
}

// seatSet has bit n set for seat n.
type seatSet uint16

func (s seatSet) has(seat int) bool { return s>>seat&1 != 0 }

func (s *seatSet) add(seat int) { *s |= 1 << seat }

func (*realCards) hasDealer() bool           { return true }
func (*realCards) begin(*step, []seat) error { return nil }
func (f *realCards) pending() string         { return f.Pitch.ID }
func (f *realCards) holdsBots() bool         { return f.Tracked.Landing }

func (f *realCards) faces(d *Deal, position int) []cards.Card {
	faces := make([]cards.Card, d.Play.Variant.Rules().Hole)
	copy(faces, forTheRecord(f.deal(), d.Players[position].Seat))
	return faces
}

func (*realCards) advance(s *step) (moved bool, err error) {
	s.tidy()
	if s.tellRules(); s.Hand == nil {
		return s.followPitch()
	}
	return s.followHand()
}

// tellRules gives the follower the rules of the hand in progress and of the next.
func (s *step) tellRules() {
	f := &s.Felt
	next := dealing.Rules(s.nextGame().Variant, f.SecondBoard)
	next.TwoBoards = s.Bomb != nil && min(s.Bomb.Boards, s.mostBoards()) == 2
	if s.Hand != nil {
		f.setReads(f.reads().WithRules(f.rulesOf(&s.Hand.Play), next))
	}
	if s.Hand == nil || f.Tracked.Overtaken != nil {
		f.Follower = f.Follower.WithRules(next, next)
	}
}

func (f *realCards) rulesOf(play *poker.Hand) felt.Rules {
	rules, before := dealing.Rules(play.Variant, f.SecondBoard), f.reads().Rules()
	if before.TwoBoards { // a new antenna must not move the cards that are out
		rules.OneAntenna = before.OneAntenna
	}
	if rules.TwoBoards = play.TwoBoards; play.RunTwice {
		return rules.RunTwice(play.Shared)
	}
	return rules
}

func (f *realCards) waits(t *table) []engine.Wait {
	waits := f.reads().Waiting(tick{})
	if f.Tracked.Landing {
		landed := func(s *step) error { s.Felt.Tracked.Landing = false; return nil }
		return append(waits, engine.Wait{Key: "landing:" + t.Hand.ID, After: t.shortPause(), Then: timer(landed)})
	}
	// Only a stored table can have every card and no betting. Any step opens it.
	if line := t.realLineUp(); t.pitching() && line != nil && t.lacking(line) == nil && t.misdealt(line) == nil {
		return append(waits, engine.Wait{Key: "open:" + t.gameID(), Then: timer(func(*step) error { return nil })})
	}
	return waits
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

// sure returns a seat's cards, or none unless chips may go on them.
func sure(deal felt.Deal, seat int) []cards.Card {
	if !deal.Sure(seat) {
		return nil
	}
	return deal.Hand(seat).Set().HighFirst()
}

// forTheRecord is [sure], but does not wait for a doubt that time alone will settle.
func forTheRecord(deal felt.Deal, seat int) []cards.Card {
	if doubt := deal.Doubt(seat); doubt.Level == felt.Passing && doubt.Kind != felt.StrayCard {
		deal.Doubts = nil
	}
	return sure(deal, seat)
}

func (f *realCards) setAntennas(antennas dealing.Antennas) (changed bool) {
	var seats seatSet
	for _, seat := range antennas.Seats {
		seats.add(seat.Number)
	}
	second := antennas.SecondBoard && seats != 0
	changed = seats != f.Antennas || second != f.SecondBoard
	f.Antennas, f.SecondBoard = seats, second
	return changed
}

// tick is the input that lets the follower see that time has passed.
type tick struct{}

// passTime brings the reads up to now, and reports whether they say anything new.
func (s *step) passTime() bool {
	f := &s.Felt
	if f.Antennas == 0 && !s.source().hasDealer() {
		return false
	}
	f.Follower.Patience = s.shortPause()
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
	if s.Felt.Antennas == 0 && !s.source().hasDealer() {
		return engine.Refusef(engine.Illegal, "This table has no antenna at any seat")
	}
	if err := r.Check(); err != nil {
		return err
	}
	var faceUp cards.Set
	if s.Hand != nil {
		faceUp = s.Hand.faceUp()
	}
	next, report := s.Felt.Follower.Read(r, s.env.Clock)
	s.Felt.Finished = s.Felt.Finished.read(r, s.env.Clock)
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
		deal := f.deal()
		switch unplayed := s.Hand.Play.BoardLen == 0 && !s.Hand.humanMoved(); {
		case s.Physical && (!unplayed || len(deal.Board) > 0 || len(deal.In()) < len(deal.Hands)):
			s.abandon()
		case unplayed:
			s.Hand.Misdeal = true // the dealer gathered the cards and began again
			s.void()
		}
	}
}

func (f *realCards) putAway(s *step, d *Deal) {
	for i, p := range d.Players {
		if d.hole(i) == 0 {
			copy(d.Play.Players[i].Hole[:], forTheRecord(f.deal(), p.Seat))
		}
	}
	if s.Physical && !d.Voided {
		f.Finished = &finished{Reads: f.reads(), Tracked: f.Tracked, Before: s.Last}
	}
	switch {
	case f.Tracked.Overtaken != nil:
	case d.Voided:
		f.Follower = f.Follower.Clear()
	default:
		f.Follower = f.Follower.End()
	}
	if d.Voided && !d.Incomplete {
		s.blinds = f.Tracked.blinds
		if len(d.Play.History()) > 0 { // or else its betting never opened, and it was not counted
			s.Schedule = s.Schedule.Misdealt(s.Setup.Plan, d.Play.Game, len(s.Seats))
		}
	}
	f.Tracked, f.Looked = tracked{}, false
}

// sweep forgets the cards on the table, between hands.
func (f *realCards) sweep() {
	*f = realCards{Antennas: f.Antennas, SecondBoard: f.SecondBoard, Follower: f.Follower.Clear()}
}
