package bot

import (
	"strings"

	"cardroom/engine/cards"
)

// chart lists the 169 starting hands, best first. It rates suited and connected
// cards above their all-in worth, because they can win big pots after the flop.
const chart = `
	AA  KK  QQ  AKs JJ  AKo AQs TT  AJs KQs 99  AQo ATs
	KJs 88  QJs KTs AJo KQo QTs JTs 77  A9s ATo A5s A8s
	66  KJo A7s A4s K9s T9s Q9s J9s 55  A6s A3s QJo KTo
	A2s 44  A9o 98s K8s QTo JTo T8s K7s 33  87s Q8s A8o
	J8s K6s 22  76s 97s K5s A7o A5o K9o 65s K4s T9o Q9o
	J9o 86s T7s Q7s A6o A4o K3s J7s Q6s 54s K2s A3o 75s
	Q5s 96s A2o K8o Q4s 98o T8o 64s J6s T6s Q8o J8o K7o
	Q3s J5s 85s Q2s 87o K6o 53s J4s 74s 97o K5o J3s 95s
	T5s 43s J2s 76o T7o Q7o K4o T4s J7o 63s 84s T3s Q6o
	86o K3o 65o T2s 52s 94s K2o Q5o 73s 93s 96o 42s 92s
	54o 75o T6o Q4o J6o 83s 62s 32s 82s Q3o J5o 85o 64o
	72s Q2o J4o 95o T5o 53o J3o 74o T4o J2o 43o 84o T3o
	63o 94o T2o 93o 52o 73o 92o 42o 83o 62o 82o 32o 72o`

// A holding is hole cards that a seat could have.
type holding struct {
	cards cards.Set
	top   float64 // the share of all holdings that are rated as good or better
}

const holdingCount = 52 * 51 / 2

// holdings is every Hold'em holding in the chart's order. It never changes.
var holdings = charted()

func charted() []holding {
	byName := map[string][]cards.Set{}
	pack := cards.Pack.Cards()
	for i, a := range pack {
		for _, b := range pack[:i] {
			hole := cards.SetOf(a, b)
			name := shorthand(hole)
			byName[name] = append(byName[name], hole)
		}
	}
	var all []holding
	for name := range strings.FieldsSeq(chart) {
		top := float64(len(all)+len(byName[name])) / holdingCount
		for _, hole := range byName[name] {
			all = append(all, holding{hole, top})
		}
	}
	return all
}

// tops holds the same by cards.
var tops = indexed()

func indexed() map[cards.Set]float64 {
	tops := make(map[cards.Set]float64, holdingCount)
	for _, h := range holdings {
		tops[h.cards] = h.top
	}
	return tops
}

// topOf returns where the chart puts two cards: 0.005 for aces, 1 for seven-deuce.
func topOf(hole cards.Set) float64 { return tops[hole] }

// shorthand names two cards as the chart does, and more than two one by one.
func shorthand(hole cards.Set) string {
	two := hole.HighFirst()
	if len(two) > 2 {
		return cards.Join(two)
	}
	name := two[0].Rank().String() + two[1].Rank().String()
	switch {
	case two[0].Rank() == two[1].Rank():
		return name
	case two[0].Suit() == two[1].Suit():
		return name + "s"
	}
	return name + "o"
}
