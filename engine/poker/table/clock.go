package table

import (
	"fmt"
	"log/slog"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/poker"
)

// maxTimeouts is how many turns in a row a player may miss and still be dealt in.
const maxTimeouts = 2

// overtime is a turn that has run into its player's time bank. It is not stored, so
// after a restart the turn begins again.
type overtime struct {
	turn  string
	since time.Duration
}

// turnKey names the turn in play. Counting only its player's own actions keeps the
// clock running when someone else leaves.
func (t *table) turnKey() string {
	position, _ := t.Hand.Play.ToAct()
	own := slices.DeleteFunc(t.Hand.Play.History(), func(a poker.Action) bool { return a.Position != position })
	return fmt.Sprintf("turn:%s:%d:%d", t.Hand.ID, position, len(own))
}

func (t *table) bankLeft(own *seat) time.Duration { return max(t.Setup.Bank-own.BankUsed, 0) }

func (t *table) inOvertime() bool {
	return t.overtime.turn != "" && t.Hand != nil && t.overtime.turn == t.turnKey()
}

// turnClock returns the countdown of the human whose turn it is: the turn, and then their bank.
func (t *table) turnClock(own *seat) engine.Wait {
	if t.inOvertime() {
		return engine.Wait{Key: t.turnKey() + ":bank", After: t.bankLeft(own), Then: timer((*step).timeOut), Clock: true}
	}
	return engine.Wait{Key: t.turnKey(), After: t.Setup.Turn, Then: timer((*step).timeOut), Clock: true}
}

// timeOut starts on the time bank of the human whose turn it is, or else checks or folds for them.
func (s *step) timeOut() error {
	position, _ := s.Hand.Play.ToAct()
	own := s.seatFor(s.Hand.Players[position].Sitter)
	if !s.inOvertime() && s.bankLeft(own) > 0 {
		s.overtime = overtime{s.turnKey(), s.env.Clock}
		s.say(own.Seat, "poker.time_bank", "name", own.Name)
		return nil
	}
	own.Timeouts++
	s.BotRun = 0
	s.say(own.Seat, "poker.out_of_time", "name", own.Name)
	s.log("turn_timed_out", "A player ran out of time", own.attrs(slog.String("game_id", s.Hand.ID))...)
	return s.play(position, s.Hand.Play.Options(position).CheckOrFold())
}

// endOvertime takes the time that the turn has overrun from its player's bank.
func (s *step) endOvertime() {
	if s.inOvertime() {
		position, _ := s.Hand.Play.ToAct()
		s.seatFor(s.Hand.Players[position].Sitter).BankUsed += s.env.Clock - s.overtime.since
	}
	s.overtime = overtime{}
}
