package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// These figures are counted and not timed, so they are the same on any machine.
// "scripts/bench firmware" prints them.

func TestFigureBusTimeOfASweep(t *testing.T) {
	_, a := openTable(t)
	everywhere := func(command string, cards ...string) {
		for pair := 1; pair <= 5; pair++ {
			for _, uid := range cards {
				a.at(pair, command, uid)
			}
		}
	}
	measure := func(what string, sweeps timing) {
		t.Logf("%-38s %v", what, sweeps)
		if sweeps.Bus > 150_000 {
			t.Errorf("%s: a sweep took %d us of bus time, want at most 150 ms", what, sweeps.Bus)
		}
	}
	const first, second = "040e3bd2286b85", "04a54dca182580"

	measure("no cards", a.sweep(2))
	everywhere("lay", first)
	measure("one card lands on each", a.sweep(1))
	measure("one card rests on each", a.sweep(2))
	everywhere("lay", second)
	measure("a second lands on each", a.sweep(1))
	measure("two rest on each", a.sweep(2))
	everywhere("lift", first, second)
	a.run(toDebounce)

	// Whatever two cards do next, at all five antennas at once: each pair differs
	// first at another bit, and replaces the last one whole or in part.
	var worst timing
	note := func(sweeps timing) {
		worst.Bus, worst.Whole = max(worst.Bus, sweeps.Bus), max(worst.Whole, sweeps.Whole)
	}
	for bit := range 48 {
		one, other := fmt.Sprintf("04%012x", bit<<8), fmt.Sprintf("04%012x", int64(bit)<<8^1<<bit)
		everywhere("lay", one, other)
		note(a.sweep(3))
		everywhere("lift", one)
		everywhere("lay", first)
		note(a.sweep(3))
		everywhere("lift", first, other)
	}
	measure("the worst of two cards on each", worst)
}

func TestFigureSweepWithOmahaHands(t *testing.T) {
	room := launch(t)
	for _, c := range []struct{ units, cards int }{{5, 4}, {5, 6}, {2, 2}, {2, 3}, {2, 4}, {2, 6}} {
		pairs := []int{1, 2, 3, 4, 5}[:c.units]
		a := powerOn(t, settingsFor(room, "atom"), hub(pairs...))
		a.run(toStart)
		for _, pair := range pairs {
			for card := range c.cards {
				a.at(pair, "lay", fmt.Sprintf("04%02x3bd2286b%02x", 37*card, pair))
			}
		}
		began := ask[int](a, "now")
		a.sweep(c.cards - 1)
		landing := a.sweep(1)
		read := ask[int](a, "now") - began
		expect(t, "arrivals", len(a.take("card")), c.units*c.cards)
		rest := a.sweep(2)
		t.Logf("%d cards on each of %d: at rest %v; the last landing %v; all read in %d ms", c.cards, c.units, rest, landing, read/1000)
		if most := 4000*c.units + 14_000*c.units*c.cards; landing.Bus > most {
			t.Errorf("a sweep took %d us of bus time, want at most %d", landing.Bus, most)
		}
		a.powerOff()
	}
}

func (s timing) String() string {
	return fmt.Sprintf("%5.1f ms on the bus, %5.1f ms with waits", float64(s.Bus)/1000, float64(s.Whole)/1000)
}

func TestFigureBytecodeSize(t *testing.T) {
	compiler, size := tool(t, "mpy-cross"), int64(0)
	sources, err := filepath.Glob("../*.py")
	must(t, err)
	for _, source := range sources {
		compiled := filepath.Join(t.TempDir(), "compiled.mpy")
		if output, err := exec.Command(compiler, "-o", compiled, source).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		file, err := os.Stat(compiled)
		must(t, err)
		size += file.Size()
	}
	t.Logf("%d bytes of bytecode in %d files", size, len(sources))
	if size == 0 || size >= 40_000 {
		t.Error("want some, and under 40 KB")
	}
}

func TestFigureHeapOverTenThousandSweeps(t *testing.T) {
	a := powerOn(t, settingsFor(launch(t), "atom"), hub(ana, ben))
	// A round is 250 sweeps, with three tags never seen before and a lost connection.
	round := func(n int) int {
		tag := func(i int) string { return fmt.Sprintf("04%010x%02x", n, i) }
		a.at(ana, "lay", tag(1))
		a.at(ana, "lay", tag(2))
		a.at(ben, "lay", tag(3))
		a.sweep(20)
		a.at(ana, "lift", tag(1))
		a.sweep(20)
		a.do("router", false)
		a.at(ana, "lift", tag(2))
		a.at(ben, "lift", tag(3))
		a.sweep(30)
		a.do("router", true)
		a.sweep(180)
		return ask[int](a, "heap")
	}
	const warmUp, rounds = 4, 40
	heap := make([]int, warmUp+rounds)
	for n := range heap {
		heap[n] = round(n)
	}
	before, after := heap[warmUp-1], heap[len(heap)-1]
	t.Logf("a heap of %d bytes, and %d after 10,000 sweeps", before, after)
	expect(t, "scans", len(a.take("card")), 6*len(heap))
	if after > before {
		t.Errorf("the heap grew: %v", heap)
	}
}
