package felt

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cardroom/engine/cards"
)

func TestEverySizeOfHandIsFollowed(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for hole := 2; hole <= MaxHole; hole++ {
		for _, twoBoards := range []bool{false, true} {
			f := &table{}
			rules := Rules{Hole: hole, TwoBoards: twoBoards}
			f.Follower = f.WithRules(rules, rules)
			for number := 1; number <= 5; number++ {
				story, want := handOf(rules, 2+random.IntN(4), cards.Pack.Shuffled(random))
				f.play(story, func(r Read) { f.read(r) })
				if want = fmt.Sprintf("#%d %s", number, want); f.String() != want || f.warned {
					t.Fatalf("%+v: %s\n got %s\nwant %s\nwarned: %t", rules, story, f, want, f.warned)
				}
			}
		}
	}
}

// handOf deals a hand to the river, with one card that slides over the next seat.
func handOf(rules Rules, seats int, pack []cards.Card) (story, want string) {
	words, hands := []string{"+30 ~0.5"}, make([]cards.Set, seats)
	for i, card := range pack[:seats*rules.Hole] {
		if i == seats {
			words = append(words, fmt.Sprintf("2:%[1]s -2:%[1]s", card))
		}
		words = append(words, fmt.Sprintf("%d:%s", 1+i%seats, card))
		hands[i%seats] |= cards.SetOf(card)
	}
	var told []string
	for i, hand := range hands {
		told = append(told, fmt.Sprintf("%d:%s", 1+i, cards.Join(slices.SortedFunc(hand.All(), cards.HighFirst))))
	}
	told = append(told, "b:"+cards.Join(pack[len(pack)-BoardSize:]))
	if rules.TwoBoards {
		told = append(told, "B:"+cards.Join(pack[len(pack)-2*BoardSize:][:BoardSize]))
	}
	words = append(append(words, "+10"), told[seats:]...)
	return strings.Join(words, " "), strings.Join(told, " ")
}

// This is the hand of docs/following.md.
func TestTheWorkedHand(t *testing.T) {
	f := &table{}
	for _, step := range []struct {
		reads string
		phase Phase
		want  string
	}{
		{"~0.2 b:Kd 1:9c m:Ah b:6d 2:Jh b:Th m:2d 3:5c b:8h 1:Qc b:3d", Shuffling, "idle"},
		{"+10 ~0.5 1:As", "", "idle"},
		{"2:Qh", Dealing, "#1 1:As 2:Qh"},
		{"2:8c", Dealing, "#1 1:As 2:Qh8c"},
		{"3:8c 1:Ks 2:Qd 3:7c", Playing, threeDealt},
		{"+4 -1:AsKs +1 1:AsKs", Playing, threeDealt},
		{"+5 m:7c", Playing, "#1 1:AsKs 2:QhQd 3:(8c7c)"},
		{"+5 m:4h b:2c5d9h", Playing, "#1 1:AsKs 2:QhQd 3:(8c7c) b:2c5d9h"},
		{"+10 m:QhQd +5 b:Jc3s", Gathering, "#1 1:AsKs 2:(QhQd) 3:(8c7c) b:2c5d9h"},
		{"+20 1:Td 2:6h", Dealing, "#2 1:Td 2:6h"},
	} {
		f.play(step.reads, func(r Read) { f.read(r) })
		if f.String() != step.want || f.Phase != step.phase || f.warned {
			t.Errorf("after %s: got %s, %q, warned %t\nwant %s, %q", step.reads, f, f.Phase, f.warned, step.want, step.phase)
		}
	}
}

func TestWakingTheFollowerChangesNothing(t *testing.T) {
	const story = "~0.5 1:As 2:Qh 1:Ks 2:Qd 3:8c +20 b:2c5d9h 1:4h +10 m:QhQd +30 1:Td 2:6h 1:Tc 2:6s"
	woken, asleep := &table{}, &table{}
	woken.play(story, func(r Read) {
		woken.read(r)
		asleep.at = woken.at
		if asleep.read(r); !asleep.Current.Deal.Equal(woken.Current.Deal) || asleep.Phase != woken.Phase {
			t.Errorf("at %+v: %s, and if woken %s", r, asleep, woken)
		}
	})
}

func TestACardThatTheDeckLacksIsToldAtOnceAfterAShuffle(t *testing.T) {
	f, short := played(wash+"+10"), Rules{Stripped: cards.SetOf(cards.MustParse("4h")...)}
	f.Follower = f.WithRules(short, short)
	f.play("~0.5 1:As 2:Qh 1:4h 2:Qd", func(r Read) { f.read(r) })
	if want := "#1 1:As4h 2:QhQd wrong_card@1"; f.String() != want {
		t.Errorf("got %s, want %s", f, want)
	}
}
