package compat_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

// exception is a deliberate change since the release. Its pattern matches the
// differences that it excuses, as the test prints them.
type exception struct{ reason, pattern string }

// Values and words that differ in every run of any script: ids, secrets, times and ports.
const (
	runValues = `token|code|now|ends_at|goroutines|last_seen.*|.*_ago`
	runWords  = `[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.Z+-]*|(\d+\.){3}\d+:\d+|/\S*/cardroom\.yaml|^(time|day|month|year|time_zone\w*) = .*`
)

var scripts = []struct {
	name       string
	play       func(*interview)
	exceptions []exception
}{
	{"live", playLive, nil},
	{"holdem", playHoldem, []exception{
		{"A refusal is worded for a person, with no field names", `"buy_in":5000.* \.response\.reason was .*, is "Not enough chips: `},
	}},
	{"real-cards", playRealCards, []exception{
		{"A corrected payout shows the same figures everywhere", `^corrected: .*(\.won was (0, is 10|101, is 91)|\.net was (-50, is -40|51, is 41))$`},
		{"A corrected payout is the dealer's, and not the best hand's", `^corrected: .*(\.winning_cards was .*, is \[\]|\.summary was .* as corrected by the dealer")$`},
	}},
	{"pidro", playPidro, nil},
	{"reads", playReads, nil},
	{"admin", runTheRoom, nil},
	{"commands", runCommands, nil},
}

func TestEveryAnswerOfTheReleaseStillHolds(t *testing.T) {
	for _, script := range scripts {
		t.Run(script.name, func(t *testing.T) {
			t.Parallel()
			v := &interview{t: t, chance: chance{values: runValues, words: runWords}, stage: "start", ids: map[string]string{}}
			script.play(v)
			defer func() {
				if t.Failed() { // scripts/record-release collects these
					must(t, os.WriteFile(filepath.Join(t.ArtifactDir(), script.name+".txt"), []byte(writeTranscript(v.answers)), 0o600))
				}
			}()
			text, err := os.ReadFile(filepath.Join("testdata", "released", script.name+".txt"))
			must(t, err)
			found := compare(readTranscript(t, string(text)), v.answers)
			for _, e := range script.exceptions {
				before := len(found)
				if found = slices.DeleteFunc(found, regexp.MustCompile(e.pattern).MatchString); len(found) == before {
					t.Errorf("nothing needs the exception %q", e.reason)
				}
			}
			for _, difference := range found {
				t.Error(difference)
			}
		})
	}
}

func compare(released, today []answer) (found []string) {
	if len(released) != len(today) {
		found = append(found, "the script and its transcript differ in length: run scripts/record-release")
	}
	for _, want := range released {
		var got object
		if i := slices.IndexFunc(today, func(a answer) bool { return a.name == want.name }); i >= 0 {
			got = today[i].fields
		}
		found = append(found, differences(want.name+" => ", want.fields, got)...)
	}
	return found
}
