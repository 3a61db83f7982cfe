package storage

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// noise is text that compresses to about half.
func noise(random *rand.Rand, length int) (text []byte) {
	for len(text) < length {
		text = fmt.Appendf(text, "%x", random.Uint64())
	}
	return text[:length]
}

func TestEveryStateComesBackAsItWasPacked(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	p := packer{compressor: new(compressor)}
	var tail []byte
	for range 300 {
		if random.IntN(3) == 0 {
			tail = noise(random, random.IntN(1<<random.IntN(18)))
		}
		state := slices.Concat(noise(random, compressAbove+1+random.IntN(1<<random.IntN(18))), tail)
		packed := p.pack(state, len(tail), random.IntN(600)).([]byte)
		if !bytes.Equal(unpack(packed), state) {
			t.Fatalf("a state of %d bytes, %d of them settled, came back changed", len(state), len(tail))
		}
		if len(packed) > len(state)+maxSlack+2*pageSize {
			t.Fatalf("a state of %d bytes took %d", len(state), len(packed))
		}
	}
}

func TestDamageToAPackedStateIsNotUnpacked(t *testing.T) {
	p := packer{compressor: new(compressor)}
	packed := p.pack(bytes.Repeat([]byte(`{"card":"As","seat":1},`), 400), 2000, 0).([]byte)
	packed[len(packed)-5] ^= 1 // in the checksum
	if !bytes.Equal(unpack(packed), packed) {
		t.Error("a state that fails its checksum was unpacked")
	}
}

func TestAStepDoesNotWriteWhatIsSettledAgain(t *testing.T) {
	s, err := Open(t.TempDir())
	must(t, err)
	defer s.Close()
	random, journal := rand.New(rand.NewPCG(1, 2)), s.Journal("main")
	settled := noise(random, 20_000)
	step := func(revision int64) (pages int) {
		before := scanWAL(s.reads.path + "-wal").usable
		state := slices.Concat(noise(random, 1500-random.IntN(500)), settled)
		must(t, journal.Commit(Commit{Snapshot: Snapshot{Game: "live", Revision: revision, State: state}, Settled: len(settled)}))
		stored, err := journal.Load()
		if must(t, err); !bytes.Equal(stored.State, state) {
			t.Fatalf("revision %d came back changed", revision)
		}
		return scanWAL(s.reads.path+"-wal").usable - before
	}
	if pages := step(2); pages < 10 {
		t.Fatalf("the first step wrote only %d pages", pages)
	}
	for revision := range int64(20) {
		if pages := step(3 + revision); pages != 1 {
			t.Fatalf("a step wrote %d pages, want 1", pages)
		}
	}
}
