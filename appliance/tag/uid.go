// Package tag reads the UIDs of the RFID tags in the cards.
package tag

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// UID is a tag's id in its one normal spelling: lower-case hex, two digits a
// byte, with nothing between the bytes.
type UID string

// maxBytes is far above the 4, 7 or 10 bytes of a real tag, because test rigs
// use odd lengths.
const maxBytes = 32

// Parse reads a UID in any letter case, with spaces, colons, hyphens or nothing
// between the bytes. Separated bytes may lack a leading zero, as in "ed:b:a9:96".
func Parse(text string) (UID, error) {
	groups := strings.FieldsFunc(text, isSeparator)
	var uid []byte
	for _, group := range groups {
		if len(group) == 1 && len(groups) > 1 {
			group = "0" + group
		}
		var err error
		if uid, err = hex.AppendDecode(uid, []byte(group)); err != nil {
			return "", fmt.Errorf("%.48q is not a UID: write two hex digits for each byte, such as 04a3c6cae26180", text)
		}
	}
	if len(uid) == 0 || len(uid) > maxBytes {
		return "", fmt.Errorf("%.48q is not a UID: it has %d bytes, and a UID has 1 to %d", text, len(uid), maxBytes)
	}
	return UID(hex.EncodeToString(uid)), nil
}

// isSeparator takes in the dashes that word processors make of hyphens.
func isSeparator(r rune) bool {
	return r == ':' || unicode.IsSpace(r) || unicode.Is(unicode.Dash, r)
}

// Reversed returns the UID with its bytes in the opposite order, which is how
// some desk readers print it.
func (u UID) Reversed() UID {
	reversed := make([]byte, 0, len(u))
	for digits := range slices.Chunk([]byte(u), 2) {
		reversed = slices.Insert(reversed, 0, digits...)
	}
	return UID(reversed)
}

// FirstCascade returns what a reader reports if it stops after the first round
// of ISO 14443 anticollision: the cascade tag 88 and the first three bytes. It
// is empty for a UID of four bytes or fewer, which takes only one round.
func (u UID) FirstCascade() UID {
	if len(u) <= 2*4 {
		return ""
	}
	return "88" + u[:2*3]
}

// telling is how many bytes of a UID are enough to pick it out of a deck.
const telling = 3

// Overlaps reports whether one of two UIDs is a telling part of the other, in
// either order of bytes.
func (u UID) Overlaps(other UID) bool {
	if len(u) > len(other) {
		u, other = other, u
	}
	within := func(part UID) bool { return strings.Contains(string(other), string(part)) }
	return len(u) >= 2*telling && (within(u) || within(u.Reversed()))
}
