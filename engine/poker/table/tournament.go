package table

import (
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/lineup"
)

// A tournament's table takes its players, their chips and the blinds from the tournament's
// orders, and reports after each hand. Package lineup has the rules of that exchange.

const (
	// absentPause is how long the screens show the turn of an absent player.
	absentPause = time.Second
	// bustPause gives a dealer time to put right a payout that has left someone with no chips.
	bustPause = 30 * time.Second
)

// tournament is the one that has the table. It is zero at a cash table.
type tournament struct {
	ID    string       `json:"id"`
	Order lineup.Order `json:"order"` // the latest
	// Own is the table's own setup, which the order overrides.
	Own Setup `json:"own"`
	// Reports counts those sent, and Reported is the last hand that needs none.
	Reports  int    `json:"reports,omitempty"`
	Reported string `json:"reported,omitempty"`
	// Over says that the table becomes its own again when the hand has been cleared away.
	Over bool `json:"over,omitempty"`
}

func (c tournament) idleReason() string { return "poker.idle." + string(c.Order.Hold) }

// tournamentChips belong to the tournament, and count in no ledger or book.
type tournamentChips struct{}

func (tournamentChips) funds(*step, Sitter) int64            { return 0 }
func (tournamentChips) buyIn(*step, Sitter, string, int64)   {}
func (tournamentChips) cashOut(*step, Sitter, string, int64) {}

func (t *table) inTournament() bool { return t.Tournament.ID != "" }

// Stage implements [engine.Staged].
func (t *table) Stage() engine.Stage {
	return engine.Stage{Tournament: t.Tournament.ID, Bets: true, Busy: len(t.Seats) > 0 || t.gameID() != ""}
}

// ownSetup returns the setup that the table was given, whatever a tournament makes of it.
func (t *table) ownSetup() Setup {
	if t.inTournament() {
		return t.Tournament.Own
	}
	return t.Setup
}

// underOrders returns the setup that is in force at a table which has been given its own.
func (s *step) underOrders(own Setup) Setup {
	c := &s.Tournament
	if own.Owner != "" {
		c.ID = own.Owner
	}
	if c.ID == "" {
		return own
	}
	c.Own = own
	setup := Setup{Table: own.Table, Seats: own.Seats, Stakes: own.Stakes, Reveal: own.Reveal, Turn: own.Turn, Bank: own.Bank, Pause: own.Pause}
	if o := c.Order; o.Seats > 0 {
		setup.Seats, setup.Stakes, setup.Plan, setup.Physical = o.Seats, o.Stakes, poker.Plan{Game: o.Game}, o.Physical
	}
	return setup
}

func (s *step) receive(letter engine.Letter) error {
	c, ours := &s.Tournament, letter.From == s.Tournament.ID
	switch {
	case letter.Subject == engine.Farewell && ours:
		return s.farewell()
	case letter.Subject != lineup.SubjectOrder:
		return nil
	case !ours && (s.inTournament() || s.Stage().Busy):
		s.out.Letters = append(s.out.Letters, lineup.Decline(letter))
		return nil
	}
	var order lineup.Order
	if err := letter.Decode(&order); err != nil {
		return err
	}
	own := s.ownSetup()
	if !ours || c.Over {
		*c = tournament{ID: letter.From, Reports: order.Settled}
		if s.Last != nil {
			c.Reported = s.Last.ID
		}
	}
	if !ours {
		s.changeHands()
	}
	if order.Draw != c.Order.Draw {
		s.blinds = blinds{}
	}
	c.Order, s.Physical = order, order.Physical
	s.Setup = s.underOrders(own)
	// The last hand's result has stayed on the screens until this answer to its report.
	if !s.Resting || s.Physical || !s.answered() || s.unreported() {
		return nil
	}
	if s.Resting = false; s.Paused {
		return nil
	}
	return s.nextHand()
}

// farewell ends the tournament's use of the table. Only a hand with real chips is played out.
func (s *step) farewell() (err error) {
	if s.Tournament.Over = true; s.Physical {
		return nil
	}
	if s.gameID() != "" {
		err = s.callOff(false)
	}
	s.Resting = false
	return err
}

// changeHands forgets the game before, as a tournament takes the table or gives it back.
func (s *step) changeHands() {
	s.Seats, s.Queue, s.Requests, s.Absentees, s.Closing = nil, nil, nil, nil, false
	s.Schedule, s.Bomb, s.blinds, s.NextButton, s.Felt.Finished = poker.Schedule{}, nil, blinds{}, 0, nil
	if s.Last != nil {
		s.Sealed = s.Last.ID
	}
}

// answered reports whether the order takes account of every report.
func (t *table) answered() bool { return t.Tournament.Order.Settled >= t.Tournament.Reports }

// hasLineUp reports whether the tournament has lent the table its players.
func (t *table) hasLineUp() bool {
	return t.answered() && t.Tournament.Order.Lent && !t.Tournament.Over
}

// unreported reports whether the last hand has moved chips that the tournament does not know of.
func (t *table) unreported() bool {
	return t.hasLineUp() && t.Last != nil && !t.Last.Voided && t.Last.ID != t.Tournament.Reported
}

// mayDeal reports whether a hand may begin, as far as any tournament is concerned.
func (t *table) mayDeal() bool {
	return !t.inTournament() || t.Physical || t.hasLineUp()
}

// awaitsOrder reports on a hand whose result has been seen, and says whether the answer has yet to come.
func (s *step) awaitsOrder() bool {
	if s.unreported() {
		s.report()
	}
	return !s.answered() && !s.Tournament.Over
}

