package readers

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"cardroom/appliance/tag"
)

// Bounds on what is remembered, so that no reader can grow it for ever.
const (
	maxDevices     = 1000
	maxUnknownTags = 200
	// recentScans is well above the number of scans that a reader has in flight.
	recentScans = 128
)

// identifyFor is long enough to look from a reader to the admin page.
const identifyFor = 10 * time.Second

// Device is how a reader is doing.
type Device struct {
	ID string `json:"device_id"`
	// Online says that it is connected to the broker. An HTTP reader never is.
	Online bool `json:"online"`
	// Alive says that it is online or was heard from lately.
	Alive      bool   `json:"alive"`
	SecondsAgo int    `json:"last_seen_seconds_ago"`
	RSSI       *int   `json:"rssi"` // in dBm, or nil if it has not said
	Version    string `json:"version"`
	// Identifying says that its button was pressed a moment ago.
	Identifying bool `json:"identifying"`
	// BadScan says what was wrong with its last scan, if anything.
	BadScan string `json:"bad_scan,omitempty"`
}

// UnknownTag is a UID that was scanned but is in no deck. Near misses of known
// cards have no UID, and an antenna's are counted together, so that nothing tells
// one such card from another.
type UnknownTag struct {
	UID    tag.UID `json:"uid"`
	Serial string  `json:"serial"` // of the antenna that read it last
	Count  int     `json:"count"`
	Cause  Cause   `json:"cause"`
	Advice string  `json:"advice"`

	read tag.UID // the latest, whether or not it may be shown
}

// countsWith reports whether two scans belong to one entry.
func (u UnknownTag) countsWith(other UnknownTag) bool {
	return u.UID == other.UID && (u.UID != "" || u.Serial == other.Serial && u.Cause == other.Cause)
}

// health is what the dispatcher has noticed since it started. None of it is stored:
// a resting card or an idle reader must not wear out the SD card.
type health struct {
	mu       sync.Mutex
	devices  map[string]*device
	unknown  []UnknownTag // latest first
	refusals []refusal    // latest first
}

type device struct {
	online   bool
	seen     time.Time
	lost     bool // it has dropped its connection, and not been heard from since
	removals bool // it reports tags leaving
	pressed  time.Time
	rssi     *int
	version  string
	recent   []Scan // the numbered scans that were dealt with, oldest first
	badScan  string
	listed   []int // the pair ids in its last heartbeat that had any list, or nil
	unlisted []int // those that read cards although its heartbeats leave them out
}

func (d *device) alive() bool { return d.online || !d.lost && time.Since(d.seen) < aliveFor }

// Devices returns the readers that have been heard from, by id.
func (d *Dispatcher) Devices() []Device {
	h := &d.health
	h.mu.Lock()
	defer h.mu.Unlock()
	devices := make([]Device, 0, len(h.devices))
	for id, known := range h.devices {
		devices = append(devices, Device{
			ID: id, Online: known.online, SecondsAgo: int(time.Since(known.seen).Seconds()),
			Alive: known.alive(), RSSI: known.rssi, Version: known.version,
			Identifying: time.Since(known.pressed) < identifyFor, BadScan: known.badScan,
		})
	}
	slices.SortFunc(devices, func(a, b Device) int { return cmp.Compare(a.ID, b.ID) })
	return devices
}

// with runs f on a device's entry, making room for it if it is new.
func (h *health) with(id string, f func(*device)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.devices[id] == nil {
		if len(h.devices) >= maxDevices {
			quietest := slices.MinFunc(slices.Collect(maps.Keys(h.devices)), func(a, b string) int { return h.devices[a].seen.Compare(h.devices[b].seen) })
			delete(h.devices, quietest)
		}
		h.devices[id] = &device{seen: time.Now()}
	}
	f(h.devices[id])
}

func (h *health) heard(id string) {
	h.with(id, func(d *device) {
		d.seen, d.lost = time.Now(), false
		h.forgetRefusal(id)
	})
}

func (h *health) setOnline(id string, online bool) {
	h.with(id, func(d *device) { d.online, d.lost = online, !online })
}

// reportsRemovals says whether a device has ever reported a tag leaving.
func (h *health) reportsRemovals(id string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.devices[id] != nil && h.devices[id].removals
}

func (h *health) deliver(scan Scan) {
	if !scan.numbered() {
		return
	}
	h.with(scan.Device, func(d *device) {
		if len(d.recent) == recentScans {
			d.recent = slices.Delete(d.recent, 0, 1)
		}
		d.recent = append(d.recent, scan)
	})
}

func (h *health) noteUnknown(unknown UnknownTag) {
	h.mu.Lock()
	defer h.mu.Unlock()
	unknown.Count = 1
	if i := slices.IndexFunc(h.unknown, unknown.countsWith); i >= 0 {
		unknown.Count += h.unknown[i].Count
		h.unknown = slices.Delete(h.unknown, i, i+1)
	}
	h.unknown = slices.Insert(h.unknown[:min(len(h.unknown), maxUnknownTags-1)], 0, unknown)
}
