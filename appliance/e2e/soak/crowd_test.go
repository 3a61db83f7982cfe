package soak

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"cardroom/appliance/testbed"
)

const screensPerTable = 10

// club returns the games of that many tables, in the same mix for any multiple of five.
func club(tables int) []string {
	return slices.Repeat([]string{liveGame, antennasGame, holdemGame, pidroGame, liveGame}, tables)[:tables]
}

// crowd is a box with screens on every table, and what has been measured of it.
type crowd struct {
	*box
	pace   time.Duration // the mean time between a table's moves
	tvs    []<-chan arrival
	rounds int

	mu    sync.Mutex
	scans []time.Duration // from publish to frame, at the live tables

	resident, goroutines []float64 // after each round
}

func newCrowd(tb testing.TB, binary string, tables int, pace time.Duration) *crowd {
	c := &crowd{box: launchBinary(tb, binary, fmt.Sprintf("bots: {think_ms: %d}\n", pace.Milliseconds()), club(tables)...), pace: pace}
	for _, p := range c.parties {
		c.tvs = append(c.tvs, watch(tb, p, screensPerTable))
	}
	return c
}

// round plays every table for a while. Halfway through, the readers of every
// other table reconnect at once, while the rest play on. A lone table is spared.
func (c *crowd) round(length time.Duration) (scans []time.Duration) {
	start, earlier, failures := time.Now(), len(c.scans), make([]error, len(c.parties))
	var playing sync.WaitGroup
	for i, p := range c.parties {
		playing.Go(func() {
			err := c.play(p, c.tvs[i], start.Add(length/2))
			if err == nil && len(c.parties) > 1 && (i+c.rounds)%2 == 0 {
				err = p.reconnect()
			}
			failures[i] = errors.Join(err, c.play(p, c.tvs[i], start.Add(length)))
		})
	}
	playing.Wait()
	must(c.tb, errors.Join(failures...))
	c.rounds++
	c.ForgetLog()
	status := testbed.Get[struct{ Process struct{ Goroutines float64 } }](c.Room, "/admin/status", testbed.AdminKey)
	c.resident, c.goroutines = append(c.resident, c.ResidentMB()), append(c.goroutines, status.Process.Goroutines)
	return c.scans[earlier:]
}

func (c *crowd) play(p *party, tv <-chan arrival, until time.Time) error {
	for {
		rest := time.Duration(p.random.Int64N(int64(2 * c.pace)))
		if left := time.Until(until); rest >= left && !p.justBegun() {
			time.Sleep(left)
			return nil
		}
		time.Sleep(rest)
		lastScan := p.lastScan
		if err := p.move(); err != nil {
			return err
		}
		if p.game != liveGame {
			continue
		}
		shown, err := await(tv, p.promised)
		if err != nil {
			return fmt.Errorf("table %s: %w", p.table, err)
		}
		if p.lastScan.After(lastScan) {
			c.mu.Lock()
			c.scans = append(c.scans, shown.Sub(p.lastScan))
			c.mu.Unlock()
		}
	}
}

// justBegun reports whether only one or two cards of the deal or of the flop are down.
// After a long pause, the table would rightly take them for strays.
func (d *deal) justBegun() bool {
	waiting := len(slices.DeleteFunc(slices.Clone(d.pending), func(s scan) bool { return s.place == "muck" }))
	few := func(down int) bool { return down == 1 || down == 2 }
	return few(d.dealt.Len()-waiting) || few(len(d.board)-waiting)
}

func await(tv <-chan arrival, revision int64) (time.Time, error) {
	for patience := time.After(testbed.Patience); ; {
		select {
		case frame := <-tv:
			if frame.revision >= revision {
				return frame.at, nil
			}
		case <-patience:
			return time.Time{}, fmt.Errorf("the TV never showed revision %d", revision)
		}
	}
}

// reconnect drops the party's readers without a goodbye, and has each boot again.
func (p *party) reconnect() error {
	places := slices.Collect(maps.Keys(p.readers))
	p.hangUp()
	for _, place := range places {
		if err := p.connect(place); err != nil {
			return err
		}
		if err := p.publish(place, "boot", `{"pair_ids":[1]}`); err != nil {
			return err
		}
	}
	return nil
}

