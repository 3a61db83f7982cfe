package table

import (
	"log/slog"
	"slices"
	"time"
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
	TopUp int64 `json:"top_up,omitempty"`
	// Aside is what they added after a hand that has been reopened. It joins Stack when that is over.
	Aside          int64 `json:"aside,omitempty"`
	LeaveAfterHand bool  `json:"leave_after_hand,omitempty"`
	SittingOut     bool  `json:"sitting_out,omitempty"`
	// Removed says that the host has sent them away, and MoveTo is the seat that the host has given them.
	Removed bool `json:"removed,omitempty"`
	MoveTo  int  `json:"move_to,omitempty"`
	// Unchecked says that a hand was not entered to its end, so Stack may be wrong.
	Unchecked bool          `json:"unchecked,omitempty"`
	BankUsed  time.Duration `json:"bank_used,omitempty"`
	// MissedBlind says that the big blind passed while they were not playing.
	MissedBlind bool `json:"missed_blind,omitempty"`
	// Straddles says that they do so whenever they are next after the big blind.
	Straddles bool `json:"straddles,omitempty"`
	Timeouts  int  `json:"timeouts,omitempty"` // in a row
	// AlwaysPosts has a tournament's player dealt in even while they sit out, and
	// Counted is their stack as far as the tournament knows.
	AlwaysPosts bool  `json:"always_posts,omitempty"`
	Counted     int64 `json:"counted,omitempty"`
}

// ready reports whether the seat can play a hand.
func (s seat) ready() bool {
	return s.Stack > 0 && (!s.SittingOut || s.AlwaysPosts) && !s.LeaveAfterHand
}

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
	return slices.ContainsFunc(t.Queue, func(w waiter) bool { return w.Seat == number }) || t.find(func(s seat) bool { return s.MoveTo == number }) != nil
}

// free returns the seats that are neither taken nor held, in order, but those
// with antennas first. There are none while the deck has no cards for another player.
func (t *table) free() []int {
	var numbers []int
	for number := 1; number <= t.Setup.Seats; number++ {
		if t.seatAt(number) == nil && !t.isHeld(number) {
			numbers = append(numbers, number)
		}
	}
	unread := slices.DeleteFunc(slices.Clone(numbers), t.readable)
	numbers = append(slices.DeleteFunc(numbers, func(n int) bool { return !t.readable(n) }), unread...)
	// A held seat counts even once its bot has gone.
	vacated := slices.DeleteFunc(slices.Clone(t.Queue), func(w waiter) bool { return t.seatAt(w.Seat) != nil })
	if len(t.Seats)+len(vacated) >= t.nextGame().Variant.MaxSeats() {
		return nil
	}
	return numbers
}
