package tag

import (
	"strings"
	"testing"
)

func TestEverySpellingIsTheSameUID(t *testing.T) {
	for want, spellings := range map[UID][]string{
		"040e3bd2286b85": {"040e3bd2286b85", "040E3BD2286B85", "04 0e 3b d2 28 6b 85", "04:0E:3B:D2:28:6B:85", "4-e-3b-d2-28-6b-85", "040e 3bd2 286b 85"},
		"ed0ba996":       {"ed:b:a9:96", " ED 0B A9 96\r\n", "ed: b: a9: 96", "ed–0b–a9–96", "ed\u00a00b\u00a0a9\u00a096"},
		"04123456789012": {"04123456789012"},
		"01":             {"01"},
	} {
		for _, text := range spellings {
			if got, err := Parse(text); got != want || err != nil {
				t.Errorf("Parse(%q) = %q, %v; want %q", text, got, err, want)
			}
		}
	}
}

func TestWhatIsNotAUIDIsRefused(t *testing.T) {
	for _, text := range []string{
		"", " : ", "4", "As", "04:0g", "04:a3c:6e", "04\x00a3", strings.Repeat("ab", maxBytes+1),
		"4123456789012", "4.12346E+12", // what a spreadsheet makes of 04123456789012
	} {
		if got, err := Parse(text); got != "" || err == nil || !strings.Contains(err.Error(), "is not a UID") {
			t.Errorf("Parse(%q) = %q, %v; want a refusal", text, got, err)
		}
	}
}

func TestHowReadersGetAUIDWrong(t *testing.T) {
	for _, c := range []struct{ uid, reversed, cascade UID }{
		{"04a3c6cae26180", "8061e2cac6a304", "8804a3c6"},
		{"0102030405060708090a", "0a090807060504030201", "88010203"},
		{"74103794", "94371074", ""},
		{"", "", ""},
	} {
		if got := c.uid.Reversed(); got != c.reversed {
			t.Errorf("%q reversed is %q, want %q", c.uid, got, c.reversed)
		}
		if got := c.uid.FirstCascade(); got != c.cascade {
			t.Errorf("the first cascade level of %q is %q, want %q", c.uid, got, c.cascade)
		}
	}
}

func TestAUIDOverlapsItsTellingParts(t *testing.T) {
	const uid UID = "04a3c6cae26180"
	for other, want := range map[UID]bool{
		"04a3c6":           true,
		"8061e2ca":         true,
		"04a3c6cae261805a": true,
		"04a3":             false,
		"041b77cae26180":   false, // the next tag of the batch
		"":                 false,
	} {
		if uid.Overlaps(other) != want || other.Overlaps(uid) != want {
			t.Errorf("%q overlaps %q: want %t both ways", uid, other, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"040e3bd2286b85", "ed:b:a9:96", "74-10-37-94", "0 4", "zz"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		uid, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(strings.ToUpper(string(uid))); again != uid || err != nil {
			t.Errorf("%q gave %q, which gives %q, %v", text, uid, again, err)
		}
		if back := uid.Reversed().Reversed(); back != uid {
			t.Errorf("%q reversed twice is %q", uid, back)
		}
	})
}
