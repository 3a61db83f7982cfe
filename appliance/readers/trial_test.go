package readers

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"cardroom/appliance/tag"
)

// trying returns the table of [walking], with a trial instead of the walk.
func trying(t *testing.T) *bench {
	b := walking(t)
	must(t, b.EndTask())
	b.start(Order{Kind: kindTest})
	return b
}

func (b *bench) lift(device string, uid tag.UID) {
	_, err := b.Scan(Scan{Device: device, Pair: 1, UID: uid, Gone: true})
	must(b.t, err)
}

// expectReceptions takes each antenna as reads, then lying and drop-outs if known, then those it shares with.
func (b *bench) expectReceptions(want string) {
	b.t.Helper()
	var got []string
	for _, r := range b.Task().Receptions {
		text := fmt.Sprint(r.Reads)
		if r.Lying != nil {
			text += fmt.Sprintf("/%d/%d", *r.Lying, *r.DropOuts)
		}
		if r.Shared != nil {
			text += fmt.Sprint(r.Shared)
		}
		got = append(got, text)
	}
	if strings.Join(got, " ") != want {
		b.t.Fatalf("receptions = %q, want %q", got, want)
	}
}

func TestATrialCountsReadsDropOutsAndCardsThatTwoAntennasShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := trying(t)
		b.lay("a", "00", Checked)
		b.expectReceptions("1 0")
		b.lift("a", "00")
		time.Sleep(time.Second)
		b.lay("a", "00", Repeated)
		b.expectReceptions("2/1/1 0")
		b.lift("a", "00")
		b.expectReceptions("2/0/1 0")
		time.Sleep(10 * time.Second) // it was lifted, and that is no drop-out
		b.lay("a", "00", Checked)
		b.lift("b", "ff")
		b.lay("b", "00", Checked)
		b.expectReceptions("3/1/1[2] 1/1/0[1]")
		b.lift("b", "00")
		_, err := b.StepTask("reset")
		must(t, err)
		b.expectReceptions("0/1/0 0/0/0")
	})
}

func TestAPairCarriedRoundTheTableStartsNoHandButADealEndsTheTrial(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := trying(t)
		for _, device := range []string{"a", "b"} {
			b.lay(device, "10", Checked)
			b.lay(device, "11", Checked)
		}
		b.lift("b", "10")
		b.lift("b", "11")
		if b.handInPlay("main") || b.Task().Done {
			t.Fatal("trying two cards has started a hand")
		}
		b.lay("a", "00", Checked)
		b.lay("b", "01", Checked)
		b.lift("a", "00")
		b.lay("a", "00", Repeated)
		b.lay("a", "02", Checked)
		b.lay("b", "03", accepted)
		for _, seat := range b.reads("main").Seats {
			if seat.CardsRead != 2 {
				t.Errorf("seat %d has %d cards", seat.Seat, seat.CardsRead)
			}
		}
		if p := b.Task(); !b.handInPlay("main") || !p.Done || p.Receptions != nil {
			t.Errorf("after the deal, the trial is %+v", p)
		}
	})
}

func TestACardLeftLyingDoesNotKeepAForgottenTrialAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := trying(t)
		b.lay("a", "00", Checked)
		for range taskTimeout/repeatPeriod + 1 {
			time.Sleep(repeatPeriod + time.Millisecond)
			b.lay("a", "00", Repeated)
		}
		if p := b.Task(); p != nil {
			t.Errorf("the trial is still %+v", p)
		}
	})
}
