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

// All four games are played flat out, so that a kill mostly lands within a step.
// The history is short, so that some land while it is being pruned.
func TestNothingAcknowledgedIsLostToAKill(t *testing.T) {
	b := launch(t, instantBots+"history: {keep_hands: 100}\n", everyGame()...)
	random := rand.New(rand.NewPCG(9, 9))
	within := func(most time.Duration) { time.Sleep(time.Duration(random.Int64N(int64(most)))) }
	for kill := range *kills {
		ended := make(chan error, len(b.parties))
		busy := make(chan struct{}, len(b.parties))
		for _, p := range b.parties {
			go func() { ended <- p.playOn(busy) }()
		}
		for range b.parties {
			<-busy
		}
		within(20 * time.Millisecond)
		b.Kill()
		for range b.parties {
			if err := <-ended; !errors.Is(err, errNoAnswer) {
				t.Fatalf("before kill %d: %v", kill+1, err)
			}
		}
		if kill%10 == 0 { // and once more while it recovers
			serve := b.Command("serve")
			must(t, serve.Start())
			within(40 * time.Millisecond)
			must(t, serve.Process.Kill())
			_ = serve.Wait() // it reports the kill
		}
		b.restart()
		b.audit(kill + 1)
	}
	for _, p := range b.parties {
		must(t, p.playHands(2))
		t.Logf("%s: %d acknowledged moves in %d hands", p.game, p.moves, p.hands)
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

// playOn moves until something fails, and signals once it is under way.
func (p *party) playOn(busy chan<- struct{}) error {
	err := p.move()
	busy <- struct{}{}
	for err == nil {
		err = p.move()
	}
	return err
}
