package live

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// step is a table on its way to the next state, with what it has to report.
type step struct {
	table
	env     engine.Env
	out     engine.Step
	durable bool // it must be written
	unseen  bool // it must be written, though no view need change
	touched bool // it may have changed in what need not be written
	edited  bool // Game is this step's own copy, and needs a record
}

func (s *step) result() engine.Step {
	if s.edited {
		s.out.Records = append(s.out.Records, s.Game.record())
	}
	if s.durable || s.touched {
		s.out.Next = s.table
		s.out.Fleeting, s.out.Unseen = !s.durable && !s.unseen, !s.durable && s.unseen
	}
	return s.out
}

// edit returns the game in play, for changing.
func (s *step) edit() *game {
	if !s.edited {
		s.Game = s.Game.clone()
	}
	s.edited, s.durable = true, true
	return s.Game
}

func (s *step) furnish(setup Setup) {
	if setup = s.underOrders(setup); s.Setup.equal(setup) {
		return
	}
	setup.Seats = slices.Clone(setup.Seats)
	if setup.Plan != s.Setup.Plan {
		s.Schedule, s.Call.Game = poker.Schedule{}, nil
	}
	s.Setup, s.durable = setup, true
	if s.Game == nil {
		return
	}
	if s.Game.Revealed && !setup.Reveal {
		s.edit().Revealed = false
	}
	for i, h := range s.Game.Holders {
		// A hand that is over keeps the names that it was played under.
		if seat, ok := setup.seat(h.Number); ok && seat != h.Seat && s.Follower.InPlay() {
			s.edit().Holders[i].Seat = seat
		}
	}
}

func (s *step) read(r felt.Read) error {
	if err := r.Check(); err != nil {
		return err
	}
	s.activity++
	s.follow(s.Follower.Wait(s.env.Clock))
	next, report := s.Follower.Read(r, s.env.Clock)
	if s.follow(next, report); report.Changed || report.Shown {
		s.Redo = "" // the hand has gone on, or the next is coming
	}
	var faceUp cards.Set
	if s.Game != nil {
		if faceUp = s.Game.faceUp(); report.Sixth {
			s.log(boardLimitExceeded(s.Game))
		}
	}
	s.out.Reply = dealing.OutcomeOf(r, report, next, faceUp)
	return nil
}

// follow brings the game into line with the follower.
func (s *step) follow(next felt.Follower, report felt.Report) {
	s.touched, s.durable, s.unseen = true, s.durable || report.Shown, s.unseen || report.Telling || report.Changed
	if report.Ended != nil {
		s.adopt(*report.Ended)
		s.finish(ByNextDeal)
	}
	s.adopt(next)
}

// adopt makes a follower's deal that of the game, which starts or is withdrawn with it.
func (s *step) adopt(next felt.Follower) {
	s.Follower = next
	deal, open := next.Deal()
	deal.Doubts = deal.Warnings()
	switch {
	case !open && s.Game != nil:
		s.log(s.Game.event("game_withdrawn", "The cards that started the game were no deal"))
		s.out.Records = append(s.out.Records, engine.Record{ID: s.Game.ID, Withdrawn: true})
		s.countHand(false)
		s.Game, s.edited, s.durable = nil, false, true
	case open && s.Game == nil:
		s.start()
	}
	if open && !s.Game.Deal.Equal(deal) {
		before := s.Game.Deal
		s.edit().update(deal, s.Setup, s.env)
		s.log(changes(s.Game, before)...)
	}
}

// finish ends the game in play, if there is one.
func (s *step) finish(how Ending) {
	if s.Game == nil {
		return
	}
	g := s.edit()
	g.Ended, g.Ending = s.env.Now, how
	s.log(g.event("game_finished", "Game finished", slog.String("reason", string(how))))
	s.out.Records = append(s.out.Records, g.record())
	s.countHand(g.played())
	s.Game, s.Last, s.Reopen, s.Redo, s.edited = nil, g, nil, "", false
	if how != ByNextDeal {
		s.Follower = s.Follower.Clear()
	}
}

func (s *step) look(seat int) error {
	if s.Game == nil || !s.Game.Deal.Hand(seat).Complete() {
		return engine.Refusef(engine.Missing, "Seat %d has no hand", seat)
	}
	hand, holder := s.Game.Deal.Hand(seat), s.Game.holder(seat)
	s.noteLook(engine.Say("live.admin_looked"), slog.Int("seat", seat), slog.Int64("player_id", holder.PlayerID))
	s.out.Reply = Hand{ID: holder.HandID, PlayerID: holder.PlayerID, Mucked: hand.Folded, Cards: cards.Faces(hand.Set().HighFirst()...)}
	return nil
}

// noteLook records that someone has learnt of a hidden card, and how.
func (s *step) noteLook(how engine.Message, attrs ...slog.Attr) {
	g := s.edit()
	g.Looked, g.Look = true, how
	s.log(g.event("admin_looked", how.String(), attrs...))
}

func (s *step) log(events ...engine.Event) { s.out.Events = append(s.out.Events, events...) }
