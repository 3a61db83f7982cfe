package tournament

import (
	"cmp"
	"reflect"

	"cardroom/engine"
)

const fewestEntrants = 2

func (s *step) start(action engine.Action) error {
	var order struct{ Paused bool }
	if err := cmp.Or(action.Decode(&order), s.needRegistering()); err != nil {
		return err
	}
	if len(s.Entrants) < fewestEntrants {
		return illegal("tournament.refuse.too_few")
	}
	if s.Status = Running; order.Paused {
		s.Status = Paused
	}
	s.drawSeats(s.tablesNeeded())
	s.did("started", engine.Say("tournament.log.started", "count", len(s.Entrants)))
	return s.checkPrizes()
}

// checkPrizes refuses a tournament in play that has more prizes than players.
func (t *Tournament) checkPrizes() error {
	if prizes := len(t.Settings.Payouts); t.inPlay() && prizes > len(t.Entrants) {
		return illegal("tournament.refuse.too_many_prizes", "prizes", prizes, "players", len(t.Entrants))
	}
	return nil
}

func (s *step) amend(action engine.Action) error {
	var changes engine.Values
	if err := cmp.Or(action.Decode(&changes), s.needUnfinished()); err != nil {
		return err
	}
	was := s.Settings
	now, err := was.with(changes)
	switch {
	case err != nil:
		return err
	case reflect.DeepEqual(now, was):
		return illegal("tournament.refuse.unchanged")
	case len(s.Entrants) > 0 && (now.Play != was.Play || now.BuyIn != was.BuyIn || now.StartingStack != was.StartingStack):
		return illegal("tournament.refuse.fixed_by_entry")
	case s.inPlay() && (now.Seats != was.Seats || now.PokerGame() != was.PokerGame()):
		return illegal("tournament.refuse.fixed_by_start")
	case len(now.Levels) < s.Clock.Level:
		return illegal("tournament.refuse.level_in_play")
	}
	s.Settings = now
	s.advance(0) // the level may have become shorter than the time used
	s.did("amended", engine.Say("tournament.log.amended"))
	return s.checkPrizes()
}

func (s *step) cancel(engine.Action) error {
	if s.Cancelled {
		return illegal("tournament.refuse.cancelled")
	}
	s.Cancelled = true
	s.close()
	s.did("cancelled", engine.Say("tournament.log.cancelled"))
	return nil
}

// close finishes the tournament, and takes everyone from their seats.
func (s *step) close() {
	s.Status, s.Tables, s.Moves = Finished, 0, nil
	for i := range s.Entrants {
		s.Entrants[i].Position = Position{}
	}
}
