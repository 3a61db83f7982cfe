// Package throttle keeps one noisy source from crowding out the rest. It has
// token buckets by key, and a log handler that thins repeated warnings.
package throttle

import "golang.org/x/time/rate"

// maxKeys is how many keys a Limiter remembers.
const maxKeys = 4096

// A Limiter holds a token bucket for each key, such as an address or a player.
// Past a few thousand keys it forgets the one that has been quiet longest, which
// then starts again with a full bucket. It is safe for concurrent use.
type Limiter struct {
	buckets *recent[*rate.Limiter]
}

// NewLimiter returns a Limiter that allows each key burst events at once and
// perSecond events a second after that.
func NewLimiter(perSecond float64, burst int) *Limiter {
	return &Limiter{buckets: newRecent(maxKeys, func() *rate.Limiter {
		return rate.NewLimiter(rate.Limit(perSecond), burst)
	})}
}

// Allow takes a token from key's bucket and reports whether there was one.
func (l *Limiter) Allow(key string) bool { return l.buckets.ask(key, (*rate.Limiter).Allow) }
