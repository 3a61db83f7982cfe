package main

import (
	"github.com/spf13/cobra"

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
