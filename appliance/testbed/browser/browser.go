// Package browser drives headless Chromium for tests of the pages.
//
// Every page is watched. A console error, a breach of the content security
// policy or a request to anywhere but the appliance fails the test.
package browser

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// Browser is one person's browser: its pages share cookies and storage with no other's.
type Browser struct {
	ctx     context.Context
	profile cdp.BrowserContextID
}

// Starting Chromium is slow, so a package's tests share one.
var (
	chromium = sync.OnceValues(launch)
	quit     = func() {}
)

// Quit ends Chromium. The TestMain of a package that calls [Start] defers it.
func Quit() { quit() }

// Start opens a browser until the test ends, or skips the test if there is no Chromium.
func Start(t testing.TB) *Browser {
	t.Helper()
	ctx, err := chromium()
	if errors.Is(err, exec.ErrNotFound) {
		t.Skip("this test needs chromium on PATH")
	} else if err != nil {
		t.Fatalf("start chromium: %v", err)
	}
	process := chromedp.FromContext(ctx).Browser
	profile, err := cdp.Call(ctx, process, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	if err != nil {
		t.Fatalf("open a browser profile: %v", err)
	}
	t.Cleanup(func() {
		if _, err := cdp.Call(ctx, process, target.DisposeBrowserContext, target.DisposeBrowserContextParams(profile)); err != nil {
			t.Errorf("close a browser profile: %v", err)
		}
	})
	return &Browser{ctx, profile.BrowserContextID}
}

func launch() (context.Context, error) {
	path, err := find()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "chromium-")
	if err != nil {
		return nil, err
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		// Chromium leaves its temporary files behind when it is killed.
		chromedp.Env("TMPDIR="+dir),
		chromedp.UserDataDir(filepath.Join(dir, "profile")),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		// With nothing in motion, what a test measures is where it will stay.
		chromedp.Flag("force-prefers-reduced-motion", true),
		// Chromium refuses to start its sandbox as root.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)...)
	ctx, closeTab := chromedp.NewContext(ctx)
	quit = func() {
		closeTab()
		stop()
		_ = os.RemoveAll(dir) // it is only litter
	}
	return ctx, chromedp.Do(ctx)
}

func find() (path string, err error) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err = exec.LookPath(name); err == nil {
			break
		}
	}
	return path, err
}
