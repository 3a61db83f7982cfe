package recap

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	betting "cardroom/engine/poker/table"
)

var stakes = poker.Stakes{SmallBlind: 1, BigBlind: 2}

// told plays a hand of Hold'em at 1/2 with stacks of 100. Ana has the small blind, Ben the big
// and Cy the button. The story is their moves in turn, and each street's cards.
func told(t *testing.T, ana, ben, cy, story string) *betting.Deal {
	t.Helper()
	return toldFrom(t, poker.Game{}.Setup(stakes, 0, 1, 100, 100, 100), ana, ben, cy, story)
}

func toldFrom(t *testing.T, setup poker.Setup, ana, ben, cy, story string) *betting.Deal {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s: %v", story, err)
		}
	}
	play, err := setup.Start()
	must(err)
	deal := &betting.Deal{}
	for i, name := range []string{"Ana", "Ben", "Cy"} {
		deal.Players = append(deal.Players, betting.Player{Sitter: betting.Sitter{Seat: 3 - i, Name: name, PlayerID: name}})
		must(play.DealHole(i, cards.MustParse([]string{ana, ben, cy}[i])...))
	}
	for word := range strings.FieldsSeq(story) {
		position, betting := play.ToAct()
		if to, err := strconv.ParseInt(word, 10, 64); err == nil {
			must(play.Act(position, poker.Move{Kind: poker.Raise, To: to}))
		} else if betting {
			must(play.Act(position, poker.Move{Kind: poker.Kind(word)}))
		} else {
			must(play.DealBoard(cards.MustParse(word)...))
		}
	}
	if !play.Done() {
		must(play.Settle())
	}
	deal.Play = play
	return deal
}

func recapOf(player string, deals ...*betting.Deal) *Recap {
	r := New(player)
	for _, deal := range deals {
		r.Add("T", deal)
	}
	return r
}

func TestBlindsChecksAndWalksAreNotVoluntary(t *testing.T) {
	var night []*betting.Deal
	for _, story := range []string{
		"fold fold", // Ben's walk
		"call call check 2c7d9h 6 fold fold",
		"6 fold call 2c7d9h check 10 fold",
		"6 18 fold 50 fold", // Cy raises twice in one hand
		"call fold 8 call 2c7d9h check check Jc check check 3s check check",
	} {
		night = append(night, told(t, "AsKs", "QhQd", "8c8d", story))
	}
	for player, want := range map[string]string{
		"Ana": "5 hands, 5 decisions, VPIP 2, PFR 1, net -17",
		"Ben": "5 hands, 4 decisions, VPIP 2, PFR 1, net 0",
		"Cy":  "5 hands, 5 decisions, VPIP 4, PFR 2, net 17",
		"Dev": "0 hands, 0 decisions, VPIP 0, PFR 0, net 0",
	} {
		r := recapOf(player, night...)
		got := fmt.Sprintf("%d hands, %d decisions, VPIP %d, PFR %d, net %d", len(r.Hands), r.Decisions, r.VPIP, r.PFR, r.Net)
		if got != want || r.Expected != float64(r.Net) {
			t.Errorf("%s has %s, expecting %v; want %s, expecting the same", player, got, r.Expected, want)
		}
	}
}

func TestAStraddleIsABlindAndABombPotIsNoDecision(t *testing.T) {
	straddled := poker.Game{}.Setup(stakes, 0, 1, 100, 100, 100).WithStraddle(2)
	night := []*betting.Deal{
		toldFrom(t, straddled, "AsKs", "QhQd", "8c8d", "fold fold"), // Cy's walk
		toldFrom(t, straddled, "AsKs", "QhQd", "8c8d", "call fold check 2c7d9h 6 fold"),
		toldFrom(t, straddled, "AsKs", "QhQd", "8c8d", "call fold 20 fold"),
		toldFrom(t, poker.Game{}.BombPot(2, 8, false, 100, 100, 100), "AsKs", "QhQd", "8c8d", "2c7d9h 6 20 fold fold"),
	}
	for player, want := range map[string][3]int{"Ana": {3, 2, 0}, "Ben": {3, 0, 0}, "Cy": {2, 1, 1}} {
		if r := recapOf(player, night...); [3]int{r.Decisions, r.VPIP, r.PFR} != want || len(r.Hands) != 4 {
			t.Errorf("%s has %d decisions, VPIP %d and PFR %d in %d hands, want %v in 4", player, r.Decisions, r.VPIP, r.PFR, len(r.Hands), want)
		}
	}
}

