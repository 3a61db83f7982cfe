package phh

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	omaha  = "d dh p1 Ac2dKhKs, d dh p2 Ad2cJhTs, d dh p3 QdQh9c9d, "
	checks = ", p1 cc, p2 cc, p3 cc, "
)

// own is [hand] under our own code, at 1/2.
func own(variant, limit, actions string, changes ...string) string {
	return hand(actions, append([]string{
		"variant = 'Cardroom'", "_variant = '" + variant + "'", "_limit = '" + limit + "'", "blinds_or_straddles = [1, 2, 0]", "min_bet = 2",
	}, changes...)...)
}

// fixed is [hand] with a fixed limit of 10 and 20.
func fixed(code, actions string, changes ...string) string {
	return hand(actions, append([]string{"variant = '" + code + "'", "min_bet =", "small_bet = 10", "big_bet = 20"}, changes...)...)
}

func runTwice(changes ...string) string {
	return own("holdem", "no_limit", dealt+"p3 cbr 50, p1 cc, p2 cc, d db 2c7h9d, d db 3s, d db 4h, d db Qh, d db 5c",
		append([]string{"starting_stacks = [20, 50, 50]", "_run_twice_after = 3"}, changes...)...)
}

func twoBoards(changes ...string) string {
	return own("holdem", "no_limit",
		"d dh p1 AsAd, d dh p2 KsQd, d dh p3 KhQc, d db 2c7h9d, d db KdKc3h"+checks+"d db 3s, d db 8s"+checks+"d db 4h, d db 9c"+checks,
		append([]string{"antes = [8, 8, 8]", "blinds_or_straddles = [0, 0, 0]", "_bomb_pot = true", "_two_boards = true"}, changes...)...)
}

func variantFiles() []struct{ name, file, want string } {
	return []struct{ name, file, want string }{
		{"raises of the pot", hand(omaha+"p3 cbr 35, p1 cbr 115, p2 f, p3 f", "variant = 'PO'", "starting_stacks = [200, 200, 200]"), "[245 190 165]"},
		{"a lenient straddle", hand(omaha+"p1 cbr 30, p2 f, p3 f", "variant = 'PO'", "blinds_or_straddles = [5, 10, 20]"), "[130 90 80]"},
		{"a small blind that nobody posts", hand(omaha+"p2 cbr 35, p3 f, p1 f", "variant = 'PO'", "blinds_or_straddles = [10, 0, 0]", "_unposted_blind = 5"), "[90 110 100]"},
		{"more raises than our cap", fixed("FT", dealt+"p3 cbr 20, p1 cbr 30, p2 f, p3 cbr 40, p1 cbr 50, p3 cbr 60, p1 f"), "[50 90 160]"},
		{"a file's own big bet", fixed("FT", dealt+"p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db 3s, p1 cbr 22.5, p2 cbr 45, p1 f", "big_bet = 22.5"), "[67.5 132.5 100]"},
		{"a quartered low", fixed("FO/8", omaha+"p3 cbr 20, p1 cc, p2 cc, d db 3c4d8h"+checks+"d db Kd"+checks+"d db Jc"+checks), "[125 95 80]"},
		{"FO/8 with PokerKit's pot limit", fixed("FO/8", omaha+"p3 cbr 35, p1 f, p2 f"), "[95 90 115]"},
		{"the short deck's lowest straight", hand("d dh p1 AsKd, d dh p2 QhQd, d dh p3 ????, "+allIn+"d db 6c7d8h, d db 9s, d db Qc", "variant = 'NS'"), "[200 0 100]"},
		{"another writer's keys", hand(walk, "_variant = 3", "_bomb_pot = true", "_two_boards = 'no'"), walkEnds},
		{"no-limit Omaha", own("omaha", "no_limit", omaha+"p3 cbr 100, p1 f, p2 f"), "[99 98 103]"},
		{"run twice with a side pot", runTwice(), "[30 30 60]"},
		{"a bomb pot with two boards", twoBoards(), "[104 98 98]"},
	}
}

