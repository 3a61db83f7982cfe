package poker_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

func TestEachSidePotIsSplitOnItsOwn(t *testing.T) {
	s := begin(t, blinds(1, 2), 50, 50, 3, 3, 50).deal("AsKd", "AhKc", "2d3h", "2h3d", "4d5h")
	s.play("p3 raise 3, p4 call, p5 raise 6, p1 call, p2 call").checkDown("AdKh9c8sJc")
	want := poker.Result{Showdown: true, Stacks: []int64{57, 55, 0, 0, 44}, Pots: []poker.Pot{
		{Amount: 15, Eligible: []int{0, 1, 2, 3, 4}, Winners: []poker.Share{{Position: 0, Amount: 8}, {Position: 1, Amount: 7}}},
		{Amount: 9, Eligible: []int{0, 1, 4}, Winners: []poker.Share{{Position: 0, Amount: 5}, {Position: 1, Amount: 4}}},
	}}
	got, _ := s.Result()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOddChipsGoOneEachFromLeftOfTheButton(t *testing.T) {
	s := begin(t, blinds(1, 2), 50, 50, 50, 50).deal("AsKd", "AhKc", "AcKs", "2h3d")
	s.play("p3 call, p4 call, p1 call, p2 check").checkDown("AdKh9c8sJc").wantStacks(51, 51, 50, 48)
}

func TestABigBlindAnteIsPaidAfterTheBlindAndIsDead(t *testing.T) {
	stakes := poker.Stakes{SmallBlind: 5, BigBlind: 10, Ante: 10, BigBlindAnte: true}
	s := begin(t, stakes, 100, 12, 100).deal("KsKd", "AsAd", "QsQd")
	s.play("p3 call, p1 call").checkDown("2c7d9h3s4c").wantStacks(90, 32, 90)
}

func TestAShortUniformAnteWinsOnlyItsShare(t *testing.T) {
	s := begin(t, poker.Stakes{SmallBlind: 5, BigBlind: 10, Ante: 4}, 100, 100, 3).deal("KsKd", "QsQd", "AsAd")
	s.play("p1 call, p2 check").checkDown("2c7d9h3s4c").wantStacks(108, 86, 9)
}

func TestTheLastRaiserShowsFirstAndBeatenHandsAreMucked(t *testing.T) {
	const toRiver = "p3 raise 6, p1 call, p2 call, 2c7d9h, checks, 3s, checks, 4c"
	for river, want := range map[string]string{
		"checks":                                 "p1 show, p2 muck, p3 muck",
		"p1 check, p2 raise 4, p3 call, p1 call": "p2 show, p3 muck, p1 show",
		"p1 check, p2 check, p3 raise 4, p1 call, p2 call": "p3 show, p1 show, p2 muck",
	} {
		s := begin(t, blinds(1, 2), 50, 50, 50).deal("AsAd", "KsKd", "QsQd")
		s.play(toRiver).play(river).play("settle").wantShowdown(want)
	}
}

func TestAllInHandsAreTabledAndTheBoardRunsOutAStreetAtATime(t *testing.T) {
	s := begin(t, blinds(1, 2), 30, 50).deal("AsAd", "KsKd").play("p2 raise 50, p1 call")
	s.wantShowdown("p2 show, p1 show")
	s.wantStacks(0, 20)
	for _, street := range []string{"2c7d9h", "3s", "Kc"} {
		if due := s.BoardDue(); due != len(street)/2 {
			t.Errorf("%d cards are due before %s", due, street)
		}
		s.play(street)
	}
	s.play("settle").wantStacks(0, 80)
}

func TestAnAllInHandStaysHiddenWhileOthersCanBet(t *testing.T) {
	s := begin(t, blinds(1, 2), 50, 50, 10).deal().play("p3 raise 10, p1 call, p2 call, 2c7d9h")
	s.wantShowdown("")
	s.play("p1 raise 5, p2 fold").wantShowdown("p1 show, p3 show")
}

func TestTheLastToMuckKeepsASidePot(t *testing.T) {
	s := begin(t, blinds(1, 2), 30, 30, 10).deal("KsKd", "QsQd", "AsAd")
	s.play("p3 raise 10, p1 raise 30, p2 call, 2c7d9h, 3s, 4c, p1 muck")
	s.refuses("p1 show", "That hand is already in the muck")
	s.play("p2 muck").wantStacks(0, 40, 30)
}

func TestCardsCanBeCorrectedUntilThePotIsPaid(t *testing.T) {
	s := begin(t, blinds(1, 2), 50, 50).deal("AsAd").play("p2 raise 50, p1 call, 2c7d9h, 3s")
	s.must(s.DealBoard(0))
	s.refuses("settle", "A board card is unknown")
	s.must(s.CorrectBoard(cards.MustParse("2c7dKh3s4c")...))
	s.refuses("settle", "A card of a hand at the showdown is unknown")
	wantRefusal(t, s.CorrectHole(1, pair("KsKh")...), "Kh was already dealt")
	wantRefusal(t, s.CorrectHole(1, pair("KsKs")...), "Ks was already dealt")
	wantRefusal(t, s.CorrectHole(1, 1, 200), "There is no such card")
	s.must(s.CorrectHole(1, pair("KsQd")...))
	s.must(s.CorrectHole(1, pair("KsKd")...))
	s.play("settle").wantStacks(0, 100)
	wantRefusal(t, s.CorrectHole(1, pair("QsQd")...), "The hand is over")
	wantRefusal(t, s.CorrectBoard(s.Board()...), "The hand is over")
}
