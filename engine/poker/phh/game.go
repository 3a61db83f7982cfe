package phh

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cardroom/engine/poker"
)

// games holds the games that PHH has a variant code for.
var games = map[string]poker.Game{
	"NT":   {Variant: poker.Holdem, Limit: poker.NoLimit},
	"FT":   {Variant: poker.Holdem, Limit: poker.FixedLimit},
	"NS":   {Variant: poker.ShortDeck, Limit: poker.NoLimit},
	"PO":   {Variant: poker.Omaha, Limit: poker.PotLimit},
	"FO/8": {Variant: poker.OmahaHiLo, Limit: poker.FixedLimit},
}

// ownCode is the variant code of a hand that PHH has no form for. Other programs skip
// the keys that describe it, so under a code that they know they could pay the wrong player.
const ownCode = "Cardroom"

// form is the keys that say which game a hand is, and how its boards are dealt.
type form struct {
	Code      string `toml:"variant"`
	Variant   string `toml:"_variant,omitempty"`
	Limit     string `toml:"_limit,omitempty"`
	BombPot   bool   `toml:"_bomb_pot,omitempty"`
	TwoBoards bool   `toml:"_two_boards,omitempty"`
	// RunTwiceAfter is how many board cards both runs share, or nil for one run.
	RunTwiceAfter *int64 `toml:"_run_twice_after,omitempty"`
}

func formOf(h *poker.Hand) form {
	for code, game := range games {
		if game == h.Game && !h.BombPot && !h.TwoBoards && !h.RunTwice {
			return form{Code: code}
		}
	}
	own := form{Code: ownCode, Variant: h.Variant.String(), Limit: h.Limit.String(), BombPot: h.BombPot, TwoBoards: h.TwoBoards}
	if h.RunTwice {
		own.RunTwiceAfter = new(int64(h.Shared))
	}
	return own
}

// form reads our own keys only under our own code, since other writers may have the same names.
func (f fields) form() (m form, err error) {
	if err := field(f, "variant", &m.Code, text); err != nil || m.Code != ownCode {
		return m, err
	}
	err = cmp.Or(
		field(f, "_variant", &m.Variant, text),
		field(f, "_limit", &m.Limit, text),
		optional(f, "_bomb_pot", &m.BombPot, truth),
		optional(f, "_two_boards", &m.TwoBoards, truth),
		optional(f, "_run_twice_after", &m.RunTwiceAfter, sharedCards),
	)
	if m.TwoBoards && m.RunTwiceAfter != nil {
		err = cmp.Or(err, errors.New("a hand with _two_boards cannot be run twice"))
	}
	return m, err
}

func sharedCards(raw any) (*int64, error) {
	if n, ok := raw.(int64); ok && (n == 0 || n == 3 || n == 4) {
		return &n, nil
	}
	return nil, mismatch(raw, "0, 3 or 4 board cards")
}

func (m form) game() (poker.Game, error) {
	if m.Code == ownCode {
		return poker.ParseGame(m.Variant, m.Limit)
	}
	game, known := games[m.Code]
	if !known {
		return game, fmt.Errorf("the variant is %.24q, and only these can be replayed: %s", m.Code, strings.Join(slices.Sorted(maps.Keys(games)), ", "))
	}
	return game, nil
}
