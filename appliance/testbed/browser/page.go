package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	// patience bounds each step. It is long because only a failing test waits it out.
	patience  = 30 * time.Second
	pollEvery = 20 * time.Millisecond
)

// Size is a viewport in CSS pixels.
type Size struct {
	Width, Height int64
}

// String returns a name fit for a subtest, such as "1920x1080".
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// Page is one window. A step that fails ends the test.
type Page struct {
	t     testing.TB
	ctx   context.Context
	watch *watch
	// pressed is the time that the last click or tap bore, which may be ahead of the clock.
	pressed time.Time
}

// Open loads an address in a window of its own, which lasts until t ends.
func (b *Browser) Open(t testing.TB, address string, size Size) *Page {
	t.Helper()
	home, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	w := &watch{host: home.Host}
	// A tab behind another draws no frames, but a window does.
	ctx, closeWindow := chromedp.NewContext(b.ctx, chromedp.WithExistingBrowserContext(b.profile), chromedp.WithNewWindow(true), chromedp.WithListener(w.see))
	t.Cleanup(func() {
		closeWindow()
		for _, fault := range w.unexpected() {
			t.Errorf("%s: %s", home.Path, fault)
		}
	})
	// The window lives as long as the context of its first step, so that one has no timeout.
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("open a window: %v", err)
	}
	p := &Page{t: t, ctx: ctx, watch: w}
	p.Resize(size)
	run(p, "open "+address, chromedp.Navigate(address))
	return p
}

// ExpectFailedRequests lets requests to the appliance fail or be refused, for a
// test that stops it or gives it a wrong key.
func (p *Page) ExpectFailedRequests() { p.watch.expectFailedRequests() }

// Resize sets the viewport.
func (p *Page) Resize(size Size) {
	p.t.Helper()
	run(p, "resize to "+size.String(), chromedp.EmulateViewport(size.Width, size.Height))
	p.Wait(fmt.Sprintf("innerWidth === %d && innerHeight === %d", size.Width, size.Height))
}

// Wait returns once a JavaScript expression is truthy, in this page or one that replaces it.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for !run(p, "wait for "+expression, truth(expression)) {
		if time.Now().After(deadline) {
			p.t.Fatalf("never true: %s\nthe page says:\n%s", expression, Evaluate[string](p, "document.body.innerText"))
		}
		time.Sleep(pollEvery)
	}
}

// truth evaluates an expression, which counts as false if the page is replaced meanwhile.
func truth(expression string) chromedp.Action[bool] {
	return func(ctx context.Context, t *chromedp.Target) (bool, error) {
		holds, err := chromedp.Evaluate[bool]("Boolean("+expression+")")(ctx, t)
		if err != nil && strings.Contains(err.Error(), "target navigated") {
			return false, nil
		}
		return holds, err
	}
}

// WaitText returns once something that matches the selector is visible and holds the text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf("%s.some(e => e.textContent.includes(%s))", visible(selector), quote(text)))
}

// Texts returns the text of everything visible that matches the selector.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	return Evaluate[[]string](p, visible(selector)+".map(e => e.textContent)")
}

// Attributes returns one attribute of everything that matches the selector, visible or not.
func (p *Page) Attributes(selector, name string) []string {
	p.t.Helper()
	return Evaluate[[]string](p, fmt.Sprintf("%s.map(e => e.getAttribute(%s))", all(selector), quote(name)))
}

// Screenshot saves the viewport as a PNG file.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	if err := os.WriteFile(path, run(p, "take a screenshot", chromedp.CaptureScreenshot()), 0o644); err != nil {
		p.t.Fatal(err)
	}
}

// Evaluate returns the value of a JavaScript expression, awaiting it if it is a promise.
func Evaluate[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, "evaluate "+expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatalf("%s: %v", what, err)
	}
	return result
}

func all(selector string) string {
	return "[...document.querySelectorAll(" + quote(selector) + ")]"
}

func visible(selector string) string {
	return all(selector) + ".filter(e => e.checkVisibility() && e.getBoundingClientRect().height > 0)"
}

// quote writes a JavaScript string, which strconv.Quote does not for every rune.
func quote(text string) string {
	quoted, _ := json.Marshal(text) // A string always encodes.
	return string(quoted)
}
