package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"cardroom/appliance/arena"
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
	for _, args := range []string{"LOOSE LOOSE", "tight tight --seats 5", "always-all-in always-all-in --seats 10"} {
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
		"SHARK":      `there is no player "SHARK": there are TRIVIAL`,
		"AI_PROXY":   "set bots.proxy_url",
		"--hands 7":  "--hands is 7: give an even number",
		"--seats 11": "--seats is 11: give a number from 2 to 10",
		"--stack 0":  "--stack is 0: give a number from 1 to 10,000",
	} {
		if _, err := holdemArenaOutput(t, args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func BenchmarkHoldemArena(b *testing.B) {
	const hands, seed = 100_000, 9001 // the policies were tuned on seed 1
	measure := func(player, rival string, least float64) {
		b.Run(fmt.Sprint(player, "/", rival), func(b *testing.B) {
			match := holdemMatch{Players: [2]string{player, rival}, Hands: hands, Seats: 2, Stack: 100}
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
	for _, player := range []string{"TIGHT", "LOOSE"} {
		measure(player, "TRIVIAL", 100)
		measure(player, "ALWAYS_RAISE", 0)
		measure(player, "ALWAYS_ALL_IN", 0)
	}
}
