package felt

import "testing"

const (
	twoRounds  = "1:As 2:Qh 1:Ks 2:Qd "
	secondDeal = "1:4h 2:6h 1:4d 2:6d "
	nextDealt  = "#2 1:4h4d 2:6h6d"
)

func TestLeftoversMakeNoSilentHand(t *testing.T) {
	check(t, []story{
		{"an old pair repeats after the deal", three + runout + secondDeal + "3:7c8c", nextDealt},
		{"an old pair repeats during the deal", three + runout + "1:4h 3:7c8c 2:6h 1:4d 2:6d", nextDealt},
		{"an old pair flickers", three + runout + secondDeal + "-3:7c 3:7c -3:8c 3:8c", nextDealt},
		{"an old pair among whole pairs", three + runout + "1:4h4d 2:6h6d 3:7c8c", nextDealt + " old_pair@3"},
		{"an old pair among whole pairs, picked up", three + runout + "1:4h4d 2:6h6d 3:7c8c -3:7c8c", nextDealt},
		{"an old pair in its turns", three + runout + "1:4h 2:6h 3:7c 1:4d 2:6d 3:8c", nextDealt + " 3:8c7c"},
		{"an old pair after a removal", three + runout + "-3:7c8c 1:4h 2:6h 3:7c 1:4d 2:6d 3:8c", nextDealt + " 3:8c7c"},
		{"an old pair first, after a removal", three + runout + "-3:7c8c 3:7c8c 1:4h4d 2:6h6d", nextDealt + " old_pair@3"},
		{"an old card is dealt elsewhere", twoRounds + runout + "2:Qh 1:Qh 1:6h 2:6h 1:4d 2:6d", "#2 1:Qh4d 2:6h6d"},
		{"the board is gathered to the muck", twoRounds + runout + "end 3:2c -3:2c 3:5d -3:5d m:2c5d " + secondDeal, nextDealt},
		{"the board is gathered, with no removals", twoRounds + runout + "end 3:2c5d m:2c5d 1:4h4d 2:6h6d", nextDealt},
		{"the board is gathered with no end", twoRounds + runout + "3:2c5d " + secondDeal, nextDealt},
		{"the board is gathered over a seat that plays", twoRounds + runout + "end 1:2c5d " + secondDeal, nextDealt},
		{"the board is gathered before whole pairs", "~0.5 " + twoRounds + "+9 " + runout + "+9 ~0.1 3:2c5d +20 ~0.4 1:4h4d 2:6h6d", nextDealt},
		{"a hand after the flop", twoRounds + theFlop + "3:4h4d", headsUpDealt + " 3:4h4d b:2c5d9h stray_hand@3"},
	})
}

func TestTheNextDealAtOtherSeats(t *testing.T) {
	const lifted = "-1:AsKs -2:QhQd "
	check(t, []story{
		{"after the table is cleared", twoRounds + lifted + "3:4h 4:6h 3:4d 4:6d", "#2 3:4h4d 4:6h6d"},
		{"after the table is cleared, in pairs", headsUp + lifted + "3:4h4d 4:6h6d", "#2 3:4h4d 4:6h6d"},
		{"not when hands are lifted as they come", "1:AsKs -1:AsKs 2:QhQd -2:QhQd 3:4h4d 4:6h6d", headsUpDealt + " 3:4h4d 4:6h6d"},
		{"an empty seat first", twoRounds + theFlop + "3:4h4d 2:6h6d", "#2 2:6h6d 3:4h4d"},
		{"an empty seat first, before any play", twoRounds + "3:4h4d 2:6h6d", headsUpDealt + " 3:4h4d extra_card@2"},
		{"a seat that reported late sits out", twoRounds + "3:8c7c " + secondDeal, nextDealt},
		{"the same cards after removals", twoRounds + "end " + lifted + twoRounds, "#2 1:AsKs 2:QhQd"},
		{"the same cards and a flop after removals", twoRounds + "end " + lifted + twoRounds + theFlop, "#2 1:AsKs 2:QhQd b:2c5d9h"},
		{"the same cards and a flop", twoRounds + "end " + twoRounds + theFlop, "#2 1:AsKs 2:QhQd b:2c5d9h"},
		{"not when each hand is lifted in turn", twoRounds + "end -1:AsKs 1:AsKs -2:QhQd 2:QhQd", "idle"},
	})
}

