package proxy

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"cardroom/engine/poker"
)

// FuzzAnswer holds that only a raise has an amount, and that the reason is one short line.
func FuzzAnswer(f *testing.F) {
	f.Add([]byte(`{"type":"raise","to":6,"reason":"Top pair\nand a draw"}`))
	f.Add([]byte(`{"type":"call","to":-1}`))
	f.Fuzz(func(t *testing.T, body []byte) {
		d, err := decode(body)
		if err == nil && (d.Move.Kind != poker.Raise && d.Move.To != 0 || utf8.RuneCountInString(d.Reason) > 250 || strings.ContainsFunc(d.Reason, unicode.IsControl)) {
			t.Errorf("accepted %+v", d)
		}
	})
}
