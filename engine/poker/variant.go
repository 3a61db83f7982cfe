package poker

import (
	"fmt"
	"slices"

	"cardroom/engine/poker/equity"
)

// Variant is a game of poker. It encodes as its name, and the zero Variant is Hold'em.
type Variant uint8

// The variants.
const (
	Holdem Variant = iota
)

// MaxHole is the most hole cards that any variant deals.
const MaxHole = 6

// definition is all that tells one variant from another.
type definition struct {
	name  string
	rules equity.Rules
}

var variants = [...]definition{
	Holdem: {"holdem", equity.Holdem},
}

// Rules returns the variant's deck, and how its hands are made and ranked.
func (v Variant) Rules() equity.Rules { return variants[v].rules }

func (v Variant) String() string { return variants[v].name }

// MarshalText writes the variant's name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a variant's name.
func (v *Variant) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(variants[:], func(d definition) bool { return d.name == string(text) })
	if i < 0 {
		return fmt.Errorf("there is no variant %.40q", text)
	}
	*v = Variant(i)
	return nil
}
