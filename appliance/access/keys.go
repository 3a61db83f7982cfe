package access

import (
	"bytes"
	"crypto/subtle"

	"cardroom/appliance/config"
	"cardroom/engine"
	"cardroom/storage"
)

// The names of the keys.
const (
	adminKey     = "admin"
	readerKey    = "reader"
	broadcastKey = "broadcast"
)

type key struct {
	lifetime
	text  string
	hash  []byte
	fixed bool // by the config, so the admin cannot change it
}

func (k *key) matches(hash []byte) bool { return subtle.ConstantTimeCompare(hash, k.hash) == 1 }

// Keys fills the keys that the config leaves out with those in the store.
func Keys(store *storage.Store, keys config.Keys) (config.Keys, error) {
	stored, err := store.Secrets()
	for name, text := range byName(&keys) {
		if *text == "" {
			*text = stored[name]
		}
	}
	return keys, err
}

func byName(keys *config.Keys) map[string]*string {
	return map[string]*string{adminKey: &keys.Admin, readerKey: &keys.Reader, broadcastKey: &keys.Broadcast}
}

// Keys returns the keys in force.
func (g *Gate) Keys() config.Keys {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return config.Keys{Admin: g.keys[adminKey].text, Reader: g.keys[readerKey].text, Broadcast: g.keys[broadcastKey].text}
}

// SetKeys puts the config's keys in force, and revokes those that they replace.
// One that the config leaves out is generated the first time, and kept in the store.
func (g *Gate) SetKeys(configured config.Keys) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	keys, err := Keys(g.store, configured)
	if err != nil {
		return err
	}
	for name, text := range byName(&keys) {
		if *text == "" {
			*text = newSecret()
			if err := g.store.SetSecret(name, *text); err != nil {
				return err
			}
		}
	}
	for name, text := range byName(&keys) {
		g.setKey(name, *text).fixed = *byName(&configured)[name] != ""
	}
	if g.monitor = nil; configured.Monitor != "" {
		g.monitor = digest(configured.Monitor)
	}
	g.endOldSessions()
	return nil
}

// ChangeKey replaces a key with a generated one, and returns that.
func (g *Gate) ChangeKey(name string) (string, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch old := g.keys[name]; {
	case old == nil:
		return "", engine.Refusef(engine.Missing, "There is no key %.20q: the keys are admin, reader and broadcast", name)
	case old.fixed:
		return "", engine.Refusef(engine.Illegal, "The %s key is set in the config file: change it there, and reload", name)
	}
	text := newSecret()
	if err := g.store.SetSecret(name, text); err != nil {
		return "", err
	}
	g.setKey(name, text)
	g.endOldSessions()
	return text, nil
}

func (g *Gate) setKey(name, text string) *key {
	if old := g.keys[name]; old != nil {
		if old.text == text {
			return old
		}
		old.revoke()
		if name == readerKey {
			g.dropReaders()
		}
	}
	g.keys[name] = &key{lifetime: newLifetime(), text: text, hash: digest(text)}
	return g.keys[name]
}

// endOldSessions ends those that another admin key opened. One whose row cannot
// be deleted ends all the same, and again at the next start.
func (g *Gate) endOldSessions() {
	for _, p := range g.passesAs(asAdmin) {
		if !bytes.Equal(p.KeyHash, g.keys[adminKey].hash) && g.revoke(p) != nil {
			g.forget(p)
		}
	}
}

// IsReader reports whether text is the reader key.
func (g *Gate) IsReader(text string) bool {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return g.keys[readerKey].matches(digest(text))
}

// IsMonitor reports whether text is the monitor key.
func (g *Gate) IsMonitor(text string) bool {
	g.mu.RLock()
	defer g.mu.RUnlock()
	return subtle.ConstantTimeCompare(digest(text), g.monitor) == 1
}

// IsKey reports whether text is any of the keys, and so must not be shown.
func (g *Gate) IsKey(text string) bool {
	g.mu.RLock()
	defer g.mu.RUnlock()
	for _, k := range g.keys {
		if k.matches(digest(text)) {
			return true
		}
	}
	return subtle.ConstantTimeCompare(digest(text), g.monitor) == 1
}

// OnNewReaderKey has drop called whenever the reader key changes, before the new one admits anyone.
func (g *Gate) OnNewReaderKey(drop func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.dropReaders = drop
}
