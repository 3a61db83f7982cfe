package browser

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A page tells a double tap from two taps by the times that they bear. The
// times are written here, so no test waits for them and no load can stretch them.
const (
	betweenPresses = time.Second
	withinDouble   = 150 * time.Millisecond
)

// longestMovement tells a control that is moving into place from one that pulses or counts down.
const longestMovement = time.Second

// Point is a place in the viewport.
type Point struct{ X, Y float64 }

// Click clicks the first match of the selector, once it is visible.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.waitUntilStill(selector)
	run(p, "click "+selector, p.click(selector))
}

// Follow clicks a link and waits for the page that it leads to.
func (p *Page) Follow(selector string) {
	p.t.Helper()
	p.waitUntilStill(selector)
	run(p, "follow "+selector, chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.RunResponse(ctx, p.click(selector))
		return err
	}))
}

// waitUntilStill returns once something matches the selector and has stopped moving. A press
// goes to where its target was, and in a sheet that is rising another control is there by then.
func (p *Page) waitUntilStill(selector string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`(found => found.length && !document.getAnimations().some(({playState, effect}) =>
		playState === "running" && effect.getComputedTiming().endTime <= %d && found.some(e => effect.target.contains(e))
	))(%s)`, longestMovement.Milliseconds(), all(selector)))
}

func (p *Page) click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.QueryAfter(chromedp.CSS(selector), func(ctx context.Context, t *chromedp.Target, nodes []*chromedp.Node) (chromedp.Void, error) {
		if _, err := p.pause()(ctx, t); err != nil {
			return chromedp.Void{}, err
		}
		return chromedp.MouseClickNode(nodes[0], func(event *input.DispatchMouseEventParams) { event.Timestamp = p.stamp() })(ctx, t)
	}, chromedp.NodeVisible)
}

// Tap touches the first visible match of the selector, and returns where.
func (p *Page) Tap(selector string) Point {
	p.t.Helper()
	p.Wait(visible(selector) + ".length")
	p.waitUntilStill(selector)
	at := Evaluate[Point](p, fmt.Sprintf(`(e => {
		e.scrollIntoView({block: "nearest"});
		const {x, y, width, height} = e.getBoundingClientRect();
		return {X: x + width / 2, Y: y + height / 2};
	})(%s[0])`, visible(selector)))
	p.TapAt(at)
	return at
}

// TapAt touches a point.
func (p *Page) TapAt(at Point) {
	p.t.Helper()
	run(p, "pause", p.pause())
	p.touch(at)
}

// TapAgain touches a point so soon after the last tap that the two are a double tap.
func (p *Page) TapAgain(at Point) {
	p.t.Helper()
	p.pressed = p.pressed.Add(withinDouble)
	p.touch(at)
}

func (p *Page) touch(at Point) {
	p.t.Helper()
	run(p, fmt.Sprint("touch ", at), chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		if _, err := cdp.Call(ctx, t, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true}); err != nil {
			return err
		}
		for _, event := range []input.DispatchTouchEventParams{
			{Type: input.DispatchTouchEventTypeTouchStart, Timestamp: p.stamp(), TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}},
			{Type: input.DispatchTouchEventTypeTouchEnd, Timestamp: p.stamp(), TouchPoints: []*input.TouchPoint{}},
		} {
			if _, err := cdp.Call(ctx, t, input.DispatchTouchEvent, event); err != nil {
				return err
			}
		}
		return nil
	}))
}

// pause dates the next press well after the last one, and after the opening of the page.
func (p *Page) pause() chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		opened, err := chromedp.Evaluate[float64]("performance.timeOrigin")(ctx, t)
		earliest := []time.Time{time.Now(), p.pressed.Add(betweenPresses), time.UnixMilli(int64(opened)).Add(betweenPresses)}
		p.pressed = slices.MaxFunc(earliest, time.Time.Compare)
		return err
	})
}

func (p *Page) stamp() input.TimeSinceEpoch {
	return input.TimeSinceEpoch(float64(p.pressed.UnixMilli()) / 1000)
}

// Type presses keys in the first match of the selector, once it is visible.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	run(p, "type in "+selector, chromedp.SendKeys(chromedp.CSS(selector), text))
}

// Press presses keys wherever the focus is. Unlike with [Page.Type], a key that the page takes for
// itself types nothing.
func (p *Page) Press(keys string) {
	p.t.Helper()
	run(p, "press "+keys, chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		for _, r := range keys {
			key := kb.Keys[r]
			for _, event := range []input.DispatchKeyEventParams{
				{Type: input.DispatchKeyEventTypeKeyDown, Key: key.Key, Text: key.Text, WindowsVirtualKeyCode: key.Windows},
				{Type: input.DispatchKeyEventTypeKeyUp, Key: key.Key, WindowsVirtualKeyCode: key.Windows},
			} {
				if _, err := cdp.Call(ctx, t, input.DispatchKeyEvent, event); err != nil {
					return err
				}
			}
		}
		return nil
	}))
}
