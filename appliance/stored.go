package appliance

import (
	"errors"
	"fmt"
	"os"

	"cardroom/appliance/config"
	"cardroom/appliance/house"
	"cardroom/appliance/readers"
	"cardroom/storage"
)

// ReadSetup returns a file's config with the tables, antennas and decks from the
// admin page, whether or not the appliance is running. It creates nothing.
func ReadSetup(file *config.Config) (*config.Config, error) {
	store, err := storage.OpenReadOnly(file.DataDir)
	if errors.Is(err, os.ErrNotExist) { // it has never run
		return file, nil
	}
	if err != nil {
		return nil, err
	}
	defer store.Close()
	cfg, err := house.WithStored(file, store)
	if err == nil {
		cfg, err = readers.WithStored(cfg, store)
	}
	if err != nil && !store.Current() {
		return nil, fmt.Errorf(`"cardroom serve" has yet to upgrade the database from an older version (%w)`, err)
	}
	return cfg, err
}
