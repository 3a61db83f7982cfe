package live

import (
	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

func (s *step) act(a engine.Action) error {
	if !a.By.Deals() {
		return engine.Refuse(engine.Forbidden, "live.dealer_only")
	}
	var order dealing.Order
	if err := a.Decode(&order); err != nil {
		return err
	}
	s.activity++
	s.follow(s.Follower.Wait(s.env.Clock))
	switch a.Event { // these are for the next hand, whichever the dealer was looking at
	case poker.EventSetVariant:
		return s.setVariant(a)
	case EventBombPot:
		return s.callBomb(a)
	}
	if order.GameID != "" && (s.Game == nil || s.Game.ID != order.GameID) {
		if a.Event == string(ByDealer) {
			return nil
		}
		return engine.Refuse(engine.Illegal, "live.hand_over")
	}
	switch {
	case a.Event == string(ByDealer):
		if !s.skip() { // or else the tap was late, and meant for the hand before
			s.end(ByDealer)
		}
	case a.Event == string(ByMisdeal):
		return s.misdeal()
	case a.Event == EventRunIt:
		return s.runIt(a)
	case a.Event == dealing.Undo:
		return s.undo()
	case a.Event == dealing.Redo && s.redoEnds():
		s.out.Reply = dealing.Redone(s.Redo.words())
		s.end(s.Redo)
	default:
		return s.correct(a.Event, order)
	}
	return nil
}

// skip goes on to the deal whose first cards have come, and reports whether there is one.
func (s *step) skip() bool {
	next, ended, begun := s.Follower.NextDeal()
	if begun {
		s.follow(next, felt.Report{Shown: true, Ended: ended})
	}
	return begun
}

func (s *step) misdeal() error {
	if s.skip() && s.Game == nil { // too few cards had come to start a game
		s.Follower = s.Follower.Clear()
		return nil
	}
	if s.Game == nil {
		return engine.Refuse(engine.Illegal, "felt.no_hand")
	}
	s.end(ByMisdeal)
	return nil
}

// end finishes the game in a way that undo can take back.
func (s *step) end(how Ending) {
	if s.Game != nil {
		reopen := &reopening{Follower: s.Follower, Last: s.Last, Schedule: s.Schedule}
		s.finish(how)
		s.Reopen = reopen
	}
}

func (s *step) correct(event string, order dealing.Order) error {
	before, _ := s.Follower.Deal()
	next, result, err := dealing.Correct(s.Follower, event, order, s.env.Clock)
	if result.Looked {
		s.noteLook(dealing.Named)
		if err != nil {
			s.out.Reply = err
			return nil
		}
	}
	if err != nil {
		return err
	}
	if s.adopt(next); result.Changed {
		s.trackRedo(event)
	}
	if s.Game != nil && before.Tabled&^s.Game.Deal.Tabled != 0 {
		// They may have been face up too briefly for any screen but the sender's.
		s.noteLook(engine.Say("live.shown_and_hidden"))
	}
	if s.durable = s.durable || result.Changed; result.Message != "" {
		s.out.Reply = result.Told
	}
	return nil
}
