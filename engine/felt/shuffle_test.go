package felt

import "testing"

// wash is enough for a table to learn that its deck is shuffled over the antennas.
const wash = "~0.2 b:Kd 1:9c m:Ah b:6d 2:Jh b:Th m:2d 3:5c b:8h 1:Qc b:3d "

func TestAShuffleJoinsNoDeal(t *testing.T) {
	const deal = "+10 ~0.5 " + twoRounds
	check(t, []story{
		{"the first riffle is on the board", "~0.1 b:Kd6d +3 b:Th8h +3", "idle"},
		{"and a deal follows it", "~0.1 b:Kd6d +3 b:Th8h +3 b:3d4d " + deal, headsUpDealt},
		{"a wash goes on at the seats", wash + "1:4c 2:4d 3:4s 1:4h b:6c 2:6s 3:6h m:7d 1:7h 3:7s " + deal, headsUpDealt},
		{
			"a riffled card comes on the flop",
			wash + "+3 ~0.1 2:5h5s +3 -2:5h5s +1 2:3s9h +2 -2:3s9h +1 2:Jd +1.7 -2:Jd +4.7 ~0.5 2:Qh 1:As 2:Qd 1:Ks +10 b:2c5d9h",
			headsUpDealt + " b:2c5d9h",
		},
	})
}

func TestACardThatMayLieAtAnotherSeatIsNotSure(t *testing.T) {
	f := played(wash + "+3 ~0.1 1:7c6c +20 ~0.5 2:7c 2:8h 1:8h 1:5s 2:5c")
	f.Habits.Period = 30 * pause // seat 1's reader has not repeated the 7c since the riffle
	f.reconsider()
	if deal, _ := f.Deal(); deal.Sure(2) {
		t.Errorf("chips may go on seat 2 in %s", f)
	}
}

func TestAFlopOutlastsAFlicker(t *testing.T) {
	check(t, []story{{"of its last card", "~0.5 " + twoRounds + "+9 ~0.2 b:2c5d9h +2 -b:9h +1 b:9hJc +2.5 b:3s", headsUpDealt + " b:2c5d9hJc3s"}})
}

func TestATableThatIsNotShuffledOverIsNotTakenForOne(t *testing.T) {
	const hand = "~0.5 " + three + "+9 " + runout + "+9 "
	for name, reads := range map[string]string{
		"the last hand flickers":    hand + "end ~0.1 -1:As 1:As -b:2c b:2c -2:Qh 2:Qh -b:5d b:5d -3:8c 3:8c -b:9h b:9h -1:Ks 1:Ks -b:Jc b:Jc",
		"two hands cross one seat":  hand + "end 1:QhQd 1:8c7c",
		"the other deck is brought": "~0.2 " + three + "+3 m:8c +2 b:2c5d9h +4 b:Jc +3 red/1:Kc +1 m:9s +1 b:3s +1 red/2:7d4h +4",
	} {
		if f := played(reads); f.Habits.Shuffles {
			t.Errorf("%s: the table took it for a shuffle", name)
		}
	}
}

func TestTheStartOfAWashRaisesNoDoubt(t *testing.T) {
	if f := played(wash + "+10 ~0.2 1:4c 2:4d b:6c7d8d m:7s b:9s m:4s 3:7h b:Ts 1:Js b:Qs"); f.warned {
		t.Error("the dealer was asked about the cards of a wash")
	}
}
