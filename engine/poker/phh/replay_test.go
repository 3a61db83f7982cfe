package phh

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	dealt    = "d dh p1 AsAd, d dh p2 KsKd, d dh p3 QsQd, "
	unseen   = "d dh p1 ????, d dh p2 ????, d dh p3 ????, "
	allIn    = "p3 f, p1 cbr 100, p2 cc, "
	runOut   = "d db 2c7d9h, d db 3s, d db 4c"
	toRiver  = "p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db 3s, p1 cc, p2 cc, d db 4c, p1 cc, p2 cc"
	walk     = dealt + "p3 f, p1 f"
	walkEnds = "[95 105 100]"
)

// hand writes a three-handed game at 5/10. Each change replaces the line of its key.
func hand(actions string, changes ...string) string {
	lines := []string{
		"variant = 'NT'", "antes = [0, 0, 0]", "blinds_or_straddles = [5, 10, 0]", "min_bet = 10",
		"starting_stacks = [100, 100, 100]", "actions = ['" + strings.ReplaceAll(actions, ", ", "', '") + "']",
	}
	for _, change := range changes {
		key, value, _ := strings.Cut(change, " =")
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, key+" =") })
		if value != "" {
			lines = append(lines, change)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// outcomes tells how each hand of a file ends.
func outcomes(file string) string {
	var lines []string
	for outcome, err := range Replay([]byte(file)) {
		if action, ok := errors.AsType[*ActionError](err); ok {
			lines = append(lines, fmt.Sprintf("at %d: %v", action.Index, action.Err))
		} else if err != nil {
			lines = append(lines, err.Error())
		} else {
			lines = append(lines, fmt.Sprint(outcome.Stacks()))
		}
	}
	return strings.Join(lines, " | ")
}

func filesFromElsewhere() []struct{ name, file, want string } {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(hand(walk))
	return []struct{ name, file, want string }{
		{"comments and extra keys", "# a walk\n" + hand(walk, "time = 00:04:38", "_n = {a = 1}") + "[_notes]\nx = 1", walkEnds},
		{"commentary and no-ops", hand(dealt + "# a pause, ,   p3   f  # too early, p1 f"), walkEnds},
		{"recorded stacks are not trusted", hand(walk, "finishing_stacks = [1, 2, 3]"), walkEnds},
		{"Windows", "\ufeff" + strings.ReplaceAll(hand(walk, "players = ['Ren\xe9']"), "\n", "\r\n"), walkEnds},
		{"UTF-16", utf16, walkEnds},
		{"a card at a time", hand("d dh p1 As, d dh p2 ??, d dh p3 Qs, d dh p1 Ad, d dh p2 Kd, d dh p3 ??, " +
			allIn + "p2 sm KdKs, d db 2c, d db 7d9h, d db 3s4c"), "[200 0 100]"},
		{"cards learnt at the showdown", hand(unseen + toRiver + ", p1 sm KsKd, p2 sm AsAd"), "[90 110 100]"},
		{"a dash shows the dealt cards", hand(dealt + toRiver + ", p1 sm -, p2 sm -"), "[110 90 100]"},
		{"the better hand mucks", hand(dealt + toRiver + ", p1 sm, p2 sm -"), "[90 110 100]"},
		{"a muck after an all-in", hand(dealt + allIn + runOut + ", p1 sm"), "[0 200 100]"},
		{"known cards need no showing", hand(dealt + toRiver), "[110 90 100]"},
		{"a withheld hand loses", hand(unseen + toRiver + ", p1 sm ??Ad, p2 sm 5h8d"), "[90 110 100]"},
		{"withheld until the river", hand(unseen + allIn + "p1 sm ????, p2 sm ????, " + runOut + ", p1 sm KsKd, p2 sm AsAd"), "[0 200 100]"},
		{"a winner shows after a walk", hand(walk + ", p2 sm KsKd"), walkEnds},
		{"a check with no turn", hand(dealt+"p3 cc, p1 f, p2 cc, "+runOut, "starting_stacks = [100, 100, 4]"), "[95 109 0]"},
		{"no check with no turn", hand(dealt+"p3 cc, p1 f, "+runOut, "starting_stacks = [100, 100, 4]"), "[95 109 0]"},
		{"a straddle", hand(dealt+"p1 f, p2 f", "blinds_or_straddles = [5, 10, 20]"), "[95 90 115]"},
		{"a newcomer's post", hand(dealt+"p3 cc, p1 f, p2 f", "blinds_or_straddles = [5, 10, -10]"), "[95 90 115]"},
		{"whole floats", hand(dealt+"p3 cbr 20.0, p1 f, p2 f", "starting_stacks = [100.0, 1e2, 100]"), "[95 90 115]"},
		{"decimals", hand(dealt+"p3 cbr 0.30, p1 f, p2 f", "blinds_or_straddles = [0.05, 0.10, 0]", "min_bet = 0.1",
			"starting_stacks = [0.07, 19.99, 4.125]"), "[0.02 19.89 4.275]"},
		{"a split in cents", hand("d dh p1 AsKd, d dh p2 AhKc, d dh p3 ????, "+toRiver, "antes = [0.5, 0.5, 0.5]"), "[100.25 100.25 99.5]"},
		{"the file's order", "[10]\n" + hand(walk) + "[9]\n" + hand(dealt+toRiver) + "[9]\n" + hand(walk),
			walkEnds + " | [110 90 100] | " + walkEnds},
		{"headers that are not hands", "title = 'x'\n['a b']\n" + hand(walk, "_note = '''\n[2]\n'''") + "['a b'.more]\nx = 1", walkEnds},
	}
}

func TestFilesFromElsewhereAreReplayed(t *testing.T) {
	for _, c := range slices.Concat(filesFromElsewhere(), variantFiles()) {
		if got := outcomes(c.file); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestUnknownStacksGiveEachPlayersNet(t *testing.T) {
	for name, c := range map[string]struct{ actions, stacks, want string }{
		"a showdown":              {toRiver, "inf, inf, inf", "[inf inf inf] [10 -10 0]"},
		"a bet that nobody calls": {"p3 cbr 1000000.5, p1 f, p2 f", "inf, inf, inf", "[inf inf inf] [-5 -10 15]"},
		"streets with no betting": {allIn + runOut, "inf, inf, inf", "[inf inf inf] [100 -100 0]"},
		"a known stack is short":  {"p3 cbr 500, p1 cc, p2 f, " + runOut, "40, 100, inf", "[90 90 inf] [50 -10 -40]"},
		"a short raise and a side pot": {
			"p3 cbr 30, p1 cbr 35, p2 cc, p3 cc, d db 2c7d9h, p2 cbr 50, p3 cc, d db 3s, d db 4c",
			"inf, inf, inf", "[inf inf inf] [70 15 -85]",
		},
	} {
		var got string
		for outcome, err := range Replay([]byte(hand(dealt+c.actions, "starting_stacks = ["+c.stacks+"]"))) {
			if got = fmt.Sprint(outcome.Stacks(), outcome.Net()); err != nil {
				got = err.Error()
			}
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestWhatCannotBeReplayedHasItsCauseNamed(t *testing.T) {
	for want, file := range map[string]string{
		`the variant is "FR"`:                          hand(walk, "variant = 'FR'"),
		"min_bet is missing":                           hand(walk, "min_bet ="),
		`min_bet: expected a number, not the text "1"`: hand(walk, "min_bet = '1'"),
		"antes: expected a list":                       hand(walk, "antes = 0"),
		"ante_trimming_status: expected true or false": hand(walk, "ante_trimming_status = 1"),
		"there are 3 starting_stacks, but 2 antes":     hand(walk, "antes = [0, 0]"),
		`min_bet: "inf" is not an amount`:              hand(walk, "min_bet = inf"),
		`starting_stacks: "NaN" is not an amount`:      hand(walk, "starting_stacks = [100, nan, 100]"),
		"is too large":                                 hand(walk, "starting_stacks = [100, 1e30, 100]"),
		"has more than 8 decimal places":               hand(walk, "starting_stacks = [100, 33.3333333333, 100]"),
		"A stack cannot be -1":                         hand(walk, "starting_stacks = [100, -1, 100]"),
		"over: the action is on p1":                    hand(dealt + "p3 f"),
		"over: board cards are due":                    hand(dealt + allIn + "d db 2c7d9h"),
		"no hand in the pot was shown":                 hand(unseen + toRiver + ", p1 sm ????, p2 sm ????"),
		"p2 has unknown cards, and neither shows":      hand(unseen + toRiver + ", p1 sm AsAd"),
		"A board card is unknown":                      hand(dealt + allIn + "d db 2c7d9h, d db ??, d db 4c"),
		"at 3: out of turn: the action is on p3":       hand(dealt + "p1 f"),
		"at 5: out of turn: the betting is over":       hand(walk + ", p2 cc"),
		"at 6: out of turn: board cards are due":       hand(dealt+allIn+"p2 cc", "starting_stacks = [100, 200, 100]"),
		"at 3: no board card is due":                   hand(dealt + "d db 2c7d9h"),
		`at 3: "p4" is not a player`:                   hand(dealt + "p4 f"),
		"at 3: this is not an action":                  hand(dealt + "p3 sd"),
		`at 3: "1,000" is not an amount`:               hand(dealt + "p3 cbr 1,000"),
		"to 2000 (counting in chips of 0.01)":          hand(dealt + "p3 cbr 19.5"),
		"at 3: p1 would have 3 hole cards":             hand(dealt + "d dh p1 2c"),
		"at 3: p2 has only 1 of 2 hole cards":          hand("d dh p1 AsAd, d dh p2 Ks, d dh p3 QsQd, p3 f"),
		"at 1: As was already dealt":                   hand("d dh p1 As, d dh p1 As"),
		`at 0: "Xx" is not a card`:                     hand("d dh p1 AsXx"),
		"at 6: p1 was not dealt Ah":                    hand(dealt + allIn + "p1 sm AsAh"),
		"at 6: As is there twice":                      hand(dealt + allIn + "p1 sm AsAs"),
		"at 7: As was already dealt":                   hand(unseen + allIn + "p1 sm AsAd, p2 sm AsKd"),
		"at 6: p1 was dealt unknown cards":             hand(unseen + allIn + "p1 sm -"),
		"at 3: The betting is not over":                hand(dealt + "p3 sm"),
	} {
		if got := outcomes(file); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABrokenHandDoesNotStopTheOthers(t *testing.T) {
	for broken, want := range map[string]string{
		"min_bet = \n":            "line 9: ",
		"actions = ['p3 f',\n":    "line ",
		"_note = '''never ends\n": "line ",
		"a = 1\na = 2\n":          "the hand at line 9: toml: key a is already defined",
		"\x1b[32m\n":              `line 9: toml: invalid character at start of key: \x1b`,
		"":                        "variant is missing",
	} {
		got := strings.Split(outcomes("[1]\n"+hand(walk)+"[2]\n"+broken+"[3]\n"+hand(walk)), " | ")
		if len(got) != 3 || got[0] != walkEnds || !strings.HasPrefix(got[1], want) || got[2] != walkEnds {
			t.Errorf("with %q: got %q", broken, got)
		}
	}
}

// FuzzReplay holds that no file panics, and that whatever replays keeps its chips
// and replays alike from the public's export.
func FuzzReplay(f *testing.F) {
	for _, c := range slices.Concat(filesFromElsewhere(), variantFiles()) {
		f.Add([]byte(c.file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		for outcome, err := range Replay(file) {
			if err != nil {
				continue
			}
			var gained int64
			for _, p := range outcome.Hand.Players {
				gained += p.Stack - p.Entry.Stack
			}
			export := marshal(t, Export{Hand: outcome.Hand})
			if got, want := outcomes(export), fmt.Sprint(outcome.Hand.Stacks()); gained != 0 || got != want {
				t.Errorf("%d chips appeared, and the export gives %s for %s:\n%s", gained, got, want, export)
			}
		}
	})
}
