package table

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/storage"
)

// resume makes a stored snapshot, if there is one, the table's state. One that
// cannot be used sets the table aside, which is no error.
func (t *Table) resume(snapshot *storage.Snapshot) error {
	if snapshot != nil {
		t.revision = snapshot.Revision
		format := t.options.Format
		switch {
		case snapshot.Game != format.Game:
			t.setAside(engine.Say("stopped.other_game", "stored", snapshot.Game, "game", format.Game))
			return nil
		case snapshot.Version > format.Version:
			t.setAside(engine.Say("stopped.newer"))
			return nil
		}
		game, err := format.Decode(snapshot.Version, snapshot.State)
		if err != nil {
			t.setAside(engine.Say("stopped.unreadable"), "error", err)
			return nil
		}
		t.game = game
		if snapshot.Rewound {
			return t.rewind()
		}
	}
	t.schedule()
	t.show()
	return nil
}

// rewind tells the game that it has gone back in time, before any timer or screen
// can reach it. It always commits, since that is what clears the snapshot's mark.
func (t *Table) rewind() error {
	env := t.env()
	step, err := t.game.Apply(engine.Rewound{}, env)
	if err == nil {
		if step.Next == nil {
			step.Next = t.game
		}
		rewound := engine.Event{Name: "table_rewound", Message: "Table resumed from an earlier save", Level: slog.LevelWarn}
		step.Events, step.Unseen = slices.Insert(step.Events, 0, rewound), false
		err = t.commit(step, env.Now)
	}
	if err != nil && !storage.IsOutage(err) { // one table's fault must not keep the room shut
		t.setAside(engine.Say("stopped.restore"), "error", err)
		return nil
	}
	return err
}
