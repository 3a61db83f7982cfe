package table

import (
	"cmp"
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// copyFaces gives the hand's cards the faces that the reads now bear out. It returns
// the cards of the board that is dealt to next, which the hand has not come to.
func (s *step) copyFaces(deal felt.Deal) (coming []cards.Card, err error) {
	d, state := s.Hand, &s.Felt.Tracked
	before := d.Play
	inDeck := func(read []felt.Dealt) []cards.Card {
		return slices.DeleteFunc(felt.Cards(read), func(c cards.Card) bool { return !before.Variant.Rules().Deck.Has(c) })
	}
	first, coming := mendBoard(before.Board(), inDeck(deal.Board), state.Spare)
	second, spare := mendBoard(before.Second[before.Shared:before.SecondLen], inDeck(deal.Second), state.Spare)
	if state.Spare = cards.SetOf(coming...) | cards.SetOf(spare...); before.SecondDue() {
		coming = spare
	}
	// All are made unknown first, since a card may have changed places.
	err = cmp.Or(d.Play.CorrectBoard(make([]cards.Card, len(first))...), d.Play.CorrectSecond(make([]cards.Card, len(second))...))
	for i := range d.Players {
		err = cmp.Or(err, d.Play.CorrectHole(i))
	}
	for i, p := range d.Players {
		err = cmp.Or(err, d.Play.CorrectHole(i, sure(deal, p.Seat)...))
	}
	if err = cmp.Or(err, d.Play.CorrectBoard(first...), d.Play.CorrectSecond(second...)); err != nil || d.Play == before {
		return coming, err
	}
	if d.Play.Community != before.Community && d.boardKnown() {
		s.say(0, "felt.board_corrected", "cards", cards.Spell(first...))
	}
	if d.Play.Second != before.Second && d.boardKnown() {
		s.say(0, "felt.second_board_corrected", "cards", cards.Spell(d.Play.Boards()[1]...))
	}
	s.revisions++
	s.keep(d)
	return coming, nil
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

// boardDoubt returns the doubt about a card on a board that the game's deck has not.
func boardDoubt(deal felt.Deal) (felt.Doubt, bool) {
	doubt := deal.Doubt(0)
	return doubt, doubt.Kind != ""
}

// boardSure reports whether chips may go on the board cards so far.
func (d *Deal) boardSure(deal felt.Deal) bool {
	_, doubted := boardDoubt(deal)
	return d.boardKnown() && !doubted
}

// heldBack counts the board cards that came before the hand could take them.
func (t *table) heldBack() int {
	switch d, deal := t.Hand, t.Felt.deal(); {
	case d == nil && t.pitching():
		return len(deal.Board) + len(deal.Second)
	case d == nil, t.Physical, d.Play.Awaits == poker.AwaitBoard && !d.Offer.Open && d.boardKnown():
		return 0
	}
	return t.Felt.Tracked.Spare.Len()
}

// atSecondBoard reports whether the board card that the dealer has to see to is the second board's.
func (t *table) atSecondBoard() bool {
	d, deal := t.Hand, t.Felt.deal()
	read := cards.SetOf(felt.Cards(deal.Second)...)
	switch _, doubted := boardDoubt(deal); {
	case d == nil:
		return t.pitching() && read != 0
	case doubted:
		return read&^d.Play.Variant.Rules().Deck != 0
	case !d.boardKnown():
		return !slices.Contains(d.Play.Board(), 0)
	case t.heldBack() > 0:
		return read&t.Felt.Tracked.Spare != 0
	}
	return d.Play.SecondDue()
}
