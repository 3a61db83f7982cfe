package table

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// Sitter is one person or bot, for one sitting in one seat.
type Sitter struct {
	Seat     int    `json:"seat"`
	Name     string `json:"name"`
	PlayerID string `json:"player_id"`
	// Profile is a bot's way of playing, and empty for a human.
	Profile string `json:"bot_profile,omitempty"`
	// Guest says that they have no phone, so the dealer acts for them.
	Guest bool `json:"guest,omitempty"`
	// Sitting is unique for ever, so the keys of the sitting's transfers start with it.
	Sitting string `json:"sitting"`
}

func (s Sitter) isBot() bool { return s.Profile != "" }

func (s Sitter) attrs(more ...slog.Attr) []slog.Attr {
	return append([]slog.Attr{slog.Int("seat", s.Seat), slog.String("player_id", s.PlayerID)}, more...)
}

// seat is a sitter with their chips.
type seat struct {
	Sitter
	Stack int64 `json:"stack"` // less what they have put in this hand
	// TopUp is to be bought after this hand. Until then it is in their account.
	TopUp          int64 `json:"top_up,omitempty"`
	LeaveAfterHand bool  `json:"leave_after_hand,omitempty"`
	SittingOut     bool  `json:"sitting_out,omitempty"`
	// MissedBlind says that the big blind passed while they were not playing.
	MissedBlind bool `json:"missed_blind,omitempty"`
	Timeouts    int  `json:"timeouts,omitempty"` // in a row
}

// ready reports whether the seat can play a hand.
func (s seat) ready() bool { return s.Stack > 0 && !s.SittingOut && !s.LeaveAfterHand }

// waiter is a human for whom a bot is giving up its seat.
type waiter struct {
	PlayerID string `json:"player_id"`
	Name     string `json:"name"`
	BuyIn    int64  `json:"buy_in"`
	Seat     int    `json:"seat"` // the bot's, which is held for them
	Guest    bool   `json:"guest,omitempty"`
}

func (t *table) find(match func(seat) bool) *seat {
	if i := slices.IndexFunc(t.Seats, match); i >= 0 {
		return &t.Seats[i]
	}
	return nil
}

func (t *table) seatAt(number int) *seat {
	return t.find(func(s seat) bool { return s.Seat == number })
}

func (t *table) seatOf(player string) *seat {
	return t.find(func(s seat) bool { return !s.isBot() && s.PlayerID == player })
}

// seatFor returns the seat of a sitting, or nil if that has ended.
func (t *table) seatFor(who Sitter) *seat {
	return t.find(func(s seat) bool { return s.Sitting == who.Sitting })
}

func (t *table) isWaiting(player string) bool {
	return slices.ContainsFunc(t.Queue, func(w waiter) bool { return w.PlayerID == player })
}

func (t *table) isHeld(number int) bool {
	return slices.ContainsFunc(t.Queue, func(w waiter) bool { return w.Seat == number })
}

// free returns the seats that are neither taken nor held, in order, but those
// with antennas first.
func (t *table) free() []int {
	var numbers []int
	for number := 1; number <= t.Setup.Seats; number++ {
		if t.seatAt(number) == nil && !t.isHeld(number) {
			numbers = append(numbers, number)
		}
	}
	unread := slices.DeleteFunc(slices.Clone(numbers), t.readable)
	return append(slices.DeleteFunc(numbers, func(n int) bool { return !t.readable(n) }), unread...)
}

// readable reports whether the table would know the cards of a seat.
func (t *table) readable(number int) bool { return t.Felt.Antennas == 0 || t.Felt.Antennas.has(number) }

func (t *table) holding(who Sitter, chips int64) ledger.Holding {
	if who.isBot() {
		return ledger.Holding{Account: ledger.Bot(t.Setup.Table, who.Seat), Chips: chips}
	}
	return ledger.Holding{Account: ledger.User(who.PlayerID), Chips: chips}
}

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
	case own != nil && (own.Stack+own.TopUp > 0 || s.playing(own.Sitter)):
		return engine.Refusef(engine.Illegal, "You are already in seat %d", own.Seat)
	case s.isWaiting(player):
		return engine.Refusef(engine.Illegal, "You are already waiting for a seat")
	case payload.Seat != nil && (*payload.Seat < 1 || *payload.Seat > s.Setup.Seats):
		return engine.Refusef(engine.Malformed, "There is no seat %d: they run from 1 to %d", *payload.Seat, s.Setup.Seats)
	}
	if err := s.checkPurchase(player, "buy_in", payload.BuyIn, s.Setup.Stakes.BigBlind); err != nil {
		return err
	}
	if own != nil { // they have lost their stack, and buy in again where they are
		own.TopUp, own.SittingOut, own.Timeouts = *payload.BuyIn, false, 0
		s.out.Reply = map[string]int{"seat": own.Seat}
		return nil
	}
	number, err := s.placeFor(payload.Seat)
	if err != nil {
		return err
	}
	if s.seatAt(number) != nil {
		s.Queue = append(s.Queue, waiter{PlayerID: player, Name: who.Name, BuyIn: *payload.BuyIn, Seat: number, Guest: who.Guest})
		s.say(number, "%s is waiting for a seat", who.Name)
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
		return 0, engine.Refusef(engine.Illegal, "Seat %d is taken", *wish)
	case len(places) == 0:
		return 0, engine.Refusef(engine.Illegal, "The table is full")
	}
	return places[0], nil
}

