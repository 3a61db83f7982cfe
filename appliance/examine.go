package appliance

import (
	"context"

	"cardroom/appliance/config"
	"cardroom/appliance/doctor"
	"cardroom/appliance/games"
	"cardroom/storage"
)

// Examine has the doctor check the box that a config file describes, from outside
// the appliance, whether or not that is running. It creates nothing.
func Examine(ctx context.Context, path string) doctor.Report {
	cfg, err := config.Load(path, games.All())
	if err != nil {
		return doctor.Unconfigured(err)
	}
	box := doctor.Box{Config: cfg}
	if storage.InUse(cfg.DataDir) {
		keys, _ := ReadKeys(cfg) // the database's check says why there are none
		box.Running = &doctor.Running{Keys: keys, Dial: map[string]string{}}
		for _, port := range cfg.Ports() {
			box.Running.Dial[port.Key] = Local(port.Listen)
		}
	}
	if box.Store, box.StoreErr = storage.OpenUntouched(cfg.DataDir); box.StoreErr == nil {
		defer box.Store.Close()
	}
	return doctor.Examine(ctx, box)
}

// examine is [Examine] from inside. It must use the appliance's own store:
// closing another handle on the file would drop SQLite's locks.
func (a *Appliance) examine(ctx context.Context) doctor.Report {
	running := &doctor.Running{Keys: a.Keys(), Dial: map[string]string{}}
	for key, listener := range a.ports {
		running.Dial[key] = Local(listener.Addr().String())
	}
	return doctor.Examine(ctx, doctor.Box{Config: a.house.Config(), Store: a.store, Running: running})
}
