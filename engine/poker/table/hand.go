package table

import (
	"log/slog"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
)

// maxTimeouts is how many turns in a row a player may miss and still be dealt in.
const maxTimeouts = 2

// playing reports whether a sitter can still win the hand in progress.
func (t *table) playing(who Sitter) bool {
	position, ok := t.Hand.position(who)
	return ok && t.Hand.Play.Players[position].In()
}

// handNumber returns the number of this hand, or else of the last.
func (t *table) handNumber() int {
	switch {
	case t.Hand != nil:
		return t.Hand.Number
	case t.Last != nil:
		return t.Last.Number
	}
	return 0
}

// nextHand clears the last hand away, and deals if there are players enough.
func (s *step) nextHand() error {
	s.Resting, s.Lingering = false, false
	s.tidy()
	line := s.lineUp()
	if line == nil || s.byHand() {
		return nil
	}
	if err := s.postBlinds(&Deal{ID: s.env.UUID(), Started: s.env.Now}, line); err != nil {
		return err
	}
	if err := s.dealHoles(); err != nil {
		return err
	}
	return s.announce()
}

// postBlinds makes a new deal the hand in progress, among a line-up.
func (s *step) postBlinds(d *Deal, line []seat) (err error) {
	stacks := s.enter(d, line)
	s.moveBlinds(d)
	small, big := d.blindPositions()
	d.Play, err = poker.NewWithBlinds(s.Setup.Stakes, small, big, stacks...)
	return err
}

// enter makes a new deal the hand in progress, and returns its players' stacks.
func (s *step) enter(d *Deal, line []seat) []int64 {
	d.Number, d.Seats, d.Stakes, d.Revealed = s.handNumber()+1, s.Setup.Seats, s.Setup.Stakes, s.Setup.Reveal
	d.Blinds = s.blindsFor(line)
	stacks := make([]int64, len(line))
	for i, own := range line {
		d.Players, stacks[i] = append(d.Players, Player{Sitter: own.Sitter, HandID: s.env.HandID()}), own.Stack
	}
	s.Hand, s.BotRun = d, 0
	return stacks
}

// announce tells of a hand whose hole cards are out, and starts its play.
func (s *step) announce() error {
	d := s.Hand
	s.say(0, "Hand %d", d.Number)
	s.logDeal()
	s.keep(d)
	return s.advance(0)
}

func (s *step) logDeal() {
	d, holes := s.Hand, map[int]string{}
	for i, p := range d.Players {
		hole := d.Play.Players[i].Hole
		if d.ByHand { // the betting may not have been told yet
			hole = forTheRecord(s.Felt.deal(), p.Seat)
		}
		holes[p.Seat] = cards.Join(hole[:])
	}
	s.out.Events = append(s.out.Events, engine.Event{
		Name: "hand_started", Message: "Hand dealt",
		Attrs: d.attrs(slog.Int("button", s.Button)), Secret: []slog.Attr{slog.Any("hands", holes)},
	})
}

// keep stores a deal as it stands. A step writes only its latest record of each.
func (s *step) keep(d *Deal) {
	if n := len(s.out.Records); n > 0 && s.out.Records[n-1].ID == d.ID {
		s.out.Records = s.out.Records[:n-1]
	}
	s.out.Records = append(s.out.Records, d.record())
}

// play makes a move for the position whose turn it is.
func (s *step) play(position int, move poker.Move) error {
	told := len(s.Hand.Play.History())
	if err := s.Hand.Play.Act(position, move); err != nil {
		return err
	}
	return s.advance(told)
}

// forfeit folds the hand of someone who is leaving, unless it can be bet no further.
func (s *step) forfeit(who Sitter) error {
	if !s.playing(who) {
		return nil
	}
	position, _ := s.Hand.position(who)
	play := &s.Hand.Play
	if play.BettingOver() || play.Players[position].AllIn() {
		return nil
	}
	told := len(play.History())
	if err := play.Forfeit(position); err != nil {
		return err
	}
	return s.advance(told)
}