// checkPurchase refuses an amount of chips that a player cannot bring to the table.
// Only a program can leave the amount out, so only that refusal names its field.
func (s *step) checkPurchase(player, field string, amount *int64, least int64) error {
	switch {
	case amount == nil:
		return engine.Refusef(engine.Malformed, "%s is missing: say how many chips", field)
	case *amount < least:
		return engine.Refusef(engine.Malformed, "Bring at least %d to the table", least)
	case *amount > ledger.MaxChips:
		return engine.Refusef(engine.Malformed, "Bring no more than %d to the table", int64(ledger.MaxChips))
	}
	if balance := s.balance(ledger.User(player)); *amount > balance {
		return engine.Refusef(engine.Illegal, "Not enough chips: that needs %d, and your balance is %d", *amount, balance)
	}
	return nil
}

func (s *step) sit(who Sitter, chips int64) {
	who.Sitting = s.env.UUID()
	s.place(seat{Sitter: who, Stack: chips, MissedBlind: s.takeBack(who)})
	s.transfer(ledger.BuyIn(who.Sitting, s.Setup.Table, s.holding(who, chips)))
	s.say(who.Seat, "%s sits down with %d", who.Name, chips)
	s.log("seat_taken", "Seat taken", who.attrs(slog.Bool("is_bot", who.isBot()), slog.Int64("buy_in", chips))...)
}

func (s *step) place(own seat) { s.Seats = leftOf(0, append(s.Seats, own)) }

func (s *step) cashOut(leaver seat) {
	s.Seats = slices.DeleteFunc(s.Seats, func(other seat) bool { return other.Seat == leaver.Seat })
	s.noteAbsence(leaver)
	s.transfer(ledger.CashOut(leaver.Sitting, s.Setup.Table, s.holding(leaver.Sitter, leaver.Stack)))
	s.say(leaver.Seat, "%s leaves with %d", leaver.Name, leaver.Stack)
	s.log("seat_left", "Seat left", leaver.attrs(slog.Bool("is_bot", leaver.isBot()), slog.Int64("cash_out", leaver.Stack))...)
}

func (s *step) leave(player string) error {
	own := s.seatOf(player)
	switch {
	case s.isWaiting(player):
		s.Queue = slices.DeleteFunc(s.Queue, func(w waiter) bool { return w.PlayerID == player })
	case own == nil:
		return notSeated()
	case own.LeaveAfterHand:
		return engine.Refusef(engine.Illegal, "You are already leaving, as soon as your hand is over")
	default:
		own.LeaveAfterHand, own.TopUp = true, 0
		return s.forfeit(own.Sitter)
	}
	return nil
}

func (s *step) sitOut(own *seat) error {
	if own.SittingOut {
		return engine.Refusef(engine.Illegal, "You are already sitting out")
	}
	own.SittingOut = true
	s.say(own.Seat, "%s sits out", own.Name)
	return nil
}

func (s *step) sitIn(own *seat) error {
	switch {
	case own.Stack+own.TopUp == 0 && !s.playing(own.Sitter):
		return engine.Refusef(engine.Illegal, "You have no chips at the table: top up first")
	case !own.SittingOut:
		return engine.Refusef(engine.Illegal, "You are not sitting out")
	}
	own.SittingOut, own.Timeouts = false, 0
	s.say(own.Seat, "%s is back", own.Name)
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
	case own.LeaveAfterHand:
		return engine.Refusef(engine.Illegal, "You are leaving the table")
	case own.TopUp > 0:
		return engine.Refusef(engine.Illegal, "You already have a top-up of %d coming after this hand", own.TopUp)
	}
	if err := s.checkPurchase(own.PlayerID, "amount", payload.Amount, 1); err != nil {
		return err
	}
	own.TopUp = *payload.Amount
	return nil
}

func notSeated() error { return engine.Refusef(engine.Forbidden, "You have no seat at this table") }
