package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"cardroom/appliance"
	"cardroom/appliance/config"
	"cardroom/appliance/games"
)

// configFlag adds --config to cmd. Its value is what [loadConfig] takes.
func configFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("config", "", "the YAML `file` to read (default "+config.Installed+", if it exists)")
}

func loadConfig(path string) (*config.Config, error) { return config.Load(path, games.All()) }

// withConfig makes cmd load the config and then run.
func withConfig(cmd *cobra.Command, run func(*config.Config) error) *cobra.Command {
	path := configFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		cfg, err := loadConfig(*path)
		if err != nil {
			return err
		}
		return run(cfg)
	}
	return cmd
}

// withSetup is like [withConfig], but adds what was set up in the admin page. A file
// that has its own keys is of use even to someone who may not read the database.
func withSetup(cmd *cobra.Command, run func(*config.Config) error) *cobra.Command {
	return withConfig(cmd, func(file *config.Config) error {
		cfg, err := appliance.ReadSetup(file)
		if err != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), "The tables, antennas and decks from the admin page are left out:", err)
			cfg = file
		}
		return run(cfg)
	})
}
