package live

import (
	"encoding/json"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// upgrade fills in what a snapshot of format 1 holds in another form.
func (t *table) upgrade(snapshot []byte) error {
	type game1 struct{ Tabled cards.Set }
	var old struct {
		Tracker    felt.Format1
		Game, Last game1
		Reopen     struct {
			Tracker felt.Format1
			Last    game1
		}
	}
	if err := json.Unmarshal(snapshot, &old); err != nil {
		return err
	}
	upgrade := func(g *game, was game1) {
		if g != nil {
			g.Deal = g.Deal.Upgraded()
			g.Deal.Tabled = was.Tabled
		}
	}
	upgrade(t.Game, old.Game)
	upgrade(t.Last, old.Last)
	t.Follower = old.Tracker.Follower(old.Game.Tabled)
	if t.Reopen != nil {
		upgrade(t.Reopen.Last, old.Reopen.Last)
		t.Reopen.Follower = old.Reopen.Tracker.Follower(old.Last.Tabled)
	}
	return nil
}
