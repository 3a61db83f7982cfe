package browser_test

import (
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestABrowserThatIsTooOldIsToldSo(t *testing.T) {
	t.Parallel()
	tv := openTV(t, browser.Start(t), testbed.Start(t, testbed.LiveTable("Ana", "Ben")), "")
	wantTexts(t, tv, ".too-old")

	// The check runs again, in a browser that has lost what Chromium 92 lacks.
	browser.Evaluate[bool](tv, `delete Object.hasOwn,
		document.head.append(Object.assign(document.createElement("script"), {src: "/static/parts/too-old.js"})), true`)
	tv.WaitText(".too-old", "too old for Cardroom, which needs Chromium 94, Safari 15.4 or newer")
	wantTexts(t, tv, "main")
}
