package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cardroom/appliance/config"
	"cardroom/appliance/lobby"
	"cardroom/storage"
)

func ledgerCommand() *cobra.Command {
	verify := &cobra.Command{
		Use:   "verify",
		Short: "Recompute every balance, and check every escrow against its table",
		Args:  cobra.NoArgs,
	}
	cmd := &cobra.Command{Use: "ledger", Short: "Check the chip ledger"}
	cmd.AddCommand(withConfig(verify, func(cfg *config.Config) error {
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
		fmt.Fprintf(verify.OutOrStdout(), "The ledger balances. Accounts: %d, transfers: %d, tables: %d.\n", audit.Accounts, audit.Transfers, audit.Tables)
		return nil
	}))
	return cmd
}
