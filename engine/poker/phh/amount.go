package phh

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// scale is how many decimal places of a file's amounts make one chip.
type scale int

const (
	// cents is the coarsest scale for a hand with fractions, so that a pot of
	// 2.5 splits as 1.25 each.
	cents  scale = 2
	finest scale = 8
)

// Unknown is how PHH writes a stack that was not recorded.
const Unknown = "inf"

var decimal = regexp.MustCompile(`^(-?\d+)(?:\.(\d*?)0*)?$`)

// fit returns a scale at which the amount is whole too, if there is one.
func (s scale) fit(amount string) scale {
	parts := decimal.FindStringSubmatch(amount)
	if parts == nil || parts[2] == "" || len(parts[2]) > int(finest) {
		return s
	}
	return max(s, cents, scale(len(parts[2])))
}

// chips converts a decimal amount exactly.
func (s scale) chips(amount string) (int64, error) {
	parts := decimal.FindStringSubmatch(amount)
	if parts == nil {
		return 0, fmt.Errorf("%.24q is not an amount", amount)
	}
	whole, fraction := parts[1], parts[2]
	if len(fraction) > int(s) {
		return 0, fmt.Errorf("%.24s has more than %d decimal places", amount, finest)
	}
	chips, err := strconv.ParseInt(whole+fraction+strings.Repeat("0", int(s)-len(fraction)), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%.24s is too large", amount)
	}
	return chips, nil
}

// amount writes chips in the file's own units.
func (s scale) amount(chips int64) json.Number {
	if chips < 0 {
		return "-" + s.amount(-chips)
	}
	digits := fmt.Sprintf("%0*d", int(s)+1, chips)
	point := len(digits) - int(s)
	if fraction := strings.TrimRight(digits[point:], "0"); fraction != "" {
		return json.Number(digits[:point] + "." + fraction)
	}
	return json.Number(digits[:point])
}
