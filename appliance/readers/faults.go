package readers

import (
	"errors"
	"slices"
	"time"

	"cardroom/appliance/config"
)

const (
	// maxWrongKeys bounds a list that anyone on the network can add to.
	maxWrongKeys = 100
	// wrongKeyKept is long because an HTTP reader tries only when it starts or reads a card.
	wrongKeyKept = time.Hour
)

// WrongKey is a device that was refused for its key, and has not got in since.
// Its id is only what it claimed to be.
type WrongKey struct {
	Device     string `json:"device_id"`
	SecondsAgo int    `json:"seconds_ago"`
}

// refusal is the last time that a device showed a wrong key. These are kept apart
// from the devices, so that a stranger cannot push a real reader out of memory.
type refusal struct {
	device string
	at     time.Time
}

// NoteWrongKey notes that a client calling itself device was refused for its key.
func (d *Dispatcher) NoteWrongKey(device string) {
	if config.CheckDevice(device) != nil {
		return
	}
	h := &d.health
	h.mu.Lock()
	defer h.mu.Unlock()
	h.forgetRefusal(device)
	h.refusals = slices.Insert(h.refusals[:min(len(h.refusals), maxWrongKeys-1)], 0, refusal{device, time.Now()})
}

func (h *health) forgetRefusal(device string) {
	h.refusals = slices.DeleteFunc(h.refusals, func(r refusal) bool { return r.device == device })
}

// WrongKeys returns the devices that have a wrong key, latest first. A name that
// is connected with the right key is left out, since that reader works.
func (d *Dispatcher) WrongKeys() []WrongKey {
	h, wrong := &d.health, []WrongKey{}
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.refusals {
		known, age := h.devices[r.device], time.Since(r.at)
		if age < wrongKeyKept && (known == nil || !known.online) {
			wrong = append(wrong, WrongKey{r.device, int(age.Seconds())})
		}
	}
	return wrong
}

// NoteBadScan notes why [ParseScan] refused a device's scan. It keeps words of
// its own, because the refusal may quote most of a hidden card's UID.
func (d *Dispatcher) NoteBadScan(id string, cause error) {
	d.count(Malformed, 0)
	if config.CheckDevice(id) != nil {
		return
	}
	complaint := "Its last scan was malformed, and the answer to it says how"
	if errors.Is(cause, errNoUID) {
		complaint = `Its last scan had no "uid"`
	}
	d.health.heard(id)
	d.health.with(id, func(d *device) { d.badScan = complaint })
}

// MissingAntennas returns the antennas that a live device leaves out of its heartbeat.
func (d *Dispatcher) MissingAntennas() []Antenna {
	return slices.DeleteFunc(d.Antennas(), func(a Antenna) bool { return !d.health.misses(a.Device, a.Pair) })
}

func (h *health) misses(id string, pair int) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	known := h.devices[id]
	return known != nil && known.alive() && known.lacks(pair)
}

// lacks reports whether the device has said that it has no such antenna, and no read has shown otherwise.
func (d *device) lacks(pair int) bool {
	return d.listed != nil && !slices.Contains(d.listed, pair) && !slices.Contains(d.unlisted, pair)
}

// list takes in the pair ids of a heartbeat, and returns those that have dropped out since the last.
func (h *health) list(id string, pairs []int) (dropped []int) {
	if pairs == nil {
		return nil
	}
	listed := func(pair int) bool { return slices.Contains(pairs, pair) }
	h.with(id, func(d *device) {
		dropped, d.unlisted = slices.DeleteFunc(d.listed, listed), slices.DeleteFunc(d.unlisted, listed)
		d.listed = slices.Clone(pairs)
	})
	return dropped
}

// scanned takes a sound scan as proof that its device works, and an arrival as proof that
// its antenna does. It reports whether this very scan was dealt with before, and compares
// the whole scan, so a reader that numbers them badly loses nothing.
func (h *health) scanned(scan Scan) (again bool) {
	h.heard(scan.Device)
	h.with(scan.Device, func(d *device) {
		d.badScan, d.removals = "", d.removals || scan.Gone
		if !scan.Gone && d.lacks(scan.Pair) {
			d.unlisted = append(d.unlisted, scan.Pair)
		}
		again = slices.Contains(d.recent, scan)
	})
	return again
}
