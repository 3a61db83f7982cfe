package recording

import (
	"bytes"
	"encoding/json"
	"time"

	"github.com/golang/snappy"

	"cardroom/engine"
	"cardroom/engine/poker/live"
	"cardroom/engine/taping"
)

// checkpoint is a live table at one time, from which a replay can start.
type checkpoint struct {
	// packed is its snapshot, compressed, since a tape has a checkpoint for every hand. It is nil
	// for a table that has read nothing, and for a betting table, whose replay starts with an empty one.
	packed []byte
	setup  live.Setup
	clock  time.Duration
}

func pack(game engine.Game) []byte {
	snapshot, _ := json.Marshal(game)                // a live table always encodes
	return bytes.Clone(snappy.Encode(nil, snapshot)) // with no spare room
}

// state returns the snapshot for a header, or nil if none is needed.
func (c checkpoint) state() (*taping.State, error) {
	if c.packed == nil {
		return nil, nil
	}
	snapshot, err := snappy.Decode(nil, c.packed)
	return &taping.State{Version: live.Format().Version, Snapshot: snapshot}, err
}

// game returns the table, with its clock at zero.
func (c checkpoint) game() (engine.Game, error) {
	state, err := c.state()
	if err != nil {
		return nil, err
	}
	return restore(state, c.setup)
}
