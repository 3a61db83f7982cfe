package browser

import (
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	defer Quit()
	m.Run()
}

// serve offers one page on loopback and returns its address.
func serve(t *testing.T, body string) string {
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">`, body)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

// witness keeps the errors that would fail a test.
type witness struct {
	testing.TB
	errors []string
}

func (w *witness) Errorf(format string, args ...any) {
	w.errors = append(w.errors, fmt.Sprintf(format, args...))
}

func TestMisbehavingPageFailsItsTest(t *testing.T) {
	b := Start(t)
	elsewhere := serve(t, "")
	for _, c := range []struct{ name, body, want string }{
		{"console", `<script>console.error("misdeal")</script>`, `console error: "misdeal"`},
		{"exception", `<script>throw new Error("misdeal")</script>`, "Error: misdeal"},
		{"policy", `<meta http-equiv="Content-Security-Policy" content="style-src 'self'"><p style="color:red">`, "Content Security Policy"},
		{"another server", `<script src="` + elsewhere + `" type="module"></script>`, "leaves the appliance"},
		{"missing file", `<script src="/gone.js"></script>`, "404"},
	} {
		var w witness
		t.Run(c.name, func(t *testing.T) {
			w.TB = t
			b.Open(&w, serve(t, c.body), Size{400, 300}).Wait("true")
		})
		if got := strings.Join(w.errors, "\n"); w.TB != nil && !strings.Contains(got, c.want) {
			t.Errorf("%s: the test failed with %q, want %q", c.name, got, c.want)
		}
	}
}

func TestOnlyOneBrowsersPagesShareCookiesAndStorage(t *testing.T) {
	address, size, mine := serve(t, ""), Size{400, 300}, Start(t)
	mine.Open(t, address, size).Wait(`document.cookie = localStorage.name = "seat=3"`)
	for b, want := range map[*Browser]string{mine: "seat=3 seat=3", Start(t): " undefined"} {
		if got := Evaluate[string](b.Open(t, address, size), `document.cookie + " " + localStorage.name`); got != want {
			t.Errorf("a page finds %q, want %q", got, want)
		}
	}
}

func TestPageIsDrivenAndMeasured(t *testing.T) {
	page := Start(t).Open(t, serve(t, `
		<style>div {position: absolute; top: 100px; width: 100px; height: 50px}</style>
		<input><button onclick="document.querySelector('p').append(document.querySelector('input').value)">Sit</button><p></p>
		<div class="seat" style="left: 0">Ana</div>
		<div class="seat" style="left: 90px">Bo</div>
		<div class="seat" style="left: 190px">Cy</div>
		<div class="seat" style="left: 350px">Di</div>`), Size{400, 300})

	page.Type("input", "Ana")
	page.Click("button")
	page.WaitText("p", "Ana")

	want := []string{"the page scrolls", `"seat: Bo" overlaps "seat: Ana"`, `"seat: Di" leaves the screen`}
	if got := page.LayoutFaults(".seat"); !slices.Equal(got, want) {
		t.Errorf("layout faults are %q, want %q", got, want)
	}

	path := filepath.Join(t.TempDir(), "page.png")
	page.Screenshot(path)
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if picture, err := png.DecodeConfig(file); err != nil || picture.Width != 400 {
		t.Errorf("the screenshot is %d wide (%v), want 400", picture.Width, err)
	}
}
