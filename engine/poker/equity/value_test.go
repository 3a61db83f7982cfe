package equity

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"cardroom/engine/cards"
)

// The census evaluates one hand for many. A hand without a flush stands for
// all that share its ranks, and a flush in spades for all that share its
// spades and its other ranks.
func TestSevenCardCensus(t *testing.T) {
	var census [StraightFlush + 1]int
	values := map[Value]bool{}
	eachRankCount(7, nil, func(copies []int) {
		var rainbow cards.Set
		var held uint
		dealt, all := 0, 1
		for rank, n := range copies {
			all *= int(choose(4, n))
			held |= uint(min(n, 1)) << rank
			for range n {
				rainbow |= cards.SetOf(cards.New(cards.Two+cards.Rank(rank), cards.Suit(dealt%4)))
				dealt++
			}
		}
		count := func(hand cards.Set, n int) {
			v := Evaluate(hand)
			census[v.Class()] += n
			values[v] = true
		}
		for spades := held; spades != 0; spades = (spades - 1) & held {
			if bits.OnesCount(spades) >= 5 {
				hand, n := spadeFlush(copies, spades)
				count(hand, 4*n)
				all -= 4 * n
			}
		}
		count(rainbow, all)
	})
	want := [...]int{23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584}
	if census != want {
		t.Errorf("classes of all seven-card hands:\n got %v\nwant %v", census, want)
	}
	if len(values) != 4824 {
		t.Errorf("seven cards make %d different values, want 4824", len(values))
	}
}

// eachRankCount visits every way to share some cards among the ranks.
func eachRankCount(left int, copies []int, visit func([]int)) {
	if len(copies) == rankCount {
		if left == 0 {
			visit(copies)
		}
		return
	}
	for n := range min(left, 4) + 1 {
		eachRankCount(left-n, append(copies, n), visit)
	}
}

// spadeFlush returns a hand with these ranks and spades, and how many there are.
func spadeFlush(copies []int, spades uint) (hand cards.Set, like int) {
	like = 1
	for i, n := range copies {
		rank := cards.Two + cards.Rank(i)
		if spades>>i&1 != 0 {
			hand |= cards.SetOf(cards.New(rank, cards.Spades))
			n--
		}
		like *= int(choose(3, n))
		for suit := range cards.Suit(n) {
			hand |= cards.SetOf(cards.New(rank, suit))
		}
	}
	return hand, like
}

func TestHandsRankAndAreNamedAsAtTheTable(t *testing.T) {
	ladder := []struct{ hand, five, name string }{
		{"7c2d", "7c2d", "High card, seven"},
		{"KdAs", "AsKd", "High card, ace"},
		{"2c3d4hQsKcAd9h", "AdKcQs9h4h", "High card, ace"},
		{"6c6d", "6d6c", "Pair of sixes"},
		{"6c6dAs2h3h9cJd", "6d6cAsJd9c", "Pair of sixes"},
		{"6c6dAs2h3hTcJd", "6d6cAsJdTc", "Pair of sixes"},
		{"9c9dKsKh", "KsKh9d9c", "Two pair, kings and nines"},
		{"9c9dKsKh5c5d2h", "KsKh9d9c5d", "Two pair, kings and nines"},
		{"9c9dKsKh5c5dAh", "KsKh9d9cAh", "Two pair, kings and nines"},
		{"2c2d2h", "2h2d2c", "Three of a kind, twos"},
		{"2c2d2hAsKs7d8d", "2h2d2cAsKs", "Three of a kind, twos"},
		{"Ac2d3h4s5cKdKh", "5c4s3h2dAc", "Straight, five high"},
		{"Ac2d3h4s5c6d6h", "6h5c4s3h2d", "Straight, six high"},
		{"AcKdQhJsTcTdTh", "AcKdQhJsTh", "Straight, ace high"},
		{"2h3h4h5h7h6cAs", "7h5h4h3h2h", "Flush, seven high"},
		{"2c3c5c8cTcQcAc", "AcQcTc8c5c", "Flush, ace high"},
		{"3c3d3hAsAhKsKh", "3h3d3cAsAh", "Full house, threes full of aces"},
		{"3c3d3h4s4h4dAs", "4s4h4d3h3d", "Full house, fours full of threes"},
		{"8c8d8h8s", "8s8h8d8c", "Four of a kind, eights"},
		{"8c8d8h8s2c2dJh", "8s8h8d8cJh", "Four of a kind, eights"},
		{"Ad2d3d4d5d6cKd", "5d4d3d2dAd", "Straight flush, five high"},
		{"9sTsJsQsKsAh2s", "KsQsJsTs9s", "Straight flush, king high"},
		{"9sTsJsQsKsAs", "AsKsQsJsTs", "Royal flush"},
	}
	var below Value
	for _, rung := range ladder {
		v, best := Evaluate(set(rung.hand)), cards.Join(Holdem.BestFive(set(rung.hand), 0))
		if v.String() != rung.name || best != rung.five {
			t.Errorf("%s is %q with %s, want %q with %s", rung.hand, v, best, rung.name, rung.five)
		}
		if v <= below {
			t.Errorf("%s does not beat the hand before it, %v", rung.hand, below)
		}
		below = v
	}
	if name := Evaluate(0).String(); name != "" {
		t.Errorf("no cards are called %q", name)
	}
}

func TestAHandIsWorthItsBestFiveCards(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 3000 {
		list := cards.Pack.Shuffled(random)[:5+i%3]
		hand := cards.SetOf(list...)
		var want Value
		eachBoard(0, list, 5, func(some cards.Set) { want = max(want, Evaluate(some)) })
		best := cards.SetOf(Holdem.BestFive(hand, 0)...)
		if Evaluate(hand) != want || Evaluate(best) != want || best.Len() != 5 || best&^hand != 0 {
			t.Fatalf("%v is %v with %v, want %v", hand, Evaluate(hand), best, want)
		}
	}
}

func TestGradesCompareAsValuesDo(t *testing.T) {
	var values []Value
	eachRankCount(7, nil, func(copies []int) {
		var p pattern
		for rank, n := range copies {
			for range n {
				p = p.with(1 << rank)
			}
		}
		values = append(values, p.value())
	})
	slices.Sort(values)
	scale := newScale()
	for i, v := range values[1:] {
		low, high := scale.grade(values[i]), scale.grade(v)
		if cmp.Compare(low, high) != cmp.Compare(values[i], v) || high >= 1<<15 {
			t.Fatalf("%v and %v have the grades %#x and %#x", values[i], v, low, high)
		}
	}
}
