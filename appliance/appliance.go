// Package appliance wires the card room together, and takes it apart again.
package appliance

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"cardroom/appliance/access"
	"cardroom/appliance/bridge"
	"cardroom/appliance/broker"
	"cardroom/appliance/config"
	"cardroom/appliance/courier"
	"cardroom/appliance/doctor"
	"cardroom/appliance/history"
	"cardroom/appliance/house"
	"cardroom/appliance/lobby"
	"cardroom/appliance/metrics"
	"cardroom/appliance/night"
	"cardroom/appliance/readers"
	"cardroom/appliance/table"
	"cardroom/appliance/throttle"
	"cardroom/appliance/web"
	"cardroom/storage"
)

// Appliance is a running card room.
type Appliance struct {
	gate       *access.Gate
	house      *house.House
	store      *storage.Store
	room       *table.Room
	ports      map[string]net.Listener // by their keys in the config
	http, mqtt net.Listener
	closers    []func() error // in the order of opening

	ledgerCheck atomic.Pointer[metrics.LedgerCheck]
}

// Start opens the database, resumes every table, and serves readers and screens.
func Start(cfg *config.Config, fullLog *slog.Logger) (_ *Appliance, err error) {
	log := slog.New(throttle.Warnings(fullLog.Handler()))
	a := &Appliance{}
	defer func() {
		if err != nil {
			err = errors.Join(err, a.Close())
		}
	}()

	renewCertificate, err := a.openPorts(cfg, log)
	if err != nil {
		return nil, err
	}
	store, err := storage.Open(cfg.DataDir)
	if err != nil {
		return nil, err
	}
	a.onClose(store.Close)
	meter := metrics.New()
	store.Observe(meter.Committed)
	store.QueueHands(cfg.Bridge.URL != "") // a table may finish a hand as soon as it opens
	if err := store.FundTreasury(cfg.Ledger.Bankroll); err != nil {
		return nil, err
	}
	room := &table.Room{}
	if a.gate, err = access.Open(store, room, cfg.Keys, cfg.Kinds, log); err != nil {
		return nil, err
	}
	if a.house, err = house.Open(cfg, store, fullLog); err != nil {
		return nil, err
	}
	cfg = a.house.Config()

	a.store, a.room = store, room
	a.onClose(func() error { room.Close(); return nil })
	tables, err := lobby.Start(cfg, store, room, fullLog)
	if err != nil {
		return nil, err
	}
	dispatcher, err := readers.Open(cfg, store, room, meter.Scanned, log)
	if err != nil {
		return nil, err
	}

	a.onClose(dispatcher.Close)
	a.onClose(courier.Start(store, room, tables, log).Close)

	addresses, err := doctor.OpenAddressBook(store)
	if err != nil {
		return nil, err
	}
	mqtt, err := broker.Start(broker.Options{Listener: a.mqtt, Admit: a.admitReader(dispatcher), Receiver: doctor.Echo{Receiver: dispatcher}, Reached: addresses.Reached, Log: log})
	if err != nil {
		return nil, err
	}
	a.onClose(mqtt.Close)
	a.gate.OnNewReaderKey(mqtt.DropAll)
	outward := bridge.Start(cfg, bridge.Options{Archive: history.Archive{Store: store, Room: room, Kinds: cfg.Kinds}, Readers: dispatcher, Log: log})
	a.onClose(outward.Close)
	// Keys go last, since the connections that they close cannot be given back.
	a.house.Lead(dispatcher.CheckMoves, tables.Reconfigure, dispatcher.Reconfigure, renewCertificate, outward.Reconfigure,
		func(cfg *config.Config) error { return a.gate.SetKeys(cfg.Keys) })
	nights := night.NewCloser(store, room, log)
	a.onClose(web.Start(a.http, web.Options{
		Config: a.house.Config, House: a.house, Store: store, Room: room, Lobby: tables, Readers: dispatcher, Gate: a.gate, Log: log,
		JoinURL: a.joinURL, Examine: a.examine, Reached: addresses.Reached, Night: nights, Bridge: outward,
		Metrics: meter.Handler(metrics.Box{Config: a.house.Config, Store: store, Room: room, Readers: dispatcher, Bridge: outward, LedgerCheck: a.ledgerCheck.Load}),
	}).Close)

	if loss := store.Loss(); loss != nil { // at every start, until it is dismissed
		log.Warn(loss.What+`. Run "cardroom doctor"`, "event", "commits_lost", "note", loss.Note)
	}
	closing, chores := make(chan struct{}), new(sync.WaitGroup)
	chores.Go(func() { a.keepUp(closing, log) })
	chores.Go(func() { a.watchOutages(closing, log) })
	chores.Go(func() { nights.Run(closing) })
	a.onClose(func() error { close(closing); chores.Wait(); return nil })
	a.announce(cfg, store.Created(), log)
	return a, nil
}

