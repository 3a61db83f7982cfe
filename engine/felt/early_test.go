package felt

import "testing"

// repeated is a hand of three at a brisk table, whose readers repeat every ten seconds.
const repeated = "~0.2 " + three + "+8.8 " + three + "+8.8 " + three + runout

func TestTheLastHandsRepeatsJoinNoDeal(t *testing.T) {
	check(t, []story{
		{"a repeat comes just before a card of the last board", repeated + "+7 1:As +0.3 1:Ks +1.5 1:2c 2:6h 1:4d 2:6d", "#2 1:4d2c 2:6h6d"},
		{"a card is repeated, and then dealt there again", repeated + "+7 2:Qd +1 2:Qh +3.5 1:4h 2:6h 1:4d 2:Qh 3:Qh", "#2 1:4h4d 2:Qh6h"},
		{"two repeats do not share a card that slid", repeated + "+7 1:As 2:Qh +3.5 3:4h 1:6h 3:4d 2:6d 1:6d", "#2 1:6h6d 3:4h4d"},
	})
}

func TestABoardCardThatMissedARepeatCanBeDealtAgain(t *testing.T) {
	f := played(repeated + "+7 1:4h 2:6h b:3s 1:4d 2:6d +7 b:Ah9c8d +4 b:Td +4 b:3s")
	if want := nextDealt + " b:Ah9c8dTd3s"; f.String() != want {
		t.Errorf("got %s, want %s", f, want)
	}
}

func TestASeatThatSitsOutShowsNoCard(t *testing.T) {
	deal, _ := played(repeated + "+7 3:8c +2.2 " + secondDeal).Deal()
	if counts := deal.Counts(); counts != (Counts{1: 2, 2: 2}) {
		t.Errorf("the seats show %v cards", counts)
	}
}

func TestAFoldDoesNotBringBackAnOldCard(t *testing.T) {
	deal, _ := played(repeated + "+7 1:AsKs +2.5 1:4h 2:6h 3:4d 2:6d 1:4d +4 m:4h4d").Deal()
	if !deal.Hand(1).Folded || !deal.Sure(1) {
		t.Errorf("seat 1 has not plainly folded in %s, with %v", tell(deal), deal.Doubts)
	}
}
