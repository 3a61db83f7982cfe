package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"cardroom/appliance"
	"cardroom/appliance/watchdog"
)

// gcPercent is lower than Go's 100. That takes about a seventh off the heap, for a few percent more CPU time.
const gcPercent = 70

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: "Run the appliance; SIGHUP reloads its config", Args: cobra.NoArgs}
	path := configFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		hangUps := make(chan os.Signal, 1) // caught from the start, since one would end the process
		signal.Notify(hangUps, syscall.SIGHUP)
		defer signal.Stop(hangUps)
		cfg, err := loadConfig(*path)
		if err != nil {
			return err
		}
		if os.Getenv("GOGC") == "" {
			debug.SetGCPercent(gcPercent)
		}
		log := newLogger(cmd.ErrOrStderr(), slog.LevelInfo)
		systemd := watchdog.Find(log)
		room, err := appliance.StartOrStandBy(cmd.Context(), cfg, log, systemd)
		if errors.Is(err, context.Canceled) {
			return nil
		} else if err != nil {
			return err
		}
		stopFeeding := systemd.Feed(room.Alive)
		for {
			select {
			case <-hangUps:
				room.Reload()
			case <-cmd.Context().Done():
				log.Info("Cardroom is stopping", "event", "stopping")
				systemd.Stopping()
				stopFeeding()
				return room.Close()
			}
		}
	}
	return cmd
}

// newLogger writes text for a person at a terminal, and JSON for anything else.
func newLogger(out io.Writer, level slog.Level) *slog.Logger {
	options := &slog.HandlerOptions{Level: level}
	if isTerminal(out) {
		return slog.New(slog.NewTextHandler(out, options))
	}
	return slog.New(slog.NewJSONHandler(out, options))
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
