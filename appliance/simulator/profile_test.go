package simulator

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

// Benchmarks are compared from release to release, so their hands must not change.
func TestSeededReadsNeverChange(t *testing.T) {
	for how, want := range map[trial]string{{}: "376bf5138051f6dd", {noisy: true}: "f2ffd280b50aaf14", {noisy: true, shuffles: true}: "ee90cfa5dab7ab41"} {
		sum := sha256.New()
		eachHand(t, how, func(_ *dealer, hand Hand, moments []moment) {
			fmt.Fprintln(sum, hand)
			for _, m := range moments {
				fmt.Fprintln(sum, m.pause, m.event, m.check != nil)
				if s := m.scan; s != nil {
					fmt.Fprintln(sum, s.serial(), s.deck, s.card, s.seq, s.gone, s.retain, s.causes)
				}
			}
		})
		if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != want {
			t.Errorf("%+v: the reads sum to %s, want %s", how, got, want)
		}
	}
}
