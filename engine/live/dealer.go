package live

import (
	"cardroom/engine"
	"cardroom/engine/dealing"
)

func (s *step) act(a engine.Action) error {
	if !a.By.Deals() {
		return engine.Refuse(engine.Forbidden, "Only the dealer or the admin may send events to a live table")
	}
	var order dealing.Order
	if err := a.Decode(&order); err != nil {
		return err
	}
	s.activity++
	switch a.Event {
	case "show_hands":
		return s.showHands()
	case "next_hand":
		s.end(ByDealer)
		return nil
	case "misdeal":
		return s.misdeal()
	case dealing.Undo:
		return s.undo()
	}
	return s.correct(a.Event, order)
}

func (s *step) showHands() error {
	if s.Game == nil || len(s.Game.Deal.In()) == 0 {
		return engine.Refuse(engine.Illegal, "There are no hands to show")
	}
	faceUp := s.Game.Tabled
	for _, h := range s.Game.Deal.In() {
		faceUp |= h.Set()
	}
	if faceUp != s.Game.Tabled {
		s.edit().table(faceUp, s.Tracker.Clock)
	}
	return nil
}

// end finishes the game in a way that undo can take back.
func (s *step) end(how Ending) {
	if s.Game != nil {
		s.Reopen = &reopening{Tracker: s.Tracker, Last: s.Last}
		s.finish(how)
	}
}

func (s *step) misdeal() error {
	if s.Game == nil {
		return engine.Refuse(engine.Illegal, "No hand is in play")
	}
	s.end(ByMisdeal)
	return nil
}

func (s *step) undo() error {
	switch {
	case s.Game == nil && s.Reopen != nil:
		s.Tracker, s.Game, s.Last, s.Reopen = s.Reopen.Tracker, s.Last, s.Reopen.Last, nil
		s.edit().reopen(s.Setup)
		s.log(s.Game.event("game_reopened", "The end of the game was undone"))
	case s.Game != nil && s.Game.Tabled != 0 && s.Game.TabledAt >= s.Tracker.Latest():
		s.edit().table(0, 0)
		// They may have been face up too briefly for any screen but the sender's.
		s.noteLook("Hands were shown and then hidden again")
	default:
		return s.correct(dealing.Undo, dealing.Order{})
	}
	return nil
}

func (s *step) correct(event string, order dealing.Order) error {
	next, looked, err := dealing.Correct(s.Tracker, event, order)
	if looked {
		s.noteLook("The dealer learnt whether a card is in play")
	}
	switch {
	case err == nil:
		s.durable = s.durable || next.Clock != s.Tracker.Clock
		s.follow(next, nil)
	case looked:
		s.out.Reply, err = err, nil
	}
	return err
}
