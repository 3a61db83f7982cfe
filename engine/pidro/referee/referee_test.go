package referee

import (
	"testing"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
)

// A Finnish hand that north has bid for. West goes cold in the third trick, and south in the fourth.
const (
	first  = " N:Ah E:3h S:5h W:4h "
	second = " N:6h E:Kh S:7h W:5d "
	third  = " E:Th S:2h N:Qh "
	fourth = " N:9h E:Jh "
	fifth  = " E:8h "
)

func TestAFinnishHandIsFollowedAndScored(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		tb := begin(t, pidro.Finnish, pidro.North, gap).expect("turn:N")
		tb.tell("N:Ah").expect("N:Ah turn:E")
		tb = begin(t, pidro.Finnish, pidro.North, gap)
		tb.tell(first + second + third).expect("N:Ah E:3h S:5h W:4h >N N:6h E:Kh S:7h W:5d >E E:Th S:2h N:Qh >N cold:W turn:N")
		tb.tell(fourth).expectVerdict("=8-6") // only the 8 is out, and it cannot beat the jack
		if tb.tell(fifth + "+2"); tb.Following() || len(tb.Finding().Plays()) != 14 {
			t.Errorf("with every trump played, the referee has %s and is still following: %t", tb, tb.Following())
		}
	})
}

func TestAHandIsNotScoredWhileAHigherTrumpMayStillFall(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		tb := begin(t, pidro.Finnish, pidro.North, gap).tell("N:Ah E:2h S:Jh W:Th N:5h E:3h S:5d").expectVerdict("")
		tb.tell("W:Kh").expectVerdict("=3-11")
	})
}

func TestTheLeadPassesOverAColdWinnerAndABidderWithNoTrump(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		begin(t, pidro.Finnish, pidro.North, gap).tell("E:3h S:Ah W:4h W:6h E:7h").expect("E:3h S:Ah W:4h >S W:6h E:7h >E cold:N cold:S turn:E")
	})
}

func TestUnderHouseRulesAnyCardLeadsAndNobodyGoesCold(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		begin(t, pidro.House, pidro.South, gap).tell("S:9c W:Kc N:As E:2c W:Ad N:3d E:5d S:Kd").
			expect("S:9c W:Kc N:As E:2c >W W:Ad N:3d E:5d S:Kd >E turn:E")
	})
}

func TestWhatIsNotAPlayIsNeitherCountedNorShown(t *testing.T) {
	for name, story := range map[string]string{
		"discards":                     "N:2c9sKd E:4s7c M:AsAcTd" + first + second + third + fourth,
		"a second deal":                "~E:Kh ~E:3c ~S:2h ~W:9d ~N:Qh ~N:8h +5" + first + second + third + fourth,
		"a cold player's leftovers":    first + second + "E:Th S:2h W:2c9sKd4s N:Qh" + fourth,
		"gathering over other seats":   first + "~E:4h ~W:5h N:3h5h4h" + second + "~S:6h E:6h7h5d" + third + fourth,
		"a card over a neighbour":      "N:Ah E:3h ~W:5h S:5h W:4h" + second + third + fourth,
		"a card that dips and returns": first + "N:6h ~E:8h E:Kh S:7h W:5d" + third + fourth,
		"flicker":                      "N:Ah E:3h -N:Ah N:Ah S:5h W:4h" + second + third + fourth,
		"repeats":                      first + "N:6h W:4h E:3h E:Kh S:5h S:7h W:5d N:Ah" + third + fourth,
	} {
		t.Run(name, func(t *testing.T) {
			atBothPaces(t, func(t *testing.T, gap time.Duration) {
				tb := begin(t, pidro.Finnish, pidro.North, gap)
				tb.Habits.Removals = true
				tb.tell(story).expectVerdict("=8-6").expectNeverShown("8h 2c 9s Kd 4s 7c As Ac Td 3c 9d")
			})
		})
	}
}

