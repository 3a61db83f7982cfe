package table

import (
	"log/slog"
	"slices"

	"cardroom/engine"
)

// In a cash game people come and go as they please, with the chips that they choose.

func (s *step) join(who Sitter, action engine.Action) error {
	var payload struct {
		BuyIn *int64 `json:"buy_in"`
		Seat  *int   `json:"seat"`
	}
	if err := action.Decode(&payload); err != nil {
		return err
	}
	player, own := who.PlayerID, s.seatOf(who.PlayerID)
	switch {
	case s.Physical && !s.byHost:
		return engine.Refuse(engine.Forbidden, "poker.physical.ask_operator")
	case own != nil && (own.Stack+own.TopUp > 0 || s.playing(own.Sitter)):
		return engine.Refuse(engine.Illegal, "poker.join.seated", "seat", own.Seat)
	case s.isWaiting(player):
		return engine.Refuse(engine.Illegal, "poker.join.waiting")
	case payload.Seat != nil && (*payload.Seat < 1 || *payload.Seat > s.Setup.Seats):
		return engine.Refuse(engine.Malformed, "poker.join.no_such_seat", "seat", *payload.Seat, "seats", s.Setup.Seats)
	}
	least, most := s.buyInFor(player)
	if err := s.checkPurchase(who, "buy_in", payload.BuyIn, least, most); err != nil {
		return err
	}
	number, err := s.placeFor(payload.Seat)
	if err != nil && own == nil {
		return err
	}
	payload.Seat = nil // it may be taken by the time that the host answers
	if asked, err := s.asksFirst(who, *payload.BuyIn, eventJoin, payload); asked {
		return err
	}
	if own != nil { // they have lost their stack, and buy in again where they are
		own.TopUp, own.SittingOut, own.Timeouts = *payload.BuyIn, false, 0
		s.out.Reply = map[string]int{"seat": own.Seat}
		return nil
	}
	if s.seatAt(number) != nil {
		s.Queue = append(s.Queue, waiter{PlayerID: player, Name: who.Name, BuyIn: *payload.BuyIn, Seat: number, Guest: who.Guest})
		s.say(number, "poker.seat.waits", "name", who.Name)
		s.out.Reply = map[string]bool{"waiting": true}
		return nil
	}
	who.Seat = number
	s.sit(who, *payload.BuyIn)
	s.out.Reply = map[string]int{"seat": number}
	return nil
}

// placeFor returns a free seat for a human or, at a full table, that of a bot
// who is to give it up.
func (t *table) placeFor(wish *int) (int, error) {
	places := t.free()
	if len(places) == 0 {
		for _, s := range slices.Backward(t.Seats) {
			if s.isBot() && !t.isHeld(s.Seat) {
				places = append(places, s.Seat)
			}
		}
	}
	switch {
	case wish != nil && slices.Contains(places, *wish):
		return *wish, nil
	case wish != nil:
		return 0, engine.Refuse(engine.Illegal, "poker.join.taken", "seat", *wish)
	case len(places) == 0:
		return 0, engine.Refuse(engine.Illegal, "poker.join.full")
	}
	return places[0], nil
}

func (s *step) sit(who Sitter, chips int64) {
	who.Sitting = s.env.UUID()
	s.place(seat{Sitter: who, Stack: chips, MissedBlind: s.takeBack(who)})
	s.chips().buyIn(s, who, who.Sitting, chips)
	s.say(who.Seat, "poker.seat.sits", "name", who.Name, "chips", chips)
	s.log("seat_taken", "Seat taken", who.attrs(slog.Bool("is_bot", who.isBot()), slog.Int64("buy_in", chips))...)
}

func (s *step) place(own seat) { s.Seats = leftOf(0, append(s.Seats, own)) }

func (s *step) cashOut(leaver seat) {
	s.Seats = slices.DeleteFunc(s.Seats, func(other seat) bool { return other.Seat == leaver.Seat })
	if leaver.Stack += leaver.Aside; s.NextButton == leaver.Seat {
		s.NextButton = 0
	}
	s.noteAbsence(leaver)
	s.chips().cashOut(s, leaver.Sitter, leaver.Sitting, leaver.Stack)
	s.say(leaver.Seat, "poker.seat.leaves", "name", leaver.Name, "chips", leaver.Stack)
	s.log("seat_left", "Seat left", leaver.attrs(slog.Bool("is_bot", leaver.isBot()), slog.Int64("cash_out", leaver.Stack))...)
}

func (s *step) leave(player string) error {
	own := s.seatOf(player)
	_, unasked := s.takeRequest(player)
	switch {
	case own == nil && unasked == nil:
	case s.isWaiting(player):
		s.Queue = slices.DeleteFunc(s.Queue, func(w waiter) bool { return w.PlayerID == player })
	case own == nil:
		return notSeated()
	case s.Physical && !s.byHost: // somebody has to count their chips
		return engine.Refuse(engine.Forbidden, "poker.physical.ask_operator")
	case own.LeaveAfterHand:
		return engine.Refuse(engine.Illegal, "poker.leave.already")
	default:
		own.LeaveAfterHand, own.TopUp = true, 0
		return s.forfeit(own.Sitter)
	}
	return nil
}

func (s *step) sitOut(own *seat) error {
	if own.SittingOut {
		return engine.Refuse(engine.Illegal, "poker.sit_out.already")
	}
	own.SittingOut = true
	s.say(own.Seat, "poker.seat.sits_out", "name", own.Name)
	return nil
}

func (s *step) sitIn(own *seat) error {
	switch {
	case own.Stack+own.TopUp == 0 && !s.playing(own.Sitter):
		return engine.Refuse(engine.Illegal, "poker.sit_in.no_chips")
	case !own.SittingOut:
		return engine.Refuse(engine.Illegal, "poker.sit_in.already")
	}
	own.SittingOut, own.Timeouts = false, 0
	s.say(own.Seat, "poker.seat.back", "name", own.Name)
	return nil
}

func (s *step) topUp(own *seat, action engine.Action) error {
	var payload struct {
		Amount *int64 `json:"amount"`
	}
	if err := action.Decode(&payload); err != nil {
		return err
	}
	switch {
	case s.Physical && !s.byHost:
		return engine.Refuse(engine.Forbidden, "poker.physical.ask_operator")
	case own.LeaveAfterHand:
		return engine.Refuse(engine.Illegal, "poker.buy.leaving")
	case own.TopUp > 0:
		return engine.Refuse(engine.Illegal, "poker.buy.already", "chips", own.TopUp)
	}
	if err := s.checkPurchase(own.Sitter, "amount", payload.Amount, 1, s.roomForTopUp(own)); err != nil {
		return err
	}
	if asked, err := s.asksFirst(own.Sitter, *payload.Amount, eventTopUp, payload); asked {
		return err
	}
	own.TopUp = *payload.Amount
	return nil
}

func notSeated() error { return engine.Refuse(engine.Forbidden, "poker.not_seated") }
