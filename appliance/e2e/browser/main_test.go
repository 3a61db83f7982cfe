// Package browser_test drives the pages in Chromium, as people use them.
package browser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestMain(m *testing.M) {
	defer browser.Quit()
	testbed.Main(m)
}

var (
	hd       = browser.Size{Width: 1280, Height: 720}
	fullHD   = browser.Size{Width: 1920, Height: 1080}
	ultraHD  = browser.Size{Width: 3840, Height: 2160}
	phone    = browser.Size{Width: 360, Height: 640}
	sideways = browser.Size{Width: 740, Height: 360}
)

// openTV shows the table "main" with a key, which may be empty, and waits for its first view.
func openTV(t *testing.T, b *browser.Browser, room *testbed.Room, key string) *browser.Page {
	t.Helper()
	address := room.URL + "/tv/main"
	if key != "" {
		address += "?key=" + key
	}
	tv := b.Open(t, address, hd)
	tv.WaitText(".on-air-up", "Live")
	return tv
}

// seat returns the selector of a part of a seat.
func seat(number int, part string) string {
	return fmt.Sprintf(`.seat[data-seat="%d"]%s`, number, part)
}

func wantTexts(t *testing.T, page *browser.Page, selector string, want ...string) {
	t.Helper()
	if got := page.Texts(selector); !slices.Equal(got, want) {
		t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

// wantCards checks every face inside the selector's matches, visible or not.
func wantCards(t *testing.T, page *browser.Page, selector, want string) {
	t.Helper()
	if got := strings.Join(page.Attributes(selector+" [data-card]", "data-card"), ""); got != want {
		t.Errorf("%s holds %q, want %q", selector, got, want)
	}
}
