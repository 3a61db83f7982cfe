package browser_test

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// startDemo runs the demo until the test ends, and returns the first address that it prints.
func startDemo(t *testing.T) string {
	t.Helper()
	demo := exec.Command(testbed.Binary(t), "demo")
	demo.Env = append(os.Environ(), "CARDROOM_HTTP_LISTEN=127.0.0.1:0", "TMPDIR="+t.TempDir())
	out, err := demo.StdoutPipe()
	testbed.Must(t, err)
	testbed.Must(t, demo.Start())
	t.Cleanup(func() {
		testbed.Must(t, demo.Process.Signal(syscall.SIGTERM))
		testbed.Must(t, demo.Wait())
	})
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if address := regexp.MustCompile(`http://\S+`).FindString(lines.Text()); address != "" {
			return address
		}
	}
	t.Fatal("the demo printed no address")
	return ""
}

func TestTheDemosFirstPageShowsAHandAndLeadsToEveryOther(t *testing.T) {
	t.Parallel()
	b, first := browser.Start(t), startDemo(t)
	tour := b.Open(t, first, phone)
	tour.Wait(`document.querySelector("iframe")?.contentDocument.querySelector(".seat [data-card]")`)
	wantWhole(t, tour, ".tour, .stops a")

	links := browser.Evaluate[[]string](tour, `[...document.querySelectorAll(".stops a")].map(a => a.href)`)
	for _, part := range []string{"/tv/", "/play/", "/dealer/", "/overlay/", "/clock/", "/league", "/admin"} {
		if !strings.Contains(strings.Join(links, " "), part) {
			t.Errorf("no link leads to %s", part)
		}
	}
	for _, link := range links {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, link, nil)
		testbed.Must(t, err)
		response, err := http.DefaultTransport.RoundTrip(request) // a redirect to /pair is a failure
		testbed.Must(t, err)
		testbed.Must(t, response.Body.Close())
		if response.StatusCode != http.StatusOK {
			t.Errorf("%s answers %s", link, response.Status)
		}
	}

	keyless, _, _ := strings.Cut(first, "?")
	stranger := b.Open(t, keyless, phone)
	stranger.ExpectFailedRequests()
	stranger.WaitText(".refusal", "Open the whole address")
}
