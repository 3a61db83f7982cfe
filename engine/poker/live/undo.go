package live

import (
	"time"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
)

// undo takes back the latest thing, which may be of the next deal, this game or the last.
func (s *step) undo() error {
	if next, ended, begun := s.Follower.Undoing(); begun {
		if ended != nil {
			s.adopt(*ended)
			s.finish(ByNextDeal)
		}
		s.Follower = next
	} else if s.Game == nil && s.Reopen != nil {
		s.reopen()
		return nil
	}
	return s.correct(dealing.Undo, dealing.Order{})
}

func (s *step) reopen() {
	if s.Schedule = s.Reopen.Schedule; s.Last.isBombPot() && !s.Last.played() {
		s.Call.TwoBoards = false
	}
	s.Follower, s.Game, s.Last, s.Reopen, s.Redo = s.Reopen.Follower, s.Last, s.Reopen.Last, nil, s.Last.Ending
	s.RedoFirst = 0
	g := s.edit()
	g.Ended, g.Ending, g.Revealed = time.Time{}, "", g.Revealed && s.Setup.Reveal // the setup may have changed since
	s.log(g.event("game_reopened", "The end of the game was undone"))
	s.out.Reply = dealing.Undone(s.Redo.words())
}

// trackRedo keeps an undone ending in its place among the undone corrections. A new correction drops it.
func (s *step) trackRedo(event string) {
	switch event {
	case dealing.Undo:
		s.RedoFirst++
	case dealing.Redo:
		s.RedoFirst--
	default:
		s.Redo = ""
	}
}

// redoEnds reports whether the next thing to redo is the end of the game.
func (t table) redoEnds() bool { return t.Redo != "" && t.RedoFirst == 0 && t.Game != nil }

// undoable says what undo and redo would each do.
func (t table) undoable() (undo, redo engine.Message) {
	undo, redo = dealing.Undoable(t.Follower)
	if t.Game == nil && t.Reopen != nil {
		undo = t.Last.Ending.words()
	}
	if t.Follower.Phase == felt.Dealing { // a card that no screen shows must not change the dealer's
		if next, _, begun := t.Follower.Undoing(); begun {
			undo, _ = dealing.Undoable(next)
		}
	}
	if t.redoEnds() {
		redo = t.Redo.words()
	}
	return undo, redo
}

func (e Ending) words() engine.Message {
	if e == ByMisdeal {
		return engine.Say("undo.misdeal")
	}
	return engine.Say("undo.ending")
}
