package main

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/poker/live"
	"cardroom/engine/poker/recording"
)

func replayFile(t *testing.T, name, file string, flags ...string) (stdout, stderr string, err error) {
	t.Helper()
	return output(t, append([]string{"replay", tempFile(t, name, file)}, flags...)...)
}

func TestReplayKnowsARecordingByItsHeader(t *testing.T) {
	const file = `{"recording":1,"variant":"holdem","seats":6}
{"ms":0,"at":"seat","seat":3,"antenna":1,"card":"As"}
{"ms":400,"at":"seat","seat":4,"antenna":1,"card":"7d"}
{"ms":800,"at":"seat","seat":3,"antenna":1,"card":"Kd"}
{"ms":1200,"at":"seat","seat":4,"antenna":1,"card":"2c"}
{"ms":9990,"at":"muck","antenna":1,"card":"7d"}
`
	const hand = `{"hands":{"3":"AsKd","4":"7d2c"},"folded":[4],"board":"","doubtful":false}` + "\n"
	if out, trace, err := replayFile(t, "evening.txt", file, "--json", "--trace"); out != hand || !strings.Contains(trace, "seat 4 folds") || err != nil {
		t.Errorf("got %v and\n%swith the trace\n%s", err, out, trace)
	}
	if out, _, err := replayFile(t, "a.jsonl", "\ufeff"+strings.ReplaceAll(file, "\n", "\r\n")); out != "Hand 1: seat 3 AsKd, seat 4 7d2c folded, no board\n" || err != nil {
		t.Errorf("as Windows saves it, got %v and\n%s", err, out)
	}
	if out, _, err := replayFile(t, "a.jsonl", file+"\n"+`{"ms":9999,"at":"muck"}`, "--json"); out != hand || !strings.HasSuffix(fmt.Sprint(err), "line 8: card is missing") {
		t.Errorf("with a bad line, got %v and\n%s", err, out)
	}
	if out, _, err := replayFile(t, "a.jsonl", "// Friday\n"+file, "--json"); out != "" || !strings.Contains(fmt.Sprint(err), "line 1: it is not one whole JSON object") {
		t.Errorf("with a comment above the header, got %v and\n%s", err, out)
	}
	if _, _, err := replayFile(t, "a.phh", "variant = 'NT'", "--trace"); !strings.Contains(fmt.Sprint(err), "--trace is for a table's recording") {
		t.Errorf("a trace of a hand history gives %v", err)
	}
}

// storedHands returns history as the database has it, with each holding sorted.
func storedHands(t *testing.T, config string) (hands []string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(filepath.Dir(config), "data", "cardroom.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var list string
	var details []live.Detail
	if err := db.QueryRowContext(t.Context(), `SELECT json_group_array(json(CAST(detail AS TEXT)) ORDER BY seq) FROM game`).Scan(&list); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(list), &details); err != nil {
		t.Fatal(err)
	}
	for _, detail := range details {
		hand := recording.Hand{Hands: map[int]string{}, Doubtful: detail.Incomplete, Misdeal: detail.Ending == live.ByMisdeal}
		for _, seat := range detail.Seats {
			if hand.Hands[seat.Number] = seat.Cards.String(); seat.Folded {
				hand.Folded = append(hand.Folded, seat.Number)
			}
		}
		for _, moment := range detail.Story {
			if moment.Kind == live.BoardDealt {
				hand.Board += moment.Card.String()
			}
		}
		hands = append(hands, hand.String())
	}
	return hands
}

func TestANoisyRunDownloadedAndReplayedGivesTheHandsOfHistory(t *testing.T) {
	for _, readers := range []string{"--removals=false", "--removals"} {
		t.Run(readers, func(t *testing.T) {
			room, flags := simulatedRoom(t)
			if err := simulate(t, io.Discard, append(flags, readers, "--noisy", "--seed", "1", "--hands", "12")...); err != nil {
				t.Fatal(err)
			}
			ask(t, room, room.Keys().Admin, http.MethodDelete, "/admin/game?table=main")
			out, _, err := replayFile(t, "main.jsonl", ask(t, room, room.Keys().Admin, http.MethodGet, "/admin/recording/main"), "--json")
			if err != nil {
				t.Fatal(err)
			}
			var replayed []string
			for line := range strings.Lines(out) {
				var hand recording.Hand
				if err := json.Unmarshal([]byte(line), &hand); err != nil {
					t.Fatal(err)
				}
				for seat, held := range hand.Hands {
					hand.Hands[seat] = cards.SetOf(cards.MustParse(held)...).String()
				}
				replayed = append(replayed, hand.String())
			}
			if stored := storedHands(t, flags[1]); len(stored) < 10 || !slices.Equal(replayed, stored) {
				t.Errorf("history has\n%s\nand the replay\n%s", strings.Join(stored, "\n"), strings.Join(replayed, "\n"))
			}
		})
	}
}
