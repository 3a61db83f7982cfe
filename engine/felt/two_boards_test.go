package felt

import (
	"strings"
	"testing"

	"cardroom/engine/cards"
)

const twoDealt = "~0.5 1:As 2:Qh 1:Ks 2:Qd +10 "

func (f *table) tells(t *testing.T, story, want string) {
	t.Helper()
	f.play(story, func(r Read) { f.read(r); f.restart(t) })
	if got := f.String(); !strings.HasSuffix(got, want) {
		t.Errorf("after %s:\n got %s\nwant %s", story, got, want)
	}
}

func TestTheNextDealHasRulesOfItsOwn(t *testing.T) {
	f := played(twoDealt + "b:2c5d9h +5 b:Jc +5 b:3s +5")
	f.Follower = f.WithRules(Rules{}, Rules{Hole: 4})
	f.tells(t, "+15", "#1 1:AsKs 2:QhQd b:2c5d9hJc3s")
	f.tells(t, "1:Td 2:6h 1:Tc 2:6s 1:8d 2:4h 1:7d 2:4s +10", "#2 1:TdTc8d7d 2:6s6h4s4h")
	if got := tell(f.ended); got != "1:AsKs 2:QhQd b:2c5d9hJc3s" {
		t.Errorf("the old hand ended as %s", got)
	}
}

func TestADealOfAnotherGameIsAMisfit(t *testing.T) {
	if played(twoDealt).Misfit() {
		t.Error("two cards each do not fit Hold'em")
	}
	f := played("~0.5 1:Td 2:6h 1:Tc 2:6s 1:8d 2:4h 1:7d 2:4s +10")
	if !f.Misfit() {
		t.Errorf("%s fits Hold'em", f)
	}
	f.Follower = f.WithRules(Rules{Hole: 4}, Rules{Hole: 4})
	f.tells(t, "", "#1 1:TdTc8d7d 2:6s6h4s4h")
}

func TestAStrippedCardIsInDoubt(t *testing.T) {
	f := &table{}
	f.Current.Rules.Stripped = cards.SetOf(cards.MustParse("2c5d")...)
	f.tells(t, "~0.5 1:As 2:Qh 1:5d 2:Qd +10 b:2c8d9h", "wrong_card@0 wrong_card@1")
}

func TestASecondBoardIsFollowed(t *testing.T) {
	one, bomb := Rules{OneAntenna: true}, Rules{OneAntenna: true, TwoBoards: true}
	for name, c := range map[string]struct {
		rules       Rules
		reads, want string
	}{
		"a run on its own antenna":   {Rules{}.RunTwice(3), "b:2c5d9h +9 b:Jc B:4h +3 b:3s B:6h", "b:2c5d9hJc3s B:4h6h"},
		"a run on the one antenna":   {one.RunTwice(4), "b:2c5d9h +9 b:Jc +9 b:3s +3 b:4h +3 b:6h", "b:2c5d9hJc3s B:4h"},
		"the first run is pushed up": {one.RunTwice(3), "b:2c5d9h +9 b:Jc3s +4 -b:Jc3s +9 b:4h6h", "b:2c5d9hJc3s B:4h6h"},
		"two whole runs are no wash": {one.RunTwice(0), "b:2c5d9hJc3s4h6h7h8hTh", "b:2c5d9hJc3s B:4h6h7h8hTh"},
		"a bomb pot":                 {bomb, "b:2c5d9h4h6h7h +9 b:Jc8h +9 b:3sTh", "b:2c5d9hJc3s B:4h6h7h8hTh"},
		"a read of a flop is late":   {bomb, "b:2c5d +3 b:9h4h6h7h +19 b:Jc8h +9 b:3sTh", "b:2c5d9hJc3s B:4h6h7h8hTh"},
		"a burn crosses the antenna": {bomb, "b:2c5d9h b:Kd -b:Kd b:4h6h7h +9 b:Jc8h +9 b:3sTh", "b:2c5d9hJc3s B:4h6h7h8hTh"},
	} {
		t.Run(name, func(t *testing.T) {
			f := &table{}
			f.Follower = f.WithRules(c.rules, one)
			if f.tells(t, twoDealt+c.reads+" +5", c.want); f.Phase != Gathering {
				t.Errorf("the phase is %q", f.Phase)
			}
			f.tells(t, "+20 1:Td 2:7s 1:Tc 2:6s +9 b:AdAc8c", "#2 1:TdTc 2:7s6s b:AdAc8c")
		})
	}
}

func TestCorrectionsKeepTwoBoardsApart(t *testing.T) {
	f := &table{}
	f.Current.Rules = Rules{OneAntenna: true, TwoBoards: true}
	correct := func(event string, second bool, card string) {
		f.Follower, _ = f.Correct(Correction{event, Place{Role: Board, Second: second}, cards.SetOf(cards.MustParse(card)...)}, f.at)
	}
	f.tells(t, twoDealt+"b:2c5d4h6h7h +5", "b:2c5d4h B:6h7h")
	correct(SetCard, false, "9h") // it was never read
	f.tells(t, "b:Jc8h +5", "b:2c5d9hJc B:4h6h7h8h")
	correct(RemoveCard, true, "6h")
	correct(SetCard, true, "6d")
	f.tells(t, "b:3sTh +5", "b:2c5d9hJc3s B:4h6d7h8hTh")
	f.Follower = f.Undo(f.at)
	f.tells(t, "", "b:2c5d9hJc3s B:4h6d7h8h")
}
