package poker

import (
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker/equity"
)

// Variant is a kind of poker. It encodes as its name, and the zero Variant is Hold'em.
type Variant uint8

// The variants.
const (
	Holdem Variant = iota
	ShortDeck
	Omaha
	Omaha5
	Omaha6
	OmahaHiLo
	Omaha5HiLo
)

// MaxHole is the most hole cards that any variant deals.
const MaxHole = 6

// VariantNames holds the name of each [Variant].
var VariantNames = []string{"holdem", "short_deck", "omaha", "omaha5", "omaha6", "omaha_hi_lo", "omaha5_hi_lo"}

var variantRules = [...]equity.Rules{
	Holdem:     equity.Holdem,
	ShortDeck:  {Deck: equity.ShortDeck, Hole: 2},
	Omaha:      {Deck: cards.Pack, Hole: 4, Omaha: true},
	Omaha5:     {Deck: cards.Pack, Hole: 5, Omaha: true},
	Omaha6:     {Deck: cards.Pack, Hole: 6, Omaha: true},
	OmahaHiLo:  {Deck: cards.Pack, Hole: 4, Omaha: true, Low: true},
	Omaha5HiLo: {Deck: cards.Pack, Hole: 5, Omaha: true, Low: true},
}

// Burns is how many cards a dealer burns for one board.
const Burns = 3

// Rules returns the variant's deck, and how its hands are made and ranked.
func (v Variant) Rules() equity.Rules { return variantRules[v] }

// Spare returns how many cards of the deck are left when so many players have theirs.
func (v Variant) Spare(players int) int { return v.Rules().Deck.Len() - players*v.Rules().Hole }

// MaxSeats returns how many players can be dealt in, with a board and its burns to follow.
func (v Variant) MaxSeats() int {
	return min(MaxPlayers, (v.Rules().Deck.Len()-BoardSize-Burns)/v.Rules().Hole)
}

// Game returns the variant with its usual limit.
func (v Variant) Game() Game {
	if v.Rules().Omaha {
		return Game{v, PotLimit}
	}
	return Game{v, NoLimit}
}

// Name returns what players call the variant.
func (v Variant) Name() engine.Message { return engine.Say("variant." + v.String()) }

func (v Variant) String() string { return VariantNames[v] }

// MarshalText writes the variant's name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a variant's name.
func (v *Variant) UnmarshalText(text []byte) error { return lookUp(v, "variant", VariantNames, text) }

// Limit says how much may be bet. It encodes as its name.
type Limit uint8

// The limits.
const (
	NoLimit Limit = iota
	PotLimit
	FixedLimit
)

// LimitNames holds the name of each [Limit].
var LimitNames = []string{"no_limit", "pot_limit", "fixed_limit"}

func (l Limit) String() string { return LimitNames[l] }

// MarshalText writes the limit's name.
func (l Limit) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a limit's name.
func (l *Limit) UnmarshalText(text []byte) error { return lookUp(l, "limit", LimitNames, text) }

func lookUp[T ~uint8](value *T, what string, names []string, text []byte) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return malformed("There is no %s %.40q: use %s", what, text, strings.Join(names, ", "))
	}
	*value = T(i)
	return nil
}

// Game is a variant with a limit. The zero Game is no-limit Hold'em.
type Game struct {
	Variant Variant `json:"variant,omitzero"`
	Limit   Limit   `json:"limit,omitzero"`
}

// ParseGame reads the names of a variant and a limit. An empty limit is the variant's usual one.
func ParseGame(variant, limit string) (g Game, err error) {
	if err = g.Variant.UnmarshalText([]byte(variant)); err != nil || limit == "" {
		return g.Variant.Game(), err
	}
	err = g.Limit.UnmarshalText([]byte(limit))
	return g, err
}

// Name returns what players call the game, such as "Pot-limit Omaha".
func (g Game) Name() engine.Message {
	return engine.Say("game."+g.Limit.String(), "variant", g.Variant.Name())
}
