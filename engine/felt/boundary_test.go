package felt

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cardroom/engine/cards"
)

func TestTheNextDealStartsByItself(t *testing.T) {
	var stories []story
	for _, ending := range []string{"", "m:8c7c ", theFlop, runout, runout + "m:AsKs m:QhQd m:8c7c ", "end ", runout + "end "} {
		for _, next := range []story{
			{"fresh cards", "1:Td 2:6h 1:Tc 2:6s", "1:TdTc 2:6s6h"},
			{"whole pairs", "1:TdTc 2:6h6s 3:4h4d", "1:TdTc 2:6s6h 3:4h4d"},
			{"other seats too", "4:4h 1:Td 2:6h 4:4d 1:Tc 2:6s", "1:TdTc 2:6s6h 4:4h4d"},
			{"cards from other seats", "1:Qh 2:8c 1:Tc 2:As", "1:QhTc 2:As8c"},
			{"only cards from other seats", "1:Qh 2:8c 1:7c 2:As", "1:Qh7c 2:As8c"},
			{"cards from the board", "1:2c 2:5d 1:9h 2:6s", "1:9h2c 2:6s5d"},
			{"an old card first", "1:As 2:6h 1:Tc 2:6s", "1:AsTc 2:6s6h"},
			{"an old card first, in pairs", "1:KsTc 2:6h6s", "1:KsTc 2:6s6h"},
			{"an old card last", "1:Td 2:6h 1:Tc 2:Qd", "1:TdTc 2:Qd6h"},
			{"an old card after the change", "1:TdTc 2:6h6s 3:8c4d", "1:TdTc 2:6s6h 3:8c4d"},
			{"an old card each", "1:As 2:Qd 1:Tc 2:6s", "1:AsTc 2:Qd6s"},
			{"both old cards", "1:Td 2:Qh 3:4h 1:Tc 2:Qd 3:4d", "1:TdTc 2:QhQd 3:4h4d"},
			{"both old cards, one of them first", "1:As 2:6h 3:4h 1:Ks 2:6s 3:4d", "1:AsKs 2:6s6h 3:4h4d"},
			{"both old cards, heads up", "1:Td 2:Qh 1:Tc 2:Qd", "1:TdTc 2:QhQd"},
			{"after a round of repeats", "1:AsKs 2:QhQd 3:8c7c 1:Td 2:6h 1:Tc 2:6s", "1:TdTc 2:6s6h"},
			{"with a slide", "1:Td 1:6h 2:6h 1:Tc 2:6s", "1:TdTc 2:6s6h"},
			{"with a brush of the muck", "1:Td m:As 2:As 1:Tc 2:6s", "1:TdTc 2:As6s"},
			{"an old board card first", "1:TdTc 2:6h6s b:5dAh4d", "1:TdTc 2:6s6h b:5dAh4d"},
			{"old board cards later", "1:TdTc 2:6h6s b:Ah4d9hKs2c", "1:TdTc 2:6s6h b:Ah4d9hKs2c"},
			{"the other deck", "red/1:As red/2:Qh red/1:Ks red/2:6s", "1:AsKs 2:Qh6s"},
		} {
			stories = append(stories, story{ending + next.name, three + ending + next.reads, "#2 " + next.want})
		}
	}
	check(t, append(stories,
		story{"an old card first, after repeats", three + runout + "1:AsKs 2:QhQd 3:8c7c 1:As 2:6h 1:Tc 2:6s", "#2 1:AsTc 2:6s6h"},
		story{"an old pair beside an old card", three + runout + "1:Td 2:Qh 3:4h 4:6h 1:Tc 4:6s 2:Qd 3:7c", "#2 1:TdTc 2:QhQd 3:7c4h 4:6s6h"},
		story{"not by a fold that was a brush", "1:As 2:Qh 1:Ks 2:Qd m:Qd -m:Qd 3:8c7c 4:4h4d", threeDealt + " 4:4h4d"},
		story{"after a missed card", "1:As 2:Qh 3:8c 1:Ks 2:Qd 1:Td 2:6h 1:Tc 2:6s", "#2 1:TdTc 2:6s6h"},
		story{"cards lifted at once", three + "1:Td -1:Td 2:6h -2:6h 1:Tc 2:6s", "#2 1:TdTc 2:6s6h"},
	))
}

