package tournament

import (
	"cmp"
	"math"
	"slices"

	"cardroom/engine/poker"
)

const (
	breakMinutes = 10
	// playBetweenBreaks is the least time, in minutes, from one break to the next.
	playBetweenBreaks = 75
	// spareLevels follow the one in which a proposed tournament should end.
	spareLevels = 3
	// lastBigBlinds is about how many big blinds are left in play when a tournament ends.
	lastBigBlinds = 20
	// firstBigBlinds is how many a starting stack should hold.
	firstBigBlinds = 100
)

// Ready returns the structures that a host can use as they are.
func Ready() []Settings {
	ready := func(name string, stack int64, minutes int) Settings {
		var levels []Level
		for _, big := range []int64{100, 150, 200, 300, 400, 600, 800, 1200, 1600, 2400, 3000, 4000, 6000, 8000, 12_000, 16_000, 24_000, 40_000} {
			levels = append(levels, blindsOf(big, minutes))
		}
		return structure(name, stack, withBreaks(levels))
	}
	return []Settings{ready("Turbo", 5000, 8), ready("Standard", usualStack, 15), ready("Deep stack", 20_000, 25)}
}

// CheckField refuses a number of players that no tournament has.
func CheckField(players int) error {
	return Within("The number of players", players, fewestEntrants, MaxEntrants)
}

// Propose returns a structure that should end a field in about so many minutes, with payouts for it.
// The blinds rise by an even ratio, to where all the chips in play are [lastBigBlinds].
func Propose(players int, stack int64, minutes int) (Settings, error) {
	err := cmp.Or(
		CheckField(players),
		Within("The starting stack", stack, firstBigBlinds, maxAmount),
		Within("The time, in minutes,", minutes, 20, 24*60),
	)
	if err != nil {
		return Settings{}, err
	}
	first, last := max(float64(stack)/firstBigBlinds, 2), float64(stack)*float64(players)/lastBigBlinds
	length := levelMinutes(minutes, math.Log(last/first))
	count := levelsWithin(minutes, length)
	var levels []Level
	for i, big := 0, int64(0); i < count+spareLevels && big < maxBlind; i++ {
		wanted := first * math.Pow(last/first, float64(i)/float64(count-1))
		big = roundBlind(min(wanted, maxBlind), big)
		levels = append(levels, blindsOf(big, length))
	}
	proposal := structure("Tournament", stack, withBreaks(levels))
	proposal.Payouts = SuggestPayouts(players)
	return proposal, nil
}

// levelMinutes returns the usual length of level at which the blinds rise most nearly by
// half each time. growth is the logarithm of their whole rise.
func levelMinutes(minutes int, growth float64) int {
	miss := func(length int) float64 {
		return math.Abs(growth/float64(levelsWithin(minutes, length)-1) - math.Log(1.5))
	}
	lengths := []int{3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180}
	return slices.MinFunc(lengths, func(a, b int) int { return cmp.Compare(miss(a), miss(b)) })
}

// levelsWithin returns how many levels of a length best fill a time, with their breaks. It is at least 2.
func levelsWithin(minutes, length int) int {
	between := (playBetweenBreaks + length - 1) / length // levels from one break to the next
	count := 2
	for count*length+count/between*breakMinutes+length/2 <= minutes {
		count++
	}
	return count
}

// roundBlind returns the nearest big blind that is above the last, easy to post, and has a whole half.
func roundBlind(wanted float64, last int64) int64 {
	var nearest int64
	for scale := int64(1); ; scale *= 10 {
		for _, tenths := range []int64{10, 12, 16, 20, 24, 30, 40, 50, 60, 80} {
			big := tenths * scale / 10
			if big <= last || big%2 != 0 || scale <= 100 && tenths%10 != 0 {
				continue
			}
			if nearest != 0 && wanted*wanted < float64(nearest)*float64(big) {
				return nearest
			}
			nearest = big
		}
	}
}

func blindsOf(big int64, minutes int) Level {
	return Level{SmallBlind: big / 2, BigBlind: big, Seconds: int64(minutes) * 60}
}

func withBreaks(levels []Level) (all []Level) {
	var played int64
	for _, level := range levels {
		if played >= playBetweenBreaks*60 {
			all, played = append(all, Level{Break: true, Seconds: breakMinutes * 60}), 0
		}
		all, played = append(all, level), played+level.Seconds
	}
	return all
}

// structure returns whole settings for some levels. It has late entry, and neither rebuys nor an add-on.
func structure(name string, stack int64, levels []Level) Settings {
	s := Settings{StartingStack: stack, Levels: levels, Variant: poker.Holdem.String()}.defaults()
	s.Name, s.Levels, s.RebuyUntil, s.AddOnUntil = name, levels, 0, 0
	return s
}

// SuggestPayouts returns percentages by place for a field. A club's field pays about one
// in five, and a large one about one in seven.
func SuggestPayouts(players int) []float64 {
	switch {
	case players <= 4:
		return []float64{100}
	case players <= 7:
		return []float64{65, 35}
	case players <= 15:
		return []float64{50, 30, 20}
	case players <= 22:
		return []float64{45, 27, 17, 11}
	case players <= 30:
		return []float64{40, 25, 16, 11, 8}
	}
	weights := make([]float64, (players+15)/7)
	for i := range weights {
		weights[i] = math.Pow(float64(i+1), -0.9)
	}
	var payouts []float64
	for _, tenths := range apportionReal(1000, weights) {
		payouts = append(payouts, float64(tenths)/10)
	}
	return payouts
}
