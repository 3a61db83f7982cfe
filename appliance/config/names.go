package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"cardroom/engine"
)

const (
	maxDeviceLength = 64
	maxNameLength   = 40
)

// CheckDevice says why id cannot be a device's id, or returns nil. The id is
// one level of an MQTT topic, and is shown in logs and pages.
func CheckDevice(id string) error {
	switch {
	case id == "":
		return errors.New("the device id is empty")
	case len(id) > maxDeviceLength:
		return fmt.Errorf("the device id %.24q… is longer than %d bytes", id, maxDeviceLength)
	case strings.ContainsAny(id, "/+#"):
		return fmt.Errorf("the device id %q has a /, + or #, which MQTT topics reserve", id)
	case !printable(id):
		return fmt.Errorf("the device id %q has a character that cannot be printed", id)
	case strings.TrimSpace(id) != id:
		return fmt.Errorf("the device id %q starts or ends with a space", id)
	}
	return nil
}

func printable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
}

// CleanName returns the name of a person or a seat, trimmed and in Unicode
// form NFC, or says why it cannot be shown. Markup is allowed: it stays text.
func CleanName(name string) (string, error) {
	if !utf8.ValidString(name) {
		return "", engine.Refusef(engine.Malformed, "the name is not valid UTF-8")
	}
	name = norm.NFC.String(strings.TrimSpace(name))
	switch {
	case strings.ContainsFunc(name, disturbsText):
		return "", engine.Refuse(engine.Malformed, "name.control")
	case !strings.ContainsFunc(name, isVisible):
		return "", engine.Refuse(engine.Malformed, "name.empty")
	case utf8.RuneCountInString(name) > maxNameLength:
		return "", engine.Refuse(engine.Malformed, "name.long", "limit", maxNameLength)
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

var tableID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$`)

// checkTableID keeps to what needs no escaping in a URL.
func checkTableID(id string) error {
	if !tableID.MatchString(id) {
		return fmt.Errorf("%.70q cannot be part of an address: use up to 64 of A-Z, a-z, 0-9, '.', '-' and '_', starting with a letter or digit", id)
	}
	return nil
}