// cpuPerStep is in milliseconds, over the box's whole life.
func (c *crowd) cpuPerStep() float64 {
	var steps int64
	for _, p := range c.parties {
		steps += p.revision
	}
	return c.cpuMS() / float64(steps)
}

// growth compares the peak of a run's last quarter with that of its second. The first is for warming up.
func growth(samples []float64) float64 {
	quarter := max(len(samples)/4, 1)
	return slices.Max(samples[len(samples)-quarter:]) / slices.Max(samples[min(quarter, len(samples)-1):][:quarter])
}

const crowdPace = 500 * time.Millisecond

func (c *crowd) report(b *testing.B, name string) {
	b.Logf("%s, %3d tables: %5d scans, median %.2f ms, p90 %.2f ms, p99 %.2f ms; %.2f ms of CPU a step; peak %.0f MB", name, len(c.parties),
		len(c.scans), percentile(c.scans, 50), percentile(c.scans, 90), percentile(c.scans, 99), c.cpuPerStep(), c.PeakMB())
}

// BenchmarkCrowd runs boxes of 100 tables, of 5 and of 1 in turn, 30 seconds for
// the three, so that whatever else the machine is doing falls on them alike.
func BenchmarkCrowd(b *testing.B) {
	binary := testbed.Binary(b)
	hundred, five, one := newCrowd(b, binary, 100, crowdPace), newCrowd(b, binary, 5, crowdPace), newCrowd(b, binary, 1, crowdPace)
	for b.Loop() {
		crowded, alone := hundred.round(15*time.Second), one.round(12*time.Second)
		five.round(3 * time.Second)
		load, err := os.ReadFile("/proc/loadavg")
		must(b, err)
		b.Logf("round %2d: median %.1f ms and p99 %.1f, alone %.1f and %.1f; %.0f MB, %.0f goroutines; load %s",
			hundred.rounds, percentile(crowded, 50), percentile(crowded, 99), percentile(alone, 50), percentile(alone, 99),
			hundred.resident[hundred.rounds-1], hundred.goroutines[hundred.rounds-1], bytes.Fields(load)[0])
	}
	for _, c := range []*crowd{one, five, hundred} {
		c.report(b, "this build")
	}
	b.ReportMetric(0, "ns/op")
	atMost(b, "the p99 over that of one table", percentile(hundred.scans, 99)/percentile(one.scans, 99), 3)
	atMost(b, "the CPU time of a step over that of five tables", hundred.cpuPerStep()/five.cpuPerStep(), 1.1)
	atMost(b, "the peak in MB", hundred.PeakMB(), 256)               // the unit's limit
	atMost(b, "the growth of memory", growth(hundred.resident), 1.2) // each table's recording is still filling
	atMost(b, "the growth of goroutines", growth(hundred.goroutines), 1.05)
}

// BenchmarkAgainstRelease runs 50 tables on this build and on [testbed.Release] in turn.
func BenchmarkAgainstRelease(b *testing.B) {
	if testbed.Release() == "" {
		b.Skip("TESTBED_RELEASE names no binary")
	}
	now, released := newCrowd(b, testbed.Binary(b), 50, crowdPace), newCrowd(b, testbed.Release(), 50, crowdPace)
	for b.Loop() {
		now.round(10 * time.Second)
		released.round(10 * time.Second)
	}
	now.report(b, "this build")
	released.report(b, "released")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(now.cpuPerStep()/released.cpuPerStep(), "x-released-CPU")
}

func TestACrowdPlaysThroughStormsAndStalledScreens(t *testing.T) {
	c := newCrowd(t, testbed.Binary(t), 5, 5*time.Millisecond)
	for c.rounds < 2 || len(c.scans) == 0 {
		c.round(200 * time.Millisecond)
	}
	if c.goroutines[0] < 5*screensPerTable || c.PeakMB() < c.resident[0]/2 || c.cpuPerStep() <= 0 {
		t.Errorf("the counters make no sense: %v goroutines, %v MB with a peak of %v, %v ms a step", c.goroutines, c.resident, c.PeakMB(), c.cpuPerStep())
	}
}