func TestLeftoversStartNothing(t *testing.T) {
	const over = headsUp + runout + "b:4h end "
	check(t, []story{
		{"repeated", over + headsUp + runout + "b:4h" + " " + headsUp, "idle"},
		{"flickering", over + "-1:AsKs -b:2c 1:AsKs b:2c", "idle"},
		{"swept into the muck", over + "m:AsKsQhQd2c5d", "idle"},
		{"gathered over a seat and the board", over + "-1:AsKs 2:AsKs b:AsKs", "idle"},
		{"but a card out of the blue does", over + "3:As", "#2 3:As"},
		{"and so does a flop with an old card first", over + "b:2cTd6h", "#2 b:2cTd6h"},
		{"until a new card comes", over + headsUp + "1:Td", "#2 1:Td"},
		{"or a new board card", over + "b:Td", "#2 b:Td"},
		{"or the hands change seats", over + "2:AsKs 1:QhQd", "#2 1:QhQd 2:AsKs"},
		{"the old board outlasts the dealing", over + "1:TdTc 2:6h6s " + runout + "b:Ah4d8d", "#2 1:TdTc 2:6s6h b:Ah4d8d"},
	})
}

func TestTwoDecksAlternate(t *testing.T) {
	const second = headsUp + runout + "red/1:TdTc red/2:6h6s "
	check(t, []story{
		{"strays", headsUp + "red/1:Td red/3:4h4d red/b:2c red/m:As", headsUpDealt},
		{"a stray is not dealt in", headsUp + "red/3:4h " + theFlop + "red/1:TdTc red/2:6h6s", "#2 1:TdTc 2:6s6h"},
		{"the first deck lies on", second + headsUp + runout + headsUp, "#2 1:TdTc 2:6s6h"},
		{"the first deck returns", second + "red/b:2c5d9h 1:As 2:4h 1:8d 2:4d", "#3 1:As8d 2:4h4d"},
		{"the first deck returns before any play", second + "1:As 2:4h 1:8d 2:4d", "#3 1:As8d 2:4h4d"},
	})
}

func TestTheOldDealEndsWithoutTheNewOnesCards(t *testing.T) {
	f := played(three + "m:8c " + runout + "4:4h 1:Td m:As 4:4d 2:As 1:Tc")
	if got, want := tell(f.ended), "1:AsKs 2:QhQd 3:(8c7c) b:2c5d9hJc3s"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// Each deal is cut from a full shuffle, so old cards turn up everywhere.
func TestANightOfTidyDeals(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for seats := 2; seats <= MaxSeats; seats++ {
		for _, inPairs := range []bool{false, true} {
			f, last, before := &table{}, &table{}, ""
			for number := 1; number <= 20; number++ {
				deal := tidyDeal(random, seats, inPairs)
				f.play(deal, func(r Read) { f.read(r) })
				want := played(deal)
				want.deals = number
				if asks := strings.Contains(f.String(), "old_pair"); f.String() != want.String() && (!asks || !samePair(last, want)) {
					t.Errorf("after %s\ncame %s\n got %s\nwant %s", before, deal, f, want)
					break
				}
				if last, before = want, before+" | "+deal; random.IntN(4) == 0 {
					f.Follower, before = f.Clear(), deal+" end"
				}
			}
		}
	}
}

// samePair reports whether a seat holds the same two cards in both deals.
func samePair(a, b *table) bool {
	return slices.ContainsFunc(a.Current.Deal.Hands, func(h Hand) bool { return h.Set() == b.Current.Deal.Hand(h.Seat).Set() })
}

func tidyDeal(random *rand.Rand, seats int, inPairs bool) string {
	pack := cards.Pack.Shuffled(random)
	var words []string
	for i, card := range pack[:2*seats] {
		seat := 1 + i%seats
		if inPairs {
			seat = 1 + i/2
		}
		words = append(words, fmt.Sprintf("%d:%s", seat, card))
	}
	if random.IntN(2) == 0 {
		words = append(words, "m:"+pack[0].String())
	}
	if size := []int{0, 3, 4, 5}[random.IntN(4)]; size > 0 {
		words = append(words, "b:"+cards.Join(slices.Clone(pack[2*seats:][:size])))
	}
	return strings.Join(words, " ")
}
