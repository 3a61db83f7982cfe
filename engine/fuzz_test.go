package engine_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"

	"cardroom/engine"
)

// FuzzCleanName holds that a name which is accepted is one line, and is accepted again as it stands.
func FuzzCleanName(f *testing.F) {
	for _, name := range []string{" A\u030asa ", "<b>Bo</b>", "\u202eevE", "👩\u200d👩\u200d👧", "\u200b"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if name, err := engine.CleanName(typed); err == nil {
			if again, err := engine.CleanName(name); err != nil || again != name || strings.ContainsFunc(name, unicode.IsControl) {
				t.Errorf("%q became %q, and that %q (%v)", typed, name, again, err)
			}
		}
	})
}

// FuzzMessage holds that a stored message can be said in every language, and says the same once it is
// stored again. A key that no catalogue has is its own pattern, so this tries the patterns' syntax too.
func FuzzMessage(f *testing.F) {
	f.Add([]byte(`"A sentence from an older snapshot"`))
	f.Add([]byte(`{"key":"name.long","args":{"limit":40000,"count":1}}`))
	f.Add([]byte(`{"key":"{who:lower} came {place:ordinal} {","args":{"who":["Åsa",{"key":"name.empty"},null],"place":-22}}`))
	f.Fuzz(func(t *testing.T, stored []byte) {
		var first, again engine.Message
		if json.Unmarshal(stored, &first) != nil {
			return
		}
		text, err := json.Marshal(first)
		if err != nil || json.Unmarshal(text, &again) != nil {
			t.Fatalf("it cannot be stored again: %v", err)
		}
		for _, code := range engine.Languages() {
			if reader := (engine.Viewer{Language: code}); first.For(reader) != again.For(reader) {
				t.Errorf("in %s it said %q, and then %q", code, first.For(reader), again.For(reader))
			}
		}
	})
}
