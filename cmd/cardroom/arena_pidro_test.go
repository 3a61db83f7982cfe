package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/arena"
	"cardroom/engine/pidro"
)

func runPidroArena(t *testing.T, args string) (string, error) {
	out, errOut, err := output(t, strings.Fields("arena pidro "+args)...)
	return out + errOut, err
}

func pidroWinRate(t *testing.T, args string) arena.Estimate {
	t.Helper()
	out, err := runPidroArena(t, args+" --json")
	var result struct {
		Won arena.Estimate `json:"win_rate"`
	}
	if err != nil || json.Unmarshal([]byte(out), &result) != nil {
		t.Fatalf("%s: %v, after printing %q", args, err, out)
	}
	return result.Won
}

func TestMirroringCancelsTheLuckOfThePidroCards(t *testing.T) {
	out, err := runPidroArena(t, "thumb thumb --games 40 --rules finnish --seed 7")
	for _, want := range []string{"40 mirrored games, finnish rules, seed 7", "50.0% (95% interval", "+0.0 (95% interval +0.0 to +0.0)"} {
		if err != nil || !strings.Contains(out, want) {
			t.Errorf("want %q, got %v and\n%s", want, err, out)
		}
	}
}

func TestThumbBeatsRandomPidroPlay(t *testing.T) {
	for _, rules := range []string{"house", "finnish"} {
		if won := pidroWinRate(t, "thumb random --games 200 --rules "+rules); won.Mean < 0.97 {
			t.Errorf("%s rules: won %+v", rules, won)
		}
	}
}

func TestAnEndlessPidroGameIsCalledOffWhateverTheWorkers(t *testing.T) {
	alone, together := pidroWinRate(t, "random random --games 12 --workers 1"), pidroWinRate(t, "random random --games 12 --workers 3")
	if alone != together || alone.Mean == 0 || alone.Mean == 1 {
		t.Errorf("won %+v with one worker and %+v with three", alone, together)
	}
}

func TestThePidroArenaNamesAMistake(t *testing.T) {
	for args, want := range map[string]string{
		"thumb oracle":    `there is no player "oracle"`,
		"--rules swedish": "use house or finnish",
		"--games 7":       "--games is 7: give an even number",
		"--games -2":      "--games is -2",
		"--workers 9999":  "--workers is 9999",
	} {
		if _, err := runPidroArena(t, args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestTheProgressBarShowsTheShareDoneAndThenGoes(t *testing.T) {
	var screen strings.Builder
	draw := progressBar(&screen, 4)
	draw(1)
	draw(4)
	if got := screen.String(); !strings.Contains(got, "░  25%") || !strings.HasSuffix(got, "\r\x1b[K") {
		t.Errorf("drew %q", got)
	}
}

func BenchmarkPidroBots(b *testing.B) {
	for _, players := range [][2]string{{"thumb", "random"}, {"search", "thumb"}} {
		for _, rules := range []pidro.Rules{pidro.House, pidro.Finnish} {
			b.Run(fmt.Sprintf("%s-%s/%v", players[0], players[1], rules), func(b *testing.B) {
				match := pidroMatch{Players: players, Rules: rules, Games: 1000}
				result, err := match.run(b.Context(), arena.Plan{Trials: match.Games / 2, Seed: 62})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(100*result.Won.Mean, "%won")
				b.ReportMetric(100*result.Won.Low, "%won-low")
				b.ReportMetric(100*result.Won.High, "%won-high")
				b.ReportMetric(result.Times[0].Milliseconds(0.5), "ms/move-median")
				b.ReportMetric(result.Times[0].Milliseconds(0.99), "ms/move-p99")
			})
		}
	}
}