// HTTPAddr returns the host and port at which pages and the API are served.
func (a *Appliance) HTTPAddr() string { return a.http.Addr().String() }

// MQTTAddr returns the host and port of the broker.
func (a *Appliance) MQTTAddr() string { return a.mqtt.Addr().String() }

// Keys returns the keys in force.
func (a *Appliance) Keys() config.Keys { return a.gate.Keys() }

// Reload reads the config file again, without dropping a hand. The log and the
// admin page say how that went.
func (a *Appliance) Reload() { a.house.Reload() }

// Close stops taking input, lets each table finish its step, and closes the database.
func (a *Appliance) Close() error {
	var errs []error
	for _, closer := range slices.Backward(a.closers) {
		if err := closer(); !errors.Is(err, net.ErrClosed) { // a server closes its own listener
			errs = append(errs, err)
		}
	}
	a.closers = nil
	return errors.Join(errs...)
}

func (a *Appliance) onClose(closer func() error) { a.closers = append(a.closers, closer) }

// admitReader returns the broker's check of a user name and password, which tells the dispatcher of each wrong key.
func (a *Appliance) admitReader(dispatcher *readers.Dispatcher) func(device, key string) bool {
	return func(device, key string) bool {
		if a.gate.IsReader(key) {
			return config.CheckDevice(device) == nil
		}
		if !doctor.IsOwn(device) && !a.gate.IsKey(device) { // the two fields may be mixed up
			dispatcher.NoteWrongKey(device)
		}
		return false
	}
}

func (a *Appliance) announce(cfg *config.Config, firstStart bool, log *slog.Logger) {
	if firstStart {
		log.Info("The TV page hides hole cards and equity until they are tabled, so players may see it. "+
			`The broadcast key, or "reveal: always" on a table, shows everything. "cardroom keys" prints the keys and addresses.`,
			"event", "first_start")
	}
	if cfg.UsesTLS() {
		log = log.With("https", a.bound("http.tls_listen"), "mqtts", a.bound("mqtt.tls_listen"))
	}
	log.Info("Cardroom is ready", "event", "ready", "http", a.HTTPAddr(), "mqtt", a.MQTTAddr(), "data_dir", cfg.DataDir)
}

// ReadKeys returns the keys of the appliance that a config describes, whether
// or not it is running. It creates nothing.
func ReadKeys(cfg *config.Config) (config.Keys, error) {
	keys := cfg.Keys
	complete := func() bool { return keys.Admin != "" && keys.Reader != "" && keys.Broadcast != "" }
	if complete() {
		return keys, nil
	}
	store, err := storage.OpenReadOnly(cfg.DataDir)
	if err == nil {
		defer store.Close()
		keys, err = access.Keys(store, keys)
	}
	switch {
	case errors.Is(err, os.ErrNotExist), err == nil && !complete():
		return keys, fmt.Errorf(`%s has no keys yet: "cardroom serve" makes them when it first starts with this config`, cfg.DataDir)
	case errors.Is(err, os.ErrPermission):
		return keys, fmt.Errorf("%w: run this as the user that runs the appliance, or with sudo", err)
	}
	return keys, err
}
