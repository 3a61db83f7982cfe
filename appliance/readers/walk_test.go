package readers

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/tag"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
)

const accepted = Result(dealing.Accepted)

// walking returns a table with seats at antennas a and b, where a walk has just
// begun. Tags 00 to 33 are playing cards.
func walking(t *testing.T) *bench {
	b := newBench(t)
	cfg, deck := new(*b.config.Load()), config.Deck{Name: "red", Cards: map[tag.UID]cards.Card{}}
	for i, card := range cards.Pack.Cards() {
		deck.Cards[tag.UID(fmt.Sprintf("%02x", i))] = card
	}
	cfg.Decks = []config.Deck{deck}
	must(t, b.Reconfigure(cfg))
	for i, device := range []string{"a", "b"} {
		antenna, err := b.antenna(device, 1)
		must(t, err)
		_, err = b.Assign(antenna.ID, "main", felt.Place{Role: felt.Player, Seat: i + 1}, false)
		must(t, err)
	}
	_, err := b.StartTask(Order{Kind: kindAntennas})
	must(t, err)
	return b
}

func (b *bench) lay(device string, uid tag.UID, want Result) {
	b.t.Helper()
	if got, err := b.Scan(Scan{Device: device, Pair: 1, UID: uid}); got != want || err != nil {
		b.t.Fatalf("%s on %s gave %q and %v, want %q", uid, device, got, err, want)
	}
}

func (b *bench) expectTable(want string) {
	b.t.Helper()
	var got []string
	for _, p := range b.Players() {
		got = append(got, p.Device)
	}
	for _, seat := range b.reads("main").Seats {
		if seat.Status == "in" {
			got = append(got, fmt.Sprint(seat.Seat, ":in"))
		}
	}
	if b.Task() != nil {
		got = append(got, "walking")
	}
	if strings.Join(got, " ") != want {
		b.t.Errorf("the table is %q, want %q", got, want)
	}
}

func TestADealEndsAForgottenWalkAndMovesNoAntenna(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := walking(t)
		time.Sleep(walkPause)
		b.lay("b", "01", Refused)
		b.lay("a", "02", accepted)
		b.lay("b", "03", accepted)
		b.lay("a", "04", accepted)
		b.expectTable("a b 1:in 2:in")
	})
}

func TestPairsOfCardsAreTouchesUntilTheyComeBackToSeatsThatAreDone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := walking(t)
		b.lay("b", "01", Registered)
		b.lay("b", "02", Repeated)
		b.lay("a", "03", Registered)
		b.expectTable("b a walking")
		b.lay("b", "05", Refused)
		b.lay("a", "06", accepted)
		b.lay("b", "07", accepted)
		b.lay("a", "08", accepted)
		b.expectTable("b a 1:in 2:in")
	})
}

func TestAWalkGoesOnAfterAPauseWhenTheCardIsPutDownAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := walking(t)
		time.Sleep(walkPause)
		b.lay("b", "01", Refused)
		time.Sleep(settled)
		b.lay("b", "01", Registered)
		b.lay("a", "02", Registered)
		b.expectTable("b a walking")
	})
}