func TestAHandIsNamedByItsVariantOnEachBoard(t *testing.T) {
	const checks = " check check check "
	deal := toldFrom(t, poker.OmahaHiLo.Game().BombPot(2, 8, true, 100, 100, 100), "Ac2dKhKs", "Ad2cJhTs", "QdQh9c9d",
		"3c4d8h 5h6h9h"+checks+"Kd Qs"+checks+"Jc Td"+checks)
	hand := recapOf("Ana", deal).Hands[0]
	got := fmt.Sprintln(hand.GameName, hand.BombPot, len(hand.Hole), len(hand.Boards), hand.Made, hand.Second)
	if want := "Pot-limit Omaha Hi-Lo true 4 2 {Three of a kind, kings 8-4-3-2-A low} &{Pair of kings }\n"; got != want {
		t.Errorf("got %swant %s", got, want)
	}
	if gist := deal.Gist(engine.Viewer{}); gist.GameName != hand.GameName || gist.Variant != "omaha_hi_lo" || !reflect.DeepEqual(gist.Boards, hand.Boards) {
		t.Errorf("history lists it as %+v", gist)
	}
}

func TestAnAllInCountsAtItsWorthAndAVoidedHandNotAtAll(t *testing.T) {
	cracked := told(t, "AsAd", "KhKd", "8c3d", "fold 100 call 2c7d9h Jc Ks")
	cracked.Players[0].Expected, cracked.Players[1].Expected = new(162.5), new(37.5)
	voided := told(t, "AsAd", "KhKd", "8c3d", "6 call fold 2c7d9h 10 fold")
	voided.Voided = true
	night := []*betting.Deal{told(t, "7s2d", "KhKd", "8c3d", "fold fold"), cracked, voided}
	for player, want := range map[string]string{
		"Ana": "2 hands, 1 all-in, net -101, expected 61.5",
		"Ben": "2 hands, 1 all-in, net 101, expected -61.5",
		"Cy":  "2 hands, 0 all-in, net 0, expected 0",
	} {
		r := recapOf(player, night...)
		if got := fmt.Sprintf("%d hands, %d all-in, net %d, expected %v", len(r.Hands), r.AllIns, r.Net, r.Expected); got != want {
			t.Errorf("%s has %s, want %s", player, got, want)
		}
	}
}

func TestAHandSaysHowItEndedForThePlayer(t *testing.T) {
	deal := told(t, "AsKs", "QhQd", "8c8d", "call call check 2c7d9h 4 call call Jc check 10 fold call 3s check check")
	for player, want := range map[string]string{"Ben": "Pair of queens, folded on ", "Cy": ", folded on turn"} {
		if hand := recapOf(player, deal).Hands[0]; hand.Name+", folded on "+string(hand.Folded) != want {
			t.Errorf("%s has %+v, want %s", player, hand, want)
		}
	}
}

func TestOtherPlayersCardsLeaveNoTrace(t *testing.T) {
	const story = "6 call call 2c7d9h 10 fold fold"
	one, _ := json.Marshal(recapOf("Ben", told(t, "AsKs", "QhQd", "8c8d", story)))
	other, _ := json.Marshal(recapOf("Ben", told(t, "9s9d", "QhQd", "3c4c", story)))
	if string(one) != string(other) || !strings.Contains(string(one), `"Q"`) {
		t.Errorf("Ben's recap should hold his queens, whatever the others had:\n%s\n%s", one, other)
	}
}

func TestACorrectedPayoutCountsAsCorrected(t *testing.T) {
	misread := told(t, "AsAd", "KhKd", "8c3d", "fold 100 call 2c7d9h Jc Ks")
	misread.Players[0].Expected, misread.Players[1].Expected = new(162.5), new(37.5)
	misread.Amendments = []betting.Amendment{{From: "Ben", To: "Ana", Amount: 200}}
	for player, want := range map[string]int64{"Ana": 100, "Ben": -100, "Cy": 0} {
		if r := recapOf(player, misread); r.Net != want || r.Expected != float64(want) || r.Hands[0].Corrected != 2*want {
			t.Errorf("%s has %+v, want %d won and expected, after a correction of %d", player, r, want, 2*want)
		}
	}
}
