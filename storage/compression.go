package storage

import (
	"bytes"
	"compress/gzip"
	"io"
)

// compressAbove is the length up to which a state is not worth compressing.
const compressAbove = 256

// compress returns a state as its column holds it: as text, or as a gzip blob. Every step
// rewrites its table's whole state, which would otherwise be most of what the disk has to take.
func (s *Store) compress(state []byte) any {
	if len(state) <= compressAbove {
		return string(state)
	}
	w, ok := s.compressors.Get().(*gzip.Writer)
	if !ok {
		w, _ = gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	}
	defer s.compressors.Put(w)
	var packed bytes.Buffer
	w.Reset(&packed)
	_, _ = w.Write(state) // a buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

// decompress undoes [Store.compress]. A blob that fails its checksum is left as it is,
// for its game to refuse, so that it stops one table and not the room.
func decompress(column []byte) []byte {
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
