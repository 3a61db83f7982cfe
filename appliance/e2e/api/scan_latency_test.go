package api_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"cardroom/appliance/testbed"
	"cardroom/engine/cards"
)

// BenchmarkScanToFrame deals six-handed games to the real binary, and times
// each scan from its publish to its frame on a broadcast screen. Between scans
// it times the floor: a bare synced commit, and a publish that reaches no table.
// It also reports the binary's peak resident memory, and does the same for [testbed.Release].
func BenchmarkScanToFrame(b *testing.B) {
	for _, game := range []string{"live", "holdem"} {
		b.Run(game, func(b *testing.B) { scanToFrame(b, testbed.Binary(b), game == "holdem") })
		if release := testbed.Release(); release != "" {
			b.Run(game+"-released", func(b *testing.B) { scanToFrame(b, release, game == "holdem") })
		}
	}
}

// scanToFrame times a live table, or a Hold'em table at which guests check and call.
func scanToFrame(b *testing.B, binary string, betting bool) {
	const seats = 6
	yaml := testbed.LiveTable(make([]string, seats)...)
	if betting {
		yaml += "    game: holdem\nbots: {enabled: false}\nholdem: {next_hand_ms: 600000}\n"
	}
	room := testbed.LaunchBinary(b, binary, yaml)
	for seat := 1; betting && seat <= seats; seat++ {
		room.Act("main", admin, "seat_player", fmt.Sprintf(`{"name":"Guest %d","buy_in":1000}`, seat))
	}
	tv := room.Watch("main", broadcast)
	tv.Next()
	commit := bareCommit(b)
	var scans, withEquity, commits, trips []time.Duration
	scan := func(device string, card cards.Card, movesEquity bool) {
		commits = append(commits, timed(commit))
		trips = append(trips, timed(func() { must(b, room.Publish(device, "status", "online")) }))
		client, payload := room.Reader(device), fmt.Sprintf(`{"uid":%q,"pair_id":1}`, testbed.UID(card.String()))
		took := timed(func() {
			client.Publish("cardroom/reader/"+device+"/card", 1, false, payload)
			tv.Next()
		})
		if scans = append(scans, took); movesEquity {
			withEquity = append(withEquity, took)
		}
	}

	// Games alternate between two halves of the pack, so that no card is taken
	// for a leftover of the last game and every scan makes a frame.
	random := rand.New(rand.NewPCG(1, 2))
	var last cards.Set
	for b.Loop() {
		deck := (cards.Pack &^ last).Shuffled(random)[:2*seats+5]
		last = cards.SetOf(deck...)
		for i, card := range deck[:2*seats] {
			scan(fmt.Sprint("seat", i%seats+1), card, i > seats && !betting || i == 2*seats-1)
		}
		for _, card := range deck[2*seats:] {
			if betting {
				callAround(room, func() { tv.Next() })
			}
			scan("board", card, false)
		}
		if betting {
			callAround(room, func() { tv.Next() })
		} else {
			room.Act("main", admin, "next_hand", "")
			tv.Next()
		}
	}

	floor := median(commits) + median(trips)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(floor, "floor-ms")
	b.ReportMetric(median(scans), "scan-ms")
	b.ReportMetric(median(scans)/floor, "x-floor")
	b.ReportMetric(median(withEquity)/floor, "x-floor-preflop-equity")
	b.ReportMetric(room.PeakMB(), "peak-MB")
}

// bareCommit returns the least that a durable write can be: one row, one sync.
func bareCommit(b *testing.B) func() {
	db, err := sql.Open("sqlite", filepath.Join(b.TempDir(), "floor.db")+"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	must(b, err)
	b.Cleanup(func() { must(b, db.Close()) })
	_, err = db.Exec(`CREATE TABLE scan (uid TEXT)`)
	must(b, err)
	return func() {
		_, err := db.Exec(`INSERT INTO scan VALUES ('040e3bd2286b85')`)
		must(b, err)
	}
}

func timed(f func()) time.Duration {
	start := time.Now()
	f()
	return time.Since(start)
}

func median(times []time.Duration) (ms float64) { return testbed.Percentile(times, 50) }
