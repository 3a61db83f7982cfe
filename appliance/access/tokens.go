package access

import (
	"context"
	"sync"
)

// tokens holds the lifetimes of the players' tokens that have been used since the
// start, so that revoking one also closes its sockets.
type tokens struct {
	mu        sync.Mutex
	lifetimes map[string]lifetime // by the token's hash
}

// watch returns a context that is done once the token is revoked.
func (p *tokens) watch(hash []byte) context.Context {
	p.mu.Lock()
	defer p.mu.Unlock()
	t, ok := p.lifetimes[string(hash)]
	if !ok {
		t = newLifetime()
		p.lifetimes[string(hash)] = t
	}
	return t.valid
}

func (p *tokens) revoke(hashes ...[]byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, hash := range hashes {
		if t, ok := p.lifetimes[string(hash)]; ok {
			t.revoke()
			delete(p.lifetimes, string(hash))
		}
	}
}
