package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"cardroom/storage"
)

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup [OUT]",
		Short: "Write a verified copy of the database, even while it is in use",
		Long: `Write a verified copy of the database, even while it is in use.

Without OUT, the copy is numbered and goes to "backups" in the data folder,
where the oldest ones make way for it. Another goes to backup.folder, if the
config has one. The nightly timer does this.`,
		Args: cobra.MaximumNArgs(1),
	}
	path := configFlag(cmd)
	keep := cmd.Flags().Int("keep", 7, "how many numbered copies to keep")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case *keep < 1:
			return fmt.Errorf("--keep is %d: keep at least 1", *keep)
		case len(args) > 0 && cmd.Flags().Changed("keep"):
			return errors.New("--keep is for the numbered copies, so leave out either it or the file")
		}
		cfg, err := loadConfig(*path)
		if err != nil {
			return suggestSudo(err)
		}
		if _, err := os.Stat(filepath.Join(cfg.DataDir, storage.FileName)); errors.Is(err, os.ErrNotExist) {
			return fmt.Errorf("%s has no database to back up yet", cfg.DataDir)
		}
		report := func(out string, fresh bool, err error) error {
			switch {
			case err != nil:
				return suggestSudo(err)
			case fresh:
				fmt.Fprintf(cmd.OutOrStdout(), "Wrote and verified %s\n", out)
			default:
				fmt.Fprintf(cmd.OutOrStdout(), "Nothing has changed since %s\n", out)
			}
			return nil
		}
		if len(args) > 0 {
			return report(args[0], true, storage.Backup(cmd.Context(), cfg.DataDir, args[0]))
		}
		err = report(storage.BackupNightly(cmd.Context(), cfg.DataDir, *keep))
		if cfg.Backup.Folder == "" {
			return err
		}
		// A failing card is when the second copy matters most.
		if second := report(storage.BackupNightlyTo(cmd.Context(), cfg.DataDir, cfg.Backup.Folder, *keep)); second != nil {
			err = errors.Join(err, fmt.Errorf("no copy went to backup.folder: %w", second))
		}
		return err
	}
	return cmd
}

func suggestSudo(err error) error {
	if errors.Is(err, os.ErrPermission) && os.Geteuid() != 0 {
		return fmt.Errorf("%w: run this as the user that runs the appliance, or with sudo", err)
	}
	return err
}
