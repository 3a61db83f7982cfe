package storage

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"slices"
	"sync"
)

// Every step rewrites its table's state, which would be most of what the disk has to take.
// But SQLite writes only the pages that have changed if a row keeps its length. So a state
// is stored as up to three gzip members, which any reader of gzip takes for one text:
//
//	what each step changes | an empty member, as filler | what seldom changes
//
// The filler takes up the slack, and the last member stays where it is.
const (
	// compressAbove is the length up to which a state is not worth compressing.
	compressAbove = 256
	// maxSlack is the most filler that a row keeps before it is cut down.
	maxSlack = 16 << 10
	// overflowSize is how much of a long row fits on each page after its first.
	overflowSize = pageSize - 4
	// firstPageSize is nearly the most that fits on its first, which every step writes.
	firstPageSize = pageSize - 100
)

// The ends of an empty gzip member. Between them go a length and that many bytes, which readers skip.
const (
	fillerHead = "\x1f\x8b\x08\x04\x00\x00\x00\x00\x00\xff"
	fillerTail = "\x03\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	minFiller  = len(fillerHead) + 2 + len(fillerTail)
)

// compressor is shared by all tables, since a gzip writer takes a megabyte.
type compressor struct {
	mu     sync.Mutex
	writer *gzip.Writer
	packed bytes.Buffer
}

func (c *compressor) compress(text []byte) []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.writer == nil {
		c.writer, _ = gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	}
	c.packed.Reset()
	c.writer.Reset(&c.packed)
	_, _ = c.writer.Write(text) // a buffer takes everything
	_ = c.writer.Close()
	return bytes.Clone(c.packed.Bytes())
}

// packer lays out one table's states.
type packer struct {
	*compressor
	settled, packedSettled []byte
	rowSize                int
}

// pack returns a state as its column holds it: as text, or as a gzip blob. Its last
// settled bytes seldom change, and the row's other columns take about others bytes.
func (p *packer) pack(state []byte, settled, others int) any {
	if len(state) <= compressAbove {
		return string(state)
	}
	head, tail := state[:len(state)-settled], state[len(state)-settled:]
	if p.packedSettled == nil || !bytes.Equal(tail, p.settled) {
		p.settled, p.packedSettled = bytes.Clone(tail), p.compress(tail)
	}
	head = p.compress(head)
	needed := others + len(head) + minFiller + len(p.packedSettled)
	if needed > p.rowSize || needed < p.rowSize-maxSlack {
		// Fill whole pages, with about one to spare for the state to grow into.
		p.rowSize = firstPageSize + (needed/overflowSize+1)*overflowSize
	}
	slack := p.rowSize - needed
	return slices.Concat(head, binary.LittleEndian.AppendUint16([]byte(fillerHead), uint16(slack)), make([]byte, slack),
		[]byte(fillerTail), p.packedSettled)
}

// unpack undoes [packer.pack]. A blob that fails its checksum is left as it is,
// for its game to refuse, so that it stops one table and not the room.
func unpack(column []byte) []byte {
	r, err := gzip.NewReader(bytes.NewReader(column))
	if err != nil {
		return column
	}
	state, err := io.ReadAll(r)
	if err != nil {
		return column
	}
	return state
}