func TestDiscardsAndASecondDealAreNoTrickUnderHouseRules(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		tb := begin(t, pidro.House, pidro.North, gap).tell("N:2c9sKd E:4s7c8c S:TdJdQd W:3s6s7s +5").expect("turn:N")
		tb.tell("N:Ah E:3h S:5h W:4h N:Ac").expect("N:Ah E:3h S:5h W:4h >N N:Ac turn:E").expectNeverShown("2c9sKd 4s7c8c TdJdQd 3s6s7s")
	})
}

func TestAScriptMayGatherATrickFromItsLastCard(t *testing.T) {
	// South's two is at east's seat with the next read. East may have played it, so the score comes with a flag.
	begin(t, pidro.Finnish, pidro.East, script).
		tell("E:4h S:8h W:Th N:5d W:5d8h4h W:7h N:Ah E:3h S:Jh N:Jh3h7h N:9h E:Qh S:2h E:2h9h N:6h N:5h N:Kh end").
		expectVerdict("!count:unsure =8-6")
	begin(t, pidro.Finnish, pidro.North, script).
		tell("N:3h E:2h S:7h W:Ah W:Ah7h2h3h N:Qh E:9h S:5d N:5d9h N:5h E:6h S:Jh S:6h5h S:Th N:4h S:4h N:8h N:Kh").expectVerdict("=12-2")
}

func TestAScriptMayLeadStraightAfterTheBiddersDiscards(t *testing.T) {
	for _, rules := range []pidro.Rules{pidro.Finnish, pidro.House} {
		begin(t, rules, pidro.North, script).tell("E:4s7c8c N:2c9sKd" + first + second).
			expect("N:Ah E:3h S:5h W:4h >N N:6h E:Kh S:7h W:5d >E turn:E").expectNeverShown("4s7c8c 2c9sKd")
	}
}

func TestAScriptMayPauseBrieflyAfterEachCard(t *testing.T) {
	const brisk = 200 * time.Millisecond
	// West ends two tricks and leads the next, which at this pace could be two cards thrown together.
	begin(t, pidro.House, pidro.North, brisk).tell("N:3c E:4c S:6c W:Ac W:As N:3s E:4s S:6s W:2d N:Kd E:3d S:4d N:7c E:8c S:9c W:5h W:Ah").
		expect("N:3c E:4c S:6c W:Ac >W W:As N:3s E:4s S:6s >W W:2d N:Kd E:3d S:4d >N N:7c E:8c S:9c W:5h >W W:Ah turn:N")
	begin(t, pidro.Finnish, pidro.North, brisk).tell(first + "N:3h5h4h" + second + "E:6h7h5d" + third + "N:Th2h" + fourth).expectVerdict("=8-6")
}

func TestAKilledTrumpIsNoPlay(t *testing.T) {
	const rest = " S:4h W:2h N:5h E:Qh S:Th E:Jh N:Kh N:6h E:9h E:8h E:5d end"
	for name, story := range map[string]string{
		"on the muck":       "M:3h N:Ah E:7h" + rest,
		"before the lead":   "E:3h N:Ah E:7h" + rest,
		"with a first play": "N:Ah E:3h7h" + rest,
	} {
		t.Run(name, func(t *testing.T) {
			atBothPaces(t, func(t *testing.T, gap time.Duration) {
				tb := begin(t, pidro.Finnish, pidro.North, gap).tell(story).expectVerdict("=2-12")
				if _, played := tb.Finding().find(cards.MustParse("3h")[0]); played {
					t.Errorf("the killed trump is among the plays: %s", tb)
				}
			})
		})
	}
}

func TestAReadThatWiFiHeldBackRaisesNoFlag(t *testing.T) {
	tb := begin(t, pidro.Finnish, pidro.North, time.Second)
	tb.Habits.Untidy = true
	tb.tell("N:Ah S:5h E:3h N:6h W:4h E:Kh S:7h W:5d").expect("N:Ah E:3h S:5h W:4h >N N:6h E:Kh S:7h W:5d >E turn:E")
}

