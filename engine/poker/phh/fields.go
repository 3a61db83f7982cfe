package phh

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"cardroom/engine/poker"
)

// fields is one hand as TOML decodes it.
type fields map[string]any

// script is the fields that a replay needs, with amounts as decimal text.
type script struct {
	form                  form
	game                  poker.Game
	fixedLimit            bool
	stacks, antes, blinds []string
	minBet, bigBet        string // with a fixed limit, minBet is the small bet
	straddle, unposted    string // see [poker.Terms]
	trimAntes             bool
	actions               []string
	corrections           []string // see [Export.Corrections]
}

func (f fields) script() (s script, err error) {
	s = script{bigBet: "0", straddle: "0", unposted: "0"}
	if s.form, err = f.form(); err != nil {
		return s, err
	}
	if s.game, err = s.form.game(); err != nil {
		return s, err
	}
	s.fixedLimit = s.game.Limit == poker.FixedLimit
	err = cmp.Or(
		field(f, "starting_stacks", &s.stacks, listOf(number)),
		field(f, "antes", &s.antes, listOf(number)),
		field(f, "blinds_or_straddles", &s.blinds, listOf(number)),
		field(f, s.minBetKey(), &s.minBet, number),
		field(f, "actions", &s.actions, listOf(text)),
		optional(f, "ante_trimming_status", &s.trimAntes, truth),
		optional(f, "_straddle_raise", &s.straddle, number),
		optional(f, "_unposted_blind", &s.unposted, number),
		optional(f, "_corrections", &s.corrections, listOf(number)),
	)
	if s.fixedLimit {
		err = cmp.Or(err, field(f, "big_bet", &s.bigBet, number))
	}
	return s, err
}

func (s script) minBetKey() string {
	if s.fixedLimit {
		return "small_bet"
	}
	return "min_bet"
}

func field[T any](f fields, key string, into *T, read func(any) (T, error)) (err error) {
	raw, given := f[key]
	if !given {
		return fmt.Errorf("%s is missing", key)
	}
	if *into, err = read(raw); err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

func optional[T any](f fields, key string, into *T, read func(any) (T, error)) error {
	if _, given := f[key]; !given {
		return nil
	}
	return field(f, key, into, read)
}

var (
	text  = as[string]("text")
	truth = as[bool]("true or false")
)

func as[T any](what string) func(any) (T, error) {
	return func(raw any) (T, error) {
		value, ok := raw.(T)
		if !ok {
			return value, mismatch(raw, what)
		}
		return value, nil
	}
}

func listOf[T any](read func(any) (T, error)) func(any) ([]T, error) {
	return func(raw any) ([]T, error) {
		items, err := as[[]any]("a list")(raw)
		list := make([]T, len(items))
		for i, item := range items {
			if list[i], err = read(item); err != nil {
				break
			}
		}
		return list, err
	}
}

func number(raw any) (string, error) {
	switch n := raw.(type) {
	case int64:
		return strconv.FormatInt(n, 10), nil
	case float64:
		if math.IsInf(n, 1) {
			return Unknown, nil
		}
		return strconv.FormatFloat(n, 'f', -1, 64), nil
	}
	return "", mismatch(raw, "a number")
}

func mismatch(raw any, what string) error {
	if text, ok := raw.(string); ok {
		return fmt.Errorf("expected %s, not the text %.24q", what, text)
	}
	return fmt.Errorf("expected %s, not %.24q", what, fmt.Sprint(raw))
}

// scale returns the scale at which every amount in the hand is whole chips.
func (s script) scale() (unit scale) {
	for _, amount := range slices.Concat(s.stacks, s.antes, s.blinds, s.corrections, []string{s.minBet, s.bigBet, s.straddle, s.unposted}) {
		unit = unit.fit(amount)
	}
	for _, action := range s.actions {
		if words, _ := parse(action); len(words) == 3 && words[1] == "cbr" {
			unit = unit.fit(words[2])
		}
	}
	return unit
}

func (s script) setup(unit scale) (poker.Setup, error) {
	n := len(s.stacks)
	if len(s.antes) != n || len(s.blinds) != n {
		return poker.Setup{}, fmt.Errorf("there are %d starting_stacks, but %d antes and %d blinds_or_straddles",
			n, len(s.antes), len(s.blinds))
	}
	var fault error
	chips := func(key, amount string) int64 {
		chips, err := unit.chips(amount)
		if err != nil && fault == nil {
			fault = fmt.Errorf("%s: %w", key, err)
		}
		return chips
	}
	// There is no cap, since rooms differ on how many raises a fixed limit allows.
	setup := poker.Setup{Terms: poker.Terms{
		Game: s.game, BombPot: s.form.BombPot, TwoBoards: s.form.TwoBoards, DeadAntes: !s.trimAntes,
		MinBet: chips(s.minBetKey(), s.minBet), BigBet: chips("big_bet", s.bigBet),
		Straddle: chips("_straddle_raise", s.straddle), Unposted: chips("_unposted_blind", s.unposted),
	}}
	if min(setup.Straddle, setup.Unposted) < 0 || max(setup.Straddle, setup.Unposted) > poker.MaxChips {
		return setup, fmt.Errorf("_straddle_raise and _unposted_blind cannot be %s and %s", s.straddle, s.unposted)
	}
	for i, stack := range s.stacks {
		entry := poker.Entry{
			Stack: poker.MaxChips,
			Ante:  chips("antes", s.antes[forcedIndex(i, n)]),
			Blind: chips("blinds_or_straddles", s.blinds[forcedIndex(i, n)]),
		}
		if stack != Unknown {
			entry.Stack = chips("starting_stacks", stack)
		}
		if entry.Blind < 0 { // how PokerKit writes a newcomer's post
			entry.Blind, entry.Post = -entry.Blind, true
		}
		setup.Entries = append(setup.Entries, entry)
	}
	return setup, fault
}

// forcedIndex returns where a position's ante and blind stand in their lists,
// which are reversed heads-up.
func forcedIndex(position, players int) int {
	if players == 2 {
		return 1 - position
	}
	return position
}
