package table

import (
	"fmt"
	"log/slog"
	"slices"

	"github.com/google/uuid"

	"cardroom/engine/ledger"
	"cardroom/engine/poker"
)

// tidy makes every change of seats and chips that has become due. It ends each
// step, so a request only has to record what it wants.
func (s *step) tidy() {
	if s.inTournament() {
		s.followOrder()
		return
	}
	s.sendEveryoneHome()
	s.flagBots()
	s.flagGuests()
	for _, sitter := range slices.Clone(s.Seats) {
		if s.mayGo(sitter) {
			s.dismiss(sitter)
		}
	}
	s.seatWaiters()
	s.moveSeats()
	s.flagBots()
	s.buyTopUps()
	if len(s.Seats) == 0 {
		s.BrokeBots = 0
	}
	if len(s.Seats) == 0 && s.Hand == nil {
		s.Physical = s.Setup.Physical
	}
	if !s.Setup.BuyIns.Approve || s.Physical {
		s.Requests = nil
	}
	s.seatBots()
}

func (t *table) hasHuman() bool {
	return len(t.Queue) > 0 || t.find(func(s seat) bool { return !s.isBot() && !s.LeaveAfterHand }) != nil
}

// botLimit is how many bots the table may have.
func (t *table) botLimit() int {
	if !t.hasHuman() || t.Physical {
		return 0
	}
	return t.Setup.Bots.Max - t.BrokeBots
}

// flagBots marks the bots whose seats are held, and any over the limit.
func (s *step) flagBots() {
	room := s.botLimit()
	for i := range s.Seats {
		if bot := &s.Seats[i]; bot.isBot() {
			bot.LeaveAfterHand = bot.Removed || s.isHeld(bot.Seat) || room <= 0 || bot.Seat > s.Setup.Seats || !s.readable(bot.Seat)
			if !bot.LeaveAfterHand {
				room--
			}
		}
	}
}

// flagGuests sends home those with no phone, once there are no real cards to hold.
func (s *step) flagGuests() {
	if s.source().hasDealer() {
		return
	}
	s.Queue = slices.DeleteFunc(s.Queue, func(w waiter) bool { return w.Guest })
	for i := range s.Seats {
		if own := &s.Seats[i]; s.operated(own.Sitter) {
			own.LeaveAfterHand, own.TopUp = true, 0
		}
	}
}

// mayGo reports whether a sitter is due to leave, and the hand can spare them.
func (t *table) mayGo(s seat) bool {
	if !s.isBot() {
		return s.LeaveAfterHand && !t.playing(s.Sitter)
	}
	return (s.LeaveAfterHand || s.Stack == 0) && t.Hand == nil && !t.lingers(s)
}

// lingers reports whether a bot is due to leave, but is still at its showdown.
// If it went at once, the screens would never show the cards that ended its stay.
func (t *table) lingers(s seat) bool {
	if !s.isBot() || !s.LeaveAfterHand && s.Stack > 0 || !t.Lingering {
		return false
	}
	position, ok := t.Last.position(s.Sitter)
	return ok && t.Last.Play.Players[position].Shown
}

func (s *step) dismiss(leaver seat) {
	if leaver.isBot() && (leaver.Stack == 0 || leaver.Removed) {
		s.BrokeBots++
	}
	s.cashOut(leaver)
}

// seatWaiters gives each waiting human their held seat, or any that came free first.
func (s *step) seatWaiters() {
	for _, w := range slices.Clone(s.Queue) {
		places := s.free()
		if s.seatAt(w.Seat) == nil {
			places = []int{w.Seat}
		}
		if len(places) == 0 {
			continue
		}
		s.Queue = slices.DeleteFunc(s.Queue, func(other waiter) bool { return other == w })
		who := Sitter{Seat: places[0], Name: w.Name, PlayerID: w.PlayerID, Guest: w.Guest}
		if s.affords(who, w.BuyIn) {
			s.sit(who, w.BuyIn)
		}
	}
}

func (s *step) buyTopUps() {
	for i := range s.Seats {
		own := &s.Seats[i]
		if _, dealt := s.Hand.position(own.Sitter); dealt {
			continue
		}
		own.Stack, own.Aside = own.Stack+own.Aside, 0
		chips := own.TopUp
		if own.TopUp = 0; chips > 0 && s.affords(own.Sitter, chips) {
			own.Stack += chips
			s.chips().buyIn(s, own.Sitter, own.Sitting+":"+s.env.UUID(), chips)
			s.say(own.Seat, "poker.seat.adds", "name", own.Name, "chips", chips)
			s.log("top_up", "Stack topped up", own.attrs(slog.Int64("amount", chips))...)
		}
	}
}

// affords reports whether a player still has the chips that they asked to bring
// a while ago, and says so if not.
func (s *step) affords(who Sitter, chips int64) bool {
	if s.chips().funds(s, who) >= chips {
		return true
	}
	s.say(0, "poker.seat.chips_gone", "name", who.Name, "chips", chips)
	s.log("buy_in_dropped", "The chips for a buy-in have gone", who.attrs(slog.Int64("amount", chips))...)
	return false
}

// seatBots fills seats with bots, while the treasury can stake them.
func (s *step) seatBots() {
	rules := s.Setup.Bots
	least, most := s.buyInFor("")
	buyIn := min(max(rules.BuyInBB*s.Setup.Stakes.BigBlind, least), most)
	for s.botCount() < s.botLimit() {
		number := s.seatForBot()
		if number == 0 || s.chips().funds(s, Sitter{Profile: rules.Profile}) < max(rules.MinBankroll, buyIn) {
			return
		}
		s.sit(s.botFor(number), buyIn)
	}
}

// seatForBot returns where a bot could sit, or 0. That is never the last free
// seat, nor one whose cards the table would not know.
func (t *table) seatForBot() int {
	if free := t.free(); len(free) >= 2 && t.readable(free[0]) {
		return free[0]
	}
	return 0
}

func (t *table) botCount() (n int) {
	for _, s := range t.Seats {
		if s.isBot() {
			n++
		}
	}
	return n
}

// botFor returns the bot of a seat, or the next seat's if the host has moved that one elsewhere.
func (t *table) botFor(number int) Sitter {
	for own := number; ; own = own%poker.MaxPlayers + 1 {
		if bot := botAt(t.Setup.Table, own, t.Setup.Bots.Profile); t.seatHeldBy(bot) == nil {
			bot.Seat = number
			return bot
		}
	}
}

// botAt returns the bot of a seat. The same table and seat always give the same bot.
func botAt(table string, number int, profile string) Sitter {
	names := [...]string{"Ada", "Blaise", "Carl", "Dorothy", "Emmy", "Felix", "Grace", "Hedy", "Isaac", "Joan"}
	id := uuid.NewSHA1(uuid.NameSpaceOID, fmt.Append(nil, ledger.Bot(table, number)))
	return Sitter{Seat: number, Name: "Bot " + names[number-1], PlayerID: id.String(), Profile: profile}
}
