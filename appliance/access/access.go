// Package access turns a key, a browser's pass or a player's token into who is
// asking. It signs players and admins in, pairs screens, and renames and merges members.
package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"log/slog"
	"strings"
	"sync"

	"cardroom/appliance/config"
	"cardroom/appliance/table"
	"cardroom/appliance/throttle"
	"cardroom/engine"
	"cardroom/storage"
)

// ErrWrongKey is the answer to a key that is unknown, or is not enough for the request.
var ErrWrongKey = errors.New("wrong key")

// Gate checks credentials. It is safe for concurrent use.
type Gate struct {
	store   *storage.Store
	room    *table.Room
	log     *slog.Logger
	kinds   engine.Kinds
	guesses *throttle.Limiter // at each player's PIN
	signIns *throttle.Limiter // at the admin key, from each address
	tokens  tokens
	renamed sync.Map // the names given since the start, by member

	mu          sync.RWMutex
	keys        map[string]*key  // by name
	monitor     []byte           // the hash of the monitor key, or nil if there is none
	passes      []*pass          // oldest first
	unpaired    []unpairedScreen // oldest first
	dropReaders func()
}

// Holder is whoever showed a credential.
type Holder struct {
	engine.Viewer
	// Valid is done once the credential is revoked.
	Valid context.Context
}

// lifetime lasts until its credential is revoked.
type lifetime struct {
	valid  context.Context
	revoke context.CancelFunc
}

func newLifetime() lifetime {
	valid, revoke := context.WithCancel(context.Background()) //nolint:gosec // it is called when the credential is revoked
	return lifetime{valid, revoke}
}

// Open returns a gate for the config's keys and the stored passes.
func Open(store *storage.Store, room *table.Room, configured config.Keys, kinds engine.Kinds, log *slog.Logger) (*Gate, error) {
	g := &Gate{
		store:   store,
		room:    room,
		log:     log,
		kinds:   kinds,
		guesses: throttle.NewLimiter(guessesPerSecond, guessBurst),
		signIns: throttle.NewLimiter(signInsPerSecond, signInBurst),
		tokens:  tokens{lifetimes: map[string]lifetime{}},
		keys:    map[string]*key{},

		dropReaders: func() {},
	}
	stored, err := store.Passes()
	if err != nil {
		return nil, err
	}
	for _, row := range stored {
		g.passes = append(g.passes, &pass{row, newLifetime()})
	}
	if err := g.updateNameKeys(); err != nil {
		return nil, err
	}
	return g, g.SetKeys(configured)
}

// Admit returns who holds a credential. None at all is the public, but a wrong
// one is an error: a screen that should show cards must not quietly hide them.
func (g *Gate) Admit(credential string) (Holder, error) {
	if credential == "" {
		return Holder{engine.Viewer{Role: engine.Public}, context.Background()}, nil
	}
	if holder, ok := g.staff(digest(credential)); ok {
		return holder, nil
	}
	return g.player(digest(credential))
}

func (g *Gate) staff(hash []byte) (Holder, bool) {
	g.mu.RLock()
	defer g.mu.RUnlock()
	if k := g.keys[adminKey]; k.matches(hash) {
		return Holder{engine.Viewer{Role: engine.Admin}, k.valid}, true
	}
	if k := g.keys[broadcastKey]; k.matches(hash) {
		return Holder{engine.Viewer{Role: engine.Broadcast}, k.valid}, true
	}
	if p := g.passWith(hash); p != nil {
		return Holder{p.viewer(), p.valid}, true
	}
	return Holder{}, false
}

func newSecret() string { return strings.ToLower(rand.Text()) }

// digest is what secrets are stored and compared as, so that the time of a
// comparison tells neither a secret's content nor its length.
func digest(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}
