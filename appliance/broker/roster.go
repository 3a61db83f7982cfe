package broker

import (
	"cmp"
	"maps"
	"slices"
	"sync"
)

// A roster holds every open link, and keeps their number within bounds.
type roster struct {
	mu       sync.Mutex
	pending  map[*link]bool     // yet to authenticate
	devices  map[string][]*link // admitted, by device
	admitted int
}

// arrive adds a link that was just accepted. Room is made by dropping
// the oldest that has not signed in, so silent sockets cannot keep readers out.
func (r *roster) arrive(l *link) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.pending) == maxPending {
		oldest := slices.MinFunc(slices.Collect(maps.Keys(r.pending)), func(a, b *link) int {
			return cmp.Compare(a.serial, b.serial)
		})
		delete(r.pending, oldest)
		oldest.drop()
	}
	r.pending[l] = true
}

// join admits a link as a device, if there is room, and reports whether it is
// the device's only one. It takes the place of the same device's link with the
// same client id, which it returns for the caller to drop.
func (r *roster) join(l *link, device string) (replaced *link, first, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	links := r.devices[device]
	first = len(links) == 0
	twin := slices.IndexFunc(links, func(old *link) bool { return l.clientID != "" && old.clientID == l.clientID })
	if !r.pending[l] || twin < 0 && r.admitted == maxClients {
		return nil, false, false
	}
	// A reader often comes back before its dead connection is noticed. The old
	// will must not then call it offline.
	for i, old := range links {
		if i == twin || l.will.Load() != nil {
			old.will.Store(nil)
		}
	}
	if twin >= 0 {
		replaced, links[twin] = links[twin], l
	} else {
		r.devices[device] = append(links, l)
		r.admitted++
	}
	delete(r.pending, l)
	l.device = device
	return replaced, first, true
}

// leave removes a link, and reports whether it was its device's last.
func (r *roster) leave(l *link) (last bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.pending, l)
	links := r.devices[l.device]
	i := slices.Index(links, l)
	if i < 0 {
		return false
	}
	r.admitted--
	if len(links) == 1 {
		delete(r.devices, l.device)
		return true
	}
	r.devices[l.device] = slices.Delete(links, i, i+1)
	return false
}

func (r *roster) dropAll() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for l := range r.pending {
		l.drop()
	}
	for _, links := range r.devices {
		for _, l := range links {
			l.drop()
		}
	}
}
