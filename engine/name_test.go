package engine_test

import (
	"strings"
	"testing"

	"cardroom/engine"
)

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"  Ann \n":                    "Ann",
		"<b>O'Neil</b>":               "<b>O'Neil</b>",
		"山田 太郎":                       "山田 太郎",
		"👩\u200d🚀":                    "👩\u200d🚀",
		strings.Repeat("a\u0308", 40): strings.Repeat("ä", 40),
	} {
		if got, err := engine.CleanName(name); got != want || err != nil {
			t.Errorf("CleanName(%q) = %q, %v; want %q", name, got, err, want)
		}
	}
	for _, name := range []string{"", " ", "\u200b", "\u3164", "A\nB", "A\u2028B", "A\x1b", "\u202eAnn", "A\u2066", "\xff", strings.Repeat("a", 41)} {
		if got, err := engine.CleanName(name); err == nil {
			t.Errorf("%q was accepted as %q", name, got)
		}
	}
}
