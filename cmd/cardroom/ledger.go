package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cardroom/appliance/lobby"
	"cardroom/storage"
)

func ledgerCommand() *cobra.Command {
	verify := &cobra.Command{
		Use:   "verify",
		Short: "Recompute every balance, and check every escrow against its table",
		Args:  cobra.NoArgs,
	}
	path := configFlag(verify)
	verify.RunE = func(cmd *cobra.Command, _ []string) error {
		cfg, err := loadConfig(*path)
		if err != nil {
			return err
		}
		store, err := storage.OpenReadOnly(cfg.DataDir)
		if err != nil {
			return err
		}
		defer store.Close()
		audit, err := store.Audit(lobby.Holdings(cfg))
		if err != nil {
			return err
		}
		if len(audit.Faults) > 0 {
			return fmt.Errorf("the ledger does not balance:\n  %s", strings.Join(audit.Faults, "\n  "))
		}
		fmt.Fprintf(cmd.OutOrStdout(), "The ledger balances. Accounts: %d, transfers: %d, tables: %d.\n", audit.Accounts, audit.Transfers, audit.Tables)
		return nil
	}
	cmd := &cobra.Command{Use: "ledger", Short: "Check the chip ledger"}
	cmd.AddCommand(verify)
	return cmd
}
