package storage

import (
	"bytes"
	"compress/gzip"
	"io"

	"github.com/centrifugal/fdelta"
	"github.com/golang/snappy"
)

// Every step saves its table's state, which would be most of what the disk has to take. But
// a step changes little of it. So a long state is stored as a delta against an earlier one,
// its base, which is replaced only when the delta outgrows the row. The row is padded to
// keep its length, since SQLite then writes only those of its pages that have changed.
const (
	// firstPageSize is nearly the most of a row that fits on its first page.
	firstPageSize = pageSize - 100
	// overflowSize is how much fits on each page after that.
	overflowSize = pageSize - 4
	// minRoom is the least that a row keeps for its state.
	minRoom = 800
	// stateToRoom gives a long state more room, since its base costs more to replace.
	stateToRoom = 32
)

// packed is a state as the database holds it.
type packed struct {
	state   any    // the text itself, or a delta
	filler  int    // how many zeros follow it
	base    []byte // the one that is stored once this is
	newBase []byte // that base in Snappy, or nil if it is stored already
}

// pack fits a state into a row whose other columns take about others bytes.
// The base is the stored one, or nil if that is not known.
func pack(state, base []byte, others int) packed {
	overflow := max(0, others+max(minRoom, len(base)/stateToRoom)-firstPageSize)
	room := firstPageSize + (overflow+overflowSize-1)/overflowSize*overflowSize - others
	if len(state) <= room {
		return packed{state: string(state), filler: room - len(state), base: base}
	}
	delta := fdelta.Create(base, state)
	if len(delta) <= room {
		return packed{state: delta, filler: room - len(delta), base: base}
	}
	delta = fdelta.Create(state, state)
	return packed{state: delta, filler: room - len(delta), base: bytes.Clone(state), newBase: snappy.Encode(nil, state)}
}

// unpack returns the state that a row holds. One that fails a checksum is left as
// it is, for its game to refuse, so that it stops one table and not the room.
func unpack(state, base []byte) []byte {
	if base, err := decodeBase(base); err == nil {
		if whole, err := fdelta.Apply(base, state); err == nil {
			return whole
		}
	}
	if whole, err := gunzip(state); err == nil { // formats 1 and 2 have no base, and a long state in gzip
		return whole
	}
	return state
}

// decodeBase allocates no more than a base of that length could need, whatever damage makes it claim.
func decodeBase(packed []byte) ([]byte, error) {
	const bestRatio = 32
	if length, err := snappy.DecodedLen(packed); err != nil || length/bestRatio > len(packed) {
		return nil, snappy.ErrCorrupt
	}
	return snappy.Decode(nil, packed)
}

func gunzip(packed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