func TestADoubtOutlastsTheFirstFold(t *testing.T) {
	f := played("1:Td9d 3:2s6d 4:3d5c 5:8sAs m:Td m:6d b:7cAhJh m:As8s 1:As m:5c3d " +
		"2:2s 3:Kh 4:3h 5:Ac 1:Qc 2:2c 3:Qh 4:4h 5:7c 1:8c 2:8c")
	before := tell(Deal{Doubts: f.Current.Deal.Doubts})
	f.play("m:3h4h", func(r Read) { f.read(r) })
	if after := tell(Deal{Doubts: f.Current.Deal.Doubts}); after == "" || after != before {
		t.Errorf("the doubts %q became %q in %s", before, after, f)
	}
}

func TestAFoldMayOvertakeTheDealing(t *testing.T) {
	const want = "#1 1:(AsKs) 2:QhQd 3:8c7c b:2c5d9h"
	check(t, []story{
		{"before a second hand", "1:As 2:Qh 1:Ks m:AsKs 2:Qd 3:7c8c " + theFlop, want},
		{"card by card", "1:As 2:Qh m:As 1:Ks m:Ks 2:Qd 3:7c8c " + theFlop, want},
		{"ahead of its seat's removal", "1:As 2:Qh 3:7c 1:Ks 2:Qd 3:8c -1:As m:Ks -m:Ks -1:Ks " + theFlop, want},
		{"in pairs", "1:AsKs m:As 2:QhQd 3:7c8c " + theFlop, want},
	})
}

func TestHandsThatSlideOverEachOtherAreNoNewDeal(t *testing.T) {
	check(t, []story{{"heads-up", "~0.5 " + twoRounds + "+9 " + theFlop + "+9 ~0.01 2:AsKs 1:QhQd +9 b:Jc", headsUpDealt + " b:2c5d9hJc"}})
}

func TestAThirdRoundOfCardsIsToldAtOnce(t *testing.T) {
	const want = threeDealt + " too_many_cards@1 too_many_cards@2 too_many_cards@3"
	check(t, []story{{"at a person's pace", "~0.5 " + three + "1:2d 2:3d 3:4d", want}})
}

func TestTheDeckPutDownOnAnEmptySeatIsNoHand(t *testing.T) {
	const flopped = "~0.5 " + twoRounds + "+20 " + theFlop
	check(t, []story{
		{"just after the flop", flopped + "~0.01 +1 3:4h4d +30", headsUpDealt + " b:2c5d9h"},
		{"but cards that lie there through the turn are", flopped + "~0.01 +1 3:4h4d +20 b:Jc +9 3:4h4d", headsUpDealt + " 3:4h4d b:2c5d9hJc stray_hand@3"},
		{"and so are cards that come in the betting", flopped + "~0.01 +9 3:4h4d +30", headsUpDealt + " 3:4h4d b:2c5d9h stray_hand@3"},
	})
}

func TestACardThatLayInTheLastMuckCanStillCrossIt(t *testing.T) {
	const last = "~0.5 " + three + "+9 " + runout + "+9 end m:4d +9 -m:4d +9 "
	check(t, []story{{"reported late", last + "3:Td 1:4h 2:6h 3:Tc 1:4d 2:6d +0.5 ~0 m:4d -m:4d +9", nextDealt + " 3:TdTc"}})
}

func TestNoChipsGoOnACardThatRestsAtAnotherSeat(t *testing.T) {
	// Seat 1 may have been dealt the Qd, if its reader saw that in the shuffle and held it back.
	f := played("~0.5 1:As 2:Qh 3:8c 1:Ks 2:Qd 3:7c +9 m:8c +9 1:Qd")
	if deal, _ := f.Deal(); !deal.Sure(1) || !deal.Sure(2) {
		t.Errorf("one read, as of a hand that slides over, left %v", deal.Doubts)
	}
	f.play("+30 1:Qd", func(r Read) { f.read(r) })
	if deal, _ := f.Deal(); deal.Sure(1) || deal.Sure(2) {
		t.Errorf("a repeat left %v", deal.Doubts)
	}
}

func TestWithBettingOneCardIsNoFoldIfItMayBeAnotherSeats(t *testing.T) {
	const disputed = "~0.5 1:Ks 2:Ks 2:3s 2:9s 3:Tc8c 1:7d +4 1:3s +9 m:3s"
	const first = "~0.5 2:3h3s +3 m:3s 1:9cJh 3:Tc8c +9"
	for story, want := range map[string]bool{disputed: false, disputed + " m:9s": true, first: false, first + " m:3h": true} {
		f := &table{Follower: Follower{}.Tell(Betting{Seats: 0b1110})}
		f.play(story, func(r Read) { f.read(r) })
		if deal, _ := f.Deal(); !deal.Hand(2).Complete() || deal.Hand(2).Folded != want {
			t.Errorf("%s gave %s", story, tell(deal))
		}
	}
}
