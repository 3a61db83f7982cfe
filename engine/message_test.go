package engine_test

import (
	"encoding/json"
	"maps"
	"testing"

	"cardroom/engine"
)

// withLanguage adds the language "de" for the length of a test.
func withLanguage(t *testing.T, catalogue engine.Catalogue) engine.Viewer {
	engine.Catalogues()["de"] = maps.Clone(catalogue)
	t.Cleanup(func() { delete(engine.Catalogues(), "de") })
	return engine.Viewer{Language: "de"}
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
		"Ben won one chip":              won("Ben", uint8(1)),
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

func TestTheLanguagesRulesPickTheFormForANumber(t *testing.T) {
	engine.Catalogues()["pl"] = engine.Catalogue{"cards": "{count} ?", "cards.one": "karta", "cards.few": "{count} karty", "cards.many": "{count} kart"}
	t.Cleanup(func() { delete(engine.Catalogues(), "pl") })
	for count, want := range map[int64]string{1: "karta", 3: "3 karty", 5: "5 kart", 12: "12 kart", 22: "22 karty", 1e12 + 1: "1000000000001 kart"} {
		if got := engine.Say("cards", "count", count).For(engine.Viewer{Language: "pl"}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPlacesAndThousandsAreWrittenAsTheLanguageWritesThem(t *testing.T) {
	english := withLanguage(t, engine.Catalogue{"places": "{a:ordinal} {b:ordinal} {c:ordinal} {d:ordinal} {e:ordinal}"})
	places := engine.Say("places", "a", 1, "b", 2, "c", 3, "d", 11, "e", 21.0)
	if got, want := places.For(english), "1st 2nd 3rd 11th 21st"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	german := withLanguage(t, engine.Catalogue{"language.thousands": ".", "ordinal": "{number}.", "place": "{n:ordinal}"})
	for want, message := range map[string]engine.Message{
		"2.":                               engine.Say("place", "n", 2),
		"999, -999, 1.000 and -12.345.678": engine.Say("plain", "text", []int{999, -999, 1000, -12_345_678}),
		"1000":                             engine.Plain("%d", 1000),
	} {
		if got := message.For(german); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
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
