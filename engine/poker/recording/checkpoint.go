package recording

import (
	"bytes"
	"compress/lzw"
	"encoding/json"
	"io"
	"time"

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

const byteWidth = 8

// pack uses LZW, whose writer takes far less memory than gzip's.
func pack(game engine.Game) []byte {
	snapshot, _ := json.Marshal(game) // a live table always encodes
	var packed bytes.Buffer
	w := lzw.NewWriter(&packed, lzw.LSB, byteWidth)
	_, _ = w.Write(snapshot) // a buffer takes everything
	_ = w.Close()
	return bytes.Clone(packed.Bytes())
}

// state returns the snapshot for a header, or nil if none is needed.
func (c checkpoint) state() (*taping.State, error) {
	if c.packed == nil {
		return nil, nil
	}
	snapshot, err := io.ReadAll(lzw.NewReader(bytes.NewReader(c.packed), lzw.LSB, byteWidth))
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
