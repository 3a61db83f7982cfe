package soak

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

var kills = flag.Int("kills", 3, "how many times to kill the box in mid-play")

// Every game and a tournament are played flat out, so that a kill mostly lands within a step.
// The history is short, so that some land while it is being pruned.
func TestNothingAcknowledgedIsLostToAKill(t *testing.T) {
	b := launch(t, instantBots+"history: {keep_hands: 100}\n", append(everyGame(), otherGames()...)...)
	c := newCup(b, 12, 4, 3)
	movers := []func() error{c.move}
	for _, p := range b.parties {
		movers = append(movers, p.move)
	}
	random := rand.New(rand.NewPCG(9, 9))
	within := func(most time.Duration) time.Duration { return time.Duration(random.Int64N(int64(most))) }
	for kill := range *kills {
		b.killAmid(kill+1, within(40*time.Millisecond), movers...)
		if kill%10 == 0 { // and once more while it recovers
			serve := b.Command("serve")
			must(t, serve.Start())
			time.Sleep(within(40 * time.Millisecond))
			must(t, serve.Process.Kill())
			_ = serve.Wait() // it reports the kill
		}
		c.recoverFrom(kill + 1)
	}
	for _, p := range b.parties {
		must(t, p.playHands(2))
		t.Logf("%s: %d acknowledged moves in %d hands", p.game, p.moves, p.hands)
	}
	c.finish()
}

// killAmid has each mover move again and again, and kills the box some time after all are under way.
func (b *box) killAmid(kill int, after time.Duration, movers ...func() error) {
	busy, ended := make(chan struct{}, len(movers)), make(chan error, len(movers))
	for _, move := range movers {
		go func() {
			err := move()
			for busy <- struct{}{}; err == nil; {
				err = move()
			}
			ended <- err
		}()
	}
	for range movers {
		<-busy
	}
	time.Sleep(after)
	b.Kill()
	for range movers {
		if err := <-ended; !errors.Is(err, errNoAnswer) {
			b.tb.Fatalf("before kill %d: %v", kill, err)
		}
	}
}

func (b *box) audit(kill int) {
	for _, p := range b.parties {
		if err := p.look(); err != nil {
			b.tb.Fatalf("after kill %d, table %s: %v", kill, p.table, err)
		}
	}
	if output, err := b.Command("ledger", "verify").CombinedOutput(); err != nil {
		b.tb.Fatalf("after kill %d the ledger does not verify: %v\n%s", kill, err, output)
	}
	if faults := b.SQL(`SELECT * FROM pragma_integrity_check UNION ALL SELECT "table" FROM pragma_foreign_key_check`); !slices.Equal(faults, []string{"ok"}) {
		b.tb.Fatalf("after kill %d the database is damaged: %q", kill, faults)
	}
}