// timeOut checks or folds for the human whose turn it is.
func (s *step) timeOut() error {
	position, _ := s.Hand.Play.ToAct()
	own := s.seatFor(s.Hand.Players[position].Sitter)
	own.Timeouts++
	s.BotRun = 0
	s.say(own.Seat, "%s is out of time", own.Name)
	s.log("turn_timed_out", "A player ran out of time", own.attrs(slog.String("game_id", s.Hand.ID))...)
	return s.play(position, s.Hand.Play.Options(position).CheckOrFold())
}

// advance tells the hand's actions from the first untold one, and then takes the
// hand as far as it goes without a move or a pause.
func (s *step) advance(told int) error {
	d := s.Hand
	for _, action := range d.Play.History()[told:] {
		s.tell(d, action)
	}
	for i, p := range d.Players {
		if own := s.seatFor(p.Sitter); own != nil {
			own.Stack = d.Play.Players[i].Stack
		}
	}
	d.expectOnce()
	switch awaits := d.Play.Awaits; {
	case awaits == poker.AwaitNothing:
		s.finish()
	case d.ByHand: // the rest is up to the cards
	case awaits == poker.AwaitBoard && !d.Play.Tabled:
		return s.dealStreet()
	case awaits == poker.AwaitShowdown:
		return s.settle()
	}
	return nil
}

func (s *step) settle() error {
	told := len(s.Hand.Play.History())
	if err := s.Hand.Play.Settle(); err != nil {
		return err
	}
	return s.advance(told)
}

func (s *step) layStreet(street []cards.Card) error {
	d := s.Hand
	told := len(d.Play.History())
	if err := d.Play.DealBoard(street...); err != nil {
		return err
	}
	s.BotRun = 0
	s.say(0, "The %s is %s", d.Play.Street(), cards.Spell(street...))
	s.keep(d)
	return s.advance(told)
}

// finish puts away a hand that has been paid or voided.
func (s *step) finish() {
	d := s.Hand
	d.Ended = s.env.Now
	s.Hand, s.Deck, s.Last, s.Resting, s.Lingering = nil, nil, d, true, true
	if d.ByHand {
		s.putAway(d)
	}
	s.keep(d)
	s.say(0, "%s", d.summary())
	s.log("hand_finished", "Hand finished", d.attrs(
		slog.String("board", cards.Join(d.Play.Board())), slog.Int64("pot", d.Play.Pot()),
		slog.Bool("voided", d.Voided), slog.String("summary", d.summary()))...)
	for i := range s.Seats {
		if own := &s.Seats[i]; own.Timeouts >= maxTimeouts && !own.SittingOut {
			own.SittingOut = true
			s.say(own.Seat, "%s is away, and sits out", own.Name)
		}
	}
}

// void returns every bet of the hand in progress, to those who have left too.
func (s *step) void() {
	d := s.Hand
	for i, p := range d.Players {
		paid := d.Play.Players[i].Paid
		if own := s.seatFor(p.Sitter); own != nil {
			own.Stack += paid
		} else {
			s.transfer(ledger.CashOut(p.Sitting+":void", s.Setup.Table, s.holding(p.Sitter, paid)))
		}
		d.Players[i].Expected = nil
	}
	d.Voided = true
	s.finish()
}

// canShow reports whether a sitter has just won a hand that nobody has seen.
func (t *table) canShow(who Sitter) bool {
	position, ok := t.Last.position(who)
	if !ok || !t.Resting || t.Last.Voided {
		return false
	}
	p := &t.Last.Play.Players[position]
	return p.In() && !p.Shown && t.Last.hole(position) != 0
}

func (s *step) show(own *seat) error {
	if !s.canShow(own.Sitter) {
		return engine.Refusef(engine.Illegal, "You have no hand to show")
	}
	s.Last = s.Last.clone()
	position, _ := s.Last.position(own.Sitter)
	if err := s.Last.Play.Show(position); err != nil {
		return err
	}
	s.tell(s.Last, poker.Action{Position: position, Kind: poker.Show})
	s.keep(s.Last)
	return nil
}
