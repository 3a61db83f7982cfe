package storage

import (
	"bytes"
	"testing"
)

func TestALongStateIsPackedAndDamageToItIsNotUnpacked(t *testing.T) {
	var s Store
	state := bytes.Repeat([]byte(`{"card":"As","seat":1},`), 400)
	packed := s.compress(state).([]byte)
	if len(packed) > len(state)/10 || !bytes.Equal(decompress(packed), state) {
		t.Errorf("%d bytes were packed into %d, and came back as %d", len(state), len(packed), len(decompress(packed)))
	}
	packed[len(packed)-5] ^= 1 // in the checksum
	if !bytes.Equal(decompress(packed), packed) {
		t.Error("a state that fails its checksum was unpacked")
	}
}
