package tournament

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

const threeStacks = `"stacks":{"p1":2000,"p2":5000,"p3":3000}`

// threeLeft has three players left to play for 50, 30 and 20.
func threeLeft(t *testing.T) *evening {
	t.Helper()
	e := begunEvening(t, `"buy_in":25,"payouts":[50,30,20]`, 4)
	e.do("bust p4")
	return e
}

func TestADealByICM(t *testing.T) {
	same(t, "ICM", fmt.Sprintf("%.3f", icm([]int64{5000, 3000, 2000}, []int64{50, 30, 20})), "[38.393 32.750 28.857]")
	e := threeLeft(t)
	offer := e.do(`deal "method":"icm","preview":true,` + threeStacks)
	same(t, "the offer", fmt.Sprint(offer), "{100 [{p2 p2 5000 38} {p3 p3 3000 33} {p1 p1 2000 29}]}")
	same(t, "the places after a preview", e.results(), "4. p4 0")
	e.do(`deal "method":"icm",` + threeStacks)
	e.refuse(`deal "method":"icm",`+threeStacks, "is over")
	same(t, "the places", e.results(), "1. p2 38, 2. p3 33, 3. p1 29, 4. p4 0")
	same(t, "the night's results", fmt.Sprint(e.booked), "map[p1:4 p2:13 p3:8 p4:-25]")
}

func TestADealByChipsGivesEachTheLeastPrizeAndSharesTheRest(t *testing.T) {
	e := threeLeft(t)
	e.do(`deal "method":"chips",` + threeStacks)
	same(t, "the places", e.results(), "1. p2 40, 2. p3 32, 3. p1 28, 4. p4 0")
}

func TestADealByHandPlacesByStackOrElseByPrize(t *testing.T) {
	const prizes = `deal "method":"hand","prizes":{"p1":40,"p2":20,"p3":40}`
	e := threeLeft(t)
	e.do(prizes)
	same(t, "the places", e.results(), "1. p1 40, 1. p3 40, 3. p2 20, 4. p4 0")
	e.do("undo", prizes+","+threeStacks)
	same(t, "the places", e.results(), "1. p2 20, 2. p3 40, 3. p1 40, 4. p4 0")
}

func TestADealLeavesPrizesAlreadyWonAndMayPayTheBubble(t *testing.T) {
	e := threeLeft(t)
	e.do("bust p3", `deal "method":"icm","stacks":{"p1":1,"p2":1}`)
	same(t, "the places", e.results(), "1. p1 40, 1. p2 40, 3. p3 20, 4. p4 0")
	for range 3 {
		e.undo()
	}
	e.do(`deal "method":"icm","stacks":{"p1":1,"p2":1,"p3":1,"p4":1}`)
	same(t, "the places", e.results(), "1. p1 25, 1. p2 25, 1. p3 25, 1. p4 25")
}

func TestABadDealIsRefused(t *testing.T) {
	e := threeLeft(t)
	for payload, words := range map[string]string{
		`"method":"coin",` + threeStacks:                             "use icm, chips or hand",
		`"method":"icm","stacks":{"p1":5,"p2":5}`:                    "Count the chips that p3 has",
		`"method":"chips","stacks":{"p1":5,"p2":0,"p3":5}`:           "Count the chips that p2 has",
		`"method":"icm","stacks":{"p1":5,"p2":5,"p3":5,"p4":5}`:      "not in the tournament",
		`"method":"hand","prizes":{"p1":50,"p2":50,"p3":1}`:          "come to 101, and must come to 100",
		`"method":"hand","prizes":{"p1":101,"p2":-1,"p3":0}`:         "Give a prize for p2",
		`"method":"icm","stacks":{"p1":5,"p2":5,"p3":9000000000000}`: "Count the chips that p3 has",
	} {
		e.refuse("deal "+payload, words)
	}
	e = begunEvening(t, "", maxICM+1)
	stacks := map[string]int{}
	for _, entrant := range e.Entrants {
		stacks[entrant.Player] = 1
	}
	e.refuse(`deal "method":"icm","stacks":`+string(e.encode(stacks)), "at most 16 players")
}

// icmByOrders is ICM as it is defined, which goes through every order of finishing.
func icmByOrders(stacks, prizes []int64) []float64 {
	expected := make([]float64, len(stacks))
	for i, stack := range stacks {
		wins := float64(stack) / float64(sum(stacks))
		expected[i] += wins * float64(prizes[0])
		for j, rest := range icmByOrders(slices.Concat(stacks[:i], stacks[i+1:]), prizes[1:]) {
			if j >= i {
				j++
			}
			expected[j] += wins * rest
		}
	}
	return expected
}

func finalTable() (stacks, prizes []int64) {
	return []int64{91, 7, 350, 12, 64, 128, 1, 220, 45, 82}, []int64{300, 200, 140, 100, 80, 60, 50, 40, 30, 0}
}

func TestICMAgreesWithItsDefinition(t *testing.T) {
	stacks, prizes := finalTable()
	want := icmByOrders(stacks[:7], prizes[:7])
	for i, got := range icm(stacks[:7], prizes[:7]) {
		if math.Abs(got-want[i]) > 1e-9 {
			t.Errorf("player %d expects %v, want %v", i, got, want[i])
		}
	}
}

func BenchmarkICM(b *testing.B) {
	stacks, prizes := finalTable()
	for name, model := range map[string]func(stacks, prizes []int64) []float64{"ten players": icm, "ten players, by every order": icmByOrders} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				apportionReal(sum(prizes), model(stacks, prizes))
			}
		})
	}
}
