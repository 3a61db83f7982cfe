package tournament

import "time"

// doubleTap is how soon the same order again is taken for a slip.
const doubleTap = 2 * time.Second

// LastOrder is the latest order that would work twice, and so must refuse a doubled tap. It is not stored.
type LastOrder struct {
	order string
	at    time.Duration
}

// Follow notes the next order, or refuses it if it is a quick repeat.
func (l *LastOrder) Follow(order string, now time.Duration) error {
	if l.order == order && now-l.at < doubleTap {
		return illegal("tournament.refuse.repeat")
	}
	*l = LastOrder{order, now}
	return nil
}

// FollowUndo is [LastOrder.Follow] for an undo. One that names what it takes back cannot work twice.
func (l *LastOrder) FollowUndo(named bool, now time.Duration) error {
	if named {
		*l = LastOrder{}
	}
	return l.Follow("undo", now)
}
