package access

import (
	"fmt"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/table"
	"cardroom/storage"
)

// atGate runs a test on a fake clock, with a gate on real SQLite.
func atGate(t *testing.T, tell func(t *testing.T, g *Gate)) {
	synctest.Test(t, func(t *testing.T) {
		store, err := storage.Open(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		g, err := Open(store, &table.Room{}, config.Keys{}, nil, slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		tell(t, g)
	})
}

func TestACodeOpensNothingAndWorksOnceWithinTenMinutes(t *testing.T) {
	atGate(t, func(t *testing.T, g *Gate) {
		prompt, late := g.Pair("", "tv"), g.Pair("", "tablet")
		if _, err := g.Admit(prompt.Token); err == nil {
			t.Error("a screen was admitted before it was approved")
		}
		time.Sleep(codeLife - time.Second)
		for _, want := range []bool{true, false} {
			if _, err := g.Approve(prompt.Code[:3]+" "+prompt.Code[3:], asDealer, "main", ""); (err == nil) != want {
				t.Errorf("approving: %v, want success: %v", err, want)
			}
		}
		if _, err := g.Admit(prompt.Code); err == nil {
			t.Error("the code itself was admitted")
		}
		if _, err := g.Approve(late.Code, asAdmin, "main", ""); err == nil {
			t.Error("a screen was paired as an admin")
		}
		time.Sleep(time.Second)
		if _, err := g.Approve(late.Code, asDealer, "main", ""); err == nil {
			t.Error("an expired code was approved")
		}
	})
}

func TestCodesAreBoundedAndOneAddressCannotCrowdOutAnother(t *testing.T) {
	atGate(t, func(t *testing.T, g *Gate) {
		tv := g.Pair("", "tv")
		for range 2 * maxCodes {
			g.Pair("", "noisy")
		}
		if again := g.Pair(tv.Token, "tv"); again != tv {
			t.Errorf("the TV had %v, and now %v", tv, again)
		}
		for i := range 2 * maxCodes {
			g.Pair("", fmt.Sprint(i))
		}
		if len(g.unpaired) != maxCodes {
			t.Errorf("%d codes are pending", len(g.unpaired))
		}
	})
}
