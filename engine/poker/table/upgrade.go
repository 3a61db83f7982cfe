package table

import (
	"encoding/json"

	"cardroom/engine/felt"
)

// upgrade fills in what a snapshot of format 1 holds in another form.
func (t *table) upgrade(snapshot []byte) error {
	var old struct {
		Felt struct {
			Tracker felt.Format1
			Spent   bool // its deal has been paid
			Tracked struct{ Behind *felt.Format1 }
		}
	}
	if err := json.Unmarshal(snapshot, &old); err != nil || t.Felt.Antennas == 0 && !t.source().hasDealer() {
		return err
	}
	if t.Felt.Follower = old.Felt.Tracker.Follower(0); old.Felt.Spent {
		t.Felt.Follower = t.Felt.Follower.End()
	}
	if behind := old.Felt.Tracked.Behind; behind != nil {
		t.Felt.Tracked.Overtaken = new(behind.Follower(0))
	}
	return nil
}
