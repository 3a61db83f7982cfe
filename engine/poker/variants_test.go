package poker_test

import (
	"fmt"
	"slices"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

var (
	potLimit   = poker.Game{Limit: poker.PotLimit}
	fixedLimit = poker.Game{Limit: poker.FixedLimit}
)

func start(t *testing.T, setup poker.Setup) *story {
	t.Helper()
	hand, err := setup.Start()
	s := &story{hand, t}
	s.must(err)
	return s
}

func usual(game poker.Game, stakes poker.Stakes, stacks ...int64) poker.Setup {
	small, big := poker.Blinds(len(stacks))
	return game.Setup(stakes, small, big, stacks...)
}

func TestAPotLimitRaiseIsACallAndThePotAfterIt(t *testing.T) {
	s := start(t, usual(potLimit, blinds(5, 10), 500, 500, 500)).deal()
	s.wantOptions(3, poker.Options{Call: 10, MinRaise: 20, MaxRaise: 35})
	s.refuses("p3 raise 36", "That is more than the pot. You can raise to 35 at most")
	s.play("p3 raise 35").wantOptions(1, poker.Options{Call: 30, MinRaise: 60, MaxRaise: 115})

	s = start(t, usual(potLimit, blinds(2, 5), 500, 500, 500)).deal().play("p3 call, p1 call, p2 check, 2c7h9d, p1 raise 7")
	s.wantOptions(2, poker.Options{Call: 7, MinRaise: 14, MaxRaise: 36})
}

func TestAPotLimitCountsAShortOrMissingBlindInFull(t *testing.T) {
	want := poker.Options{Call: 200, MinRaise: 400, MaxRaise: 700}
	start(t, usual(potLimit, blinds(100, 200), 5000, 100, 5000)).deal().wantOptions(3, want)
	start(t, potLimit.Setup(blinds(100, 200), poker.Nobody, 0, 5000, 5000, 5000)).deal().wantOptions(2, want)
}

func TestAStraddleActsLastAndSetsTheLeastRaise(t *testing.T) {
	s := start(t, usual(potLimit, blinds(1, 2), 100, 100, 100, 100).WithStraddle(2)).deal()
	s.wantOptions(4, poker.Options{Call: 4, MinRaise: 8, MaxRaise: 15})
	s.play("p4 call, p1 call, p2 call").wantOptions(3, poker.Options{Check: true, MinRaise: 8, MaxRaise: 20})
	s.play("p3 check, 2c7h9d").wantOptions(1, poker.Options{Check: true, MinRaise: 2, MaxRaise: 16})

	start(t, usual(potLimit, blinds(1, 2), 100, 100, 4).WithStraddle(2)).wantStacks(99, 98, 4)
}

func TestAFixedLimitAllowsABetAndThreeRaises(t *testing.T) {
	s := start(t, usual(fixedLimit, blinds(1, 2), 100, 100, 100)).deal()
	s.wantOptions(3, poker.Options{Call: 2, MinRaise: 4, MaxRaise: 4})
	s.play("p3 raise 4, p1 raise 6, p2 raise 8").refuses("p3 raise 10", "You cannot raise. The limit is a bet and three raises")
	s.play("p3 call, p1 call, 2c7h9d").wantOptions(1, poker.Options{Check: true, MinRaise: 2, MaxRaise: 2})
	s.play("checks, 3s, p1 raise 4").wantOptions(2, poker.Options{Call: 4, MinRaise: 8, MaxRaise: 8})
}

func TestAnOmahaHandUsesExactlyTwoHoleCards(t *testing.T) {
	hole, board := cards.SetOf(pair("AhKsQd3c")...), cards.SetOf(pair("2h5h8hJh9c")...)
	view := poker.Omaha.Show(engine.Viewer{}, hole, nil, board)
	if got := fmt.Sprint(view.HandName, view.Playing); got != "High card, ace[{A hearts} {K spades}]" {
		t.Errorf("got %s", got)
	}
}

func TestHiLoGivesHalfToTheLowAndTheOddChipToTheHigh(t *testing.T) {
	const board = "3c4d8hKdJc"
	hiLo := poker.OmahaHiLo.Game()
	start(t, hiLo.BombPot(2, 20, false, 20, 20, 20)).deal("Ac2dKhKs", "Ad2cJhTs", "QdQh9c9d").checkDown(board).wantStacks(45, 15, 0)
	s := start(t, usual(hiLo, blinds(1, 2), 10, 10, 10)).deal("5s5h6s6h", "Ac2dJhTs", "KhKsQd9c")
	s.play("p3 call, p1 fold, p2 check").checkDown(board).wantStacks(9, 10, 11)
	s.wantShowdown("p2 show, p3 show")
	start(t, hiLo.BombPot(2, 20, false, 20, 20)).deal("Ac2dJhTs", "KhKsQd9c").checkDown("3c9d8hKdJc").wantStacks(0, 40)
}

func TestShortDeckRanksItsOwnWay(t *testing.T) {
	allIn := poker.ShortDeck.Game().BombPot(2, 10, false, 10, 10)
	start(t, allIn).deal("AsKd", "ThKh").checkDown("6c7d8h9sQc").wantStacks(0, 20)
	start(t, allIn).deal("AsKd", "QhQd").checkDown("6c7d8h9sQc").wantStacks(20, 0)
	start(t, allIn).deal("AcKc", "QhQd").checkDown("6c6d8cJsQc").wantStacks(20, 0)
	wantRefusal(t, start(t, allIn).DealHole(0, pair("As5d")...), "5d is not in the short deck, which starts at the sixes")
}

func TestEachRunIsForHalfOfEveryPot(t *testing.T) {
	s := begin(t, blinds(1, 2), 100, 100, 100).deal("7c2d", "AsAd", "KsKd").play("p3 raise 100, p1 fold")
	wantRefusal(t, s.RunItTwice(), "There is no board to run twice now")
	s.must(s.play("p2 call").RunItTwice())
	s.play("3c8h9d, Jc, 4s").refuses("Kh5c3c", "3c was already dealt")
	s.play("Kh5c6d, 2s, Th, settle").wantStacks(99, 101, 100)

	s = begin(t, blinds(1, 2), 20, 50, 50).deal("AsAd", "KsKd", "QsQd")
	s.must(s.play("p3 call, p1 call, p2 check, 2c7h9d, p1 raise 18, p2 raise 48, p3 call").RunItTwice())
	s.play("3s, 4h, Qh, 5c, settle").wantStacks(30, 30, 60)
	if got := fmt.Sprint(s.Boards()); got != "[[2c 7h 9d 3s 4h] [2c 7h 9d Qh 5c]]" {
		t.Errorf("the boards are %s", got)
	}
}

// Ten Omaha hands leave twelve cards: a board and its burns, and a second turn and river with theirs.
func TestASecondRunNeedsBurnsOnlyForItsOwnStreets(t *testing.T) {
	s := start(t, poker.Omaha.Game().BombPot(2, 5, false, slices.Repeat([]int64{5}, 10)...)).deal()
	before := s.CanRunTwice(poker.Burns)
	if onFlop := s.play("2c7h9d").CanRunTwice(poker.Burns); before || !onFlop {
		t.Errorf("it may be run twice before the flop: %t, and on it: %t", before, onFlop)
	}
}

func TestABombPotBeginsOnTheFlopOfEachBoard(t *testing.T) {
	s := start(t, poker.Game{}.BombPot(2, 8, true, 100, 100, 100)).deal("AsAd", "KsQd", "KhQc")
	s.play("2c7h9d").refuses("p1 check", "Not your turn")
	s.play("KdKc3h, checks, 3s, 8s, checks, 4h, 9c, checks, settle").wantStacks(104, 98, 98)
}

func TestAHandNeedsCardsForItsPlayersAndBoards(t *testing.T) {
	_, err := poker.Omaha5.Game().BombPot(2, 8, true, 9, 9, 9, 9, 9, 9, 9, 9, 9).Start()
	wantRefusal(t, err, "The deck has too few cards for 9 players")
	wantRefusal(t, start(t, usual(poker.Omaha.Game(), blinds(1, 2), 9, 9)).DealHole(0, pair("AsKsQsJsTs")...), "That is 5 cards, where 4 are dealt")
	var seats []int
	for v := range poker.Variant(len(poker.VariantNames)) {
		seats = append(seats, v.MaxSeats())
	}
	if got := fmt.Sprint(seats); got != "[10 10 10 8 7 10 8]" {
		t.Errorf("the most seats are %s", got)
	}
}

func TestARotationMovesOnAndDropsWhatWasPicked(t *testing.T) {
	plan, schedule := poker.Plan{Rotation: "holdem, omaha_hi_lo/fixed_limit"}, poker.Schedule{}
	var played []string
	for hand := range 5 {
		if hand == 1 {
			schedule, _ = schedule.Pick(engine.Action{Payload: []byte(`{"variant":"omaha"}`)}, 2)
		}
		played, schedule = append(played, schedule.Next(plan).Name().String()), schedule.Dealt(plan, 2)
	}
	const want = "[No-limit Hold’em Pot-limit Omaha Fixed-limit Omaha Hi-Lo Fixed-limit Omaha Hi-Lo No-limit Hold’em]"
	if got := fmt.Sprint(played); got != want {
		t.Errorf("played %s", got)
	}
}