func TestAVariantsBadInputHasItsCauseNamed(t *testing.T) {
	many := func(amount string, n int) string { return "[" + strings.Repeat(amount+", ", n) + "]" }
	for want, file := range map[string]string{
		"at 3: p1 has only 2 of 4 hole cards":                        hand(walk, "variant = 'PO'"),
		"at 0: p1 would have 4 hole cards, and this variant deals 2": hand(omaha, "variant = 'NS'"),
		"at 6: p1 shows only 2 of 4 cards": own("omaha", "no_limit",
			"d dh p1 ????????, d dh p2 ????????, d dh p3 ????????, "+allIn+"p1 sm AsAd"),
		"at 0: 5d is not in the short deck":                      hand("d dh p1 As5d", "variant = 'NS'"),
		"at 6: 2c is not in the short deck":                      hand(dealt+allIn+runOut, "variant = 'NS'"),
		"at 3: That is more than the pot. You can raise to 35":   hand(omaha+"p3 cbr 36", "variant = 'PO'"),
		"at 3: You can raise to 20 at most":                      fixed("FT", dealt+"p3 cbr 30"),
		"at 3: The smallest raise is to 40":                      hand(dealt+"p1 cbr 30", "blinds_or_straddles = [5, 10, 20]", "_straddle_raise = 20"),
		"_straddle_raise and _unposted_blind cannot be 0 and -5": hand(walk, "_unposted_blind = -5"),
		"at 3: You can raise to 20":                              fixed("FO/8", omaha+"p3 cbr 36"),
		"at 4: out of turn":                                      fixed("FO/8", omaha+"p3 cbr 35, p2 f"),
		"at 10: You cannot raise. A short all-in":                hand(dealt+"p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cbr 4, p3 cc, p1 cbr 14", "starting_stacks = [100, 14, 100]"),
		"small_bet is missing":                                   hand(walk, "variant = 'FT'"),
		"big_bet is missing":                                     fixed("FT", walk, "big_bet ="),
		"The big bet cannot be 0":                                fixed("FT", walk, "big_bet = 0"),
		"A hand needs 2 to 10 players, not 11": hand(walk, "variant = 'PO'",
			"antes = "+many("0", 11), "blinds_or_straddles = "+many("1", 11), "starting_stacks = "+many("9", 11)),
		"The deck has too few cards for 8 players": own("omaha6", "pot_limit", walk,
			"antes = "+many("0", 8), "blinds_or_straddles = "+many("1", 8), "starting_stacks = "+many("9", 8)),
		`There is no variant "stud"`:           own("stud", "no_limit", walk),
		"_limit is missing":                    runTwice("_limit ="),
		"_run_twice_after: expected 0, 3 or 4": runTwice("_run_twice_after = 2"),
		"at 9: no board card is due":           runTwice("_run_twice_after ="),
		"the flop has only 2 of its 3 cards":   runTwice("_run_twice_after = 0"),
		"is 3, but the betting is not over":    own("holdem", "no_limit", dealt+toRiver, "_run_twice_after = 3"),
		"_two_boards cannot be run twice":      twoBoards("_run_twice_after = 3"),
		"at 4: 7h was already dealt":           strings.Replace(twoBoards(), "KdKc3h", "KdKc7h", 1),
	} {
		if got := outcomes(file); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnExportUsesPHHsOwnCodeWhereThereIsOne(t *testing.T) {
	const folds = "p3 f, p1 f"
	for want, file := range map[string]string{
		"FT":   own("holdem", "fixed_limit", walk, "small_bet = 2", "big_bet = 4"),
		"NS":   own("short_deck", "no_limit", walk),
		"PO":   own("omaha", "pot_limit", omaha+folds),
		"FO/8": own("omaha_hi_lo", "fixed_limit", omaha+folds, "small_bet = 2", "big_bet = 4"),
	} {
		if got := marshal(t, Export{Hand: played(t, file)}); !strings.HasPrefix(got, "variant = '"+want+"'\nante_trimming_status") {
			t.Errorf("want %s and no key of our own, got:\n%s", want, got)
		}
	}
}

func TestWhatPHHHasNoFormForIsExportedUnderACodeThatOthersRefuse(t *testing.T) {
	want := `variant = 'Cardroom'
_variant = 'holdem'
_limit = 'no_limit'
_run_twice_after = 3
ante_trimming_status = false
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [20, 50, 50]
actions = ['d dh p1 AsAd', 'd dh p2 KsKd', 'd dh p3 QsQd', 'p3 cbr 50', 'p1 cc', 'p2 cc', 'p3 sm QsQd', 'p1 sm AsAd', 'p2 sm KsKd', ` +
		`'d db 2c7h9d', 'd db 3s', 'd db 4h', 'd db Qh # second board', 'd db 5c # second board']
finishing_stacks = [30, 30, 60]
`
	if diff := cmp.Diff(want, marshal(t, Export{Hand: played(t, runTwice())})); diff != "" {
		t.Error(diff)
	}
}

func TestAnExportKeepsTheTermsOfItsHand(t *testing.T) {
	straddled := hand(dealt+"p1 f, p2 f", "blinds_or_straddles = [5, 10, 20]", "_straddle_raise = 20")
	for _, c := range append(variantFiles(), struct{ name, file, want string }{name: "our straddle", file: straddled}) {
		before := played(t, c.file)
		file := marshal(t, Export{Hand: before})
		if diff := cmp.Diff(before.Setup(), new(played(t, file)).Setup()); diff != "" {
			t.Errorf("%s: %s", c.name, diff)
		}
		if strings.Contains(file, "min_bet") == strings.Contains(file, "small_bet") {
			t.Errorf("%s must have either min_bet or small_bet:\n%s", c.name, file)
		}
	}
}
