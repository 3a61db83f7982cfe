package access

import (
	"strings"
	"testing"
	"time"
)

func TestAOneTimePINExpiresAndCannotBeGuessedQuickly(t *testing.T) {
	atGate(t, func(t *testing.T, g *Gate) {
		ana, err := g.SignIn("Ana", "", 0)
		if err != nil {
			t.Fatal(err)
		}
		claim := func() string {
			_, pin, err := g.Claim(ana.ID)
			if err != nil {
				t.Fatal(err)
			}
			return pin
		}
		refused := func(pin, reason string) {
			t.Helper()
			if _, err := g.SignIn("Ana", pin, 0); err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("the PIN %s got %v, want %q", pin, err, reason)
			}
		}

		pin := claim()
		time.Sleep(ClaimLife)
		refused(pin, "has expired")

		pin = claim()
		for range guessBurst - 1 {
			refused("0000", "not the PIN")
		}
		refused(pin, "Too many tries")
		time.Sleep(ClaimLife - time.Second)
		if back, err := g.SignIn("Ana", pin, 0); err != nil || back.ID != ana.ID {
			t.Errorf("in its last second, the PIN signed in %v, %v", back, err)
		}
	})
}
