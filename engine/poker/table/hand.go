package table

import (
	"cmp"
	"log/slog"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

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

// nextHand clears the last hand away, and begins another if there are players enough.
func (s *step) nextHand() error {
	if s.awaitsOrder() {
		return nil
	}
	s.Resting, s.Lingering = false, false
	s.tidy()
	if line := s.lineUp(); line != nil {
		return s.source().begin(s, line)
	}
	return nil
}

// enter makes a new deal the hand in progress, and returns its players' stacks.
func (s *step) enter(d *Deal, line []seat) []int64 {
	d.Number, d.Seats, d.Stakes, d.Revealed = s.handNumber()+1, s.Setup.Seats, s.Setup.Stakes, s.Setup.Reveal
	d.Blinds, d.Tournament = s.blindsFor(line), s.inTournament()
	stacks := make([]int64, len(line))
	for i, own := range line {
		d.Players, stacks[i] = append(d.Players, Player{Sitter: own.Sitter, HandID: s.env.HandID()}), own.Stack
	}
	s.Hand, s.BotRun = d, 0
	return stacks
}

// announce tells of a hand whose hole cards are out, and starts its play.
func (s *step) announce() {
	d := s.Hand
	s.say(0, "poker.hand_number", "number", d.Number)
	if bomb := d.bomb(); bomb != nil {
		s.say(0, "poker.bomb.dealt", "chips", bomb.Ante, "count", bomb.Boards)
	}
	s.logDeal()
	s.keep(d)
	s.tellFrom(0)
}

func (s *step) logDeal() {
	d, holes := s.Hand, map[int]string{}
	for i, p := range d.Players {
		holes[p.Seat] = cards.Join(s.source().faces(d, i))
	}
	s.out.Events = append(s.out.Events, engine.Event{
		Name: "hand_started", Message: "Hand dealt", Recorded: true,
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

// change makes one change to the betting, tells the actions that it led to, and
// finishes the hand if that was the last.
func (s *step) change(do func(*poker.Hand) error) error {
	told := len(s.Hand.Play.History())
	err := do(&s.Hand.Play)
	if err == nil {
		s.tellFrom(told)
	}
	return err
}

// play makes a move for the position whose turn it is.
func (s *step) play(position int, move poker.Move) error {
	s.endOvertime()
	return s.change(func(h *poker.Hand) error { return h.Act(position, move) })
}

// forfeit folds the hand of someone who is leaving, unless it can be bet no further.
func (s *step) forfeit(who Sitter) error {
	if !s.playing(who) {
		return nil
	}
	position, _ := s.Hand.position(who)
	if play := &s.Hand.Play; play.BettingOver() || play.Players[position].AllIn() {
		return nil
	}
	return s.change(func(h *poker.Hand) error { return h.Forfeit(position) })
}

// tellFrom tells the hand's actions from the first untold one, and brings the seats into line.
func (s *step) tellFrom(told int) {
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
	if s.offerRuns(); d.Play.Done() {
		s.finish()
	}
}

func (s *step) settle() error { return s.change((*poker.Hand).Settle) }

func (s *step) layStreet(street []cards.Card) error {
	d := s.Hand
	told, news := len(d.Play.History()), d.Play.StreetDue().Announce(d.Play.SecondDue(), street...)
	if err := d.Play.DealBoard(street...); err != nil {
		return err
	}
	s.BotRun = 0
	s.post(0, news)
	s.keep(d)
	s.tellFrom(told)
	return nil
}

// finish puts away a hand that has been paid or voided.
func (s *step) finish() {
	d := s.Hand
	d.Ended = s.env.Now
	s.source().putAway(s, d)
	s.Hand, s.Last, s.Resting, s.Lingering = nil, d, true, true
	s.keep(d)
	s.post(0, d.summary())
	s.log("hand_finished", "Hand finished", d.attrs(
		slog.String("board", cards.Join(d.Play.Board())), slog.Int64("pot", d.Play.Pot()),
		slog.Bool("voided", d.Voided), slog.String("summary", d.summary().String()))...)
	for i := range s.Seats {
		if own := &s.Seats[i]; own.Timeouts >= maxTimeouts && !own.SittingOut {
			own.SittingOut = true
			s.say(own.Seat, "poker.seat.away", "name", own.Name)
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
			s.chips().cashOut(s, p.Sitter, p.Sitting+":void", paid)
		}
		d.Players[i].Expected = nil
	}
	if d.Voided = true; !d.Incomplete {
		s.Bomb = cmp.Or(s.Bomb, d.bomb())
	}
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
		return engine.Refuse(engine.Illegal, "poker.no_hand_to_show")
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
