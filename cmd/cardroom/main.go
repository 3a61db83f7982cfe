// Command cardroom is a card room in one binary. This package has its
// subcommands: their flags, the files that they read and what they print.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := rootCommand().ExecuteContext(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "cardroom:", err)
		os.Exit(1)
	}
}

const rootExample = `  cardroom demo    # try it, with simulated readers and players
  cardroom serve   # run a real room
  cardroom keys    # in another terminal: the admin key, and the addresses to open`

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:               "cardroom",
		Short:             "A card room in one offline binary",
		Example:           rootExample,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.AddCommand(
		serveCommand(),
		demoCommand(),
		keysCommand(),
		checkCommand(),
		equityCommand(),
		replayCommand(),
		simulateCommand(),
		arenaCommand(),
		ledgerCommand(),
		backupCommand(),
		restoreCommand(),
		doctorCommand(),
		versionCommand(),
	)
	return root
}
