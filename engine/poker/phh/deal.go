package phh

import (
	"fmt"

	"cardroom/engine/cards"
)

func (r *replay) dealHole(player, text string) error {
	position, err := r.position(player)
	if err != nil {
		return err
	}
	dealt, err := parseCards(text)
	if err != nil {
		return err
	}
	hole, held := r.hand.Hole(position), r.holeCards[position]
	if held+len(dealt) > len(hole) {
		return fmt.Errorf("%s would have %d hole cards, and this variant deals %d", player, held+len(dealt), len(hole))
	}
	r.holeCards[position] += copy(hole[held:], dealt)
	if held == 0 {
		return r.hand.DealHole(position, hole...)
	}
	return r.hand.CorrectHole(position, hole...)
}

func (r *replay) dealBoard(text string) error {
	dealt, err := parseCards(text)
	if err != nil {
		return err
	}
	for _, card := range dealt {
		if r.blanks == 0 {
			if err := r.openStreet(); err != nil {
				return err
			}
		}
		board, correct := r.hand.Board(), r.hand.CorrectBoard
		if r.onSecond {
			board, correct = r.hand.Boards()[1][r.hand.Shared:], r.hand.CorrectSecond
		}
		board[len(board)-r.blanks] = card
		r.blanks--
		if err := correct(board...); err != nil {
			return err
		}
	}
	return nil
}

// openStreet deals the street that is due as blanks.
func (r *replay) openStreet() error {
	if err := r.midDeal(); err != nil {
		return err
	}
	if r.hand.BoardDue() == 0 {
		return fmt.Errorf("no board card is due: %s", r.due())
	}
	if after := r.runTwiceAfter; after != nil && *after == int64(r.hand.BoardLen) && r.hand.RunItTwice() != nil {
		return fmt.Errorf("_run_twice_after is %d, but the betting is not over or the deck has too few cards", *after)
	}
	r.blanks, r.onSecond = r.hand.BoardDue(), r.hand.SecondDue()
	return r.hand.DealBoard(make([]cards.Card, r.blanks)...)
}

// midDeal reports hole cards or a flop that were begun and not finished.
func (r *replay) midDeal() error {
	for i, held := range r.holeCards {
		if due := r.hand.Variant.Rules().Hole; held > 0 && held < due {
			return fmt.Errorf("%s has only %d of %d hole cards", label(i), held, due)
		}
	}
	if r.blanks > 0 {
		return fmt.Errorf("the flop has only %d of its 3 cards", 3-r.blanks)
	}
	return nil
}
