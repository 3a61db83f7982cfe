package felt

import "time"

// moment is a time on the follower's own clock, which a restart continues. No two
// reads share one, so reads that come with no pauses keep their order. Zero is never.
type moment = time.Duration

// How long things take at a table. They are estimates, and were not measured on hardware.
const (
	PitchTime = 120 * time.Millisecond  // the least that a person takes to deal a card
	together  = 500 * time.Millisecond  // the most between the cards of a hand that is put down whole
	pause     = 1800 * time.Millisecond // separates two things that the dealer does
	Lag       = 2 * time.Second         // the longest that Wi-Fi holds a read back
	restTime  = 3 * time.Second         // longer than a card is over an antenna in passing, or in a riffle
	roundTime = restTime + Lag          // the longest that a dealer goes without any card being read
	drawTime  = 8 * time.Second         // how long a player may leave a card beside the antenna
)

// advance brings the follower up to a time. It stops at each moment that is due,
// so the result is the same whether or not anyone called [Follower.Wait] on the way.
func (f *Follower) advance(clock time.Duration) {
	if f.clock == 0 {
		f.restartedAt = f.Now
	}
	clock = max(clock.Truncate(time.Millisecond), f.clock)
	now := f.Now + clock - f.clock
	for f.Due != 0 && f.Due <= now {
		f.Now = f.Due
		f.reconsider()
	}
	f.Now, f.clock = now, clock
}
