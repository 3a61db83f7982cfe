package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"cardroom/appliance/arena"
	"cardroom/engine/poker"
)

func holdemArenaOutput(t *testing.T, args string) (string, error) {
	out, _, err := output(t, strings.Fields("arena holdem "+args)...)
	return out, err
}

func holdemWinnings(t *testing.T, args string) arena.Estimate {
	t.Helper()
	out, err := holdemArenaOutput(t, args+" --json")
	if err != nil {
		t.Fatal(err)
	}
	var result struct {
		Won *arena.Estimate `json:"bb_per_100"`
	}
	if err := json.Unmarshal([]byte(out), &result); err != nil || result.Won == nil {
		t.Fatalf("%s printed %q", args, out)
	}
	return *result.Won
}

func TestHoldemArenaCancelsLuckExactlyBetweenTwins(t *testing.T) {
	for _, args := range []string{"LOOSE LOOSE", "tight tight --seats 5", "always-all-in always-all-in --seats 10", "tight tight --variant omaha_hi_lo"} {
		if won := holdemWinnings(t, args+" --hands 40"); won != (arena.Estimate{}) {
			t.Errorf("%s: won %+v", args, won)
		}
	}
}

func TestHoldemArenaDependsOnTheSeedAlone(t *testing.T) {
	won := holdemWinnings(t, "TIGHT TRIVIAL --hands 400 --workers 1")
	if won.Low <= 0 {
		t.Errorf("TIGHT won only %+v from TRIVIAL", won)
	}
	if lost := holdemWinnings(t, "TRIVIAL TIGHT --hands 400 --workers 3"); lost.Mean != -won.Mean {
		t.Errorf("TIGHT won %+v, but TRIVIAL %+v", won, lost)
	}
	if other := holdemWinnings(t, "TIGHT TRIVIAL --hands 400 --seed 2"); other == won {
		t.Errorf("two seeds both gave %+v", won)
	}
}

func TestTheArenaPlaysTheGameThatItNames(t *testing.T) {
	seen := map[arena.Estimate]bool{}
	for args, name := range map[string]string{"omaha": "Pot-limit Omaha", "omaha --limit fixed_limit": "Fixed-limit Omaha", "omaha5": "Pot-limit"} {
		args = "--hands 20 --variant " + args
		if out, err := holdemArenaOutput(t, args); err != nil || !strings.Contains(out, name) {
			t.Errorf("%s: got %q, %v", args, out, err)
		}
		seen[holdemWinnings(t, args)] = true
	}
	if len(seen) != 3 {
		t.Errorf("three games gave the results %v", seen)
	}
}

func TestHoldemArenaPlaysAProxy(t *testing.T) {
	routes := http.NewServeMux()
	routes.HandleFunc("POST /move", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"type":"fold"}`) })
	folder := httptest.NewServer(routes)
	defer folder.Close()
	t.Setenv("CARDROOM_BOTS_PROXY_URL", folder.URL+"/move")

	// Whoever always folds loses the small blind and the big blind by turns.
	out, err := holdemArenaOutput(t, "AI_PROXY ALWAYS_RAISE --hands 10")
	if err != nil || !strings.Contains(out, "-75.0 (95% interval -75.0 to -75.0)") {
		t.Errorf("got %q, %v", out, err)
	}
	t.Setenv("CARDROOM_BOTS_PROXY_URL", folder.URL+"/elsewhere")
	if _, err := holdemArenaOutput(t, "AI_PROXY"); err == nil || !strings.Contains(err.Error(), "status 404") {
		t.Errorf("with the wrong address: %v", err)
	}
}

func TestHoldemArenaRefusesBadInput(t *testing.T) {
	for args, want := range map[string]string{
		"SHARK":                      `there is no player "SHARK": there are TRIVIAL`,
		"AI_PROXY":                   "set bots.proxy_url",
		"--hands 7":                  "--hands is 7: give an even number",
		"--seats 11":                 "--seats is 11: give a number from 2 to 10",
		"--variant razz":             `no variant "razz": use holdem, short_deck`,
		"--limit spread":             `no limit "spread": use no_limit`,
		"--variant omaha6 --seats 8": "--seats is 8: give a number from 2 to 7 for omaha6",
		"--stack 0":                  "--stack is 0: give a number from 1 to 10,000",
	} {
		if _, err := holdemArenaOutput(t, args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

// measureArena plays a heads-up match, and fails unless the first player wins more than least.
func measureArena(b *testing.B, variant, player, rival string, hands int, least float64) {
	const seed = 9001 // the policies were tuned on seed 1
	b.Run(fmt.Sprint(variant, "/", player, "/", rival), func(b *testing.B) {
		match := holdemMatch{Players: [2]string{player, rival}, Hands: hands, Seats: 2, Stack: 100, Variant: variant}
		for b.Loop() {
			result, err := match.run(b.Context(), arena.Plan{Trials: hands / 2, Seed: seed}, "")
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(result.Won.Mean, "bb/100")
			b.ReportMetric(result.Won.High-result.Won.Mean, "±bb/100")
			b.ReportMetric(result.Times[0].Milliseconds(0.5), "median-ms/move")
			b.ReportMetric(result.Times[0].Milliseconds(0.999), "p99.9-ms/move")
			b.ReportMetric(result.Times[0].Milliseconds(1), "slowest-ms/move")
			if result.Won.Low <= least {
				b.Errorf("won %+v, want more than %v", result.Won, least)
			}
		}
	})
}

func BenchmarkHoldemArena(b *testing.B) {
	const hands = 100_000
	for _, player := range []string{"TIGHT", "LOOSE"} {
		measureArena(b, "holdem", player, "TRIVIAL", hands, 100)
		measureArena(b, "holdem", player, "ALWAYS_RAISE", hands, 0)
		measureArena(b, "holdem", player, "ALWAYS_ALL_IN", hands, 0)
	}
}

func BenchmarkVariantArena(b *testing.B) {
	for _, variant := range poker.VariantNames {
		measureArena(b, variant, "TIGHT", "TRIVIAL", 2000, 50)
	}
}