func (s *step) report() {
	c := &s.Tournament
	report := lineup.Report{Played: s.unreported(), BigBlind: s.BigBlind}
	if report.Played {
		c.Reported = s.Last.ID
	}
	for i := range s.Seats {
		if own := &s.Seats[i]; own.Stack != own.Counted {
			report.Changes = append(report.Changes, lineup.Change{Player: own.PlayerID, Chips: own.Stack - own.Counted})
			own.Counted = own.Stack
		}
	}
	c.Reports++
	s.out.Letters = append(s.out.Letters, engine.Write(c.ID, lineup.SubjectReport, report))
}

// followOrder is [step.tidy] at a tournament's table.
func (s *step) followOrder() {
	cleared := s.Hand == nil && !s.Resting
	if s.Tournament.Over {
		if cleared {
			s.Setup, s.Physical, s.Tournament = s.Tournament.Own, s.Tournament.Own.Physical, tournament{}
			s.changeHands()
		}
		return
	}
	corrected := s.find(func(own seat) bool { return own.Stack != own.Counted }) != nil
	if cleared && s.hasLineUp() && (s.unreported() || !s.pitching() && (corrected || s.Tournament.Order.Hold != "")) {
		s.report()
	}
	if cleared && s.answered() {
		s.takeLineUp()
	}
	s.seatArrivals()
}

// takeLineUp brings those who sit here into line with the order.
func (s *step) takeLineUp() {
	var seats []seat
	for _, p := range s.Tournament.Order.Players {
		if own := s.seatOf(p.ID); own != nil {
			// Only the difference counts, since a dealer may have put a stack right meanwhile.
			own.Stack, own.Counted, own.Aside = max(own.Stack+own.Aside+p.Stack-own.Counted, 0), p.Stack, 0
			own.Seat, own.Name, own.Guest = p.Seat, p.Name, p.Guest && s.source().hasDealer()
			seats = append(seats, *own)
		}
	}
	for _, own := range s.Seats {
		if !slices.ContainsFunc(seats, func(stays seat) bool { return stays.Sitting == own.Sitting }) {
			s.say(own.Seat, "poker.tournament.leaves", "name", own.Name)
			s.log("seat_left", "Seat left", own.attrs()...)
		}
	}
	s.Seats = leftOf(0, seats)
}

// seatArrivals seats whoever is new in the order, even in mid-hand, so that their phone has a table to show.
func (s *step) seatArrivals() {
	for _, p := range s.Tournament.Order.Players {
		if s.seatOf(p.ID) != nil || s.seatAt(p.Seat) != nil {
			continue
		}
		who := Sitter{Seat: p.Seat, Name: p.Name, PlayerID: p.ID, Guest: p.Guest && s.source().hasDealer(), Sitting: s.env.UUID()}
		s.place(seat{Sitter: who, Stack: p.Stack, Counted: p.Stack, AlwaysPosts: true, Unchecked: s.Physical})
		s.say(p.Seat, "poker.seat.sits", "name", p.Name, "chips", p.Stack)
		s.log("seat_taken", "Seat taken", who.attrs()...)
	}
}

// withoutNewcomers leaves out a newcomer who would post the small blind, or sit between it and
// the button, unless there is no game without them. They play the hand after.
func (t *table) withoutNewcomers(ready []seat) []seat {
	if t.BigBlind == 0 || t.Last == nil || t.Physical {
		return ready
	}
	waits := func(own seat) bool {
		_, played := t.Last.position(own.Sitter)
		return !played && (own.Seat == t.BigBlind || between(t.SmallBlind, own.Seat, t.BigBlind))
	}
	if rest := slices.DeleteFunc(slices.Clone(ready), waits); makesGame(rest) {
		return rest
	}
	return ready
}

// checkTournamentAction refuses what only a cash game has.
func (t *table) checkTournamentAction(event string) error {
	switch {
	case !t.inTournament():
	case slices.Contains([]string{
		eventJoin, eventLeave, eventTopUp, eventRemovePlayer, eventMovePlayer, eventCashOutAll, poker.EventSetVariant, eventBombPot,
	}, event):
		return engine.Refuse(engine.Illegal, "poker.tournament.decides")
	case event == eventMoveChips && !t.Physical && !t.hasLineUp():
		return engine.Refuse(engine.Illegal, "poker.tournament.amend_later")
	}
	return nil
}

// rest returns the pause after the last hand.
func (t *table) rest() time.Duration {
	if t.unreported() && t.Last.ByHand && t.Setup.Pause > 0 && t.find(func(own seat) bool { return own.Stack == 0 }) != nil {
		return max(t.Setup.Pause, bustPause)
	}
	return t.Setup.Pause
}

// absentTurn returns the wait after which an absent player is folded.
func (t *table) absentTurn(position int) engine.Wait {
	fold := func(s *step) error { return s.play(position, poker.Move{Kind: poker.Fold}) }
	return engine.Wait{Key: "absent:" + t.turnKey(), After: min(t.Setup.Pause, absentPause), Then: timer(fold)}
}

// tournamentAbsences returns the waits that mark a player as absent once their phone has gone.
func (t *table) tournamentAbsences() (waits []engine.Wait) {
	for _, own := range t.Seats {
		if own.SittingOut || t.operated(own.Sitter) {
			continue
		}
		away := func(s *step) error { return s.sitOut(s.seatFor(own.Sitter)) }
		waits = append(waits, t.presence.Absence("gone", goneAfter, timer(away), own.PlayerID)...)
	}
	return waits
}
