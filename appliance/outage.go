package appliance

import (
	"log/slog"
	"time"
)

// probeEvery is how often a disk that takes no writes is tried again.
const probeEvery = 2 * time.Second

// watchOutages tells the tables when saving stops and resumes, and probes the
// disk in between. While all is well it sleeps.
func (a *Appliance) watchOutages(closing <-chan struct{}, log *slog.Logger) {
	var probes <-chan time.Time // nil while all is well
	for {
		select {
		case <-closing:
			return
		case <-probes:
			a.store.Probe()
			continue
		case <-a.store.OutageNews():
		}
		a.room.ReviewOutage()
		switch outage := a.store.Outage(); {
		case outage != nil && probes == nil:
			log.Error("Nothing can be saved, so play is on hold", "event", "play_on_hold", "error", outage)
			probes = time.Tick(probeEvery)
		case outage == nil && probes != nil:
			log.Info("Saving works again, so play resumes", "event", "play_resumed")
			probes = nil
		}
	}
}
