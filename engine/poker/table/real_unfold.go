package table

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// muck gives up a hand at the showdown, for the dealer who has taken its cards.
func (s *step) muck(own *seat) error {
	position, ok := s.Hand.position(own.Sitter)
	if !ok {
		return engine.Refuse(engine.Missing, "correct.no_hand", "seat", own.Seat)
	}
	return s.change(func(h *poker.Hand) error { return h.Muck(position) })
}

// unfold takes back a seat's fold. If the betting has gone past it, the moves
// since are taken back too, and it is that seat's turn again.
func (s *step) unfold(own *seat) error {
	position, ok := s.Hand.position(own.Sitter)
	if !ok {
		return engine.Refuse(engine.Illegal, "felt.unfold.over", "seat", own.Seat)
	}
	d := s.Hand
	if !d.Play.Players[position].Folded || s.Felt.deal().Hand(own.Seat).Folded {
		if err := s.correct(felt.Unfold, dealing.Order{Seat: own.Seat}); err != nil || !d.Play.Players[position].Folded {
			return err
		}
	}
	history := d.Play.History()
	fold := slices.IndexFunc(history, func(a poker.Action) bool { return a.Position == position && a.Kind == poker.Fold })
	left := func(a poker.Action) bool {
		return a.Kind == poker.Forfeit || s.seatFor(d.Players[a.Position].Sitter) == nil
	}
	if fold < 0 || history[fold].Street != d.Play.Street() || d.Play.Tabled || slices.ContainsFunc(history[fold:], left) {
		return engine.Refuse(engine.Illegal, "felt.unfold.too_late", "name", own.Name)
	}
	play, err := d.rewind(fold)
	if err != nil {
		return err
	}
	d.Play, s.BotRun = play, 0
	s.revisions++
	s.say(own.Seat, "felt.unfold.done", "name", own.Name)
	s.log("fold_taken_back", "The dealer took back a fold", own.attrs(slog.String("game_id", d.ID))...)
	s.keep(d)
	s.tellFrom(fold)
	return nil
}

// unfoldBetting follows an undo or a redo that took a seat's cards out of the muck.
func (s *step) unfoldBetting(number int) error {
	if own := s.seatAt(number); own != nil {
		if position, ok := s.Hand.position(own.Sitter); ok && s.Hand.Play.Players[position].Folded {
			return s.unfold(own)
		}
	}
	return nil
}
