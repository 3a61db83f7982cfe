package soak

import (
	"testing"
	"time"
)

// BenchmarkBytesPerHand counts what each game sends to the disk, checkpoints included.
func BenchmarkBytesPerHand(b *testing.B) {
	for _, game := range everyGame() {
		b.Run(game, func(b *testing.B) {
			box := launch(b, instantBots, game)
			p := box.parties[0]
			must(b, p.playHands(2))
			bytes, hands, steps := box.written(), p.hands, p.revision
			for b.Loop() {
				must(b, p.playHands(1))
			}
			played := float64(p.hands - hands)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric((box.written()-bytes)/1000/played, "KB/hand")
			b.ReportMetric(float64(p.revision-steps)/played, "steps/hand")
		})
	}
}

// BenchmarkIdleSeconds leaves a hand of each game waiting for a human, with
// screens open, and readers that keep beating and repeating a card.
func BenchmarkIdleSeconds(b *testing.B) {
	box := launch(b, instantBots, everyGame()...)
	for _, p := range box.parties {
		must(b, p.playHands(2))
		watch(b, p, 2)
	}
	live := box.parties[0]
	for len(live.pending) > 1 {
		must(b, live.move())
	}
	second := func() {
		must(b, live.publish("board", "heartbeat", `{"rssi":-60}`))
		must(b, live.publish("board", "card", scanOf(live.board[0])))
		box.Do("GET /healthz", "", "")
		time.Sleep(time.Second)
	}
	// The bots finish, and the upkeep's first read may have the kernel note the WAL's access time.
	for range 12 {
		second()
	}
	before := box.written()
	for b.Loop() {
		second()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(box.written()-before, "bytes")
	if before == 0 || box.written() > before {
		b.Errorf("the box wrote %.0f bytes in play and %.0f while idle: want some, and then none", before, box.written()-before)
	}
}

// BenchmarkReady times the start of a box that was killed with 50 tables in
// play, until it has said that it is ready and has passed its health check.
func BenchmarkReady(b *testing.B) {
	box := launch(b, instantBots, club(50)...)
	for _, p := range box.parties {
		must(b, p.playHands(2))
	}
	var times, work []time.Duration
	for b.Loop() {
		for _, p := range box.parties {
			must(b, p.move())
		}
		box.Kill()
		start := time.Now()
		box.restart()
		box.Do("GET /healthz", "", "")
		times, work = append(times, time.Since(start)), append(work, time.Duration(box.cpuMS())*time.Millisecond)
	}
	b.ReportMetric(0, "ns/op")
	b.Logf("median %.0f ms, slowest %.0f ms; median CPU time %.0f ms", percentile(times, 50), percentile(times, 100), percentile(work, 50))
	atMost(b, "the median start in ms", percentile(times, 50), 300)
}

func atMost(b *testing.B, what string, got, limit float64) {
	b.Helper()
	report := b.Logf
	if got > limit {
		report = b.Errorf
	}
	report("%s is %.2f, and may be %.2f", what, got, limit)
}
