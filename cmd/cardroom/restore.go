package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"cardroom/storage"
)

func restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore IN",
		Short: "Check a backup and make it the database, keeping the old one",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name the one backup to restore: cardroom restore FILE")
			}
			return nil
		},
	}
	path := configFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		cfg, err := loadConfig(*path)
		if err != nil {
			return suggestSudo(err)
		}
		kept, err := storage.Restore(cmd.Context(), cfg.DataDir, args[0])
		if kept != "" {
			fmt.Fprintf(cmd.OutOrStdout(), "The old database is kept in %s\n", kept)
		}
		if err != nil {
			return suggestSudo(err)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Restored %s to %s. The appliance can now start.\n", args[0], cfg.DataDir)
		return nil
	}
	return cmd
}
