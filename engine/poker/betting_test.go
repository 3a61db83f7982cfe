package poker_test

import (
	"encoding/json"
	"testing"

	"cardroom/engine/poker"
)

func TestHeadsUpTheButtonActsFirstOnlyBeforeTheFlop(t *testing.T) {
	s := begin(t, blinds(1, 2), 200, 200).deal()
	s.wantStacks(198, 199)
	s.wantOptions(2, poker.Options{Call: 1, MinRaise: 4, MaxRaise: 200})
	s.play("p2 call").wantOptions(1, poker.Options{Check: true, MinRaise: 4, MaxRaise: 200})
	s.play("p1 check, 2c7d9h").wantOptions(1, poker.Options{Check: true, MinRaise: 2, MaxRaise: 198})
}

func TestAShortBigBlindLeavesTheCallAtTheFullBlind(t *testing.T) {
	s := begin(t, blinds(5, 10), 100, 4, 100).deal()
	s.wantOptions(3, poker.Options{Call: 10, MinRaise: 20, MaxRaise: 100})

	s = begin(t, blinds(5, 10), 100, 7, 100).deal().play("p3 fold")
	s.wantOptions(1, poker.Options{Call: 2})
}

func TestAShortAllInDoesNotReopenTheBetting(t *testing.T) {
	s := begin(t, blinds(5, 10), 100, 14, 100).deal().play("p3 call, p1 call, p2 raise 14")
	s.wantOptions(3, poker.Options{Call: 4})
	s.refuses("p3 raise 24", "You cannot raise. A short all-in does not reopen the betting")

	s = begin(t, blinds(1, 2), 19, 200, 16, 200).deal().play("p3 raise 16, p4 call, p1 raise 19, p2 call")
	s.wantOptions(4, poker.Options{Call: 3})
}

func TestShortAllInsAddUpForEachPlayerSeparately(t *testing.T) {
	s := begin(t, blinds(5, 10), 27, 500, 33, 500).deal()
	s.play("p3 call, p4 raise 20, p1 raise 27, p2 call, p3 raise 33")
	s.wantOptions(4, poker.Options{Call: 13, MinRaise: 43, MaxRaise: 500})
	s.play("p4 call").wantOptions(2, poker.Options{Call: 6})
}

func TestABlindThatCoversTheAllInHasNoTurn(t *testing.T) {
	s := begin(t, blinds(5, 10), 100, 100, 4).deal().play("p3 call, p1 fold")
	s.wantAwait(poker.AwaitBoard)
	s.wantStacks(95, 95, 0)
	s.refuses("p2 check", "Not your turn")
}

func TestNobodyRaisesWhenNoOpponentCouldPutInMore(t *testing.T) {
	s := begin(t, blinds(1, 2), 100, 30, 40).deal().play("p3 raise 40")
	s.wantOptions(1, poker.Options{Call: 39})
	s.refuses("p1 raise 100", "You cannot raise. No opponent could put in more")
}

