// Package readers turns what the antennas report into reads at a table: a UID
// into a card, and an antenna into a seat, the board or the muck. It also runs
// the tasks that set up antennas and decks by touch, obeys command cards, and
// keeps what the technician needs to know about the readers themselves.
package readers

import (
	"cmp"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/table"
	"cardroom/engine/dealing"
	"cardroom/storage"
)

// Result says how a scan went. It is a [dealing.Outcome], or one of those below
// if the scan never reached a game. It never hints at which card was read.
type Result string

// The results of scans that reach no game.
const (
	UnknownUID   Result = "unknown_uid"
	Unassigned   Result = "unassigned"
	Redelivered  Result = "redelivered"
	TableStopped Result = "table_stopped"
	Malformed    Result = "malformed"
	Registered   Result = "registered"
	Checked      Result = "checked"
	Obeyed       Result = "command"
	Refused      Result = "refused"
	Accepted            = Result(dealing.Accepted)
	Repeated            = Result(dealing.Repeated)
	Ignored             = Result(dealing.Ignored)
)

// Dispatcher is where every reader's message arrives, whether by MQTT or HTTP. It is
// safe for concurrent use.
type Dispatcher struct {
	config atomic.Pointer[config.Config]
	store  *storage.Store
	room   *table.Room
	log    *slog.Logger
	decks  atomic.Pointer[deckIndex]
	health health
	deals  *deals
	count  func(Result, time.Duration)

	// mu guards the rest, and every change of config or decks. It is held to write
	// while a change is saved and handed to the tables, so no scan falls between.
	mu       sync.RWMutex
	antennas []storage.Antenna
	players  []storage.Player
	commands []*command
	running  *running // nil if there is no task
	touched  map[tagAt]*presence
}

// Open loads the antennas, and tells each of the room's live tables its seats.
// It calls count with the result and the time of each scan that it deals with.
func Open(cfg *config.Config, store *storage.Store, room *table.Room, count func(Result, time.Duration), log *slog.Logger) (*Dispatcher, error) {
	d := &Dispatcher{store: store, room: room, log: log, count: count, deals: newDeals(), health: health{devices: map[string]*device{}}, touched: map[tagAt]*presence{}}
	commands, err := store.CommandTags()
	if err != nil {
		return nil, err
	}
	for _, row := range commands {
		d.commands = append(d.commands, &command{CommandTag: row, doubtUntil: time.Now().Add(restartDoubt), unsettled: true})
	}
	if d.antennas, err = store.Antennas(); err != nil {
		return nil, err
	}
	if d.players, err = store.Players(); err != nil {
		return nil, err
	}
	if err = d.Reconfigure(cfg); err != nil {
		return nil, err
	}
	return d, d.resumeRegistration()
}

// Reconfigure puts a config in force, once the room has its tables. It is
// called at every reload, and whenever the admin adds, changes or removes a table.
func (d *Dispatcher) Reconfigure(cfg *config.Config) error {
	d.mu.Lock()
	d.config.Store(cfg)
	err := d.indexDecks()
	d.mu.Unlock()
	if err != nil {
		return err
	}
	for _, warning := range d.Warnings() {
		d.log.Warn(warning, "event", "deck_clash")
	}
	for _, t := range cfg.Tables {
		for _, a := range t.Antennas {
			if a.Pair == nil {
				continue // the device will say which antennas it has
			}
			if _, err := d.antenna(a.Device, *a.Pair); err != nil {
				return err
			}
		}
	}
	return d.SendSeats()
}

// Boot notes that a device has started, and which antennas it has.
func (d *Dispatcher) Boot(boot Boot) error {
	// Its last heartbeat is out of date. A boot's list is no substitute, since some readers send on more than they announce.
	d.health.with(boot.Device, func(d *device) { d.listed = nil })
	if err := d.describe(boot); err != nil {
		return err
	}
	d.log.Info("Reader started", "event", "reader_booted", "device_id", boot.Device, "pair_ids", boot.Pairs)
	return nil
}

// describe takes in what a device says of itself. Only a new antenna is stored.
func (d *Dispatcher) describe(boot Boot) error {
	d.health.heard(boot.Device)
	d.health.with(boot.Device, func(d *device) { d.rssi, d.version = cmp.Or(boot.RSSI, d.rssi), cmp.Or(boot.Version, d.version) })
	for _, pair := range boot.Pairs {
		if _, err := d.antenna(boot.Device, pair); err != nil {
			return err
		}
	}
	return nil
}

// Scan takes one scan to its table. If the error is nil the scan is on disk,
// or was ignored for the reason that the result gives.
func (d *Dispatcher) Scan(scan Scan) (Result, error) {
	if again := d.health.scanned(scan); again {
		d.count(Redelivered, 0)
		return Redelivered, nil
	}
	began := time.Now()
	result, err := d.route(scan)
	if err == nil {
		d.health.deliver(scan)
		d.count(result, time.Since(began))
	}
	return result, err
}

func (d *Dispatcher) route(scan Scan) (Result, error) {
	antenna, err := d.antenna(scan.Device, scan.Pair)
	if err != nil {
		return "", err
	}
	t := touch{Scan: scan, at: time.Now(), antenna: antenna, card: d.decks.Load().tags[scan.UID], removals: d.health.reportsRemovals(scan.Device)}
	if result, err := d.intercept(t); result != "" || err != nil {
		return result, err
	}
	if !t.isCard() {
		if !scan.Gone {
			d.noteUnknown(scan.UID, antenna.Serial())
		}
		return UnknownUID, nil
	}
	return d.read(antenna, t.card, scan.Gone)
}
