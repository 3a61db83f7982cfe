package config

import (
	"strings"
	"testing"
)

func TestDeviceIDs(t *testing.T) {
	for _, id := range []string{"24:0A:C4:00:00:01", "board-1", "tasmota_A1B2", "pöytä 1", strings.Repeat("a", 64)} {
		if err := CheckDevice(id); err != nil {
			t.Error(err)
		}
	}
	for _, id := range []string{"", "a/b", "a+", "#", "a\nb", "a\x00", "a\u202e", "\xff", " a", strings.Repeat("a", 65)} {
		if CheckDevice(id) == nil {
			t.Errorf("%q was accepted", id)
		}
	}
}
