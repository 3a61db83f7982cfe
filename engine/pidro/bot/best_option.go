package bot

import (
	"cmp"
	"math"
	"slices"
)

// batch is how many guesses are tried before the options are compared.
const batch = 64

// bestOption returns the option with the best mean value. Every option is tried on
// the same guesses, and one that has clearly fallen behind drops out, so an easy
// choice costs little. A tie goes to the earlier option.
func bestOption[T any](options []T, guesses int, guess func(), value func(T) float64) T {
	remaining := make([]*candidate[T], len(options))
	for i, option := range options {
		remaining[i] = &candidate[T]{option: option}
	}
	leader := remaining[0]
	for run := 0; run < guesses && len(remaining) > 1; run += batch {
		for range batch {
			guess()
			for _, r := range remaining {
				v := value(r.option)
				r.values, r.total = append(r.values, v), r.total+v
			}
		}
		leader = slices.MaxFunc(remaining, func(a, b *candidate[T]) int { return cmp.Compare(a.total, b.total) })
		remaining = slices.DeleteFunc(remaining, func(r *candidate[T]) bool { return r != leader && r.beatenBy(leader) })
	}
	return leader.option
}

type candidate[T any] struct {
	option T
	values []float64
	total  float64
}

// beatenBy reports whether the gap is too wide to be luck, or the two have always scored the same.
func (r *candidate[T]) beatenBy(leader *candidate[T]) bool {
	var squares float64
	for i, v := range r.values {
		gap := leader.values[i] - v
		squares += gap * gap
	}
	if squares == 0 {
		return len(r.values) >= 2*batch
	}
	const standardErrors = 2.5
	return leader.total-r.total >= standardErrors*math.Sqrt(squares)
}
