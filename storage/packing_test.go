package storage

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"cardroom/engine/ledger"
)

// noise is text that compresses to about half.
func noise(random *rand.Rand, length int) (text []byte) {
	for len(text) < length {
		text = fmt.Appendf(text, "%x", random.Uint64())
	}
	return text[:length]
}

// edit returns a state with a few stretches replaced, as a step would leave it.
func edit(random *rand.Rand, state []byte, longest int) []byte {
	for range 3 {
		at := random.IntN(len(state) + 1)
		state = slices.Concat(state[:at], noise(random, random.IntN(longest)), state[min(len(state), at+random.IntN(longest)):])
	}
	return state
}

func TestEveryStateComesBackThroughFailedCommitsAndRestarts(t *testing.T) {
	s := open(t, t.TempDir())
	random, journal := rand.New(rand.NewPCG(1, 2)), s.Journal("main")
	state := []byte("{}")
	for revision := range int64(400) {
		next := edit(random, state, 1<<random.IntN(11))
		if random.IntN(20) == 0 {
			next = noise(random, 1+random.IntN(1<<random.IntN(18)))
		}
		if random.IntN(20) == 0 {
			journal = s.Journal("main")
		}
		commit, refused := Commit{Snapshot: Snapshot{Game: "live", Revision: revision, State: next}}, revision > 0 && random.IntN(5) == 0
		if refused {
			commit.Holdings = []ledger.Holding{{Chips: 1}}
		} else {
			state = next
		}
		if refused && random.IntN(2) == 0 { // as when a sync fails, and the commit is found later all the same
			state = next
			must(t, s.Journal("main").Commit(Commit{Snapshot: commit.Snapshot}))
		}
		if err := journal.Commit(commit); errors.Is(err, ErrUnbalanced) != refused {
			t.Fatalf("revision %d: %v", revision, err)
		}
		stored, err := journal.Load()
		if must(t, err); !bytes.Equal(stored.State, state) {
			t.Fatalf("revision %d, of %d bytes, came back changed", revision, len(state))
		}
	}
}

func TestDamageToADeltaOrItsBaseIsNotUnpacked(t *testing.T) {
	var first packed
	for seat := range 40 { // with repeats at every alignment
		first.base = fmt.Appendf(first.base, `{"seat":%d,"stakes":{"small_blind":1,"big_blind":2}},`, seat)
	}
	first = pack(first.base, nil, 0)
	state := edit(rand.New(rand.NewPCG(1, 2)), first.base, 50)
	delta := pack(state, first.base, 0).delta
	for _, part := range [][]byte{delta, first.newBase} {
		for bit := range 8 * len(part) {
			i, flip := bit/8, byte(1)<<(bit%8)
			part[i] ^= flip
			if got := unpack(delta, first.newBase); !bytes.Equal(got, delta) && !bytes.Equal(got, state) {
				t.Errorf("with byte %d of %d damaged, another state was unpacked", i, len(part))
			}
			part[i] ^= flip
		}
	}
}

// FuzzUnpack holds that no row can stop the box from starting, and that any state comes back.
func FuzzUnpack(f *testing.F) {
	state := bytes.Repeat([]byte(`{"card":"As","seat":1},`), 60)
	row := pack(state, nil, 0)
	f.Add(row.delta, row.newBase)
	f.Add(state[10:], state)
	f.Fuzz(func(t *testing.T, first, second []byte) {
		unpack(first, second)
		if got := patch(second, diff(second, first)); !bytes.Equal(got, first) {
			t.Errorf("%q came back as %q", first, got)
		}
	})
}

func TestMostScansWriteTwoPages(t *testing.T) {
	s := open(t, t.TempDir())
	random, journal := rand.New(rand.NewPCG(1, 2)), s.Journal("main")
	state, board := noise(random, 20_000), "2s3s4s5s6s7s8s9sTsJsQs"
	var pages []int
	for scan := range len(board) / 2 {
		before, commit := scanWAL(s.reads.path+"-wal").usable, deal(int64(2+scan), board[:2*scan], "AhAd")
		state = edit(random, state, 40)
		commit.Snapshot.State = state
		must(t, journal.Commit(commit))
		pages = append(pages, scanWAL(s.reads.path+"-wal").usable-before)
	}
	if slices.Sort(pages); pages[len(pages)/2] != 2 || slices.Max(pages) < 10 {
		t.Errorf("the scans wrote %v pages: want mostly one for the state and one for the cards, and many for a base", pages)
	}
}

func TestAVoidedStateIsKeptWhole(t *testing.T) {
	s := open(t, t.TempDir())
	random, journal := rand.New(rand.NewPCG(1, 2)), s.Journal("main")
	state := noise(random, 5000)
	for range 2 {
		state = edit(random, state, 40)
		must(t, journal.Commit(Commit{Snapshot: Snapshot{Game: "live", State: state}}))
	}
	must(t, journal.Commit(Commit{Snapshot: Snapshot{Game: "live", State: noise(random, 5000)}, Void: true}))
	if column(t, s, `SELECT state FROM voided_snapshot`) != string(state) {
		t.Error("the voided state was not kept as it was")
	}
}
