package engine

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const maxNameLength = 40

// CleanName returns the name of a person or a seat, trimmed and in Unicode
// form NFC, or says why it cannot be shown. Markup is allowed: it stays text.
func CleanName(name string) (string, error) {
	if !utf8.ValidString(name) {
		return "", Refusef(Malformed, "the name is not valid UTF-8")
	}
	name = norm.NFC.String(strings.TrimSpace(name))
	switch {
	case strings.ContainsFunc(name, disturbsText):
		return "", Refuse(Malformed, "name.control")
	case !strings.ContainsFunc(name, isVisible):
		return "", Refuse(Malformed, "name.empty")
	case utf8.RuneCountInString(name) > maxNameLength:
		return "", Refuse(Malformed, "name.long", "limit", maxNameLength)
	}
	return name, nil
}

// disturbsText reports whether r would break or reorder the text around a name.
// Joiners and direction marks pass, as Persian, Hebrew and emoji need them.
func disturbsText(r rune) bool {
	overridesDirection := '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
	return overridesDirection || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp)
}

func isVisible(r rune) bool {
	return !unicode.In(r, unicode.Z, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
