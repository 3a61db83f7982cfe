package throttle

import (
	"sync"

	"cardroom/engine"
)

// A Quota bounds how many of something are open at once, in all and from each
// address. It is safe for concurrent use.
type Quota struct {
	what        string
	inAll, each int

	mu    sync.Mutex
	total int
	open  map[string]int
}

// NewQuota returns a Quota for "sockets" or "connections", which is how its refusals' keys end.
func NewQuota(what string, inAll, each int) *Quota {
	return &Quota{what: what, inAll: inAll, each: each, open: map[string]int{}}
}

// Take takes a place until release is called, or says which limit is reached.
func (q *Quota) Take(address string) (release func(), err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.open[address] >= q.each:
		return nil, engine.Refuse(engine.Throttled, "quota.address."+q.what, "limit", q.each)
	case q.total >= q.inAll:
		return nil, engine.Refuse(engine.Throttled, "quota.room."+q.what, "limit", q.inAll)
	}
	q.total++
	q.open[address]++
	return sync.OnceFunc(func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.total--
		if q.open[address]--; q.open[address] == 0 {
			delete(q.open, address)
		}
	}), nil
}
