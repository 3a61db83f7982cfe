package table

import (
	"cmp"
	"log/slog"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
)

// With physical chips the stacks are figures that an operator keeps in step with the
// real ones. The operator enters every move, may fall behind, and may be wrong.

// operated reports whether the dealer enters someone's moves, which then have no clock.
func (t *table) operated(who Sitter) bool { return who.Guest || t.Physical }

// operatorControl returns what the dealer or the admin does by an event at a table with physical chips, or nil.
func operatorControl(event string) func(*step, hostOrder) error {
	do := map[string]func(*step, hostOrder) error{
		eventSetButton: (*step).setButton, eventSetStack: (*step).setStack, eventUndoMove: (*step).undoMove,
	}[event]
	if do == nil {
		return nil
	}
	return func(s *step, order hostOrder) error {
		if !s.Physical {
			return engine.Refuse(engine.Illegal, "poker.physical.only")
		}
		return do(s, order)
	}
}

func (s *step) setButton(order hostOrder) error {
	own, err := s.sitterIn(order)
	if err != nil || s.NextButton == own.Seat {
		return cmp.Or(err, errAlreadySo)
	}
	s.NextButton = own.Seat
	s.say(own.Seat, "poker.physical.button", "name", own.Name)
	return nil
}

// setStack says how many chips a seat really has behind. The night's books show whatever
// it adds or takes away, unless the order says that the buy-in was wrong by that much.
func (s *step) setStack(order hostOrder) error {
	own, err := s.sitterIn(order)
	if err != nil {
		return err
	}
	if order.Stack == nil || *order.Stack < 0 || *order.Stack > ledger.MaxChips {
		return engine.Refuse(engine.Malformed, "poker.physical.stack_range", "most", int64(ledger.MaxChips))
	}
	stack, change := *order.Stack, *order.Stack-own.Stack
	if position, dealt := s.Hand.position(own.Sitter); dealt && change != 0 {
		if !s.Hand.restack(position, change) {
			return engine.Refuse(engine.Illegal, "poker.physical.stack_decides", "name", own.Name)
		}
		s.keep(s.Hand)
	}
	if key := own.Sitting + ":" + s.env.UUID(); order.BuyIn && change > 0 {
		s.chips().buyIn(s, own.Sitter, key, change)
	} else if order.BuyIn {
		s.chips().cashOut(s, own.Sitter, key, -change)
	}
	if own.Stack, own.Unchecked = stack, false; change != 0 {
		s.say(own.Seat, "poker.physical.stack", "name", own.Name, "chips", stack)
		s.log("stack_set", "The operator corrected a stack", own.attrs(slog.Int64("stack", stack), slog.Int64("change", change))...)
	}
	return nil
}

// restack changes the chips with which a position began. It reports false if the moves
// so far could then not have been made.
func (d *Deal) restack(position int, change int64) bool {
	p, history := &d.Play.Players[position], d.Play.History()
	p.Entry.Stack += change
	play, err := d.rewind(len(history))
	if err != nil || !slices.Equal(play.History(), history) {
		return false
	}
	d.Play = play
	return true
}

// lastMove returns the place in a deal's history of the move that undo_move would take back, or -1.
func (d *Deal) lastMove() int {
	for i, action := range slices.Backward(d.Play.History()) {
		if isMove(action.Kind) {
			return i
		}
	}
	return -1
}

// undoable returns the hand whose last move can be taken back: the one in play, or else
// the last, until the next betting opens. Its players must sit as it left them, and
// have at least the chips that it left them, since the rewinding may need them all.
func (t *table) undoable() *Deal {
	d := t.Hand
	if d == nil && t.Felt.Finished != nil {
		d = t.Last
	}
	if !t.Physical || d == nil || d.lastMove() < 0 || d.Amendments != nil {
		return nil
	}
	for i, p := range d.Players {
		if own := t.seatFor(p.Sitter); own == nil || own.Seat != p.Seat || own.LeaveAfterHand || own.Stack < d.Play.Players[i].Stack {
			return nil
		}
	}
	return d
}

