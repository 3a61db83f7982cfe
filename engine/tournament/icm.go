package tournament

import "math/bits"

// maxICM is the most players for whom ICM is worked out. The work doubles with each.
const maxICM = 16

// icm returns each player's expected prize by the Independent Chip Model, in which each
// place goes to one of those not yet placed, with chances in proportion to their stacks.
// There is a prize for each place, and every stack is above zero.
func icm(stacks, prizes []int64) []float64 {
	expected := make([]float64, len(stacks))
	// chance[set] is the chance that this set of players takes the top places, in any order.
	chance := make([]float64, 1<<len(stacks))
	chance[0] = 1
	for placed := range len(chance) - 1 {
		var others int64
		for i, stack := range stacks {
			if placed&(1<<i) == 0 {
				others += stack
			}
		}
		prize := float64(prizes[bits.OnesCount(uint(placed))])
		for i, stack := range stacks {
			if placed&(1<<i) == 0 {
				next := chance[placed] * float64(stack) / float64(others)
				chance[placed|1<<i] += next
				expected[i] += next * prize
			}
		}
	}
	return expected
}
