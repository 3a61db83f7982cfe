package table

import (
	"cmp"
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// The betting is told only the faces that are sure and due. Views, bots and the
// showdown all go by the betting, so none of them can use a doubtful or early card.

// followHand makes the one change to a real hand that its cards call for, if any.
func (s *step) followHand() (moved bool, err error) {
	d := s.Hand
	betting := felt.Betting{Open: true, Board: d.Play.BoardLen + d.Play.BoardDue(), Moved: d.humanMoved()}
	for _, p := range d.Players {
		betting.Seats |= 1 << p.Seat
	}
	s.Felt.setReads(s.Felt.reads().Tell(betting))
	deal := s.Felt.deal()
	if len(deal.Board) >= d.Play.BoardDue() && d.Play.Awaits == poker.AwaitBoard {
		s.Felt.Tracked.Landing = false // the dealer has got as far as the flop
	}
	spare, err := s.copyFaces(deal)
	if err != nil {
		return false, err
	}
	d.expectOnce()
	switch position, betting := d.Play.ToAct(); {
	case s.Felt.reads().Stirring && (betting || d.Play.Awaits == poker.AwaitShowdown):
	case betting && d.inMuck(deal, position):
		if !d.Players[position].isBot() {
			s.BotRun = 0
		}
		return true, s.play(position, poker.Move{Kind: poker.Fold})
	case d.Play.Awaits == poker.AwaitBoard && !d.Offer.Open && d.boardKnown() && len(spare) >= d.Play.BoardDue():
		street := spare[:d.Play.BoardDue()]
		s.Felt.Tracked.Spare &^= cards.SetOf(street...)
		return true, s.layStreet(street)
	case d.Play.Awaits == poker.AwaitShowdown && d.boardKnown() && d.unsure(deal) == nil:
		return true, s.settle()
	}
	return false, nil
}

// copyFaces gives the hand's cards the faces that the reads now bear out, and
// returns the board cards that the hand has not come to.
func (s *step) copyFaces(deal felt.Deal) (spare []cards.Card, err error) {
	d, state := s.Hand, &s.Felt.Tracked
	before := d.Play
	board, spare := mendBoard(before.Board(), felt.Cards(deal.Board), state.Spare)
	state.Spare = cards.SetOf(spare...)
	// All are made unknown first, since a card may have changed places.
	err = d.Play.CorrectBoard(make([]cards.Card, len(board))...)
	for i := range d.Players {
		err = cmp.Or(err, d.Play.CorrectHole(i))
	}
	for i, p := range d.Players {
		err = cmp.Or(err, d.Play.CorrectHole(i, sure(deal, p.Seat)...))
	}
	if err = cmp.Or(err, d.Play.CorrectBoard(board...)); err != nil || d.Play == before {
		return spare, err
	}
	if d.Play.Community != before.Community && d.boardKnown() {
		s.say(0, "felt.board_corrected", "cards", cards.Spell(board...))
	}
	s.revisions++
	s.keep(d)
	return spare, nil
}

// mendBoard returns a hand's board with only the cards that are still read, and
// the rest of those read. A gap takes a new card, but never one that came early.
func mendBoard(board, read []cards.Card, early cards.Set) (mended, spare []cards.Card) {
	spare = slices.DeleteFunc(slices.Clone(read), cards.SetOf(board...).Has)
	for _, card := range board {
		if !slices.Contains(read, card) {
			card = 0
			if i := slices.IndexFunc(spare, func(c cards.Card) bool { return !early.Has(c) }); i >= 0 {
				card = spare[i]
				spare = slices.Delete(spare, i, i+1)
			}
		}
		mended = append(mended, card)
	}
	return mended, spare
}

// inMuck reports whether a position's cards have been thrown in. If all the hands
// have, one of them was swept there as the winner, and the muck cannot say which.
func (d *Deal) inMuck(deal felt.Deal, position int) bool {
	thrown := func(i int) bool { return deal.Hand(d.Players[i].Seat).Folded }
	return thrown(position) && deal.Sure(d.Players[position].Seat) && slices.ContainsFunc(d.in(), func(i int) bool { return !thrown(i) })
}

// unsure returns the seats that stand in the way of a showdown. A folded seat
// does if it shares a card, which may be the board's.
func (d *Deal) unsure(deal felt.Deal) (seats []int) {
	for _, i := range d.in() {
		if d.hole(i) == 0 {
			seats = append(seats, d.Players[i].Seat)
		}
	}
	for _, doubt := range deal.Doubts {
		if doubt.Kind == felt.SharedCard {
			seats = append(seats, doubt.Seat)
		}
	}
	slices.Sort(seats)
	return slices.Compact(seats)
}

// moved reports whether a position has made a move.
func (d *Deal) moved(position int) bool {
	return slices.ContainsFunc(d.Play.History(), func(a poker.Action) bool { return a.Position == position && isMove(a.Kind) })
}

func (d *Deal) humanMoved() bool {
	return slices.ContainsFunc(d.Play.History(), func(a poker.Action) bool { return isMove(a.Kind) && !d.Players[a.Position].isBot() })
}
