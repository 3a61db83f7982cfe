// Package bridge publishes what the public may see to a broker that the club already
// runs. It subscribes to nothing, and it only reads the room, so play never waits for it.
package bridge

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/history"
	"cardroom/appliance/readers"
)

// The pause between tries doubles.
const firstPause, longestPause = 250 * time.Millisecond, 15 * time.Second

// Options are the parts of the room that the bridge reads.
type Options struct {
	history.Archive
	Readers *readers.Dispatcher
	Log     *slog.Logger
}

// Bridge is safe for concurrent use.
type Bridge struct {
	options Options

	changing sync.Mutex // held while the settings change
	settings config.Bridge
	stop     func()

	mu     sync.Mutex
	status Status
}

// Status is how the bridge is doing.
type Status struct {
	URL       string `json:"url"`
	Connected bool   `json:"connected"`
	// Fault is why the last connection failed, or empty. Fix says what to do about it.
	Fault  string `json:"fault,omitempty"`
	Fix    string `json:"fix,omitempty"`
	Unsent int    `json:"unsent_hands"`
}

// Start connects in the background, if the config has a bridge.
func Start(cfg *config.Config, options Options) *Bridge {
	b := &Bridge{options: options, stop: func() {}}
	_ = b.Reconfigure(cfg)
	return b
}

// Reconfigure connects afresh if the bridge's settings have changed. It never fails.
func (b *Bridge) Reconfigure(cfg *config.Config) error {
	b.changing.Lock()
	defer b.changing.Unlock()
	if cfg.Bridge == b.settings {
		return nil
	}
	b.stop()
	b.settings = cfg.Bridge
	b.setStatus(Status{URL: cfg.Bridge.URL})
	if b.options.Store.QueueHands(cfg.Bridge.URL != ""); cfg.Bridge.URL != "" {
		ctx, cancel := context.WithCancel(context.Background())
		var running sync.WaitGroup
		running.Go(func() { b.run(ctx, cfg.Bridge) })
		b.stop = func() { cancel(); running.Wait() }
	}
	return nil
}

// Close tells the broker that the box is offline.
func (b *Bridge) Close() error {
	b.changing.Lock()
	defer b.changing.Unlock()
	b.stop()
	return nil
}

// Status returns nil if the bridge is off.
func (b *Bridge) Status() *Status {
	b.mu.Lock()
	status := b.status
	b.mu.Unlock()
	if status.URL == "" {
		return nil
	}
	status.Unsent, _ = b.options.Store.CountUnsentHands() // a database that cannot be read is reported elsewhere
	return &status
}

// setStatus logs each change, and no repeat.
func (b *Bridge) setStatus(status Status) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case status == b.status:
	case status.Connected:
		b.options.Log.Info("The bridge is connected", "event", "bridge_connected", "url", status.URL)
	case status.Fault != "":
		b.options.Log.Warn("The bridge is down, and play goes on", "event", "bridge_down", "url", status.URL, "cause", status.Fault)
	}
	b.status = status
}

func (b *Bridge) run(ctx context.Context, settings config.Bridge) {
	p := &publisher{Options: b.options, settings: settings, retained: map[string][]byte{}}
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		began := time.Now()
		l, err := dial(ctx, settings)
		if err == nil {
			b.setStatus(Status{URL: settings.URL, Connected: true})
			err = p.keepUp(ctx, l)
			l.close()
		}
		if ctx.Err() != nil {
			return
		}
		fault, fix := explain(err)
		b.setStatus(Status{URL: settings.URL, Fault: fault, Fix: fix})
		if time.Since(began) > longestPause {
			pause = firstPause
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}
