package main

import (
	"encoding/json"
	"strings"
	"testing"
)

// runCheck runs "cardroom check" on a file with the given text.
func runCheck(t *testing.T, text string, flags ...string) (stdout, stderr string, err error) {
	t.Helper()
	return output(t, append([]string{"check", "--config", tempFile(t, "room.yaml", text)}, flags...)...)
}

func TestCheckSummarisesAndWarns(t *testing.T) {
	stdout, stderr, err := runCheck(t, "card_ids: {04a3: As}\ntables: [{id: main}, {id: cash, game: holdem}, {id: corner, game: pidro}]")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"room.yaml: OK", "1 of 52 cards", "live, reveal tabled", "6 seats, blinds 1/2", "house rules"} {
		if !strings.Contains(stdout, want) {
			t.Errorf("no %q in:\n%s", want, stdout)
		}
	}
	if !strings.HasPrefix(stderr, "warning: ") || !strings.Contains(stderr, "missing: Ks Qs") {
		t.Errorf("stderr is %q", stderr)
	}
}

func TestCheckPrintsTheEffectiveConfigAsJSON(t *testing.T) {
	stdout, stderr, err := runCheck(t, "keys: {admin: hunter2}\ncard_ids: {4-A3: 10♥}\ndecks: {Red: {04123456: as}}", "--json")
	if err != nil {
		t.Fatal(err)
	}
	var got struct {
		CardIDs map[string]string `json:"card_ids"`
		Decks   map[string]map[string]string
		Timeout int `json:"game_timeout_seconds"`
	}
	if err := json.Unmarshal([]byte(stdout), &got); err != nil {
		t.Fatal(err)
	}
	if got.CardIDs["04a3"] != "Th" || got.Decks["Red"]["04123456"] != "As" || got.Timeout != 600 {
		t.Errorf("got %+v", got)
	}
	if strings.Contains(stdout+stderr, "hunter2") {
		t.Error("the admin key was printed")
	}
}

func TestCheckFailsWithFileLineAndCause(t *testing.T) {
	stdout, _, err := runCheck(t, "card_ids:\n  01: As\n  02: A♠", "--json")
	if stdout != "" || err == nil || !strings.Contains(err.Error(), "room.yaml:3: duplicate card As") {
		t.Errorf("printed %q and returned %v", stdout, err)
	}
}