// undoMove takes back the last move, and with it any street, showdown and payout that followed.
func (s *step) undoMove(order hostOrder) error {
	d := s.undoable().clone()
	switch {
	case d == nil:
		return engine.Refuse(engine.Illegal, "poker.physical.no_undo")
	case order.Actions != nil && *order.Actions != len(d.Play.History()):
		return engine.Refuse(engine.Illegal, "poker.physical.stale_undo")
	}
	last := d.lastMove()
	move := d.Play.History()[last]
	told := engine.Say("undo.done", "what", d.sentence(move))
	if s.Hand == nil {
		s.reopen(d)
	}
	play, err := d.rewind(last)
	if err != nil {
		return err
	}
	for i := range d.Players {
		d.Players[i].Expected = nil
	}
	d.Play, d.Offer, s.Hand = play, runOffer{}, d
	if seat := d.Players[move.Position].Seat; move.Kind == poker.Fold && s.Felt.deal().Hand(seat).Folded {
		err = s.correct(felt.Unfold, dealing.Order{Seat: seat})
	}
	s.post(d.Players[move.Position].Seat, told)
	s.out.Reply = dealing.Tell(told)
	s.keep(d)
	s.tellFrom(last)
	return err
}

// reopen makes the last hand unfinished again.
func (s *step) reopen(d *Deal) {
	f := &s.Felt
	if f.Tracked = f.Finished.Tracked; s.pitching() || f.Tracked.Overtaken != nil {
		f.Tracked.Overtaken = &f.Finished.Reads
	} else {
		f.Follower = f.Finished.Reads
	}
	for i, p := range d.Players {
		own := s.seatFor(p.Sitter)
		if own.Aside = own.Stack - d.Play.Players[i].Stack; own.Aside > 0 {
			s.say(own.Seat, "poker.physical.aside", "name", own.Name, "chips", own.Aside)
		}
	}
	d.Ended, s.Last = time.Time{}, f.Finished.Before
	f.Finished, f.Pitch, s.Resting, s.Lingering = nil, pitch{}, false, false
}

// finished is what an undo needs to reopen the last hand.
type finished struct {
	// Reads go on being followed, in case the hand did not really end where it was entered to.
	Reads   felt.Follower `json:"reads"`
	Tracked tracked       `json:"tracked"`
	Before  *Deal         `json:"before,omitempty"` // the last hand until then
}

// read returns it with one more read, until the next deal has taken over.
func (f *finished) read(r felt.Read, clock time.Duration) *finished {
	if f == nil || f.Tracked.Overtaken != nil {
		return f
	}
	next := *f
	var report felt.Report
	if next.Reads, report = f.Reads.Read(r, clock); report.Ended != nil {
		next.Reads, next.Tracked.Overtaken = *report.Ended, report.Ended
	}
	return &next
}

// abandon keeps a hand that the next deal has overtaken before the operator could finish
// it. Nobody knows what was bet, so the stacks go back to what they were, to be checked.
func (s *step) abandon() {
	d := s.Hand
	d.Play, d.Incomplete = d.withBoards(s.Felt.deal()), true
	for _, p := range d.Players {
		if own := s.seatFor(p.Sitter); own != nil {
			own.Unchecked = true
		}
	}
	s.void()
}

// ahead returns the hand in play as its cards lie, for the screens, which do not wait for the operator.
func (t *table) ahead() *Deal {
	d, deal := t.Hand.clone(), t.Felt.deal()
	d.Play = d.withBoards(deal)
	for i := range d.Players {
		if t.Hand.inMuck(deal, i) && !d.Play.BettingOver() {
			d.Play.Players[i].Folded = true
		}
	}
	return d
}

// withBoards returns the betting with every whole street that has been read.
func (d *Deal) withBoards(deal felt.Deal) poker.Hand {
	play := d.Play
	if _, doubted := boardDoubt(deal); doubted {
		return play
	}
	if n := poker.StreetOf(len(deal.Board)).BoardSize(); n > play.BoardLen {
		play.BoardLen = copy(play.Community[:], felt.Cards(deal.Board)[:n])
	}
	if n := poker.StreetOf(len(deal.Second)).BoardSize(); play.TwoBoards && n > play.SecondLen {
		play.SecondLen = copy(play.Second[:], felt.Cards(deal.Second)[:n])
	}
	return play
}
