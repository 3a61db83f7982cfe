package browser_test

import (
	"fmt"
	"slices"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// sweeper double-taps whatever buttons it finds, so a new one is tried with no change here.
type sweeper struct {
	hurried
	tried []string // a sheet's buttons are named after its opener too: "Remove/Cancel"
}

func newSweeper(t *testing.T, page *browser.Page) *sweeper {
	page.ExpectFailedRequests() // it submits forms as it finds them
	browser.Evaluate[bool](page, `(fetch => {
		window.asking = 0;
		window.fetch = async (...request) => {
			asking++;
			try {
				const response = await fetch(...request);
				await response.clone().blob();
				return response;
			} finally {
				setTimeout(() => asking--, 20);
			}
		};
		window.buttons = () => [...([...document.querySelectorAll("dialog")].at(-1) ?? document.body)
			.querySelectorAll("button:enabled:not([data-repeats], .sign-out)")].filter(b => b.checkVisibility());
		window.labelOf = button => button.ariaLabel ?? button.innerText.split("\n")[0];
		return true;
	})(fetch)`)
	return &sweeper{hurried: hurry(t, page)}
}

// rest waits until the page has drawn the answers to all that it has asked.
func (s *sweeper) rest() {
	s.Settle()
	s.Wait("asking === 0")
	s.Settle()
}

func (s *sweeper) sheets() int {
	return browser.Evaluate[int](s.Page, `document.querySelectorAll("dialog").length`)
}

// offered returns the labels of the buttons in the top sheet, or else on the page.
func (s *sweeper) offered() []string {
	return browser.Evaluate[[]string](s.Page, "buttons().map(labelOf)")
}

// press double-taps the button with that label, and reports whether there is one.
func (s *sweeper) press(label string) bool {
	s.t.Helper()
	at := browser.Evaluate[*browser.Point](s.Page, fmt.Sprintf(`(button => {
		if (!button) return null;
		button.scrollIntoView({block: "center"});
		const {x, y, width, height} = button.getBoundingClientRect();
		return {X: x + width / 2, Y: y + height / 2};
	})(buttons().find(button => labelOf(button) === %q))`, label))
	if at != nil {
		s.TapAt(*at)
		s.rest()
		s.again(*at, label, "body")
	}
	return at != nil
}

// sweep tries each button of the page, and each button of the sheet that it opens.
func (s *sweeper) sweep() {
	s.t.Helper()
	var seen []string
	for s.rest(); ; {
		fresh := slices.DeleteFunc(s.offered(), func(label string) bool { return slices.Contains(seen, label) })
		if len(fresh) == 0 {
			s.tried = append(s.tried, seen...)
			return
		}
		opener := fresh[0]
		seen = append(seen, opener)
		if s.press(opener) && s.sheets() > 0 {
			s.sweepSheet(opener)
		}
	}
}

func (s *sweeper) sweepSheet(opener string) {
	s.t.Helper()
	for _, label := range s.offered() {
		if label == "Open registration" { // it leaves the page, for the new tournament's
			continue
		}
		if (s.sheets() > 0 || s.press(opener)) && s.press(label) {
			s.tried = append(s.tried, opener+"/"+label)
		}
	}
	for s.sheets() > 0 {
		s.press("Close")
	}
}

// wantTried guards against a sweep that passes because it found nothing.
func (s *sweeper) wantTried(labels ...string) {
	s.t.Helper()
	for _, label := range labels {
		if !slices.Contains(s.tried, label) {
			s.t.Errorf("%q was not among %q", label, s.tried)
		}
	}
}

func TestADoubleTapPressesAnyOfTheAdminsButtonsOnce(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, "")
	room.SignIn("Ana")
	room.Do("POST /device/boot", testbed.ReaderKey, `{"device_id":"spare","pair_ids":[1]}`)
	room.Do("POST /admin/tables", testbed.AdminKey, `{"id":"extra","game":"holdem"}`)
	s := newSweeper(t, signInAsAdmin(t, browser.Start(t), room))
	s.rest()
	// Screens goes last, since it revokes this very session.
	sections := slices.DeleteFunc(s.Attributes("nav a", "href"), func(href string) bool { return href == "#screens" })
	for _, section := range append(sections, "#screens") {
		link := fmt.Sprintf("nav [href=%q]", section)
		s.tap(link, link+"[aria-current]")
		s.sweep()
	}
	s.wantTried("Yes: hide cards until tabled", "Settings/Save", "Remove/Cancel", "Remove/Remove", "Assign by touch/Start", "Stop",
		"End the night/End the night", "Check again", "Revoke/Revoke")
}

func TestADoubleTapPressesAnyButtonOfAReplayOnce(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, everyGame())
	playEveryGame(room)

	page := b.Open(t, room.URL+"/history?table=cash", phone)
	page.Wait("performance.now() > 1000")
	at := page.Tap(".hand")
	page.WaitText(".playback", "")
	s := newSweeper(t, page)
	s.TapAgain(at)
	s.Settle()
	if got := browser.Evaluate[[]string](page, "clicks"); len(got) > 0 {
		t.Errorf("a double tap on a hand pressed %q in its replay", got)
	}
	browser.Evaluate[bool](page, "HTMLAnchorElement.prototype.click = () => {}, true") // so that no file is saved
	s.sweep()
	s.wantTried("Play", "Download this hand (PHH)")
}
