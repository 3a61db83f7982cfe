package table

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

func (s *step) seatGuest(in dealing.SeatGuest) error {
	if !in.Action.By.Deals() || s.Felt.Antennas == 0 || in.HasPhone && !s.Physical {
		return engine.Refuse(engine.Forbidden, "felt.cannot_seat")
	}
	return s.join(Sitter{Name: in.Name, PlayerID: in.PlayerID, Guest: !in.HasPhone}, in.Action)
}

// dealersOwn reports whether an event is one that no player has.
func dealersOwn(event string) bool {
	return slices.Contains([]string{
		dealing.EventSeatPlayer, eventDealIn, eventDealOut, eventMisdeal, eventNextHand, eventMoveChips, eventMuck,
		dealing.Undo, dealing.Redo, felt.Unfold, felt.Confirm, felt.Reread, felt.SetCard, felt.RemoveCard,
	}, event)
}

// direct handles an event of the dealer's.
func (s *step) direct(action engine.Action) error {
	var order struct {
		dealing.Order
		Clear    bool
		PlayerID string `json:"player_id"`
	}
	if err := action.Decode(&order); err != nil {
		return err
	}
	if order.GameID != "" && order.GameID != s.gameID() && action.Event != eventMoveChips {
		return engine.Refuse(engine.Illegal, "felt.hand_over")
	}
	switch action.Event {
	case felt.ShowHands:
		return engine.Refusef(engine.Malformed, "This table has no event %.40q", action.Event)
	case eventMisdeal:
		return s.callOff(true)
	case eventNextHand:
		if s.Hand != nil {
			return engine.Refuse(engine.Illegal, "felt.chips_in_pot")
		}
		if _, _, begun := s.Felt.Follower.NextDeal(); order.Clear || !begun {
			s.Felt.sweep()
		}
		return nil
	case eventMoveChips:
		return s.moveChips(action)
	case eventDealIn, eventDealOut, eventSitOut, eventSitIn, eventFold, eventCheck, eventCall, eventRaise, eventTopUp, eventLeave, eventStraddle, eventRunIt, eventMuck, felt.Unfold:
		own, err := s.sitterIn(hostOrder{Seat: order.Seat, PlayerID: order.PlayerID})
		if err != nil {
			return err
		}
		return s.directSeat(own, action)
	}
	undo, redo := s.Felt.reads().Undoable()
	err := s.correct(action.Event, order.Order)
	switch {
	case err != nil:
		return err
	case action.Event == dealing.Undo && undo.Event == felt.Fold:
		return s.unfoldBetting(undo.Place.Seat)
	case action.Event == dealing.Redo && redo.Event == felt.Unfold:
		return s.unfoldBetting(redo.Place.Seat)
	}
	return nil
}

func (t *table) occupied(number int) (*seat, error) {
	if number < 1 || number > poker.MaxPlayers {
		return nil, engine.Refusef(engine.Malformed, "Give a seat from 1 to %d", t.Setup.Seats)
	}
	if own := t.seatAt(number); own != nil {
		return own, nil
	}
	return nil, engine.Refuse(engine.Missing, "felt.empty_seat", "seat", number)
}

func (s *step) directSeat(own *seat, action engine.Action) error {
	switch event := action.Event; {
	case event == eventDealIn, event == eventDealOut:
		return s.vouchFor(own, event == eventDealIn)
	case event == eventFold:
		return s.kill(own, action)
	case event == felt.Unfold:
		return s.unfold(own)
	case event == eventMuck:
		return s.muck(own)
	case own.isBot():
		return engine.Refuse(engine.Forbidden, "felt.is_bot", "name", own.Name)
	case !s.operated(own.Sitter) && event != eventSitOut && event != eventSitIn:
		return engine.Refuse(engine.Forbidden, "felt.has_phone", "name", own.Name)
	}
	action.By = engine.Viewer{Role: engine.Player, Player: own.PlayerID, Name: own.Name}
	return s.act(action)
}

// vouchFor says whether a seat has been given cards, where the reads cannot.
func (s *step) vouchFor(own *seat, dealt bool) error {
	switch {
	case s.Hand != nil:
		return engine.Refuse(engine.Illegal, "felt.betting_open")
	case !own.ready():
		return engine.Refuse(engine.Illegal, "felt.not_playing", "name", own.Name)
	case !s.pitching() && !dealt:
		return engine.Refuse(engine.Illegal, "felt.not_dealing")
	case !s.pitching():
		who := own.Sitter // the seats may shift as the last hand is cleared away
		s.Felt.sweep()
		s.beginPitch()
		own = s.seatFor(who)
	}
	p := &s.Felt.Pitch
	if dealt {
		p.Expected.add(own.Seat)
		p.Unread.add(own.Seat)
		p.Skipped &^= 1 << own.Seat
	} else {
		p.Skipped.add(own.Seat)
		s.say(own.Seat, "felt.not_dealt_in", "name", own.Name)
	}
	return nil
}

// kill folds a hand now if it has the turn, and otherwise puts it in the muck.
func (s *step) kill(own *seat, action engine.Action) error {
	position, _ := s.Hand.position(own.Sitter)
	switch {
	case !s.playing(own.Sitter):
		return engine.Refuse(engine.Missing, "correct.no_hand", "seat", own.Seat)
	case s.Hand.Play.Options(position).Fold:
		if !s.operated(own.Sitter) {
			s.say(own.Seat, "felt.cards_taken", "name", own.Name)
		}
		return s.bet(own, action)
	case s.Hand.Play.BettingOver() || s.Hand.Play.Players[position].AllIn():
		return engine.Refuse(engine.Illegal, "felt.cannot_fold", "name", own.Name)
	}
	return s.correct(felt.Fold, dealing.Order{Seat: own.Seat})
}

func (s *step) correct(event string, order dealing.Order) error {
	next, result, err := dealing.Correct(s.Felt.reads(), event, order, s.env.Clock)
	if result.Looked {
		s.Felt.Looked = true
		s.log("admin_looked", dealing.Named.String(), slog.String("game_id", s.gameID()))
	}
	switch {
	case err == nil:
		s.Felt.setReads(next)
		s.log("reads_corrected", "The dealer corrected the reads",
			slog.String("game_id", s.gameID()), slog.String("action", event), slog.Int("seat", order.Seat))
		if result.Message != "" {
			s.out.Reply = result.Told
		}
	case result.Looked:
		s.out.Reply, err = err, nil
	}
	return err
}

// callOff voids the hand, whether or not its betting has opened.
func (s *step) callOff(misdeal bool) error {
	if line := s.realLineUp(); s.pitching() && line != nil {
		if err := s.enterUnbet(line); err != nil {
			return err
		}
	}
	switch {
	case s.Hand != nil:
		s.Hand.Misdeal = misdeal
		s.void()
	case s.pitching(): // to too few players to make a hand
		s.Felt.sweep()
		s.say(0, "felt.misdeal")
	default:
		return engine.Refuse(engine.Illegal, "felt.no_hand")
	}
	return nil
}
