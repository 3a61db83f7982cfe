package table

import (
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
	betting := felt.Betting{Open: true, Board: d.Play.BoardLen, Moved: d.humanMoved()}
	if !d.Play.SecondDue() {
		betting.Board += d.Play.BoardDue()
	}
	for _, p := range d.Players {
		betting.Seats |= 1 << p.Seat
	}
	s.Felt.setReads(s.Felt.reads().Tell(betting))
	deal := s.Felt.deal()
	if len(deal.Board) >= d.Play.BoardDue() && d.Play.Awaits == poker.AwaitBoard {
		s.Felt.Tracked.Landing = false // the dealer has got as far as the flop
	}
	coming, err := s.copyFaces(deal)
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
	case d.Play.Awaits == poker.AwaitBoard && !d.Offer.Open && d.boardSure(deal) && len(coming) >= d.Play.BoardDue():
		street := coming[:d.Play.BoardDue()]
		s.Felt.Tracked.Spare &^= cards.SetOf(street...)
		return true, s.layStreet(street)
	case d.Play.Awaits == poker.AwaitShowdown && d.boardSure(deal) && d.unsure(deal) == nil:
		return true, s.settle()
	}
	return false, nil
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
