package live

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/tracker"
)

// step is a table on its way to the next state, with what it has to report.
type step struct {
	table
	env     engine.Env
	out     engine.Step
	durable bool // it must be written
	unseen  bool // it must be written, though no view need change
	edited  bool // Game is this step's own copy, and needs a record
}

func (s *step) result(before table) engine.Step {
	if s.edited {
		s.out.Records = append(s.out.Records, s.Game.record())
	}
	if s.durable || s.activity != before.activity {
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
	if s.Setup.equal(setup) {
		return
	}
	setup.Seats = slices.Clone(setup.Seats)
	s.Setup, s.durable = setup, true
	if s.Game == nil {
		return
	}
	if s.Game.Revealed && !setup.Reveal {
		s.edit().Revealed = false
	}
	for i, h := range s.Game.Holders {
		if seat, ok := setup.seat(h.Number); ok && seat != h.Seat {
			s.edit().Holders[i].Seat = seat
		}
	}
}

func (s *step) read(r tracker.Read) error {
	if err := dealing.Check(r); err != nil {
		return err
	}
	next, report := s.Tracker.Read(r)
	s.activity++
	s.follow(next, report.Ended)
	s.durable, s.unseen = s.durable || report.Durable, report.Telling
	if report.Effect == tracker.BoardFull && report.First {
		s.log(boardLimitExceeded(s.Game))
	}
	s.out.Reply = OutcomeOf(report.Effect)
	return nil
}

// follow brings the game into line with the tracker. If a new deal has taken
// over, ended is the old one without the new one's cards.
func (s *step) follow(next tracker.Tracker, ended *tracker.Tracker) {
	if ended != nil {
		old, _ := ended.Deal()
		s.edit().update(old, s.Setup, s.env)
		s.finish(ByNextDeal)
	}
	s.Tracker = next
	deal, active := next.Deal()
	if !active {
		return
	}
	if s.Game == nil {
		s.Game, s.Reopen = &game{ID: s.env.UUID(), Started: s.env.Now, Revealed: s.Setup.Reveal}, nil
		s.log(gameStarted(s.edit()))
	}
	if before := s.Game.Deal; !before.Equal(deal) {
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
	s.log(gameFinished(g))
	s.out.Records = append(s.out.Records, g.record())
	s.Tracker, s.Game, s.Last, s.edited = s.Tracker.End(), nil, g, false
}

func (s *step) clear() {
	if s.Game != nil {
		s.finish(ByAdmin)
		s.log(gameCleared(s.Last))
	}
}

func (s *step) look(seat int) error {
	if s.Game == nil || !s.Game.Deal.Hand(seat).Complete() {
		return engine.Refuse(engine.Missing, "Seat %d has no hand", seat)
	}
	hand, holder := s.Game.Deal.Hand(seat), s.Game.holder(seat)
	s.noteLook("Admin looked at a hand", slog.Int("seat", seat), slog.Int64("player_id", holder.PlayerID))
	s.out.Reply = Hand{ID: holder.HandID, PlayerID: holder.PlayerID, Mucked: hand.Folded, Cards: cards.Faces(sorted(hand)...)}
	return nil
}

// noteLook records that someone has learnt of a hidden card, and how.
func (s *step) noteLook(how string, attrs ...slog.Attr) {
	g := s.edit()
	g.Looked = true
	s.log(g.event("admin_looked", how, attrs...))
}

func (s *step) log(events ...engine.Event) { s.out.Events = append(s.out.Events, events...) }
