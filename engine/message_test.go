package engine_test

import (
	"encoding/json"
	"maps"
	"testing"

	"cardroom/engine"
)

// withLanguage adds the language "xx" for the length of a test.
func withLanguage(t *testing.T, catalogue engine.Catalogue) engine.Viewer {
	engine.Catalogues()["xx"] = maps.Clone(catalogue)
	t.Cleanup(func() { delete(engine.Catalogues(), "xx") })
	return engine.Viewer{Language: "xx"}
}

func TestAMessageReadsTheSameBeforeAndAfterItIsStored(t *testing.T) {
	viewer := withLanguage(t, engine.Catalogue{
		"won":       "{names} won {count} chips",
		"won.one":   "{names} won one chip",
		"undone":    "Undone: {what:lower}",
		"seat":      "Seat {seat}",
		"sentences": "{second} after {first:lower}",
	})
	won := func(names, count any) engine.Message { return engine.Say("won", "names", names, "count", count) }
	seat := func(n int) engine.Message { return engine.Say("seat", "seat", n) }
	for want, message := range map[string]engine.Message{
		"":                              {},
		"Ana won 0 chips":               won("Ana", 0),
		"Ana won one chip":              won("Ana", int64(1)),
		"Ana won -1 chips":              won("Ana", -1),
		"Ana won 1000000000000 chips":   won("Ana", int64(1e12)),
		"Ben won 2 chips":               won([]string{"Ben"}, 2),
		"Ana and Ben won 2 chips":       won([]string{"Ana", "Ben"}, 2),
		"1, 2 and 3 won 2 chips":        won([]int{1, 2, 3}, 2),
		"Seat 1 and Seat 2 won 2 chips": won([]engine.Message{seat(1), seat(2)}, 2),
		" won 2 chips":                  won([]string{}, 2),
		" won 3 chips":                  won([]string(nil), 3),
		"Undone: seat 4":                engine.Say("undone", "what", seat(4)),
		"Undone: åsa's Ace":             engine.Say("undone", "what", "Åsa's Ace"),
		"Undone: ":                      engine.Say("undone", "what", engine.Message{}),
		"{count} $1 %s won 5 chips":     won("{count} $1 %s", 5),
		"{text} stays":                  engine.Plain("%s stays", "{text}"),
		"Seat 1; Seat 2; Seat 3":        engine.Join("clauses", engine.Message{}, seat(1), seat(2), engine.Message{}, seat(3)),
		"Seat 2 after seat 1":           engine.Join("sentences", seat(1), seat(2)),
		"unknown.key":                   engine.Say("unknown.key"),
	} {
		if got := message.For(viewer); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		encoded, err := json.Marshal(message)
		if err != nil {
			t.Fatal(err)
		}
		var stored engine.Message
		if err := json.Unmarshal(encoded, &stored); err != nil {
			t.Fatal(err)
		}
		if got := stored.For(viewer); got != want {
			t.Errorf("%s gives %q, want %q", encoded, got, want)
		}
	}
}

func TestOnlyAViewerOfALanguageReadsIt(t *testing.T) {
	viewer := withLanguage(t, engine.Catalogue{"list": "{first} och {second}"})
	message := engine.Say("plain", "text", []string{"Ana", "Ben"})
	got := [...]string{message.For(viewer), message.String(), message.For(engine.Viewer{Language: "zz"})}
	if want := [...]string{"Ana och Ben", "Ana and Ben", "Ana and Ben"}; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnOlderSnapshotsBareSentenceIsAMessage(t *testing.T) {
	for stored, want := range map[string]string{`"{name} won 100%"`: "{name} won 100%", `""`: "", `null`: ""} {
		message := engine.Plain("from before")
		if err := json.Unmarshal([]byte(stored), &message); err != nil {
			t.Fatal(err)
		}
		if got := message.String(); got != want || (message.Key == "") != (want == "") {
			t.Errorf("%s gives %q with the key %q, want %q", stored, got, message.Key, want)
		}
	}
	if err := json.Unmarshal([]byte(`7`), new(engine.Message)); err == nil {
		t.Error("a number was taken for a message")
	}
}
