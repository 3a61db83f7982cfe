package storage

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"hash/crc32"
	"io"

	"github.com/centrifugal/fdelta"
	"github.com/golang/snappy"
)

// Every step saves its table's state, which would be most of what the disk has to take. But
// a step changes little of it. So a state is stored as a delta against an earlier one,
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
	delta   []byte
	filler  int    // how many zeros follow it
	base    []byte // the one that is stored once this is
	newBase []byte // that base in Snappy, or nil if it is stored already
}

// pack fits a state into a row whose other columns take about others bytes.
// The base is the stored one, or nil if that is not known.
func pack(state, base []byte, others int) packed {
	overflow := max(0, others+max(minRoom, len(base)/stateToRoom)-firstPageSize)
	room := firstPageSize + (overflow+overflowSize-1)/overflowSize*overflowSize - others
	delta := diff(base, state)
	if len(delta) <= room {
		return packed{delta: delta, filler: room - len(delta), base: base}
	}
	delta = diff(state, state)
	return packed{delta: delta, filler: room - len(delta), base: bytes.Clone(state), newBase: snappy.Encode(nil, state)}
}

// deltaHeader comes before the Fossil delta.
type deltaHeader struct {
	// Sum is the CRC-32 of the state. Snappy has no checksum, and Fossil's is a
	// plain sum, in which the copies of one damaged byte can cancel out.
	Sum uint32
	// End is how many of the base's last bytes the state ends with, which the Fossil delta leaves
	// out. They are mostly the last hand, which would take longer to search than all the rest.
	End uint32
}

func diff(base, state []byte) []byte {
	header := deltaHeader{Sum: crc32.ChecksumIEEE(state)}
	for block := 64; len(state) >= block && bytes.HasSuffix(base, state[len(state)-block:]); header.End += uint32(block) {
		base, state = base[:len(base)-block], state[:len(state)-block]
	}
	delta, _ := binary.Append(make([]byte, 0, minRoom), binary.BigEndian, header) // its size is fixed
	return fdelta.AppendCreate(delta, base, state)
}

// patch undoes [diff], or returns nil.
func patch(base, delta []byte) []byte {
	var header deltaHeader
	size, err := binary.Decode(delta, binary.BigEndian, &header)
	if err != nil || int64(header.End) > int64(len(base)) {
		return nil
	}
	cut := len(base) - int(header.End)
	state, err := fdelta.Apply(base[:cut], delta[size:])
	if state = append(state, base[cut:]...); err != nil || crc32.ChecksumIEEE(state) != header.Sum {
		return nil
	}
	return state
}

// unpack returns the state that a row holds. One that fails its checksum is left as
// it is, for its game to refuse, so that it stops one table and not the room.
func unpack(column, base []byte) []byte {
	if state := patch(decodeBase(base), column); state != nil {
		return state
	}
	if state, err := gunzip(column); err == nil { // formats 1 and 2 hold the whole state, in gzip or as text
		return state
	}
	return column
}

// decodeBase returns nil for a base that is missing or damaged. It believes no length that Snappy cannot reach.
func decodeBase(packed []byte) []byte {
	const bestRatio = 32
	if length, err := snappy.DecodedLen(packed); err != nil || length/bestRatio > len(packed) {
		return nil
	}
	base, _ := snappy.Decode(nil, packed)
	return base
}

func gunzip(packed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
