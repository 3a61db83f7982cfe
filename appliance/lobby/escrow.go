package lobby

import (
	"fmt"

	"cardroom/appliance/config"
	"cardroom/appliance/games"
	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/storage"
)

// Holdings returns a function that counts the chips in a stored table's stacks and pot.
func Holdings(cfg *config.Config) func(storage.Snapshot) ([]ledger.Holding, error) {
	return func(snapshot storage.Snapshot) ([]ledger.Holding, error) {
		state, err := decode(cfg, snapshot)
		return engine.Holdings(state), err
	}
}

func decode(cfg *config.Config, snapshot storage.Snapshot) (engine.Game, error) {
	format := games.TournamentFormat()
	if kind, ok := cfg.Kinds.Find(snapshot.Game); ok {
		format, _ = kind.Start(cfg.Room)
	}
	if snapshot.Game == format.Game && snapshot.Version <= format.Version {
		return format.Decode(snapshot.Version, snapshot.State)
	}
	return nil, fmt.Errorf("this cardroom cannot read version %d of %s", snapshot.Version, snapshot.Game)
}
