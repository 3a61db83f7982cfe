package arena

import "math"

// An Estimate is a mean with its 95% confidence interval.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// z95 is the number of standard errors that cover 95% of a normal variable.
const z95 = 1.959964

// Mean estimates the mean of a figure over two or more outcomes, by Student's t.
func Mean[T any](outcomes []T, figure func(T) float64) Estimate {
	n := float64(len(outcomes))
	mean, variance := moments(outcomes, figure)
	margin := student95(len(outcomes)-1) * math.Sqrt(variance/n)
	return Estimate{mean, mean - margin, mean + margin}
}

// Share is Mean for a figure from 0 to 1, such as the share of a trial's games
// that were won. Its interval is Wilson's, which has a width even when one
// side won them all. The sample size is scaled to match the outcomes' variance.
func Share[T any](outcomes []T, figure func(T) float64) Estimate {
	n := float64(len(outcomes))
	p, variance := moments(outcomes, figure)
	if variance > 0 {
		n *= p * (1 - p) / variance
	}
	pull := z95 * z95 / n
	middle := (p + pull/2) / (1 + pull)
	margin := math.Sqrt(pull*p*(1-p)+pull*pull/4) / (1 + pull)
	return Estimate{p, max(0, min(p, middle-margin)), min(1, max(p, middle+margin))}
}

func moments[T any](outcomes []T, figure func(T) float64) (mean, variance float64) {
	for _, outcome := range outcomes {
		mean += figure(outcome)
	}
	mean /= float64(len(outcomes))
	for _, outcome := range outcomes {
		gap := figure(outcome) - mean
		variance += gap * gap
	}
	return mean, variance / float64(max(1, len(outcomes)-1))
}

// student95 is z95 for a spread that was itself estimated. From four degrees of
// freedom on, the series is within 1% of the true value.
func student95(freedom int) float64 {
	if few := [...]float64{12.706, 4.303, 3.182}; freedom <= len(few) {
		return few[max(0, freedom-1)]
	}
	f := float64(freedom)
	return z95 + 2.3723/f + 2.8225/(f*f) + 2.556/(f*f*f)
}
