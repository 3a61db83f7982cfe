package tournament

import (
	"cmp"
	"math/bits"
	"slices"
)

// pool returns all that the entrants have paid.
func (t *Tournament) pool() (pool int64) {
	if t.Cancelled {
		return 0
	}
	for _, e := range t.Entrants {
		pool += e.Paid
	}
	return pool
}

// chips returns all the tournament chips in play.
func (t *Tournament) chips() (chips int64) {
	for _, e := range t.Entrants {
		chips += e.Bought
	}
	return chips
}

func (t *Tournament) payouts() []float64 {
	if t.Settings.Payouts != nil {
		return t.Settings.Payouts
	}
	return SuggestPayouts(len(t.Entrants))
}

// prizes returns the prize for each paid place.
func (t *Tournament) prizes() []int64 { return Prizes(t.pool(), t.payouts()) }

// Prizes splits a pool into whole prizes, by percentages.
func Prizes(pool int64, payouts []float64) []int64 {
	var weights []int64
	for _, percent := range payouts {
		weights = append(weights, hundredths(percent))
	}
	return apportion(pool, weights)
}

// Shares returns what each gets of those who tie behind so many others. The odd chips go to the first.
func Shares(prizes []int64, ahead, tied int) []int64 {
	return apportion(sum(placesOf(prizes, ahead, tied)), slices.Repeat([]int64{1}, tied))
}

// apportion splits a total into whole shares in proportion to the weights, by largest
// remainder. Of equal remainders, the earlier gets the odd chip.
func apportion(total int64, weights []int64) []int64 {
	shares, remainders, order := make([]int64, len(weights)), make([]uint64, len(weights)), make([]int, len(weights))
	whole, odd := uint64(sum(weights)), total
	for i, weight := range weights {
		high, low := bits.Mul64(uint64(total), uint64(weight))
		share, remainder := bits.Div64(high, low, whole)
		shares[i], remainders[i], order[i] = int64(share), remainder, i
		odd -= shares[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
	for _, i := range order[:odd] {
		shares[i]++
	}
	return shares
}

// apportionReal is [apportion] for weights that are not whole, and not all zero.
func apportionReal(total int64, weights []float64) []int64 {
	const precision = 1e14 // coarse enough that weights which differ by rounding alone are equal
	whole, scaled := sum(weights), make([]int64, len(weights))
	for i, weight := range weights {
		scaled[i] = int64(weight/whole*precision + 0.5)
	}
	return apportion(total, scaled)
}

func sum[N int64 | float64](all []N) (total N) {
	for _, n := range all {
		total += n
	}
	return total
}
