package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxDeviceLength = 64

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

var tableID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$`)

// checkTableID keeps to what needs no escaping in a URL.
func checkTableID(id string) error {
	if !tableID.MatchString(id) {
		return fmt.Errorf("%.70q cannot be part of an address: use up to 64 of A-Z, a-z, 0-9, '.', '-' and '_', starting with a letter or digit", id)
	}
	return nil
}
