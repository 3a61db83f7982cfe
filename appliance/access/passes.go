package access

import (
	"crypto/subtle"
	"fmt"
	"slices"

	"cardroom/engine"
	"cardroom/storage"
)

// The roles of passes.
const (
	asAdmin     = "admin"
	asBroadcast = "broadcast"
	asDealer    = "dealer"
)

const (
	signInBurst      = 10
	signInsPerSecond = 1.0 / 10
	maxSessions      = 20 // one more ends the oldest
)

// pass is a session or a pairing that is in force.
type pass struct {
	storage.Pass
	lifetime
}

func (p *pass) viewer() engine.Viewer {
	switch p.Role {
	case asAdmin:
		return engine.Viewer{Role: engine.Admin}
	case asBroadcast:
		return engine.Viewer{Role: engine.Broadcast}
	}
	return engine.Viewer{Role: engine.Dealer, Table: p.Table}
}

// OpenSession trades the admin key for a token that stands for it until it is revoked.
func (g *Gate) OpenSession(key, address string) (token string, err error) {
	if !g.signIns.Allow(address) {
		return "", engine.Refusef(engine.Throttled, "Too many tries at the admin key: wait ten seconds")
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	admin := g.keys[adminKey]
	if !admin.matches(digest(key)) {
		return "", fmt.Errorf(`%w: "cardroom keys" prints the admin key`, ErrWrongKey)
	}
	if sessions := g.passesAs(asAdmin); len(sessions) >= maxSessions {
		if err := g.revoke(sessions[0]); err != nil {
			return "", err
		}
	}
	token = newSecret()
	_, err = g.issue(storage.Pass{Role: asAdmin, Name: address, Hash: digest(token), KeyHash: admin.hash})
	return token, err
}

// RevokeToken revokes the pass that a token stands for, if there is one.
func (g *Gate) RevokeToken(token string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if p := g.passWith(digest(token)); p != nil {
		return g.revoke(p)
	}
	return nil
}

// Passes returns the sessions and pairings, oldest first.
func (g *Gate) Passes() []storage.Pass {
	g.mu.RLock()
	defer g.mu.RUnlock()
	rows := make([]storage.Pass, len(g.passes))
	for i, p := range g.passes {
		rows[i] = p.Pass
	}
	return rows
}

// Revoke ends a session or a pairing.
func (g *Gate) Revoke(id int64) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, p := range g.passes {
		if p.ID == id {
			return g.revoke(p)
		}
	}
	return engine.Refusef(engine.Missing, "There is no pass %d: it may have been revoked already", id)
}

func (g *Gate) issue(row storage.Pass) (storage.Pass, error) {
	row, err := g.store.AddPass(row)
	if err == nil {
		g.passes = append(g.passes, &pass{row, newLifetime()})
	}
	return row, err
}

func (g *Gate) revoke(p *pass) error {
	err := g.store.DeletePass(p.ID)
	if err == nil {
		g.forget(p)
	}
	return err
}

func (g *Gate) forget(p *pass) {
	p.revoke()
	g.passes = slices.DeleteFunc(g.passes, func(other *pass) bool { return other == p })
}

func (g *Gate) passWith(hash []byte) *pass {
	for _, p := range g.passes {
		if subtle.ConstantTimeCompare(hash, p.Hash) == 1 {
			return p
		}
	}
	return nil
}

func (g *Gate) passesAs(role string) []*pass {
	return slices.DeleteFunc(slices.Clone(g.passes), func(p *pass) bool { return p.Role != role })
}
