package throttle

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/time/rate"
)

const (
	warningBurst    = 10               // records of one message that pass at once
	warningInterval = 15 * time.Second // then one passes this often
	maxMessages     = 512              // distinct messages remembered
)

// Warnings returns a handler that passes records to next, but thins those at
// Warn and above that repeat a message. The first one through after a gap has a
// "suppressed" attribute that counts the gap. Handlers derived with WithAttrs
// and WithGroup share one allowance.
func Warnings(next slog.Handler) slog.Handler {
	return warnings{next, newRecent(maxMessages, func() *repeats {
		return &repeats{bucket: rate.NewLimiter(rate.Every(warningInterval), warningBurst)}
	})}
}

type warnings struct {
	slog.Handler
	messages *recent[*repeats]
}

type repeats struct {
	bucket     *rate.Limiter
	suppressed int64 // since the last that passed
}

func (w warnings) WithAttrs(attrs []slog.Attr) slog.Handler {
	return warnings{w.Handler.WithAttrs(attrs), w.messages}
}

func (w warnings) WithGroup(name string) slog.Handler {
	return warnings{w.Handler.WithGroup(name), w.messages}
}

func (w warnings) Handle(ctx context.Context, r slog.Record) error {
	if r.Level < slog.LevelWarn {
		return w.Handler.Handle(ctx, r)
	}
	var suppressed int64
	passes := w.messages.ask(r.Message, func(seen *repeats) bool {
		if !seen.bucket.Allow() {
			seen.suppressed++
			return false
		}
		suppressed, seen.suppressed = seen.suppressed, 0
		return true
	})
	if !passes {
		return nil
	}
	if suppressed > 0 {
		r = r.Clone()
		r.AddAttrs(slog.Int64("suppressed", suppressed))
	}
	return w.Handler.Handle(ctx, r)
}
