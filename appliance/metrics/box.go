package metrics

import (
	"os"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"cardroom/appliance/bridge"
	"cardroom/appliance/build"
	"cardroom/appliance/config"
	"cardroom/appliance/readers"
	"cardroom/appliance/table"
	"cardroom/engine/dealing"
	"cardroom/storage"
)

// Box is the parts whose present state is measured.
type Box struct {
	Config  func() *config.Config
	Store   *storage.Store
	Room    *table.Room
	Readers *readers.Dispatcher
	Bridge  *bridge.Bridge
	// LedgerCheck returns the latest, or nil if there has been none.
	LedgerCheck func() *LedgerCheck
}

// LedgerCheck is how a check of the ledger went.
type LedgerCheck struct {
	At       time.Time
	Balanced bool
}

// gauges is where one request's gauges go.
type gauges chan<- prometheus.Metric

func (g gauges) set(name, help string, value float64, labels prometheus.Labels) {
	g <- prometheus.MustNewConstMetric(prometheus.NewDesc(namespace+"_"+name, help, nil, labels), prometheus.GaugeValue, value)
}

func (g gauges) flag(name, help string, on bool, labels prometheus.Labels) {
	g.set(name, help, map[bool]float64{true: 1}[on], labels)
}

func (b Box) collect(out chan<- prometheus.Metric) {
	g := gauges(out)
	g.set("build_info", "Always 1, with the version.", 1, prometheus.Labels{"version": build.Version()})
	b.tables(g)
	b.readers(g)
	b.disks(g)
	if check := b.LedgerCheck(); check != nil {
		g.set("ledger_check_age_seconds", "The time since the ledger was checked.", time.Since(check.At).Seconds(), nil)
		g.flag("ledger_balanced", "Whether it balanced then.", check.Balanced, nil)
	}
	if status := b.Bridge.Status(); status != nil {
		g.flag("bridge_connected", "Whether the bridge is connected to its broker.", status.Connected, nil)
		g.set("bridge_unsent_hands", "Finished hands that wait for the bridge.", float64(status.Unsent), nil)
	}
}

func (b Box) tables(g gauges) {
	for _, t := range b.Room.All() {
		labels := prometheus.Labels{"table": t.ID(), "game": t.Game()}
		g.flag("table_stopped", "Whether a table has been stopped by a fault.", t.Fault() != nil, labels)
		g.set("screens", "The screens and phones that follow a table.", float64(t.Screens()), labels)
		if reads := table.Ask(t, dealing.Followed.Reads); reads.RealCards {
			g.set("doubts", "The doubts that wait for a table's dealer.", float64(len(reads.Doubts)), labels)
		}
	}
}

func (b Box) readers(g gauges) {
	for _, d := range b.Readers.Devices() {
		labels := prometheus.Labels{"device": d.ID}
		g.flag("reader_up", "Whether a reader is connected, or was heard from lately.", d.Alive, labels)
		if d.RSSI != nil {
			g.set("reader_signal_dbm", "The strength of a reader's Wi-Fi.", float64(*d.RSSI), labels)
		}
	}
	g.set("readers_refused", "Readers that have lately sent a wrong key.", float64(len(b.Readers.WrongKeys())), nil)
	g.set("antennas_missing", "Antennas that have dropped out of their reader's heartbeat.", float64(len(b.Readers.MissingAntennas())), nil)
}

func (b Box) disks(g gauges) {
	cfg := b.Config()
	g.flag("on_hold", "Whether play is on hold because nothing can be saved.", b.Store.Outage() != nil, nil)
	for name, folder := range map[string]string{"data": storage.BackupFolder(cfg.DataDir), "second": cfg.Backup.Folder} {
		if folder == "" {
			continue
		}
		labels := prometheus.Labels{"folder": name}
		latest, err := os.Stat(storage.LatestBackupIn(folder))
		if g.flag("backup_present", "Whether a folder has a backup.", err == nil, labels); err == nil {
			g.set("backup_age_seconds", "The time since a folder's latest backup was made, or found to be current.", time.Since(latest.ModTime()).Seconds(), labels)
		}
	}
	for name, folder := range map[string]string{"data": cfg.DataDir, "second": cfg.Backup.Folder} {
		if free, err := storage.FreeBytes(folder); err == nil {
			g.set("disk_free_bytes", "The free space on a folder's disk.", float64(free), prometheus.Labels{"folder": name})
		}
	}
}