func TestAPlayOutOfTurnIsFlaggedAndCounted(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		tb := begin(t, pidro.Finnish, pidro.North, gap).tell("N:Ah S:5h E:3h W:4h" + second).expectVerdict("!out_of_turn:south:1")
		var wasUp bool
		if tb.Referee, wasUp = tb.Dismiss("out_of_turn:south:1"); !wasUp {
			t.Error("the flag could not be dismissed")
		}
		tb.tell(third + fourth).expectVerdict("=8-6")
	})
}

func TestLaterPlayProvesARevoke(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		begin(t, pidro.House, pidro.North, gap).tell("N:Ac E:3h S:2c W:4c E:Ad S:2d W:4d N:6d").expectVerdict("").
			tell("E:Kc").expectVerdict("!revoke:east:1Kc")
		begin(t, pidro.House, pidro.North, gap).tell("N:Ac E:3s S:2c W:4c N:Ad E:5d").expectVerdict("!revoke:east:15d")
		begin(t, pidro.Finnish, pidro.North, gap).tell("N:Ah E:9c S:5h W:4h N:6h").expectVerdict("").
			tell("E:Kh S:7h").expectVerdict("!revoke:east:1Kh")
	})
}

func TestAMissingPointCard(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		// Only south's first turn lacks a card.
		tb := begin(t, pidro.Finnish, pidro.North, gap).tell("N:Ah E:3h W:4h" + second + third + fourth + fifth).expectVerdict("!revoke:south:17h")
		tb.tell("+15").expectVerdict("!revoke:south:17h !count:missing_card5h")
		tb.tell("end").expectVerdict("!count:missing_card5h =8-6")
		// Anyone's last card may have been the two.
		begin(t, pidro.Finnish, pidro.North, gap).tell(first + second + "E:Th N:Qh" + fourth + fifth + "end").
			expectVerdict("!count:missing_card2h 12-2? 8-6? 7-7?")
	})
}

func TestEndingAHandTooSoonLosesNothing(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		tb := begin(t, pidro.Finnish, pidro.North, gap).tell(first + "end").expectVerdict("!count:missing_card5d2hThJh")
		tb.tell(second).expectVerdict("").tell(third + fourth).expectVerdict("=8-6")
	})
}

func TestACardPlayedTwiceCountsOnce(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		tb := begin(t, pidro.Finnish, pidro.North, gap).tell(first + "N:6h E:5h").expect("N:Ah E:3h S:5h W:4h >N N:6h turn:E !played_twice:east:25h")
		again := felt.Read{Card: cards.MustParse("5h")[0], Place: felt.Place{Role: felt.Player, Seat: 2}}
		if _, outcome, _ := tb.Read(again, tb.time); outcome != dealing.AlreadyPlayed {
			t.Errorf("the reader is told %q", outcome)
		}
		tb.tell("E:Kh S:7h W:5d" + third + fourth).expectVerdict("=8-6")
	})
}

func TestAShuffleEndsAHandThatNobodyEnded(t *testing.T) {
	tb := begin(t, pidro.Finnish, pidro.North, people).tell("N:Ah E:3h W:4h" + second + third + fourth + fifth + "+20")
	tb.tell("W:2c9s3d N:Kd4s7c +10 E:5h").expectVerdict("!count:missing_card5h =8-6").expectNeverShown("5h")
}

func TestARestartChangesNothing(t *testing.T) {
	atBothPaces(t, func(t *testing.T, gap time.Duration) {
		begin(t, pidro.Finnish, pidro.North, gap).tell("N:Ah restart E:3h S:5h restart W:4h N:6h E:Kh restart S:7h W:5d" + third + fourth + "restart").expectVerdict("=8-6")
	})
}

func TestEndlessReadsAreBounded(t *testing.T) {
	tb := begin(t, pidro.Finnish, pidro.North, people).tell(first)
	for range maxStays {
		tb.tell("S:2c W:2c")
	}
	if tb.tell(second + third + fourth).expectVerdict("=8-6"); len(tb.Hand.Stays) > maxStays {
		t.Errorf("the hand keeps %d stays", len(tb.Hand.Stays))
	}
}