func TestAStraddleActsLastAndAPostDoesNot(t *testing.T) {
	for post, first := range map[bool]int{false: 4, true: 3} {
		hand, err := poker.Setup{Terms: poker.Terms{MinBet: 2}, Entries: []poker.Entry{
			{Stack: 50, Blind: 1}, {Stack: 50, Blind: 2}, {Stack: 50, Blind: 2, Post: post}, {Stack: 50},
		}}.Start()
		s := &story{hand, t}
		s.must(err)
		if actor, ok := s.deal().ToAct(); !ok || actor+1 != first {
			t.Errorf("with post %t the action is on p%d, want p%d", post, actor+1, first)
		}
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	s := begin(t, blinds(1, 2), 100, 5, 100)
	s.refuses("p3 call", "Not your turn")
	s.deal()
	for step, reason := range map[string]string{
		"p1 call":                      "Not your turn",
		"p11 fold":                     "Not your turn",
		"p0 forfeit":                   "That player is not in this hand",
		"p3 check":                     "You cannot check: it is 2 to call",
		"p3 raise 3":                   "The smallest raise is to 4",
		"p3 raise 101":                 "You can raise to 100 at most",
		"p3 raise 9223372036854775807": "You can raise to 100 at most",
		"p3 raise -4":                  "A raise must be to a positive number of chips",
		"p3 blind":                     `Unknown move "blind"`,
		"p3 show":                      "The betting is not over",
		"2c7d9h":                       "No board card is due",
		"settle":                       "The hand is not at its showdown",
	} {
		s.refuses(step, reason)
	}
	s.play("p3 raise 6, p1 call").refuses("p2 raise 5", "You cannot raise. You have no chips beyond the call")
	s.play("p2 call").refuses("2c7d", "The board needs 3 more, not 2")
	s.play("2c7d9h").refuses("p1 call", "There is no bet to call")
}

func TestABadSetupIsRefused(t *testing.T) {
	for reason, c := range map[string]struct {
		stakes poker.Stakes
		stacks []int64
	}{
		"A hand needs 2 to 10 players, not 1":           {blinds(1, 2), []int64{9}},
		"A hand needs 2 to 10 players, not 11":          {blinds(1, 2), make([]int64, 11)},
		"A stack cannot be 0":                           {blinds(1, 2), []int64{9, 0}},
		"A stack cannot be 4611686018427387904":         {blinds(1, 2), []int64{9, 1 << 62}},
		"A blind cannot be -1":                          {blinds(-1, 2), []int64{9, 9}},
		"An ante cannot be -1":                          {poker.Stakes{BigBlind: 2, Ante: -1}, []int64{9, 9}},
		"The smallest bet cannot be 0":                  {blinds(0, 0), []int64{9, 9}},
		"The small blind cannot be above the big blind": {blinds(3, 2), []int64{9, 9}},
	} {
		_, err := poker.New(c.stakes, c.stacks...)
		wantRefusal(t, err, reason)
	}
}

func TestChoicesAreAsFramesCarryThem(t *testing.T) {
	s := begin(t, blinds(1, 2), 200, 200, 200).deal()
	for position, want := range map[int]string{
		2: `[{"type":"fold"},{"type":"call","amount":2},{"type":"raise","min":4,"max":200}]`,
		0: `[]`,
	} {
		got, err := json.Marshal(s.Options(position).Choices())
		if s.must(err); string(got) != want {
			t.Errorf("position %d has %s, want %s", position, got, want)
		}
	}
}

func TestALeaversBetStandsWhileTheHandGoesOn(t *testing.T) {
	s := begin(t, blinds(1, 2), 100, 100, 100).deal().play("p3 raise 10, p3 forfeit")
	s.wantOptions(1, poker.Options{Call: 9, MinRaise: 18, MaxRaise: 100})
	s.refuses("p3 forfeit", "That hand is already folded")
	s.play("p1 fold").wantStacks(99, 111, 90)
}

func TestALeaverWhoEndsTheHandGetsAnUncalledBetBack(t *testing.T) {
	s := begin(t, blinds(1, 2), 100, 100).deal().play("p2 raise 50, p2 forfeit")
	s.wantAwait(poker.AwaitNothing)
	s.wantStacks(102, 98)
}

func TestLeavingBetweenStreetsCanTableTheRest(t *testing.T) {
	s := begin(t, blinds(1, 2), 100, 100, 10).deal("KsKd", "QsQd", "AsAd")
	s.play("p3 raise 10").refuses("p3 forfeit", "An all-in hand cannot fold")
	s.play("p1 raise 30, p2 call, p1 forfeit").wantShowdown("p2 show, p3 show")
	s.refuses("p2 forfeit", "The betting is over")
	s.checkDown("2c7d9h3s4c").wantStacks(70, 110, 30)
}

func TestTheDealDoesNotWaitForALeaver(t *testing.T) {
	s := begin(t, blinds(1, 2), 100, 100, 100)
	s.must(s.DealHole(1, pair("AsAd")...))
	s.must(s.DealHole(0, pair("KsKd")...))
	s.wantAwait(poker.AwaitHole)
	s.play("p3 forfeit").wantOptions(1, poker.Options{Call: 1, MinRaise: 4, MaxRaise: 100})
}
